package clubdialog

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// registerPage lists everyone who has played.
type registerPage struct {
	root   fyne.CanvasObject
	grid   *kit.Grid
	search *kit.Entry
	note   fyne.CanvasObject
	people []*club.Person
	// listed are the people of the grid's rows.
	listed []*club.Person
}

func newRegisterPage(v *openDialog) *registerPage {
	p := &registerPage{grid: kit.NewGrid(), note: kit.Hint(club.ProvisionalNote)}
	p.grid.OnOpen = func(row int) { v.showPerson(p.listed[row]) }
	p.search = kit.NewSearchBox("Type a name. Enter or a double click opens that person's page.", p.grid, p.list)
	p.search.OnChanged("")
	p.search.OnKey = func(key *fyne.KeyEvent) bool {
		if kit.IsEnter(key) && len(p.listed) > 0 {
			v.showPerson(p.listed[max(0, p.grid.Selected())])
		}
		return kit.IsEnter(key) || p.grid.Navigate(key)
	}
	p.root = kit.Down(p.search, kit.Grow(p.grid), p.note)
	return p
}

func (p *registerPage) show(c *club.Club) {
	p.people = c.People
	kit.SetVisible(p.note, slices.ContainsFunc(p.people,
		func(person *club.Person) bool { return person.Rating.Provisional || person.Peak.Provisional }))
	p.list(p.search.Text)
}

func (p *registerPage) list(text string) {
	typed := words.Spell(text)
	p.listed, p.grid.Empty = p.people, "Everyone who has played in an event saved in this folder appears here."
	if text != "" {
		p.grid.Empty = "Nobody has that name."
		p.listed = slices.DeleteFunc(slices.Clone(p.people), func(person *club.Person) bool {
			name := words.Spell(person.Name)
			return !name.MatchesWords(&typed)
		})
	}
	rows := make([]kit.Row, len(p.listed))
	for i, person := range p.listed {
		last := person.Last().Event
		rows[i].Cells = []kit.Cell{
			{Text: person.Name, Bold: true}, {Text: person.Membership}, {Text: person.Club},
			{Text: person.Rating.String()}, {Text: person.Peak.String()}, {Text: string(person.Kind), Tone: kit.Muted},
			{Text: words.Number(person.Games)}, {Text: words.Number(len(person.Results))}, {Text: last.Name}, {Text: string(last.Date)},
		}
	}
	setWithoutBlanks(p.grid, []kit.Column{
		{Title: "Name", Grow: true}, {Title: "Member"}, {Title: "Club", Grow: true},
		kit.NumberColumn("Rating"), kit.NumberColumn("Peak"), {Title: "System"},
		kit.NumberColumn("Games"), kit.NumberColumn("Events"), {Title: "Last event", Grow: true}, {Title: "Date"},
	}, rows)
}

// setWithoutBlanks fills a grid, less the columns that are blank in every row.
func setWithoutBlanks(grid *kit.Grid, columns []kit.Column, rows []kit.Row) {
	for c := len(columns) - 1; c >= 0 && len(rows) > 0; c-- {
		if !slices.ContainsFunc(rows, func(row kit.Row) bool { return row.Cells[c].Text != "" }) {
			columns = slices.Delete(columns, c, c+1)
			for i := range rows {
				rows[i].Cells = slices.Delete(rows[i].Cells, c, c+1)
			}
		}
	}
	grid.Set(columns, rows)
}

// tablePage shows one of the club's tables.
type tablePage struct {
	*openDialog
	reports.ClubTable
	root   fyne.CanvasObject
	sheet  *parts.SheetView
	span   *kit.Text
	print  *kit.Button
	table  reports.Table
	people []*club.Person
}

func newTablePage(v *openDialog, kind reports.ClubTable) *tablePage {
	p := &tablePage{openDialog: v, ClubTable: kind, span: kit.NewText("", kit.Style{Bold: true, Fit: kit.Shorten})}
	p.sheet = parts.NewSheetView(func(number model.PlayerID) { v.showPerson(p.people[number-1]) })
	p.sheet.Grid.Empty = "No game in this folder falls in the season."
	p.print = kit.NewButton("Print", theme.DocumentPrintIcon(), func() {
		v.Print(paper.Job{Sheets: []model.SheetName{paper.ClubSheet}, Club: new(p.table)})
	})
	rules := kit.NewButton("Dates and points…", nil, func() {
		parts.EditSettings(v, setup.Season, kit.Field("", kit.Hint("These are kept with this event, and pass to a new event like it.")))
	})
	kit.SetVisible(rules, kind.Seasonal)
	p.root = kit.Down(kit.Across(kit.Grow(p.span), rules, p.print), kit.Grow(p.sheet.Root))
	return p
}

func (p *tablePage) show(c *club.Club) {
	p.table, p.people = p.Of(c, p.season), c.People
	p.span.Set(p.table.Subtitle)
	p.sheet.Show(p.table)
	kit.SetEnabled(p.print, len(p.table.Rows) > 0)
}

// checksPage asks about names that nearly match, and lists the files that could not be read.
type checksPage struct {
	root      fyne.CanvasObject
	grid      *kit.Grid
	detail    *kit.Text
	actions   *kit.ActionBar
	questions []club.Question
	notes     []string
}

func newChecksPage(v *openDialog) *checksPage {
	p := &checksPage{grid: kit.NewGrid(), detail: kit.Paragraph(""), actions: kit.NewActionBar(v.Window())}
	p.grid.Empty = "Every file was read, and no two names are in doubt."
	answers := func(q club.Question) []kit.Action {
		answer := func(label string, same bool) kit.Action {
			remember := func(f *clubfolder.Folder) error { return f.Remember(q.Answer(same)) }
			return kit.Action{Label: label, Start: func() *kit.Work { return v.changeAnswers(remember) }}
		}
		return []kit.Action{answer("One person", true), answer("Two people", false)}
	}
	p.grid.OnOpen = func(row int) {
		if row < len(p.questions) {
			kit.Choose(v.Window(), "One person or two?", p.questions[row].String(), answers(p.questions[row])...)
		}
	}
	p.grid.OnSelect = func(row int) {
		var offers []kit.Offer
		detail := ""
		if row >= len(p.questions) {
			detail = p.notes[row-len(p.questions)]
		} else if row >= 0 {
			detail = p.questions[row].String()
			for _, a := range answers(p.questions[row]) {
				offers = append(offers, kit.Offer{Label: a.Label, Run: func() { a.Do().Finally(v.dialog.Report) }})
			}
		}
		p.detail.SetOrHide(detail)
		p.actions.Set(offers, "")
	}
	p.root = kit.Down(kit.Grow(p.grid), p.detail, p.actions.Root)
	return p
}

func (p *checksPage) show(c *club.Club) {
	p.questions, p.notes = c.Questions, c.Notes
	var rows []kit.Row
	for _, q := range c.Questions {
		rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: "Question", Tone: kit.Caution, Bold: true},
			{Text: fmt.Sprintf("Are %s and %s one person?", q.A.Name, q.B.Name)}}})
	}
	for _, note := range c.Notes {
		rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: "Note", Tone: kit.Muted}, {Text: note}}})
	}
	p.grid.Set([]kit.Column{{}, {Title: "Names in doubt count as two people until you answer", Grow: true}}, rows)
	p.grid.Select(min(max(0, p.grid.Selected()), len(rows)-1))
}
