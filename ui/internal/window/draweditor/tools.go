package draweditor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// byHand offers the changes that need a player found by name.
func (e *editor) byHand() {
	w := e.draft
	choose := func(title string, then func(*model.Player)) {
		parts.ChoosePlayer(e, title, []*model.Division{w.Division}, func(_ *model.Division, p *model.Player) bool { return !p.Withdrawn },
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
	kit.Choose(e.Window(), "Pair by hand",
		"Anyone left without a game can then be paired by the method, with “Pair the rest again”.", choices...)
}

// pairTheRest pairs by a method, or with nil by the round's own.
func (e *editor) pairTheRest(method *model.Method) *kit.Work {
	w := e.draft
	return e.redraft(func() (draw.Draft, error) { return w.PairTheRest(method) })
}

func (e *editor) otherMethod() {
	w := e.draft
	form := parts.NewMethodForm(w.Division, w.Round, w.Division.Round(w.Round).Method)
	pair := func() *kit.Work {
		method, err := form.Method()
		return kit.Ended(err).Chain(func() *kit.Work { return e.pairTheRest(&method) })
	}
	title := fmt.Sprintf("Pair round %d by another method", w.Round)
	form.Dialog = parts.Form{Title: title, Button: "Pair", Width: 760, Height: 600, Start: pair}.Show(e, form.Head, kit.Grow(form.Options))
}

// groupEditor moves players between the groups of a progressive segment.
type groupEditor struct {
	division *model.Division
	groups   [][]model.PlayerID
	// was is each player's group in the segment before, counted from 1.
	was    map[model.PlayerID]int
	grid   *kit.Grid
	listed []model.PlayerID
}

func (e *editor) editGroups() {
	w := e.draft
	r := w.Division.Round(w.Round)
	g := &groupEditor{division: w.Division, groups: r.Groups, was: map[model.PlayerID]int{}, grid: kit.NewGrid()}
	if before := w.Division.Round(r.Block.First - 1); before != nil {
		for i, group := range before.Groups {
			for _, id := range group {
				g.was[id] = i + 1
			}
		}
	}
	up, down := func() { g.move(-1) }, func() { g.move(1) }
	g.grid.OnRune = func(r rune) { kit.Guard(map[rune]func(){'u': up, 'U': up, 'd': down, 'D': down}[r]) }
	kit.Show(e.Window(), kit.Spec{
		Title: "Groups for " + words.Span("round", r.Block.First, r.Block.Last()), Width: 720, Height: 660, Content: g.grid, Focus: g.grid,
		Tools: []fyne.CanvasObject{kit.NewButton("Up a group (U)", nil, up), kit.NewButton("Down a group (D)", nil, down)},
		Actions: []kit.Action{{Label: "Pair these groups", Start: func() *kit.Work {
			return e.redraft(func() (draw.Draft, error) { return w.Regroup(g.groups) })
		}}},
	})
	g.show(0)
}

func (g *groupEditor) move(by int) {
	if g.grid.Selected() < 0 {
		return
	}
	id := g.listed[g.grid.Selected()]
	g.groups = draw.MoveToGroup(g.groups, id, by)
	g.show(id)
}

func (g *groupEditor) show(selected model.PlayerID) {
	players := g.division.PlayersByID()
	var rows []kit.Row
	g.listed = nil
	for i, group := range g.groups {
		rows, g.listed = append(rows,
			kit.Row{Heading: fmt.Sprintf("Group %d · %s", i+1, words.Count(len(group), "player"))}), append(g.listed, 0)
		for _, id := range group {
			rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: parts.Numbered(players[id])},
				{Text: groupMove(g.was[id], i+1), Tone: kit.Muted}}})
			g.listed = append(g.listed, id)
		}
	}
	g.grid.Set([]kit.Column{{Title: "Player", Grow: true}, {Grow: true}}, rows)
	g.grid.Select(max(1, slices.Index(g.listed, selected)))
}

func groupMove(was, now int) string {
	switch {
	case was == 0:
		return ""
	case was > now:
		return fmt.Sprintf("up from group %d", was)
	case was < now:
		return fmt.Sprintf("down from group %d", was)
	}
	return "stays"
}
