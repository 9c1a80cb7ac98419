package clubroom

import (
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model/club"
	"wallchart/model/words"
	"wallchart/ui/internal/kit"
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

func newRegisterPage(v *clubDialog) *registerPage {
	p := &registerPage{grid: kit.NewGrid(), note: kit.Hint(club.ProvisionalNote)}
	p.grid.OnOpen = func(row int) { v.showPerson(p.listed[row]) }
	p.search = kit.NewSearchBox("Type a name. Enter or a double click opens that person's page.", p.grid, p.list)
	p.search.OnKey = func(key *fyne.KeyEvent) bool {
		if kit.IsEnter(key) && len(p.listed) > 0 {
			v.showPerson(p.listed[max(0, p.grid.Selected())])
		}
		return kit.IsEnter(key) || p.grid.Navigate(key)
	}
	p.root = kit.Down(p.search, kit.Grow(p.grid), p.note)
	return p
}

func (p *registerPage) view() fyne.CanvasObject { return p.root }

func (p *registerPage) show(c *club.Club) {
	p.people = c.People
	kit.SetVisible(p.note, slices.ContainsFunc(p.people, func(person *club.Person) bool { return person.Rating.Provisional || person.Peak.Provisional }))
	p.list(p.search.Text)
}

func (p *registerPage) list(query string) {
	typed := words.Spell(query)
	p.listed, p.grid.Empty = p.people, "Everyone who has played in an event saved in this folder appears here."
	if query != "" {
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
		{Title: "Name", Grow: true}, {Title: "Member"}, {Title: "Club", Grow: true}, kit.NumberColumn("Rating"), kit.NumberColumn("Peak"), {Title: "System"},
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
