package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

var freeze = flag.String("freeze", "", "save a new frozen file, such as format-3b, in testdata")

// frozen is what a frozen file held when it was saved.
type frozen struct {
	// Tournaments has the state after each step since the upgrade from format 1.
	Tournaments map[StepID]*model.Tournament
	Hall        *hall.State
	Steps       []Step
}

// useEveryPart sets every field that format 1 lacks.
func useEveryPart(t *model.Tournament) error {
	t.Sanction = model.Sanction{Association: "naspa", System: "naspa", DirectorID: "AA000001", TournamentID: "1234", ClubTournament: true}
	t.Settings.ByeIsTie = true
	t.Season = model.Season{Kept: true, Published: true, From: "2027-01-01", To: "2027-12-31", Best: 6, Points: "10, 8, 6"}
	t.Timetable = []model.RoundTime{{Day: t.Start, Start: "09:30"}, {Day: t.End, Start: "10:00"}}
	t.Stationery.LargeType, t.Stationery.Signatory, t.Stationery.SignatoryRole = true, "Tess Tile", "Director"
	s := &t.Settings
	s.Kind = model.SchoolsEvent
	s.Schools, s.KeepApart, s.Unrated, s.RoundsWanted, s.TeamAverage, s.TeamMatches = true, true, true, 6, true, true
	s.Privacy = model.Privacy{ShortNames: model.RuledYes, HoldPrizes: model.RuledNo, InSeason: model.RuledYes, HideSchools: true, Places: 5}
	s.Privacy.Choices = model.Choices{Names: 1, Schools: 2, Places: 3, Prizes: 4}
	p := &t.Divisions[0].Players[0]
	p.Billing = model.Billing{GivenName: "Ann", PublicName: "Annie", Hidden: true, NameChoices: 2}
	p.EnteredAs, p.Name = p.Name, "Ann A. Anagram"
	p.Note, p.Paid, p.Membership, p.Person = "near the door", true, "AA000002", "Ann Anagram"
	p.Career = model.Career{Games: 120, GamesKnown: true, Deviation: 71.25, LastPlayed: "2026-11-01"}
	p.WESPACareer = model.Career{Games: 40, GamesKnown: true, Deviation: 90, LastPlayed: "2026-06-01"}
	for _, d := range t.Divisions {
		for i := range d.Rounds {
			d.Rounds[i].GroupsByHand = len(d.Rounds[i].Groups) > 0
		}
	}
	s.RulingMargins, s.PlayoffCounts = model.RulingMargins{Time: 110, Resigned: 60, Disqualified: 175}, model.ForEverything
	t.Prizes = append(t.Prizes, model.Prize{
		Kind: model.HighGamePrize, Limits: model.Limits{Class: "Senior", Country: "SGP", RatingFrom: 1, RatingTo: 1599}, Barred: p.Name, Turn: 1,
	})
	return errors.Join(addMatches(t), addRulings(t), addEvening(t), addBooks(t))
}

// addBooks adds fees, payments and a reserve who has every detail that a player can.
func addBooks(t *model.Tournament) error {
	b, p := &t.Books, &t.Divisions[0].Players[0]
	b.Limit, b.Fee, b.Levy, b.LeastLevy = 40, 6000, 100, 2000
	b.Rates, b.Extras = []model.Item{{Name: "Youth", Amount: 2550}}, []model.Item{{Name: "Lunch", Amount: 800}}
	b.Costs, b.Income = []model.Item{{Name: "Hall", Amount: 40000}}, []model.Item{{Name: "Sponsor", Amount: 50000}}
	p.Charges = model.Charges{Rate: "Youth", Extras: "Lunch", OwnFee: 2000, HasOwnFee: true, Kept: 500}
	b.SetContact(&p.Contact, model.Contact{Email: "ann@example.org", Phone: "07700 900000"})
	b.Payments = []model.Payment{{Player: p.ID, Amount: 2000, Imported: true}, {Player: p.ID, Amount: -500, Day: t.Start, How: "cash"}}
	b.Responses = []model.Response{{Player: p.ID, Name: "ann anagram", Sent: "2026-12-09", Answers: "fee=20", Contact: p.Contact}}
	r := model.Reserve{Player: *p, Status: model.Waiting, Division: t.Divisions[0].ID}
	r.ID, r.Name, r.RoundsOff, r.Number, r.LineUp, r.Came, r.Clinched = 900, "Wyn Waiting", nil, 1, 1, 1, model.RuledNo
	r.Rating, r.WESPARating, r.ClubRating, r.Handicap, r.FixedTable = 1500, 1400, 1500, 20, 2
	r.Team, r.Club, r.Country, r.Class, r.RatingsName = "Racks", "Tilers", "SGP", "Youth", "Wyn W"
	r.Withdrawn, r.CheckedIn, r.StandBy, r.Visitor = true, true, true, true
	r.Disqualification = model.Disqualification{Ruled: true, Round: 1, Closed: 1, HadLeft: true, Reason: "none"}
	b.Reserves = []model.Reserve{r}
	return t.Validate()
}

// addEvening adds a drop-in division with handicaps and bingos.
func addEvening(t *model.Tournament) error {
	t.Season.Club, t.Settings.Handicap, t.Settings.StartingRating, t.Settings.Closeness = "Tilers", 10, 900, model.ByLadder
	d, err := t.AddDivision("Evening")
	if err != nil {
		return err
	}
	d.Plan = model.Plan{{Method: model.Method{Name: model.DropIn}}}
	ids, err := d.AddPlayers(model.Player{Name: "Pat Early", Rating: 1400, ClubRating: 1400}, model.Player{Name: "Quin Young", Handicap: 60}, model.Player{Name: "Ros Late"})
	game := model.NewGame(ids[0], ids[1])
	game.Seats[0].Plays = model.Plays{Word: "QUIXOTIC", WordScore: 131, MoreWords: "RETAINS", Counted: 3}
	game.Seats[1].Plays = model.Plays{Word: "OXIDANT", MoreWords: "RETAINS", Counted: 2}
	err = errors.Join(err, game.SetScores(420, 380))
	_, first := d.StartGame(game)
	_, second := d.StartGame(model.NewGame(ids[0], ids[2]))
	return errors.Join(err, first, second, d.SetHere(ids[1], false))
}

// addRulings adds a division with a ruling of each kind.
func addRulings(t *model.Tournament) error {
	d, err := t.AddDivision("Ruled")
	if err != nil {
		return err
	}
	ids, err := d.AddPlayers(model.Player{Name: "Max Late"}, model.Player{Name: "Nan Slow"}, model.Player{Name: "Oli Rude"})
	err = errors.Join(err, d.AddRoundByHand(), d.PairByHand(1, ids[0], ids[1]), d.GiveBye(1, ids[2]),
		d.AddRoundByHand(), d.PairByHand(2, ids[0], ids[2]), d.GiveBye(2, ids[1]))
	d.Round(2).GameOf(ids[1]).OwnWorth = true
	return errors.Join(err,
		d.Rule(model.Ruling{Kind: model.LostOnTime, Player: ids[1], Round: 1, Scores: [2]int{420, 380}, Played: true, Reason: "ten minutes over"}),
		d.Rule(model.Ruling{Kind: model.Warned, Player: ids[2], Round: 1, Reason: "talking"}), d.WithdrawAfter(ids[2], 2),
		d.Rule(model.Ruling{Kind: model.Disqualified, Player: ids[2], Round: 2, Reason: "a word list"}))
}

// addMatches adds a division that plays a round of team matches and begins a knock-out.
func addMatches(t *model.Tournament) error {
	d, err := t.AddDivision("Cup")
	if err != nil {
		return err
	}
	d.SetPrizePlaces(3)
	for _, name := range []string{"Ida Hook", "Jon Hook", "Kit Rack", "Lou Rack"} {
		_, failed := d.AddPlayers(model.Player{Name: name, Team: name[4:]})
		err = errors.Join(err, failed)
	}
	err = errors.Join(err, d.SetLineUp("Hook", []model.PlayerID{d.PlayerNamed("Jon Hook").ID}, 1))
	plan, failed := planning.Parse("team-matches 1, knockout 2 third")
	if err = errors.Join(err, failed, planning.Set(d, plan)); err != nil {
		return err
	}
	for n := 1; n <= 3; n++ {
		proposal, err := pairing.Propose(d, pairing.Request{})
		if err != nil {
			return err
		}
		if err := proposal.Apply(d); err != nil {
			return err
		}
		for i := range d.Round(n).Games {
			if err := d.Round(n).Games[i].SetScores(400+i, 350); err != nil {
				return err
			}
		}
	}
	return nil
}

// A frozen file is never made again: after adding parts, freeze another beside it.
func TestFreeze(t *testing.T) {
	if *freeze == "" {
		t.Skip("this runs only with -freeze NAME")
	}
	f := openFormat1(t)
	want := frozen{Tournaments: map[StepID]*model.Tournament{}}
	keep := func(err error) {
		check(t, err)
		want.Tournaments[history(t, f)[0].ID] = f.Tournament()
	}
	keep(f.Update("Details", useEveryPart))
	keep(f.Update("Venue", setVenue("Annex")))
	keep(f.UpdateAs(secondDesk, "Club", func(t *model.Tournament) error { t.Divisions[0].Players[1].Club = "Racks"; return nil }))
	_, err := f.Undo(Desk)
	keep(err)
	check(t, f.UpdateHall(fillHall))
	db := outsider(t, f.Path())
	for _, tb := range tables {
		for i, name := range tb.columns {
			var used bool
			check(t, db.QueryRow(fmt.Sprintf("SELECT count(*) > 0 FROM %s WHERE %s IS NOT ?", tb.name, name), tb.blank[i]).Scan(&used))
			if !used {
				t.Fatalf("useEveryPart never sets %s.%s", tb.name, name)
			}
		}
	}
	want.Hall, want.Steps = f.Hall(), history(t, f)
	text, err := json.Marshal(want)
	check(t, err)
	check(t, f.SaveCopy("testdata/"+*freeze+Extension))
	check(t, os.WriteFile("testdata/"+*freeze+".json", text, 0o644))
}

func TestEveryFormatHasAFrozenFile(t *testing.T) {
	for format := 1; format <= currentFormat; format++ {
		if _, err := os.Stat(fmt.Sprintf("testdata/format-%d%s", format, Extension)); err != nil {
			t.Error(err)
		}
	}
}

func TestFrozenFilesOpenWholeAndUndo(t *testing.T) {
	schema := schemaOf(t, newFile(t, 2).Path())
	files, _ := filepath.Glob("testdata/format-*" + Extension)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			path := frozenCopy(t, filepath.Base(file))
			saved, err := Read(path)
			check(t, err)
			savedHall, err := ReadHall(path)
			check(t, err)
			wantContents(t, contents(t, file), path)

			f, err := Open(path)
			check(t, err)
			wantSame(t, saved, f.Tournament())
			if d := cmp.Diff(savedHall, f.Hall()) + cmp.Diff(schema, schemaOf(t, path)); d != "" {
				t.Errorf("the opened file differs (-want +got):\n%s", d)
			}
			var undone []string
			for f.UndoLabel(Anyone) != "" {
				undone = append(undone, f.UndoLabel(Anyone))
				wantMove(t, f.Undo, Anyone, f.UndoLabel(Anyone))
			}
			if (len(undone) == 0) != strings.HasPrefix(filepath.Base(file), "format-1") {
				t.Errorf("undo took back %q", undone)
			}
			for _, label := range slices.Backward(undone) {
				wantMove(t, f.Redo, Anyone, label)
			}
			wantSaved(t, saved, path)
			checkRecord(t, f, strings.TrimSuffix(file, Extension)+".json")
		})
	}
}

// checkRecord compares f with what TestFreeze recorded. The two files that are older
// than TestFreeze have tests of their own.
func checkRecord(t *testing.T, f *File, record string) {
	if name := filepath.Base(record); name == "format-1.json" || name == "format-2-first-part.json" {
		return
	}
	var want frozen
	check(t, json.Unmarshal(recorded(t, record), &want))
	var before struct {
		Hall struct{ Publishing struct{ ShortNames bool } }
	}
	check(t, json.Unmarshal(recorded(t, record), &before))
	for _, then := range want.Tournaments {
		if before.Hall.Publishing.ShortNames { // an upgrade moves this into the tournament
			then.Settings.Privacy.ShortNames = model.RuledYes
		}
		if !bytes.Contains(contents(t, record), []byte("PlayoffCounts")) { // each has teams and a play-off
			then.Settings.PlayoffCounts = model.ForTeams
		}
	}
	wantSame(t, want.Tournaments[want.Steps[0].ID], f.Tournament())
	want.Hall.Slips = append(want.Hall.Slips, recordedClaims(t, record, f.Tournament().Divisions[0])...)
	if d := cmp.Diff(want.Hall, f.Hall()) + cmp.Diff(want.Steps, history(t, f)); d != "" {
		t.Errorf("%s differs (-want +got):\n%s", record, d)
	}
	wantMove(t, f.Redo, Desk, "Venue")
	for _, step := range want.Steps {
		if then := want.Tournaments[step.ID]; then != nil {
			check(t, f.ReturnTo(step.ID))
			wantSame(t, then, f.Tournament())
		}
	}
}

// recordedClaims returns, as slips, the claims of a file from before the inbox.
func recordedClaims(t *testing.T, record string, d *model.Division) (slips []hall.Slip) {
	var old struct {
		Hall struct {
			Claims []struct {
				Round, Mine, Theirs int
				By, Opponent        model.PlayerID
				At                  time.Time
			}
		}
	}
	check(t, json.Unmarshal(recorded(t, record), &old))
	for _, c := range old.Hall.Claims {
		players := [2]model.Identity{d.Player(c.By).Identity(), d.Player(c.Opponent).Identity()}
		slips = append(slips, hall.Slip{
			ID: hall.SlipID(fmt.Sprintf("CLAIM%dR%d", c.By, c.Round)), Game: model.Fixture{Division: d.ID, Round: c.Round, Players: players},
			Entry: hall.Entry{Outcome: model.Played, Scores: [2]int{c.Mine, c.Theirs}}, Claim: true, At: c.At, Fate: hall.Refused,
		})
	}
	return slips
}

func TestAFileWithOnlyTheFirstPartKeepsItsUndo(t *testing.T) {
	f, err := Open(frozenCopy(t, "format-2-first-part.wallchart"))
	check(t, err)
	if got := scoresOf(f); !slices.Equal(got, []int{400, 0}) {
		t.Fatalf("the scores are %v", got)
	}
	wantMove(t, f.Undo, Desk, "Result")
	wantMove(t, f.Undo, Desk, "Pair")
	wantMove(t, f.Redo, Desk, "Pair")
	wantMove(t, f.Redo, Desk, "Result")
	if got := scoresOf(reopen(t, f)); !slices.Equal(got, []int{400, 0}) {
		t.Errorf("the scores became %v", got)
	}
}

// openFormat1 opens a copy of the frozen file that was saved by the first release and
// must never be made again.
func openFormat1(t *testing.T) *File {
	f, err := Open(frozenCopy(t, "format-1.wallchart"))
	check(t, err)
	return f
}

// recorded reads what a frozen file held, with a seat's fields named as they are in JSON today.
func recorded(t *testing.T, path string) []byte {
	return []byte(strings.NewReplacer(`"Word":`, `"text":`, `"WordScore":`, `"score":`).Replace(string(contents(t, path))))
}

func frozenCopy(t *testing.T, name string) string {
	path := newPath(t)
	check(t, os.WriteFile(path, contents(t, "testdata/"+name), 0o644))
	return path
}

func TestAFormat1FileOpensWhole(t *testing.T) {
	f, want := openFormat1(t), &model.Tournament{}
	check(t, json.Unmarshal(recorded(t, "testdata/format-1.json"), want))
	want.Settings.PlayoffCounts = model.ForTeams // it has teams, and a final is paired
	wantSame(t, want, f.Tournament())
	if clock, err := f.Clock(); err != nil || clock != (Clock{Length: 50 * time.Minute, Left: 12 * time.Minute}) {
		t.Errorf("the clock is %v, %v", clock, err)
	}
	var got strings.Builder
	steps := history(t, f)
	for _, step := range slices.Backward(steps[len(steps)-frozenSteps:]) {
		changes, err := f.Changes(step.ID)
		check(t, err)
		fmt.Fprintf(&got, "%s (%d, undone %v)\n", step.Label, len(changes), step.Undone)
	}
	if got.String() != frozenHistory {
		t.Errorf("the history is\n%s", &got)
	}
}

const frozenSteps = 10

const frozenHistory = `Tournament created (0, undone false)
Details (21, undone false)
Players (14, undone false)
Pair round 1 (9, undone false)
Result, table 11 (1, undone true)
Results (6, undone false)
Withdraw Ivy Infix (2, undone false)
Pair round 2 (7, undone false)
Adjust spread (1, undone false)
Prizes (10, undone false)
`
