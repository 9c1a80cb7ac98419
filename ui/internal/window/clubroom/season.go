package clubroom

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director/setup"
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
		v.Print(paper.Job{Sheets: []model.SheetName{paper.SeasonSheet}, Season: p.season})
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
	parts.EditSettings(p, setup.Season, kit.Field("", kit.Hint("These are kept with this event, and pass to a new event like it.")))
}
