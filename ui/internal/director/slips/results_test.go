package slips_test

import (
	"errors"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/directortest"
	"wallchart/ui/internal/director/slips"
)

func TestAResultReplacesOnlyOneThatWasSeen(t *testing.T) {
	h := directortest.New(t, "koth 2", 4)
	h.Pair("A")
	seen, slip := h.Event, h.Slip(1, 0)
	h.Do(slips.FirstScores(seen, slip, [2]int{400, 300}))
	for _, c := range []director.Change{
		slips.Scores(seen, slip, [2]int{410, 300}), slips.Forfeit(seen, slip, [2]bool{true}), slips.ClearResult(seen, slip), slips.FirstScores(h.Event, slip, [2]int{410, 300}),
	} {
		modeltest.Equal(h, errors.Is(h.Try(c), model.ErrHasResult), true)
	}
	h.Do(slips.Scores(seen, slip, [2]int{400, 300}))
	h.Do(slips.SwitchStarter(seen, slip))
	h.Do(slips.Scores(h.Event, slip, [2]int{410, 300}))
	modeltest.Equal(h, h.Div("A").Round(1).Games[0].Seats[0].Score, 410)
}

func TestDoubts(t *testing.T) {
	h := directortest.New(t, "swiss 3 lag=1", 9)
	h.Pair("A", "A")
	first := h.Slip(1, 0)
	h.Do(slips.Scores(h.Event, first, [2]int{412, 389}))
	d := h.Div("A")
	next := d.Round(2).GameOf(first.Players[1])
	byName := slips.Slip{Division: d.ID, Round: 2, Players: [2]model.PlayerID{first.Players[1], next.Opponent(first.Players[1])}}
	h.WantIn(slips.Doubt(h.Event, h.Slip(2, 0), [2]int{412, 389}), "is it the same slip?")
	h.WantIn(slips.Doubt(h.Event, byName, [2]int{389, 412}), "is it the same slip?")
	h.WantIn(slips.Doubt(h.Event, first, [2]int{389, 412}), "This replaces")
	modeltest.Equal(h, slips.Doubt(h.Event, first, [2]int{412, 389}), "")
	modeltest.Equal(h, slips.Doubt(h.Event, h.Slip(2, 0), [2]int{412, 388}), "")
	modeltest.Equal(h, slips.Doubt(h.Event, h.Slip(1, 1), [2]int{1412, 39}), "1412 is an unusual score. 39 is an unusual score.")
	bye := d.Event().Settings.NewBye(h.ID("A1"))
	modeltest.Equal(h, len(d.Doubts(3, bye)), 0)
	bye.Seats[0].Score = 412
	h.WantIn(d.Doubts(3, bye), "412 is an unusual margin")
}

func TestWhatACorrectionAffects(t *testing.T) {
	h := directortest.New(t, "koth 3", 4)
	h.Play("A", 1)
	h.Pair("A")
	cleared, slip := slips.Cleared{}, h.Slip(1, 0)
	correct := func(c director.Change) slips.Effect {
		_, was, _ := slip.In(h.Event)
		h.Do(c)
		return slips.EffectOf(cleared.Before(h.Event, slip, *was), h.Div("A"))
	}
	g := h.Div("A").Round(1).Games[0]
	modeltest.Equal(h, correct(slips.Scores(h.Event, slip, [2]int{g.Seats[0].Score + 9, g.Seats[1].Score + 9})).Impact, slips.SamePairings)
	modeltest.Equal(h, correct(slips.ClearResult(h.Event, slip)).Impact, slips.NothingPosted)
	effect := correct(slips.Scores(h.Event, slip, [2]int{g.Seats[1].Score, g.Seats[0].Score}))
	modeltest.Equal(h, [2]int{int(effect.Impact), effect.Round}, [2]int{int(slips.WouldDiffer), 2})
	modeltest.Equal(h, effect.Moot(h.Event), false)
	h.Enter("A", 2, 0)
	modeltest.Equal(h, effect.Moot(h.Event), true)
}
