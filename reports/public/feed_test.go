package public

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/tsh"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/reports/internal/testevent"
)

type fedPlayer struct {
	ID, Rating       int
	Name             string
	Pairings, Scores []int
	Etc              struct{ Board, P12, Newr, Rrank []int }
}

// fed reads the first division of a feed as Woogles does.
func fed(t *testing.T, event *model.Tournament) []*fedPlayer {
	t.Helper()
	text := string(Of(Source{Event: event}).Feed())
	body, prefixed := strings.CutPrefix(text, "newt=")
	if !prefixed || strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Fatalf("this is not a feed in ASCII: %.200s", text)
	}
	var feed struct {
		Divisions []struct{ Players []*fedPlayer }
	}
	modeltest.Must(t, json.Unmarshal([]byte(strings.ReplaceAll(strings.TrimRight(body, ";\n"), "undefined", "null")), &feed))
	modeltest.Equal(t, feed.Divisions[0].Players[0], nil)
	return feed.Divisions[0].Players[1:]
}

func TestAnyNameSurvivesEveryReaderOfTheFeed(t *testing.T) {
	names := []string{"undefined undefined", `Zoë "Z" \undefined`, "陈伟明 😀", "</script> newt=1;"}
	event, _ := testevent.Midway(t, names, 1)
	for i, p := range fed(t, event) {
		modeltest.Equal(t, fmt.Sprint(p.ID, p.Name, len(p.Pairings), len(p.Scores)), fmt.Sprint(i+1, names[i], 2, 1))
		modeltest.Equal(t, slices.Contains(p.Etc.Board, 0), false)
	}
}

func TestAFeedOpensAsTheSameStandings(t *testing.T) {
	for plan, played := range map[string]int{"swiss 5": 3, "round-robin 9": 2, "australian 5 lag=1": 2, "koth 2, final 3": 4, "koth 2": 0} {
		event, d := testevent.Planned(t, 9, plan, played)
		if played > 0 {
			d.Adjustments = []model.Adjustment{{Player: d.Players[1].ID, Round: 1, Spread: -30}}
		}
		event.Settings.SpreadCaps = []int{60}
		back, err := tsh.ParseFeed(Of(Source{Event: event}).Feed(), "tourney", &flaw.Notes{})
		modeltest.Must(t, err)
		records := func(d *model.Division) map[string]model.Record {
			all := map[string]model.Record{}
			for _, s := range standing.Of(d, len(d.Rounds)) {
				all[s.Player.Name+s.Player.Team] = s.Record
			}
			return all
		}
		modeltest.Equal(t, records(back.Divisions[0]), records(d))
		modeltest.Equal(t, back.Divisions[0].Count(model.Pending), d.Count(model.Pending))
	}
}

func TestAByeThatIsRoundsAheadHasNoScoreYet(t *testing.T) {
	event, _ := testevent.Planned(t, 5, "round-robin 5", 1)
	for _, p := range fed(t, event) {
		if len(p.Pairings) != 5 || len(p.Scores) > 2 {
			t.Errorf("%s has the pairings %v and the scores %v", p.Name, p.Pairings, p.Scores)
		}
	}
}

func TestTheFeedTheOverlayAndTheRaceKeepToWhatIsPublic(t *testing.T) {
	event, d := testevent.Planned(t, 8, "swiss 3", 3)
	view := func() *Division { return Of(Source{Event: event}).Divisions[0] }
	places := func() (longest, lowest int) {
		for _, p := range fed(t, event) {
			longest, lowest = max(longest, len(p.Etc.Rrank)), max(lowest, slices.Max(append(p.Etc.Rrank, 0)))
		}
		return longest, lowest
	}
	modeltest.Equal(t, fmt.Sprint(places()), "4 8")
	modeltest.Equal(t, fed(t, event)[0].Rating, d.Players[0].Rating)

	event.Settings.Privacy = model.Privacy{HoldPrizes: model.RuledYes, ShortNames: model.RuledYes}
	title, _ := view().Leaders(8)
	modeltest.Equal(t, fmt.Sprint(places()), "3 8")
	modeltest.Equal(t, fmt.Sprint(title, view().Race(0).Steps, view().Board(1).Sides[0].Place), "After round 2[1 2]")
	modeltest.Equal(t, fmt.Sprint(fed(t, event)[0].Rating, fed(t, event)[0].Etc.Newr), "0 [0 0]")

	event.Settings.Privacy = model.Privacy{Places: 2}
	_, leaders := view().Leaders(8)
	modeltest.Equal(t, fmt.Sprint(places()), "4 2")
	modeltest.Equal(t, fmt.Sprint(len(leaders), view().Race(0), view().Board(4).Sides[0].Place), "2 <nil>")
}

func TestAnOverlayStaysOnItsGameUntilThatIsOver(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Pair("Ann Ben, Cat Dan")
	shown := func() string {
		b := Of(Source{Event: f.Event()}).DivisionAt(1).Board(1)
		sides := []string{b.Heading}
		for _, c := range b.Sides {
			sides = append(sides, strings.Join(strings.Fields(fmt.Sprint(c.Name, " ", c.Place, " ", c.Record, " ", c.Score)), " "))
		}
		slices.Sort(sides)
		return strings.Join(sides, "; ")
	}
	f.Pair("Ann Cat, Ben Dan") // under lag
	f.Score(1, "Cat 400 Dan 300")
	modeltest.Equal(t, shown(), "Ann 0–0; Ben 0–0; Round 1 · Table 1")
	f.Score(1, "Ann 500 Ben 300")
	modeltest.Equal(t, shown(), "Ann 1st 1–0; Cat 2nd 1–0; Round 2 · Table 1")
	f.Score(2, "Ann 350 Cat 360")
	modeltest.Equal(t, shown(), "Ann 1–1 350; Cat 2–0 360; Round 2 · Table 1")
}
