package clubroom

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// seasonPage shows the season table by the rules that the open event keeps.
type seasonPage struct {
	*clubDialog
	root   fyne.CanvasObject
	sheet  *parts.SheetView
	span   *kit.Text
	print  *kit.Button
	season *club.Season
}

func newSeasonPage(v *clubDialog) *seasonPage {
	p := &seasonPage{clubDialog: v, sheet: parts.NewSheetView(), span: kit.NewText("", kit.Style{Bold: true, Fit: kit.Shorten})}
	p.sheet.Grid.Empty = "No game in this folder falls in the season."
	p.sheet.Grid.OnOpen = func(row int) { v.showPerson(p.season.Lines[row].Person) }
	p.print = kit.NewButton("Print", theme.DocumentPrintIcon(), func() {
		v.Print(reports.Job{Sheets: []model.SheetName{reports.SeasonSheet}, Season: p.season})
	})
	p.root = kit.Down(kit.Across(kit.Grow(p.span), kit.NewButton("Dates and points…", nil, p.editRules), p.print), kit.Grow(p.sheet.Root))
	return p
}

func (p *seasonPage) view() fyne.CanvasObject { return p.root }

func (p *seasonPage) show(c *club.Club) {
	var err error
	if p.season, err = c.Season(p.Event().Season, ""); err != nil {
		p.season = &club.Season{Notes: []string{kit.Sentence(err.Error())}}
	}
	table := reports.Season(p.season)
	p.span.Set(table.Subtitle)
	p.sheet.Show(table)
	kit.SetEnabled(p.print, len(p.season.Lines) > 0)
}

func (p *seasonPage) editRules() {
	seen := p.Event().Season
	from, to := kit.NewEntry(string(seen.From), "Year-month-day, or blank for the first event"), kit.NewEntry(string(seen.To), "Blank for the latest")
	points, best := kit.NewEntry(seen.Points, "Blank for a point a win, or such as 10, 8, 6"), kit.NewNumberEntry(seen.Best, "All")
	published := kit.NewCheck("Show the season table on the published site", seen.Published, nil)
	save := func() *kit.Work {
		rules := seen
		rules.From, rules.To = model.Date(model.CleanText(from.Text)), model.Date(model.CleanText(to.Text))
		rules.Points, rules.Published = model.CleanText(points.Text), published.Checked
		var err error
		if rules.Best, err = best.Number("the number of events"); err == nil {
			err = club.CheckRules(rules)
		}
		return kit.Ended(err).Chain(func() *kit.Work {
			return p.Update("Season's dates and points", func(t *model.Tournament) error {
				director.Merge(&t.Season, seen, rules)
				return nil
			})
		})
	}
	kit.Show(p.Window(), kit.Spec{
		Title: "The season's dates and points", Width: 620, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("First day", from), kit.Field("Last day", to), kit.Field("Points by place", points),
			kit.NumberField("Best events", best, "How many of each player's events count."), kit.Field("", published),
			kit.Field("", kit.Hint("These are kept with this event, and pass to a new event like it."))),
	})
}
