package draweditor

import (
	"fmt"

	"wallchart/model"
	"wallchart/ui/internal/director/draw"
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
	var choices []kit.Action
	for _, edit := range w.HandEdits() {
		apply := func(first, second model.PlayerID) {
			e.redraft(func() (draw.Draft, error) { return w.ByHand(edit, first, second) }).Finally(e.dialog.Report)
		}
		choices = append(choices, kit.Then(edit.Title, func() {
			if !edit.TakesTwo() {
				choose(edit.Title, func(p *model.Player) { apply(p.ID, 0) })
				return
			}
			choose(edit.Title+": the first", func(a *model.Player) {
				choose(edit.Title+": "+a.Name+" and…", func(b *model.Player) { apply(a.ID, b.ID) })
			})
		}))
	}
	kit.Choose(e.room.Window(), "Pair by hand", "Anyone left without a game can then be paired by the method, with “Pair the rest again”.", choices...)
}

// pairTheRest pairs by a method, or with nil by the round's own.
func (e *editor) pairTheRest(method *model.Method) *kit.Work {
	w := e.draft
	return e.redraft(func() (draw.Draft, error) { return w.PairTheRest(method) })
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
