package slips_test

import (
	"errors"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director/internal/directortest"
	"wallchart/ui/internal/director/slips"
)

func TestAnEditChangesOnlyAResultThatWasSeen(t *testing.T) {
	h := directortest.New(t, "koth 2", 4)
	h.Pair("A")
	seen, game := h.Event, h.Game(1, 0)
	h.Score(game, [2]int{400, 300})
	modeltest.Equal(h, errors.Is(h.Try(slips.ClearResult(seen, game)), model.ErrHasResult), true)
	h.Do(slips.SwitchStarter(seen, game))
	modeltest.Equal(h, h.Div("A").Round(1).Games[0].Starts, model.SecondSeat)
}

func TestDoubts(t *testing.T) {
	h := directortest.New(t, "swiss 3 lag=1", 9)
	h.Pair("A", "A")
	first := h.Game(1, 0)
	h.Score(first, [2]int{412, 389})
	d := h.Div("A")
	doubt := func(game model.Fixture, first, second int) string {
		return slips.Check(h.Event, hall.Slip{Game: game, Entry: played(first, second)}).Why()
	}
	byName, err := slips.GameOf(h.Event.Entries(first.Players[1]), 2, 0)
	modeltest.Must(h, err)
	h.WantIn(doubt(h.Game(2, 0), 412, 389), "is it the same slip?")
	h.WantIn(doubt(byName, 389, 412), "is it the same slip?")
	h.WantIn(doubt(first, 389, 412), "This replaces")
	modeltest.Equal(h, doubt(first, 412, 389), "")
	modeltest.Equal(h, doubt(h.Game(2, 0), 412, 388), "")
	modeltest.Equal(h, doubt(h.Game(1, 1), 1412, 39), "1412 is an unusual score. 39 is an unusual score.")
	bye := d.Event().Settings.NewBye(h.ID("A1"))
	modeltest.Equal(h, len(d.Doubts(3, bye)), 0)
	bye.Seats[0].Score = 412
	h.WantIn(d.Doubts(3, bye), "412 is an unusual margin")
}

func TestWhatACorrectionAffects(t *testing.T) {
	h := directortest.New(t, "koth 3", 4)
	h.Play("A", 1)
	h.Pair("A")
	cleared, game := slips.Cleared{}, h.Game(1, 0)
	correct := func(edit func()) slips.Effect {
		_, was, _ := game.In(h.Event)
		edit()
		return slips.EffectOf(cleared.Before(h.Event, game, *was), h.Div("A"))
	}
	g := h.Div("A").Round(1).Games[0]
	first, second := g.Seats[0].Score, g.Seats[1].Score
	modeltest.Equal(h, correct(func() { h.Score(game, [2]int{first + 9, second + 9}) }).Impact, slips.SamePairings)
	modeltest.Equal(h, correct(func() { h.Do(slips.ClearResult(h.Event, game)) }).Impact, slips.NothingPosted)
	effect := correct(func() { h.Score(game, [2]int{second, first}) })
	modeltest.Equal(h, [2]int{int(effect.Impact), effect.Round}, [2]int{int(slips.WouldDiffer), 2})
	modeltest.Equal(h, effect.Moot(h.Event), false)
	h.Enter("A", 2, 0)
	modeltest.Equal(h, effect.Moot(h.Event), true)
}

func played(first, second int) hall.Entry {
	return hall.Entry{Outcome: model.Played, Scores: [2]int{first, second}}
}
