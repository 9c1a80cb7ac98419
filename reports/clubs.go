package reports

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// clubOf is a player's club, or failing that their team.
func clubOf(p *model.Player) string { return cmp.Or(p.Club, p.Team) }

// byClub splits a table of players into one for each club, if the job asks for
// that. Those with no club come last.
func (p *printer) byClub(d *model.Division, whole Table) []Table {
	if !p.PagePerClub {
		return []Table{whole}
	}
	players := d.PlayersByID()
	rows := map[string][]Row{}
	var clubs []string
	for _, row := range whole.Rows {
		club := clubOf(players[row.Player])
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
			part := whole
			part.Columns, part.Rows = slices.Clone(whole.Columns), append([]Row{{Heading: cmp.Or(club, "No "+clubWord(p.event))}}, own...)
			tables = append(tables, part)
		}
	}
	return tables
}
