package format

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// groupsPreview lists the groups of the progressive segment to be paired next.
type groupsPreview struct {
	root  fyne.CanvasObject
	title *kit.Text
	grid  *kit.Grid
}

func newGroupsPreview() *groupsPreview {
	v := &groupsPreview{title: kit.NewText("", kit.Style{Bold: true, Fit: kit.Shorten}), grid: kit.NewGrid()}
	v.root = kit.Grow(kit.Down(v.title, kit.Grow(v.grid)))
	return v
}

func (v *groupsPreview) show(d *model.Division) {
	groups, segment := pairing.NextGroups(d)
	kit.SetVisible(v.root, groups != nil)
	basis := "as the results stand"
	if segment.First == 1 {
		basis = "by seeding"
	}
	v.title.Set(fmt.Sprintf("Groups for %s, %s. You can change them when you pair.", words.Span("round", segment.First, segment.Last()), basis))
	players, rows := d.PlayersByID(), make([]kit.Row, len(groups))
	for i, group := range groups {
		names := kit.Titles(group, func(id model.PlayerID) string { return players[id].Name })
		rows[i].Cells = []kit.Cell{{Text: words.Number(i + 1), Bold: true}, {Text: words.Number(len(group))}, {Text: strings.Join(names, ", ")}}
	}
	v.grid.Set([]kit.Column{kit.NumberColumn("Group"), kit.NumberColumn("Players"), {Grow: true}}, rows)
}
