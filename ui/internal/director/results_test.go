package director

import (
	"errors"
	"testing"

	"wallchart/model"
)

func TestAResultReplacesOnlyOneThatWasSeen(t *testing.T) {
	h := newHall(t, "koth 2", 4)
	h.pair("A")
	seen, slip := h.event, h.slip(1, 0)
	h.do(FirstScores(seen, slip, [2]int{400, 300}))
	forfeit := func(g *model.Game) error {
		g.SetForfeit([2]bool{true}, 100)
		return nil
	}
	for _, c := range []Change{
		Scores(seen, slip, [2]int{410, 300}), EditGame(seen, slip, "Forfeit", forfeit), ClearResult(seen, slip), FirstScores(h.event, slip, [2]int{410, 300}),
	} {
		want(h, errors.Is(h.try(c), model.ErrHasResult), true)
	}
	h.do(Scores(seen, slip, [2]int{400, 300}))
	h.do(SwitchStarter(seen, slip))
	h.do(Scores(h.event, slip, [2]int{410, 300}))
	want(h, h.div("A").Round(1).Games[0].Seats[0].Score, 410)
}

func TestDoubts(t *testing.T) {
	h := newHall(t, "swiss 3 lag=1", 9)
	h.pair("A", "A")
	first := h.slip(1, 0)
	h.do(Scores(h.event, first, [2]int{412, 389}))
	d := h.div("A")
	next := d.Round(2).GameOf(first.Players[1])
	byName := Slip{d.ID, 2, [2]model.PlayerID{first.Players[1], next.Opponent(first.Players[1])}}
	h.wantIn(Doubt(h.event, h.slip(2, 0), [2]int{412, 389}), "is it the same slip?")
	h.wantIn(Doubt(h.event, byName, [2]int{389, 412}), "is it the same slip?")
	h.wantIn(Doubt(h.event, first, [2]int{389, 412}), "This replaces")
	want(h, Doubt(h.event, first, [2]int{412, 389}), "")
	want(h, Doubt(h.event, h.slip(2, 0), [2]int{412, 388}), "")
	want(h, Doubt(h.event, h.slip(1, 1), [2]int{1412, 39}), "1412 is an unusual score. 39 is an unusual score.")
	bye := d.Event().Settings.NewBye(h.id("A1"))
	want(h, len(d.Doubts(3, bye)), 0)
	bye.Seats[0].Score = 412
	h.wantIn(d.Doubts(3, bye), "412 is an unusual margin")
}

func TestWhatACorrectionAffects(t *testing.T) {
	h := newHall(t, "koth 3", 4)
	h.play("A", 1)
	h.pair("A")
	cleared, slip := Cleared{}, h.slip(1, 0)
	correct := func(c Change) Effect {
		_, was, _ := slip.In(h.event)
		h.do(c)
		return EffectOf(cleared.Before(h.event, slip, *was), h.div("A"))
	}
	g := h.div("A").Round(1).Games[0]
	want(h, correct(Scores(h.event, slip, [2]int{g.Seats[0].Score + 9, g.Seats[1].Score + 9})).Impact, SamePairings)
	want(h, correct(ClearResult(h.event, slip)).Impact, NothingPosted)
	effect := correct(Scores(h.event, slip, [2]int{g.Seats[1].Score, g.Seats[0].Score}))
	want(h, [2]int{int(effect.Impact), effect.Round}, [2]int{int(WouldDiffer), 2})
	want(h, effect.Moot(h.event), false)
	h.enter("A", 2, 0)
	want(h, effect.Moot(h.event), true)
}

func TestADialogWritesOnlyWhatWasEdited(t *testing.T) {
	h := newHall(t, "koth 3", 4)
	seen := h.div("A")
	club, rating := seen.Players[0], seen.Players[0]
	club.Club, rating.Rating = "Rackets", 1500
	h.do(EditPlayer(seen, club))
	h.do(EditPlayer(seen, rating))
	p := h.div("A").Players[0]
	want(h, p.Club == "Rackets" && p.Rating == 1500, true)

	now, edited := *h.event, *h.event
	now.Settings.ByeMargin, now.Settings.SpreadCaps = 75, []int{200}
	edited.Settings.ForfeitMargin, edited.Settings.SpreadCaps = 150, []int{}
	Merge(&now, *h.event, edited)
	want(h, [3]int{now.Settings.ByeMargin, now.Settings.ForfeitMargin, now.Settings.SpreadCap(1)}, [3]int{75, 150, 200})
}

func TestNobodyIsCalledBye(t *testing.T) {
	h := newHall(t, "koth 3", 3)
	for _, name := range []string{"Bye", " (BYE) ", "n/a", "-"} {
		_, err := scratch(h.div("A")).AddPlayers(model.Player{Name: name})
		h.wantIn(err, "means no opponent")
		p := h.div("A").Players[0]
		p.Name = name
		h.wantIn(h.try(EditPlayer(h.div("A"), p)), "means no opponent")
	}
	h.add("A", model.Player{Name: "Bea Bye"})
}
