package web

import (
	"fmt"
	"maps"
	"math/bits"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/pairing"
	"wallchart/pairing/planning"
	"wallchart/reports/site"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/audience"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/publish"
)

// Every field of the tournament is in one of these lists, by type. A public one may be shown, as far as the
// event's privacy allows. A private one never is, and must be blank in the public view.
var (
	publicFields = map[string]string{
		"Tournament": "Name Venue Start End RuleBook WordList Settings Stationery Timetable Divisions Prizes Season",
		"Settings": "Kind ByeMargin ForfeitMargin AbsentAward AbsentMargin SpreadCaps RankByPoints DrawTiles GibsonSpread GibsonLowest " +
			"RatingScale OnePrizeEach Currency TeamAverage Schools KeepApart Unrated TeamMatches RoundsWanted Privacy RulingMargins PlayoffCounts ByeIsTie " +
			"Handicap StartingRating Closeness",
		"RulingMargins": "Time Resigned Disqualified", "Disqualification": "Ruled Round", "GameRuling": "Kind Against Scores Played",
		"Limits":  "Class Country RatingFrom RatingTo",
		"Privacy": "ShortNames HoldPrizes InSeason HideSchools Places Choices", "Choices": "Names Schools Places Prizes",
		"Season":     "Club Kept Published From To Best Points",
		"Stationery": "Footer Logo", "RoundTime": "Day Start", "Prize": "Kind Title Division Place Limits Group Amount Winner",
		"Division": "ID Name Plan Players Rounds Adjustments FirstTable PrizePlaces FixedPrizePlaces TeamBest SeedByWESPA CheckIn Phantom event",
		"Player":   "ID Number Name Billing Rating WESPARating Team Club Class LineUp Withdrawn CheckedIn RoundsOff StandBy Visitor Clinched Disqualification",
		"Billing":  "PublicName NameChoices", "Adjustment": "Player Round Spread", "Stage": "Method Rounds", "Method": "Name Options",
		"Round": "Method Block Groups GroupsByHand Levels Ties Games", "Block": "First Length Scheduled Move Finalists",
		"Level": "First BestOf Third Places", "Entrant": "Player Seed", "TeamTie": "Teams Boards Table",
		"Game": "ID Table Seats Outcome Starts Reason ByHand OwnWorth Ruling Handicap Ended", "Seat": "Player Score Award Plays",
		"Plays": "Word WordScore MoreWords Counted",
	}
	privateFields = map[string]string{
		"Tournament": "Seed Sanction Books", "Sanction": "Association System DirectorID TournamentID ClubTournament",
		"Stationery": "Paper RoundSheets LargeType Signatory SignatoryRole",
		"Player":     "EnteredAs Country Career WESPACareer Membership Person Note Paid RatingsName FixedTable Handicap Came ClubRating Charges Contact",
		"Billing":    "GivenName Hidden", "Career": "Games GamesKnown Deviation LastPlayed", "Adjustment": "Reason", "TeamTie": "Reason",
		"Disqualification": "Closed HadLeft Reason", "GameRuling": "Reason", "Prize": "Barred Turn",
		// The entry list has the Limit and the public names of those who wait, and is no part of the view's tournament.
		"Books":   "Limit Fee Rates Extras Levy LeastLevy Costs Income Payments Reserves Responses Contacts",
		"Charges": "Rate Extras OwnFee HasOwnFee Kept", "Item": "Name Amount", "Payment": "Player Amount Day How Imported",
		"Reserve": "Player Status Division", "Response": "Player Name Sent Answers Contact", "Contact": "Email Phone",
	}
)

func listed(fields map[string]string, owner reflect.Type, f reflect.StructField) bool {
	return owner.PkgPath() == "wallchart/model" && slices.Contains(strings.Fields(fields[owner.Name()]), f.Name)
}

func TestEveryFieldIsSaidToBePublicOrPrivate(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var check func(reflect.Type)
	check = func(owner reflect.Type) {
		if seen[owner] {
			return
		}
		seen[owner] = true
		switch owner.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			check(owner.Elem())
		case reflect.Struct:
			for f := range owner.Fields() {
				if listed(publicFields, owner, f) == listed(privateFields, owner, f) {
					t.Errorf("say whether %s.%s is public or private", owner.Name(), f.Name)
				}
				check(f.Type)
			}
		default:
		}
	}
	check(reflect.TypeFor[model.Tournament]())
}

// eachField visits every field that a value leads to.
func eachField(v reflect.Value, seen map[uintptr]bool, visit func(owner reflect.Type, f reflect.StructField, v reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !seen[v.Pointer()] {
			seen[v.Pointer()] = true
			eachField(v.Elem(), seen, visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachField(v.Index(i), seen, visit)
		}
	case reflect.Struct:
		for f, field := range v.Fields() {
			visit(v.Type(), f, field)
			eachField(field, seen, visit)
		}
	default:
	}
}

// The markers. Every surname and school has one, and so have both names of the player who may be hidden.
const privateMark, surnameMark, schoolMark, hiddenMark = "Qprivate", "Qsurname", "Qschool", "Qhidden"

// markedEvent has two divisions with so many rounds played, or with -1 none paired, and a marker in every private text. Whole names are
// also in each text that the director types for the public.
func markedEvent(t *testing.T, plan string, played int) *model.Tournament {
	event, given := model.New("Cup"), strings.Fields("Ann Ben Cat Dan Eve Fay Gus Hal")
	stages, err := planning.Parse(plan)
	modeltest.Must(t, err)
	for _, division := range []string{"a", "b"} {
		var players []model.Player
		for i := range given {
			school := fmt.Sprint(schoolMark, string(rune('a'+i/2)))
			name := []string{"%s %s", "%[2]s, %[1]s", "%s.%s"}[i%3]
			players = append(players, model.Player{
				Name: fmt.Sprintf(name, given[i], surnameMark+division+strings.ToLower(given[i])), Rating: 1900 - 50*i, Team: school, Club: school,
			})
		}
		if division == "a" {
			players[0].Name = hiddenMark + " " + surnameMark + hiddenMark
		}
		d := modeltest.AddDivision(t, event, division, players)
		modeltest.Must(t, planning.Set(d, stages))
		for n := 1; n <= played+1 && !pairing.Finished(d); n++ {
			if n > len(d.Rounds) {
				proposal, err := pairing.Propose(d, pairing.Request{})
				modeltest.Must(t, err)
				modeltest.Must(t, proposal.Apply(d))
			}
			for i := 0; i < len(d.Round(n).Games) && n <= played; i++ {
				if g := &d.Round(n).Games[i]; g.Outcome == model.Pending {
					modeltest.Must(t, g.SetScores(350+(i*37+n*53)%101, 399))
				}
			}
		}
		if played < 0 {
			continue
		}
		modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: d.Players[1].ID, Round: d.CurrentRound(), Spread: -20, Reason: "to be marked"}))
		modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Resigned, Player: d.Players[2].ID, Round: 1, Scores: [2]int{310, 280}, Played: true}))
	}
	a := event.Divisions[0]
	named := a.Players[0].Name + " and Ben " + surnameMark + "aben"
	event.Name, event.Venue, event.RuleBook, event.WordList, event.Stationery.Footer, a.Name = named, named, named, named, named, named
	a.Players[2].Class, event.Season.Published = named, true
	for _, kind := range []model.PrizeKind{model.PlacePrize, model.TeamPrize, model.HighGamePrize, model.HighLossPrize, model.UpsetPrize} {
		for place := 1; place <= 16; place++ {
			event.Prizes = append(event.Prizes, model.Prize{Kind: kind, Place: place})
		}
	}
	for _, winner := range []string{named, named + " and friends", schoolMark + "a"} {
		event.Prizes = append(event.Prizes, model.Prize{Kind: model.ChosenPrize, Title: named, Winner: winner})
	}
	_, err = event.AddReserves(
		model.Reserve{Player: model.Player{Name: "Ida " + surnameMark + "waiting", Club: schoolMark + "w", Contact: 1}, Status: model.Waiting},
		model.Reserve{Player: model.Player{Name: privateMark + " Cancelled"}, Status: model.Cancelled})
	modeltest.Must(t, err)
	books, items := &event.Books, []model.Item{{Amount: 987600}}
	books.Fee, books.Rates, books.Extras, books.Costs, books.Income = 987600, items, items, items, items
	books.Payments, books.Responses, books.Contacts = []model.Payment{{Player: 1, Amount: 987600}}, make([]model.Response, 1), make([]model.Contact, 1)
	eachField(reflect.ValueOf(event), map[uintptr]bool{}, func(owner reflect.Type, f reflect.StructField, v reflect.Value) {
		if listed(privateFields, owner, f) && f.Type == reflect.TypeFor[string]() {
			v.SetString(privateMark + f.Name)
		} else if listed(privateFields, owner, f) && f.Type.Kind() == reflect.Bool {
			v.SetBool(f.Name != "Hidden")
		}
	})
	for _, d := range event.Divisions {
		for i := range d.Players { // these say who someone is, so must differ
			d.Players[i].Membership += fmt.Sprint(d.Players[i].ID)
			d.Players[i].Person = model.PersonID(fmt.Sprint(privateMark, d.Players[i].ID))
		}
	}
	return event
}

// publicOutputs returns everything that the hall's server, the publisher and the export give to anyone but a helper.
func (v *venue) publicOutputs(folder string) map[string]string {
	t, h := v.file.State()
	view, outputs := audience.ViewOf(v.file.Path(), t, h.Notice), map[string]string{}
	pages := site.New(view, site.Folder)
	ask := func(method, path, form string) {
		answer, request := httptest.NewRecorder(), httptest.NewRequest(method, path, strings.NewReader(form))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		v.server.http.Handler.ServeHTTP(answer, request)
		outputs[method+" "+path] = answer.Body.String()
	}
	for _, name := range append(pages.Files(), "api/event", "overlay/1", "overlay/2", "overlay/5") {
		ask(http.MethodGet, "/"+name, "")
	}
	for _, secret := range h.Secrets(t) {
		ask(http.MethodGet, "/p/"+string(secret), "")
	}
	ask(http.MethodPost, "/p/"+string(h.Secrets(t)[1])+"/result", "round=1&mine=1&theirs=99999")
	_, err := publish.Once(v.Context(), publish.Target{Publishing: hall.Publishing{To: folder}}, pages)
	modeltest.Must(v, err)
	for _, name := range []string{"export.htm", "export.js"} {
		_, err = director.Export(filepath.Join(folder, name), t, t.Divisions, time.Now())
		modeltest.Must(v, err)
	}
	files, err := os.ReadDir(folder)
	modeltest.Must(v, err)
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(folder, file.Name()))
		modeltest.Must(v, err)
		outputs[file.Name()] = string(content)
	}
	eachField(reflect.ValueOf(view), map[uintptr]bool{}, func(owner reflect.Type, f reflect.StructField, field reflect.Value) {
		if listed(privateFields, owner, f) && !field.IsZero() {
			v.Errorf("the view holds %s.%s", owner.Name(), f.Name)
		} else if field.Kind() == reflect.String && strings.Contains(field.String(), "Q") {
			outputs["the view's "+f.Name] += field.String()
		}
	})
	return outputs
}

func TestNoMarkerReachesThePublicUnderAnySetting(t *testing.T) {
	for plan, played := range map[string]int{
		"swiss 3": 3, "swiss 2": -1, "australian 4 apart": 2, "team-matches 3": 1, "progressive 3": 3, "koth 1, knockout 6 top=4 best-of=3": 2, "koth 1, final 3": 2,
	} {
		t.Run(plan, func(t *testing.T) {
			v, folder := serve(t, markedEvent(t, plan, played), hall.Review), t.TempDir()
			d := v.file.Tournament().Divisions[0]
			v.save(director.SetNotice(d.Players[0].Name + ", and " + surnameMark + "aben Ben"))
			for _, p := range d.Players[:4*min(1, len(d.Rounds))] { // odd claims, which the opponents' pages will query
				v.send(p.Name, d.CurrentRound(), 12, 900)
			}
			for choice := range 1 << 5 {
				short, hidden, noSchools, top, held := choice&1 > 0, choice&2 > 0, choice&4 > 0, choice&8 > 0, choice&16 > 0
				if on := bits.OnesCount(uint(choice)); plan != "swiss 3" && on > 1 && on < 5 {
					continue // one plan has every mixture, and the others each setting alone and all together
				}
				v.save(setup.Set(setup.Values{
					"public-names": map[bool]string{true: "short", false: "full"}[short], "hide-schools": setup.YesIf(noSchools),
					"public-places": map[bool]string{true: "2"}[top], "hold-prizes": setup.YesIf(held),
				}))
				d = v.file.Tournament().Divisions[0]
				p := d.Players[0]
				p.Hidden = hidden
				modeltest.Must(t, director.EditPlayer(d, p).Save(t.Context(), v.file, store.Desk))
				v.wantOnlyMarkers(v.publicOutputs(folder), map[string]bool{
					privateMark: false, "Side door": false, "9,876": false, surnameMark: !short, hiddenMark: !hidden, schoolMark: !noSchools,
				})
			}
		})
	}
}

// wantOnlyMarkers checks that each marker is somewhere if it is allowed, and otherwise nowhere. So is no code,
// outside its own page.
func (v *venue) wantOnlyMarkers(outputs map[string]string, allowed map[string]bool) {
	v.Helper()
	for _, code := range v.file.Hall().Codes {
		allowed[string(code.Secret)] = false
	}
	for _, marker := range slices.Sorted(maps.Keys(allowed)) {
		found := false
		for name, text := range outputs {
			at := strings.Index(text, marker)
			if found = found || at >= 0; at >= 0 && !allowed[marker] && !strings.Contains(name, marker) {
				v.Fatalf("with %+v, %s has %q", v.file.Tournament().Settings.Privacy, name, text[max(0, at-80):min(len(text), at+60)])
			}
		}
		if allowed[marker] && !found {
			v.Fatalf("%s is nowhere, so the test looks in the wrong places", marker)
		}
	}
}
