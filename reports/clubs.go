package reports

import (
	"cmp"

	"wallchart/model"
)

// byClub splits a table of players into one for each club, if the job asks for
// that. A player with no club goes with their team, and those with neither last.
func (p *printer) byClub(d *model.Division, whole Table) []Table {
	if !p.PagePerClub {
		return []Table{whole}
	}
	players := d.PlayersByID()
	rows := map[string][]Row{}
	var clubs []string
	for _, row := range whole.Rows {
		club := cmp.Or(players[row.Player].Club, players[row.Player].Team)
		key := model.NameKey(club)
		if rows[key] == nil && club != "" {
			clubs = append(clubs, club)
		}
		rows[key] = append(rows[key], row)
	}
	if len(clubs) == 0 {
		return []Table{whole}
	}
	sortAlphabetically(clubs, func(club string) string { return club })
	var tables []Table
	for _, club := range append(clubs, "") {
		if own := rows[model.NameKey(club)]; len(own) > 0 {
			part := whole
			part.Rows = append([]Row{{Heading: cmp.Or(club, "No club")}}, own...)
			tables = append(tables, part)
		}
	}
	return tables
}
