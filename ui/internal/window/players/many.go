package players

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// manyForm makes one change to the players ticked, in any division.
type manyForm struct {
	players []*model.Player
	columns []column
	order   order
	ticked  map[model.PlayerID]bool
	grid    *kit.Grid
	count   *kit.Text
}

// EditMany asks for players, and one change to make to them all.
func (s *Screen) EditMany() {
	t := s.Event()
	f := &manyForm{order: s.order, ticked: map[model.PlayerID]bool{}, grid: kit.NewGrid(), count: kit.NewText("", kit.Style{Bold: true})}
	f.list(t)
	parts.OnTick(f.grid, func(row int) {
		f.ticked[f.players[row].ID] = !f.ticked[f.players[row].ID]
		f.refresh()
	})
	f.grid.OnHeader = func(column int) {
		f.order = f.order.after(f.columns[column].Title)
		f.refresh()
	}
	edits, value := director.BulkEdits(t, director.DateOf(s.Now())), kit.NewEntry("", "Blank clears it")
	chosen := kit.NewSelect(kit.Titles(edits, func(s director.BulkEdit) string { return s.Title }),
		0, func(i int) { kit.SetVisible(value, edits[i].TakesText) })
	apply := func() *kit.Work {
		if len(f.ticked) == 0 {
			return kit.Ended(errors.New("tick at least one player"))
		}
		change := edits[chosen.SelectedIndex()].Of(maps.Clone(f.ticked), value.Text)
		return s.Save(change).Then(func() { s.Say(change.Label()) })
	}
	f.refresh()
	parts.Form{Title: "Edit many players", Button: "Apply", Width: 940, Height: 680, Start: apply}.Show(s,
		kit.Field("Tick", kit.Across(kit.AtLeast(320, 0, f.groupPicker()), kit.Grow(kit.Hint("Or click players one by one.")), f.count)),
		kit.Grow(f.grid), kit.Field("Change", kit.Across(kit.AtLeast(320, 0, chosen), kit.Grow(value))))
}

func (f *manyForm) list(t *model.Tournament) {
	divisionOf := map[model.PlayerID]string{}
	for _, d := range t.Divisions {
		for i := range d.Players {
			if p := &d.Players[i]; !p.Visitor {
				f.players = append(f.players, p)
			}
			if len(t.Divisions) > 1 {
				divisionOf[d.Players[i].ID] = d.Name
			}
		}
	}
	f.columns = nonEmpty(f.players, slices.Concat([]column{
		tickColumn("", func(p *model.Player) bool { return f.ticked[p.ID] }).shownIfEmpty(true), nameColumn,
		textColumn("Division", false, func(p *model.Player) string { return divisionOf[p.ID] }),
	}, detailColumns(t), []column{paidColumn(booking.ByID(t))}))
}

// groupPicker ticks everyone who shares a detail, such as a school.
func (f *manyForm) groupPicker() *kit.Select {
	titles := []string{"Nobody", "Everyone"}
	members := []func(*model.Player) bool{func(*model.Player) bool { return false }, func(*model.Player) bool { return true }}
	for _, c := range f.columns {
		if c.Title == "" || c.Title == nameTitle || c.Title == paidTitle || c.Align == fyne.TextAlignTrailing {
			continue
		}
		values := slices.Compact(slices.Sorted(slices.Values(kit.Titles(f.players, c.key))))
		words.Sort(values, func(value string) string { return value })
		for _, value := range values {
			titles = append(titles, c.Title+": "+cmp.Or(value, "none"))
			members = append(members, func(p *model.Player) bool { return c.key(p) == value })
		}
	}
	return kit.NewSelect(titles, 0, func(i int) {
		for _, p := range f.players {
			f.ticked[p.ID] = members[i](p)
		}
		f.refresh()
		f.grid.Select(slices.IndexFunc(f.players, members[i]))
	})
}

func (f *manyForm) refresh() {
	maps.DeleteFunc(f.ticked, func(_ model.PlayerID, on bool) bool { return !on })
	columns := slices.Clone(f.columns)
	f.order.sort(f.players, columns)
	f.grid.Set(tabulate(f.players, columns))
	f.count.Set(fmt.Sprintf("%d of %d ticked", len(f.ticked), len(f.players)))
}
