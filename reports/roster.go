package reports

import (
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

func (p *printer) roster(d *model.Division, _ int) ([]layout.Page, error) {
	var pages []layout.Page
	for _, table := range p.byClub(d, roster(d)) {
		paper := table.onPaper()
		paper.Columns[0].Boxes = true
		pages = append(pages, p.doc.Table(table.headingIn(d), paper)...)
	}
	return pages, nil
}

// roster lists the players by name, with who has checked in.
func roster(d *model.Division) Table {
	table := Table{
		Title: "Players", Subtitle: sizeOf(d),
		Columns: []Column{
			numberColumn, nameColumn,
			{Title: "Rating", Align: Right}, {Title: "WESPA", Align: Right}, {Title: "Class", Wide: true, Minor: true},
			{Title: "Team", Wide: true, Minor: true}, {Title: words.Capital(clubWord(d.Event())), Wide: true, Minor: true}, {Title: "Country", Wide: true, Minor: true},
			{Title: "Fixed table", Align: Right, Minor: true},
		},
	}
	players := playersByNumber(d)
	words.Sort(players, func(p *model.Player) string { return p.Name })
	for _, p := range players {
		rated := !d.Event().Settings.Unrated
		table.add(p.ID,
			plain(words.Number(p.Number)), strong(listedName(p)),
			plain(when(rated, words.UnlessZero(p.Rating))), plain(when(rated, words.UnlessZero(p.WESPARating))), plain(p.Class),
			plain(when(p.Team != p.Club, p.Team)), plain(p.Club), plain(p.Country), plain(words.UnlessZero(p.FixedTable)))
	}
	table.dropEmptyColumns()
	table.Columns = slices.Insert(table.Columns, 0, Column{Title: "Here", Align: Centre})
	for i, p := range players {
		table.Rows[i].Cells = slices.Insert(table.Rows[i].Cells, 0, plain(when(p.CheckedIn, "yes")))
	}
	return table
}
