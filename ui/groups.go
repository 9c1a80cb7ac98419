package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// groupEditor moves players between the groups of a progressive segment.
type groupEditor struct {
	division *model.Division
	groups   [][]model.PlayerID
	// was is each player's group in the segment before, counted from 1.
	was    map[model.PlayerID]int
	grid   *kit.Grid
	listed []model.PlayerID
}

func (e *drawEditor) editGroups() {
	w := e.draw
	r := w.draft.Round(w.round)
	g := &groupEditor{division: w.draft, groups: r.Clone().Groups, was: map[model.PlayerID]int{}, grid: kit.NewGrid()}
	if before := w.draft.Round(r.Block.First - 1); before != nil {
		for i, group := range before.Groups {
			for _, id := range group {
				g.was[id] = i + 1
			}
		}
	}
	up, down := func() { g.move(-1) }, func() { g.move(1) }
	g.grid.OnRune = func(r rune) { kit.Guard(map[rune]func(){'u': up, 'U': up, 'd': down, 'D': down}[r]) }
	kit.Show(e.shell.win, kit.Spec{
		Title: "Groups for " + span("round", r.Block.First, r.Block.Last()), Width: 720, Height: 660, Content: g.grid, Focus: g.grid,
		Tools: []fyne.CanvasObject{kit.NewButton("Up a group (U)", nil, up), kit.NewButton("Down a group (D)", nil, down)},
		Actions: []kit.Action{{Label: "Pair these groups", Run: func() error {
			err := w.propose(pairing.Request{Round: r.Block.First, Groups: g.groups})
			if err == nil {
				e.apply(nil)
			}
			return err
		}}},
	})
	g.show(0)
}

func (g *groupEditor) move(by int) {
	if g.grid.Selected() < 0 {
		return
	}
	id := g.listed[g.grid.Selected()]
	from := groupOf(g.groups, id)
	if from < 0 || from+by < 0 {
		return
	}
	if from+by == len(g.groups) {
		g.groups = append(g.groups, nil)
	}
	g.groups[from] = slices.DeleteFunc(g.groups[from], func(member model.PlayerID) bool { return member == id })
	g.groups[from+by] = append(g.groups[from+by], id)
	g.groups = slices.DeleteFunc(g.groups, func(group []model.PlayerID) bool { return len(group) == 0 })
	g.show(id)
}

func (g *groupEditor) show(selected model.PlayerID) {
	players := g.division.PlayersByID()
	var rows []kit.Row
	g.listed = nil
	for i, group := range g.groups {
		rows, g.listed = append(rows, kit.Row{Heading: fmt.Sprintf("Group %d · %s", i+1, count(len(group), "player"))}), append(g.listed, 0)
		for _, id := range group {
			rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: numbered(players[id])}, {Text: groupMove(g.was[id], i+1), Tone: kit.Muted}}})
			g.listed = append(g.listed, id)
		}
	}
	g.grid.Set([]kit.Column{{Title: "Player", Grow: true}, {Grow: true}}, rows)
	g.grid.Select(max(1, slices.Index(g.listed, selected)))
}

// groupOf returns the index of a player's group, or -1.
func groupOf(groups [][]model.PlayerID, id model.PlayerID) int {
	return slices.IndexFunc(groups, func(group []model.PlayerID) bool { return slices.Contains(group, id) })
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
