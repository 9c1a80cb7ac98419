package director

import (
	"errors"
	"testing"

	"wallchart/model"
)

func TestADraftIsRefusedOnlyForWhatItDependedOn(t *testing.T) {
	player := func(name string, edit func(*model.Player)) func(*venue) {
		return func(h *venue) {
			p := *h.div("A").PlayerNamed(name)
			edit(&p)
			h.do(EditPlayer(h.div("A"), p))
		}
	}
	for name, c := range map[string]struct {
		meanwhile func(*venue)
		refusal   string
	}{
		"results in the lagged round": {func(h *venue) { h.enter("A", 2, 0) }, ""},
		"a correction in it":          {func(h *venue) { h.do(SwapScores(h.event, h.slip(2, 0))) }, ""},
		"a high word":                 {func(h *venue) { h.do(HighWords(h.event, h.slip(1, 0), [2]string{"qi"}, [2]int{62})) }, ""},
		"a new name":                  {player("A1", func(p *model.Player) { p.Name = "Ann" }), ""},
		"another division's round":    {func(h *venue) { h.pair("B") }, ""},
		"a correction that it read":   {func(h *venue) { h.do(SwapScores(h.event, h.slip(1, 0))) }, "the result of round 1, table 1"},
		"a new seeding":               {player("A8", func(p *model.Player) { p.Rating = 2100 }), "the players"},
		"a late entrant":              {func(h *venue) { h.add("A", model.Player{Name: "Zed"}) }, "the players"},
		"the same round":              {func(h *venue) { h.pair("A") }, "round 3 was paired"},
		"other pairs before it": {func(h *venue) {
			h.edit("A", func(d *model.Division) error {
				return d.Swap(2, h.slip(2, 1).Players[0], h.slip(2, 2).Players[0])
			})
		}, "the pairings of round 2"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHall(t, "swiss 4 lag=1", 8, 4)
			h.play("A", 1)
			h.pair("A")
			h.enter("A", 2, 1)
			w := h.draft("A")
			c.meanwhile(h)
			before := h.div("A")
			err := h.try(w.Accept())
			if c.refusal != "" {
				want(h, errors.Is(err, ErrChanged), true)
				h.wantIn(err, c.refusal)
				return
			}
			h.must(err)
			d := h.div("A")
			want(h, sameRound(d.Round(1), before.Round(1)) && sameRound(d.Round(2), before.Round(2)) && sameRound(d.Round(3), w.Division.Round(3)), true)
			want(h, d.Players[0].Name, before.Players[0].Name)
		})
	}
}

func TestASwapKeepsResultsFromOtherTables(t *testing.T) {
	h := newHall(t, "koth 2", 8)
	h.pair("A")
	swap := func(a, b int) Draft {
		w, err := Reopen(h.div("A"), 1).Exchange(h.slip(1, a).Players[0], h.slip(1, b).Players[0])
		h.must(err)
		return w
	}
	apart, clashing, overlapping := swap(2, 3), swap(0, 1), swap(1, 2)
	h.enter("A", 1, 1)
	h.wantIn(h.try(clashing.Accept()), "round 1, table 1 got a result")
	h.do(apart.Accept())
	want(h, h.div("A").Round(1).Count(model.Played), 1)
	want(h, h.slip(1, 3), SlipOf(apart.Division, 1, &apart.Division.Round(1).Games[3]))
	h.wantIn(h.try(overlapping.Accept()), "the pairings of round 1 were changed")
}

func TestAStandByIsSeatedOnce(t *testing.T) {
	h := newHall(t, "koth 2", 4, 3, 3)
	h.add("A", model.Player{Name: "Sam", StandBy: true})
	b, c := h.draft("B"), h.draft("C")
	h.add("A", model.Player{Name: "Takes the visitor's ID"})
	h.do(b.Accept())
	want(h, h.div("B").Round(1).GameOf(h.div("B").PlayerNamed("Sam").ID).Outcome, model.Pending)
	h.wantIn(h.try(c.Accept()), "Sam, was given a game in division B")
	h.pair("C")
	want(h, h.div("C").Round(1).Count(model.Bye), 1)
}

func TestATableIsUsedOnce(t *testing.T) {
	h := newHall(t, "koth 2", 4, 4)
	h.edit("B", func(d *model.Division) error {
		d.FirstTable = 1
		return nil
	})
	a, b := h.draft("A"), h.draft("B")
	h.do(a.Accept())
	h.do(b.Accept())
	want(h, h.tables("A", 1)+h.tables("B", 1), "[1 2][3 4]")
}

func TestAResultPlayedEarlyIsNamedAndCarriedOver(t *testing.T) {
	h := newHall(t, "round-robin 5", 6)
	h.pair("A")
	h.enter("A", 4, 1)
	early := h.div("A").Round(4).Games[0]
	h.add("A", model.Player{Name: "Top", Rating: 2100})
	_, err := Reopen(h.div("A"), 1).PairTheRest(nil)
	var obstacle *InTheWayError
	if !errors.As(err, &obstacle) {
		t.Fatalf("got %v", err)
	}
	h.wantIn(err, "round 4, table 1 ("+early.Describe(namesIn(h.div("A"))))
	w, err := obstacle.GoOn()
	h.must(err)
	h.do(w.Accept())
	kept := 0
	for _, r := range h.div("A").Rounds {
		if g := r.GameOf(early.Seats[0].Player); g.Seats == early.Seats {
			kept++
		}
	}
	want(h, ResultsFrom(h.div("A"), 1), kept)
	h.wantIn(w.Notes(), "The result of round 4, table 1")
	want(h, kept, 1)
}

func TestAClinchedLeaderIsRemarkedOnAndGibsonOffered(t *testing.T) {
	h := newHall(t, "round-robin 7, koth 1", 8)
	h.play("A", 7)
	want(h, len(h.draft("A").Notes()), 0)
	for n := 1; n <= 7; n++ {
		if g := h.div("A").Round(n).GameOf(h.id("A2")); g.SeatOf(h.id("A8")) >= 0 {
			h.do(SwapScores(h.event, SlipOf(h.div("A"), n, g)))
		}
	}
	w := h.draft("A")
	h.wantIn(w.Notes(), "A1 has clinched, but meets A")
	w, err := w.PairTheRest(w.GibsonMethod())
	h.must(err)
	want(h, len(w.Notes()), 0)
	h.wantIn(w.Division.Round(8).GameOf(h.id("A1")).Reason, "clinched")
}
