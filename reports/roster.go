package reports

import (
	"cmp"

	"wallchart/model"
	"wallchart/model/words"
)

// Roster lists the players by name, with who has checked in.
func Roster(d *model.Division) Table {
	table := Table{Title: "Players", Subtitle: sizeOf(d), Columns: []Column{
		{Title: "Here", Align: Centre, Role: TickRole},
		numberColumn, nameColumn, {Title: "Rating", Align: Right}, {Title: "WESPA", Align: Right},
		detailColumn("Class"), detailColumn("Team"), detailColumn(words.Capital(ClubWord(d.Event()))),
		detailColumn("Country"), figureColumn("Fixed table"),
	}}
	rated := !d.Event().Settings.Unrated
	for _, p := range PlayersByName(d) {
		table.add(p.ID, plain(words.When(p.CheckedIn, "yes")), plain(words.Number(p.Number)), strong(listedName(d, p)),
			plain(words.When(rated, words.UnlessZero(p.Rating))), plain(words.When(rated, words.UnlessZero(p.WESPARating))),
			plain(p.Class), plain(words.When(p.Team != p.Club, p.Team)), plain(p.Club), plain(p.Country),
			plain(words.UnlessZero(p.FixedTable)))
	}
	table.DropEmptyColumns()
	return table
}

// ByClub splits a table of players into one for each club. Those with no club come last.
func ByClub(d *model.Division, whole Table) []Table {
	players := d.PlayersByID()
	rows := map[string][]Row{}
	var clubs []string
	for _, row := range whole.Rows {
		club := ClubOf(players[row.Player])
		key := model.NameKey(club)
		if rows[key] == nil && club != "" {
			clubs = append(clubs, club)
		}
		rows[key] = append(rows[key], row)
	}
	if len(clubs) == 0 {
		return []Table{whole}
	}
	words.Sort(clubs, func(club string) string { return club })
	var tables []Table
	for _, club := range append(clubs, "") {
		if own := rows[model.NameKey(club)]; len(own) > 0 {
			whole.Rows = append([]Row{{Heading: cmp.Or(club, "No "+ClubWord(d.Event()))}}, own...)
			tables = append(tables, whole)
		}
	}
	return tables
}
