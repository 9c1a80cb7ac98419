package draw_test

import (
	"errors"
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/internal/change"
	"wallchart/ui/internal/director/internal/directortest"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/director/slips"
)

func TestADraftIsRefusedOnlyForWhatItDependedOn(t *testing.T) {
	player := func(name string, edit func(*model.Player)) func(*directortest.Hall) {
		return func(h *directortest.Hall) {
			p := *h.Div("A").PlayerNamed(name)
			edit(&p)
			h.Do(director.EditPlayer(h.Div("A"), p))
		}
	}
	for name, c := range map[string]struct {
		meanwhile func(*directortest.Hall)
		refusal   string
	}{
		"results in the lagged round": {func(h *directortest.Hall) { h.Enter("A", 2, 0) }, ""},
		"a correction in it":          {func(h *directortest.Hall) { h.SwapScores(h.Game(2, 0)) }, ""},
		"a high word":                 {func(h *directortest.Hall) { h.Do(slips.SetPlays(h.Event, h.Game(1, 0), [2]string{"qi 62"})) }, ""},
		"a new name":                  {player("A1", func(p *model.Player) { p.Name = "Ann" }), ""},
		"another division's round":    {func(h *directortest.Hall) { h.Pair("B") }, ""},
		"a correction that it read":   {func(h *directortest.Hall) { h.SwapScores(h.Game(1, 0)) }, "the result of round 1, table 1"},
		"a new seeding":               {player("A8", func(p *model.Player) { p.Rating = 2100 }), "the players"},
		"a late entrant":              {func(h *directortest.Hall) { h.Add("A", model.Player{Name: "Zed"}) }, "the players"},
		"the same round":              {func(h *directortest.Hall) { h.Pair("A") }, "round 3 was paired"},
		"who started":                 {func(h *directortest.Hall) { h.Do(slips.SwitchStarter(h.Event, h.Game(2, 2))) }, "who started in round 2"},
		"a spread cap":                {func(h *directortest.Hall) { h.Do(setup.Set(setup.Values{"spread-cap": "150"})) }, "the rules"},
		"a bye margin":                {func(h *directortest.Hall) { h.Do(setup.Set(setup.Values{"bye-margin": "75"})) }, "the rules"},
		"a forfeit in the lagged round": {func(h *directortest.Hall) {
			h.Do(director.Rule(h.Div("A"), model.Ruling{Kind: model.Forfeited, Player: h.Game(2, 2).Players[0].ID, Round: 2}))
		}, "the result of round 2"},
		"a warning": {func(h *directortest.Hall) {
			h.Do(director.Rule(h.Div("A"), model.Ruling{Kind: model.Warned, Player: h.ID("A1")}))
		}, ""},
		"other pairs before it": {func(h *directortest.Hall) {
			h.Edit("A", func(d *model.Division) error {
				return d.Swap(2, h.Game(2, 1).Players[0].ID, h.Game(2, 2).Players[0].ID)
			})
		}, "the pairings of round 2"},
	} {
		t.Run(name, func(t *testing.T) {
			h := directortest.New(t, "swiss 4 lag=1", 8, 4)
			h.Play("A", 1)
			h.Pair("A")
			h.Enter("A", 2, 1)
			w := h.Draft("A")
			c.meanwhile(h)
			before := h.Div("A")
			err := h.Try(w.Accept())
			if c.refusal != "" {
				modeltest.Equal(h, errors.Is(err, change.ErrStale), true)
				h.WantIn(err, c.refusal)
				return
			}
			modeltest.Must(h, err)
			d := h.Div("A")
			modeltest.Equal(h, reflect.DeepEqual(d.Round(1), before.Round(1)) && reflect.DeepEqual(d.Round(2), before.Round(2)) && reflect.DeepEqual(d.Round(3), w.Division.Round(3)), true)
			modeltest.Equal(h, d.Players[0].Name, before.Players[0].Name)
		})
	}
}

func TestASwapKeepsResultsFromOtherTables(t *testing.T) {
	h := directortest.New(t, "koth 2", 8)
	h.Pair("A")
	swap := func(a, b int) draw.Draft {
		w, err := draw.Reopen(h.Div("A"), 1).Exchange(h.Game(1, a).Players[0].ID, h.Game(1, b).Players[0].ID)
		modeltest.Must(h, err)
		return w
	}
	apart, clashing, overlapping := swap(2, 3), swap(0, 1), swap(1, 2)
	h.Enter("A", 1, 1)
	h.WantIn(h.Try(clashing.Accept()), "round 1, table 1 got a result")
	h.Do(apart.Accept())
	modeltest.Equal(h, h.Div("A").Round(1).Count(model.Played), 1)
	modeltest.Equal(h, h.Game(1, 3), apart.Division.Fixture(1, &apart.Division.Round(1).Games[3]))
	h.WantIn(h.Try(overlapping.Accept()), "the pairings of round 1 were changed")
}

func TestAStandByIsSeatedOnce(t *testing.T) {
	h := directortest.New(t, "koth 2", 4, 3, 3)
	h.Add("A", model.Player{Name: "Sam", StandBy: true})
	b, c := h.Draft("B"), h.Draft("C")
	h.Add("A", model.Player{Name: "Takes the visitor's ID"})
	h.Do(b.Accept())
	modeltest.Equal(h, h.Div("B").Round(1).GameOf(h.Div("B").PlayerNamed("Sam").ID).Outcome, model.Pending)
	h.WantIn(h.Try(c.Accept()), "Sam, was given a game in division B")
	h.Pair("C")
	modeltest.Equal(h, h.Div("C").Round(1).Count(model.Bye), 1)
}

func TestATableIsUsedOnce(t *testing.T) {
	h := directortest.New(t, "koth 2", 4, 4)
	h.Edit("B", func(d *model.Division) error {
		d.FirstTable = 1
		return nil
	})
	a, b := h.Draft("A"), h.Draft("B")
	h.Do(a.Accept())
	h.Do(b.Accept())
	modeltest.Equal(h, h.Tables("A", 1)+h.Tables("B", 1), "[1 2][3 4]")
}

func TestAResultPlayedEarlyIsNamedAndCarriedOver(t *testing.T) {
	h := directortest.New(t, "round-robin 5", 6)
	h.Pair("A")
	h.Enter("A", 4, 1)
	early := h.Div("A").Round(4).Games[0]
	h.Add("A", model.Player{Name: "Top", Rating: 2100})
	_, err := draw.Reopen(h.Div("A"), 1).PairTheRest(nil)
	var obstacle *draw.InTheWayError
	if !errors.As(err, &obstacle) {
		t.Fatalf("got %v", err)
	}
	h.WantIn(err, "round 4, table 1 ("+early.Describe(h.Div("A").NameOf))
	w, err := obstacle.GoOn()
	modeltest.Must(h, err)
	h.Do(w.Accept())
	kept := 0
	for _, r := range h.Div("A").Rounds {
		if g := r.GameOf(early.Seats[0].Player); g.Seats == early.Seats {
			kept++
		}
	}
	modeltest.Equal(h, director.ResultsFrom(h.Div("A"), 1), kept)
	h.WantIn(w.Notes(), "The result of round 4, table 1")
	modeltest.Equal(h, kept, 1)
}

func TestAClinchedLeaderIsRemarkedOnAndGibsonOffered(t *testing.T) {
	h := directortest.New(t, "round-robin 7, koth 1", 8)
	h.Play("A", 7)
	modeltest.Equal(h, len(h.Draft("A").Notes()), 0)
	for n := 1; n <= 7; n++ {
		if g := h.Div("A").Round(n).GameOf(h.ID("A2")); g.SeatOf(h.ID("A8")) >= 0 {
			h.SwapScores(h.Div("A").Fixture(n, g))
		}
	}
	w := h.Draft("A")
	h.WantIn(w.Notes(), "A1 has clinched, but meets A")
	w, err := w.PairTheRest(w.GibsonMethod())
	modeltest.Must(h, err)
	modeltest.Equal(h, len(w.Notes()), 0)
	h.WantIn(w.Division.Round(8).GameOf(h.ID("A1")).Reason, "clinched")
}
