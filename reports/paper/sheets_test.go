package paper

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/modeltest"
	"wallchart/pairing"
	"wallchart/pairing/planning"
	"wallchart/reports"
	"wallchart/reports/internal/testevent"
)

func TestEverySheetPrintsCleanlyAndListsOfPlayersMissNobody(t *testing.T) {
	for _, size := range []int{2, 9, 24, 101, 300} {
		event, d := testevent.Full(t, testevent.Names(size))
		for i, name := range everySheet() {
			t.Run(fmt.Sprint(name, "/", size), func(t *testing.T) {
				t.Parallel()
				job := sheetJob(name)
				job.Paper = []model.Paper{model.A4, model.Letter, model.A3}[(i+size)%3]
				out := printAndRead(t, event, job)
				if len(out.warnings) > 0 && name != CertificatesSheet {
					t.Errorf("warnings: %q", out.warnings)
				}
				found := map[string]bool{}
				for _, page := range out.pages {
					if wantText(t, page.text(), "Harbour Lights Open"); !isBare(name) && name != PosterSheet {
						wantText(t, page.text(), "Division A", "House rules", "CSW24")
					}
					for _, w := range page.words {
						found[w.text] = true
					}
				}
				for _, p := range d.Players {
					if hasSlip := d.Round(4).GameOf(p.ID).Paired(); !found[surname(p.Name)] && (hasSlip || name != SlipsSheet) && listsEveryone(name) {
						t.Errorf("%s is missing", p.Name)
					}
				}
			})
		}
	}
}

func TestBlankSheetsHaveNoResults(t *testing.T) {
	event, _ := testevent.Small(t)
	for name, want := range map[model.SheetName]string{WallChartSheet: "Round 6", ScoreCardsSheet: "Dan", SlipsSheet: "Signature"} {
		text := printAndRead(t, event, Job{Sheets: []model.SheetName{name}, Blank: true}).text()
		wantText(t, text, want)
		if strings.Contains(text, "450") || name == SlipsSheet && strings.Contains(text, "Ann") {
			t.Errorf("the blank %s is filled in: %s", name, text)
		}
	}
}

func TestUnratedEventNeverMentionsRatings(t *testing.T) {
	event, _ := testevent.Schools(t)
	var offered []model.SheetName
	for _, s := range SheetsFor(event) {
		offered = append(offered, s.Name)
	}
	text := strings.ToLower(printAndRead(t, event, sheetJob(offered...)).text() + fmt.Sprint(reports.Standings(event.Divisions[0], 0)))
	for _, word := range []string{"rating", "rated", "2100", "club"} {
		if strings.Contains(text, word) {
			t.Errorf("a sheet says %q", word)
		}
	}
}

func TestSchoolsFirstRoundStartsWithFindYourName(t *testing.T) {
	event, d := testevent.Schools(t)
	modeltest.Must(t, d.RemoveRoundsFrom(1))
	testevent.PairDownTheStandings(d)
	out := printAndRead(t, event, sheetJob(append(RoundSheets(event), TeamsSheet)...))
	wantText(t, out.pages[0].text(), "Find your name")
	if strings.Contains(out.text(), "0–0") || len(out.warnings) > 0 {
		t.Errorf("%q, with warnings %q", out.text(), out.warnings)
	}
}

// randomEvent is played by the real methods, with the mishaps of a real hall, and
// stopped at any point.
func randomEvent(t *testing.T, seed uint64) *model.Tournament {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	event, d := testevent.New(t, testevent.Names(4+random.IntN(12))...)
	event.Settings.DrawTiles, event.Settings.RankByPoints = random.IntN(3) == 0, random.IntN(5) == 0
	for i := range d.Players {
		d.Players[i].Team = []string{"", "Red", "Blue"}[i%3]
	}
	// An edit that the model refuses is simply not made.
	try := func(edit func(d *model.Division) error) {
		if edited := event.Clone(); edit(edited.Divisions[0]) == nil {
			event, d = edited, edited.Divisions[0]
		}
	}
	try(func(d *model.Division) error {
		_, err := d.AddPlayers(model.Player{Name: "Sam Spare", StandBy: seed%2 == 0})
		return err
	})
	plans := []string{"swiss 2, koth 3", "round-robin 9 back-to-back", "progressive 6", "koth 2, final 3", "australian 2, round-robin 4"}
	plan, err := planning.Parse(plans[seed%uint64(len(plans))])
	modeltest.Must(t, err)
	modeltest.Must(t, planning.Set(d, plan))
	for step := range 2 + random.IntN(10) {
		try(func(d *model.Division) error {
			proposal, err := pairing.Propose(d, pairing.Request{})
			if err != nil {
				return err
			}
			return proposal.Apply(d)
		})
		someone := d.Players[random.IntN(len(d.Players))].ID
		switch random.IntN(8) {
		case 0:
			try(func(d *model.Division) error { return d.Withdraw(someone) })
		case 1:
			try(func(d *model.Division) error { return d.RemovePlayer(someone) })
		case 2:
			try(func(d *model.Division) error {
				_, err := d.AddPlayers(model.Player{Name: testevent.Names(51 + step)[50+step]})
				return err
			})
		case 3:
			try(func(d *model.Division) error {
				return d.Rule(model.Ruling{Kind: model.Warned, Player: someone, Round: d.CurrentRound(), Spread: -30, Reason: "late"})
			})
		case 4:
			continue
		}
		if n := d.CurrentRound(); n > 0 {
			testevent.PlayRound(t, d, n)
		}
	}
	if random.IntN(4) == 0 {
		try((*model.Division).AddRoundByHand)
	}
	return event
}

func TestRandomEventsPrint(t *testing.T) {
	for seed := range uint64(30) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			event := randomEvent(t, seed)
			d := event.Divisions[0]
			for round := -1; round <= len(d.Rounds)+1; round++ {
				for _, table := range []reports.Table{reports.Standings(d, round), reports.WallChart(d, round, true), reports.Teams(d, round), reports.Ratings(d, round), reports.PairingsByName(d, round)} {
					for _, row := range table.Rows {
						if (row.Heading == "") != (len(row.Cells) == len(table.Columns)) {
							t.Fatalf("%s has %d columns and the row %v", table.Title, len(table.Columns), row)
						}
					}
				}
			}
			page := webPageOf(t, event)
			text := printAndRead(t, event, Job{Sheets: everySheet(), Round: int(seed) % (len(d.Rounds) + 1), NextOpponent: true}).text()
			for _, p := range d.Players {
				wantText(t, page, p.Name)
				wantText(t, text, surname(p.Name))
			}
		})
	}
}

func TestRealEventsPrint(t *testing.T) {
	folder := os.Getenv("WALLCHART_EVENTS")
	if folder == "" {
		t.Skip("set WALLCHART_EVENTS to a folder of real events")
	}
	files, err := filepath.Glob(filepath.Join(folder, "aupair", "*.tou"))
	if modeltest.Must(t, err); len(files) == 0 {
		t.Fatalf("there are no events in %s", folder)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			event, _, err := exchange.ReadEvent(file)
			modeltest.Must(t, err)
			text := printAndRead(t, event, sheetJob(StandingsSheet, WallChartSheet, CrossTableSheet, RatingsSheet)).text()
			for _, d := range event.Divisions {
				for _, p := range d.Players {
					wantText(t, text, surname(p.Name))
				}
			}
		})
	}
}
