package draw

import (
	"fmt"

	"wallchart/model"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// byHand offers the changes that need a player found by name.
func (e *editor) byHand() {
	w := e.draft
	choose := func(title string, then func(*model.Player)) {
		parts.ChoosePlayer(e.room, title, []*model.Division{w.Division}, func(_ *model.Division, p *model.Player) bool { return !p.Withdrawn },
			func(_ *model.Division, p *model.Player) { then(p) })
	}
	change := func(edit func(*model.Division) error) {
		e.redraft(func() (director.Draft, error) { return w.Edit(edit) }).Finally(e.dialog.Report)
	}
	one := func(label string, edit func(d *model.Division, round int, id model.PlayerID) error) kit.Action {
		return kit.Then(label, func() {
			choose(label, func(p *model.Player) { change(func(d *model.Division) error { return edit(d, w.Round, p.ID) }) })
		})
	}
	two := func(label string, edit func(d *model.Division, round int, a, b model.PlayerID) error) kit.Action {
		return kit.Then(label, func() {
			choose(label+": the first", func(a *model.Player) {
				choose(label+": "+a.Name+" and…", func(b *model.Player) {
					change(func(d *model.Division) error { return edit(d, w.Round, a.ID, b.ID) })
				})
			})
		})
	}
	choices := []kit.Action{
		two("Fix a pair", (*model.Division).PairByHand),
		two("Swap two players", (*model.Division).Swap),
		one("Give a player a bye", (*model.Division).GiveBye),
		one("Mark a player absent", (*model.Division).MarkAbsent),
		one("Unpair a player's game", (*model.Division).Unpair),
	}
	if w.Division.FreeStandBy(w.Round) != nil {
		choices = append(choices, one("Seat a player with the stand-by", (*model.Division).SeatStandBy))
	}
	kit.Choose(e.room.Window(), "Pair by hand", "Anyone left without a game can then be paired by the method, with “Pair the rest again”.", choices...)
}

// pairTheRest pairs by a method, or with nil by the round's own.
func (e *editor) pairTheRest(method *model.Method) *kit.Work {
	w := e.draft
	return e.redraft(func() (director.Draft, error) { return w.PairTheRest(method) })
}

func (e *editor) otherMethod() {
	w := e.draft
	form := parts.NewMethodForm(w.Division, w.Division.Round(w.Round).Method)
	form.Dialog = kit.Show(e.room.Window(), kit.Spec{
		Title: fmt.Sprintf("Pair round %d by another method", w.Round), Width: 760, Height: 600, Content: kit.Down(form.Head, kit.Grow(form.Options)),
		Actions: []kit.Action{{Label: "Pair", Start: func() *kit.Work {
			method, err := form.Method()
			if err != nil {
				return kit.Ended(err)
			}
			return e.pairTheRest(&method)
		}}},
	})
}
