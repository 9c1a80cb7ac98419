package clubroom

import (
	"fmt"

	"fyne.io/fyne/v2"

	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/ui/internal/kit"
)

// checksPage asks about names that nearly match, and names what was left out.
type checksPage struct {
	root      fyne.CanvasObject
	grid      *kit.Grid
	detail    *kit.Text
	actions   *kit.ActionBar
	questions []club.Question
	notes     []string
}

func newChecksPage(v *clubDialog) *checksPage {
	p := &checksPage{grid: kit.NewGrid(), detail: kit.Paragraph(""), actions: kit.NewActionBar(v.Window())}
	p.grid.Empty = "Every file was read, and no two names are in doubt."
	answer := func(q club.Question, same bool) func() *kit.Work {
		return func() *kit.Work {
			return v.changeAnswers(func(f *clubfolder.Folder) error { return f.Remember(q.Answer(same)) })
		}
	}
	p.grid.OnOpen = func(row int) {
		if row < len(p.questions) {
			q := p.questions[row]
			kit.Choose(v.Window(), "One person or two?", q.String(), kit.Action{Label: "One person", Start: answer(q, true)}, kit.Action{Label: "Two people", Start: answer(q, false)})
		}
	}
	p.grid.OnSelect = func(row int) {
		var offers []kit.Offer
		switch p.detail.SetOrHide(""); {
		case row >= len(p.questions):
			p.detail.SetOrHide(p.notes[row-len(p.questions)])
		case row >= 0:
			q := p.questions[row]
			p.detail.SetOrHide(q.String())
			offers = []kit.Offer{
				{Label: "One person", Run: func() { answer(q, true)().Finally(v.dialog.Report) }},
				{Label: "Two people", Run: func() { answer(q, false)().Finally(v.dialog.Report) }},
			}
		}
		p.actions.Set(offers, "")
	}
	p.root = kit.Down(kit.Grow(p.grid), p.detail, p.actions.Root)
	return p
}

func (p *checksPage) view() fyne.CanvasObject { return p.root }

func (p *checksPage) show(c *club.Club) {
	p.questions, p.notes = c.Questions, c.Notes
	var rows []kit.Row
	for _, q := range c.Questions {
		rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: "Question", Tone: kit.Caution, Bold: true}, {Text: fmt.Sprintf("Are %s and %s one person?", q.A.Name, q.B.Name)}}})
	}
	for _, note := range c.Notes {
		rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: "Note", Tone: kit.Muted}, {Text: note}}})
	}
	p.grid.Set([]kit.Column{{}, {Title: "Names in doubt count as two people until you answer", Grow: true}}, rows)
	p.grid.Select(min(max(0, p.grid.Selected()), len(rows)-1))
	p.grid.OnSelect(p.grid.Selected())
}
