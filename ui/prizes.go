package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// prizesScreen lists a division's prizes and the whole event's, with who would win them now.
type prizesScreen struct {
	shell   *shell
	root    fyne.CanvasObject
	title   *kit.Text
	oneEach *kit.Check
	grid    *kit.Grid
	actions *actionBar
	// listed is each row's index in the tournament's prizes.
	listed []int
}

func newPrizesScreen(s *shell) *prizesScreen {
	v := &prizesScreen{shell: s, grid: kit.NewGrid(), actions: newActionBar(s.win), title: kit.NewText("", kit.Style{Size: 19, Bold: true, Fit: kit.Shorten})}
	v.oneEach = kit.NewCheck("One prize each", false, func(on bool) {
		s.complain("Nothing was changed", s.update("One prize each", func(t *model.Tournament) error {
			t.Settings.OnePrizeEach = on
			return nil
		}))
	})
	v.grid.Empty = "No prizes yet. Start from the usual ones, or add your own. Winners follow from the games."
	v.grid.OnOpen = func(row int) { s.editPrize(v.listed[row]) }
	v.grid.OnSelect = func(int) { v.showActions() }
	v.grid.Menu = func(int) []*fyne.MenuItem { return menuItems(v.offers()) }
	v.root = kit.Down(
		kit.Across(kit.Grow(v.title), v.oneEach, kit.NewButton("Usual prizes", nil, s.addUsualPrizes),
			kit.NewButton("Add a prize…", theme.ContentAddIcon(), s.addPrize), kit.NewButton("Finish the event…", nil, s.finishEvent)),
		kit.Grow(v.grid), v.actions.root)
	return v
}

func (v *prizesScreen) view() fyne.CanvasObject  { return v.root }
func (v *prizesScreen) keyboard() fyne.Focusable { return v.grid }
func (v *prizesScreen) printJob() reports.Job    { return sheetJob(reports.PrizesSheet, 0) }

func (v *prizesScreen) refresh(d *model.Division) {
	t := d.Event()
	v.title.Set(map[bool]string{true: "Prize winners", false: "Prizes as things stand"}[finished(d)])
	v.oneEach.Reflect(t.Settings.OnePrizeEach)
	var rows []kit.Row
	v.listed = nil
	for i, award := range prize.Awards(t) {
		title := kit.Cell{Text: award.Title, Bold: true}
		if award.Prize.Division == 0 && len(t.Divisions) > 1 {
			title.Text += " (all divisions)"
		} else if award.Prize.Division != 0 && award.Prize.Division != d.ID {
			continue
		}
		if len(award.Winners) == 0 {
			rows = append(rows, kit.Row{Cells: []kit.Cell{title, {Text: award.Note, Tone: kit.Muted}, {}, {Text: prize.Money(t, award.Prize.Amount), Tone: kit.Muted}}})
			v.listed = append(v.listed, i)
		}
		for _, w := range award.Winners {
			rows = append(rows, kit.Row{Cells: []kit.Cell{title, {Text: w.Name}, {Text: w.Detail}, {Text: prize.Money(t, w.Amount)}}})
			v.listed, title = append(v.listed, i), kit.Cell{Text: "shared with", Tone: kit.Muted}
		}
	}
	v.grid.Set([]kit.Column{{Title: "Prize", Grow: true}, {Title: "Winner", Grow: true}, {Title: "For", Grow: true}, numberColumn("Amount")}, rows)
	v.showActions()
}

func (v *prizesScreen) showActions() {
	v.actions.set(v.offers(), "Select a prize to change it or set its money.")
}

func (v *prizesScreen) offers() []offer {
	s, row := v.shell, v.grid.Selected()
	if row < 0 {
		return nil
	}
	i := v.listed[row]
	change := func(label string, edit func([]model.Prize) []model.Prize) func() {
		return func() {
			s.complain("Nothing was changed", s.changePrizes(label, edit))
			v.grid.Select(-1)
		}
	}
	offers := []offer{
		{"Edit…", func() { s.editPrize(i) }},
		{"Remove", change("Remove a prize", func(p []model.Prize) []model.Prize { return slices.Delete(p, i, i+1) })},
	}
	if above := slices.Index(v.listed, i) - 1; above >= 0 {
		j := v.listed[above]
		offers = append(offers, offer{"Move up", change("Move a prize", func(p []model.Prize) []model.Prize {
			p[i], p[j] = p[j], p[i]
			return p
		})})
	}
	return offers
}
