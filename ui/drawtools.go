package ui

import (
	"fmt"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

// byHand offers the changes that need a player found by name.
func (e *drawEditor) byHand() {
	w := e.draw
	choose := func(title string, then func(*model.Player)) {
		e.shell.choosePlayer(title, []*model.Division{w.draft}, func(_ *model.Division, p *model.Player) bool { return !p.Withdrawn },
			func(_ *model.Division, p *model.Player) { then(p) })
	}
	one := func(label string, edit func(d *model.Division, round int, id model.PlayerID) error) kit.Action {
		return kit.Action{Label: label, Run: func() error {
			choose(label, func(p *model.Player) {
				e.changed(w.edit(func(d *model.Division) error { return edit(d, w.round, p.ID) }))
			})
			return nil
		}}
	}
	two := func(label string, edit func(d *model.Division, round int, a, b model.PlayerID) error) kit.Action {
		return kit.Action{Label: label, Run: func() error {
			choose(label+": the first", func(a *model.Player) {
				choose(label+": "+a.Name+" and…", func(b *model.Player) {
					e.changed(w.edit(func(d *model.Division) error { return edit(d, w.round, a.ID, b.ID) }))
				})
			})
			return nil
		}}
	}
	choices := []kit.Action{
		two("Fix a pair", (*model.Division).PairByHand),
		two("Swap two players", (*model.Division).Swap),
		one("Give a player a bye", (*model.Division).GiveBye),
		one("Mark a player absent", (*model.Division).MarkAbsent),
		one("Unpair a player's game", (*model.Division).Unpair),
	}
	if standBy := w.draft.FreeStandBy(w.round); standBy != nil {
		choices = append(choices, one("Seat a player with the stand-by", (*model.Division).SeatStandBy))
	}
	kit.Choose(e.shell.win, "Pair by hand", "Anyone left without a game can then be paired by the method, with “Pair the rest again”.", choices...)
}

func (e *drawEditor) otherMethod() {
	form := newMethodForm(e.draw.draft, e.draw.draft.Round(e.draw.round).Method)
	form.dialog = kit.Show(e.shell.win, kit.Spec{
		Title: fmt.Sprintf("Pair round %d by another method", e.draw.round), Width: 760, Height: 600, Content: kit.Down(form.head, kit.Grow(form.options)),
		Actions: []kit.Action{{Label: "Pair", Run: func() error {
			method, err := form.method()
			if err == nil {
				err = e.draw.pairTheRest(&method)
			}
			if err == nil {
				e.apply(nil)
			}
			return err
		}}},
	})
}
