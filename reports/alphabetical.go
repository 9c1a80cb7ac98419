package reports

import (
	"cmp"
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// pairingsByName returns a round's pairings by name, so that each player can find
// their table. It has no rows if the round is not paired.
func pairingsByName(d *model.Division, round int) Table {
	table := Table{
		Title: fmt.Sprintf("Round %d pairings", round), Subtitle: dotted(d.Event().When(round), "Find your name, read your table"),
		Columns: []Column{
			numberColumn, nameColumn, playsForColumn(d.Event()), tableColumn,
			{Title: "You go", Align: Centre}, {Title: "Opponent", Wide: true, Minor: true, role: opponentRole},
		},
	}
	if d.Round(round) == nil {
		return table
	}
	seats, players := seatings(d, round), playersByNumber(d)
	listed := listedByPlayer(d, round)
	words.Sort(players, func(p *model.Player) string { return p.Name })
	for _, p := range players {
		var place, order, opponent string
		switch s := seats[p.ID]; {
		case s.game == nil && !d.Available(p, round), s.game != nil && s.game.Outcome == model.Absent && d.WithdrawnBy(p, round):
			continue
		case s.game == nil:
			opponent = "no game"
		case s.opponent == nil:
			opponent = cmp.Or(listed[p.ID].Instead, s.game.Label())
		case s.game.Outcome == model.Forfeit:
			opponent = s.opponent.Name + " (forfeit)"
		default:
			place, order, opponent = words.UnlessZero(s.game.Table), turn(s.game, s.seat), words.Join(", ", s.opponent.Name+" "+tag(s.opponent), teamInTie(d, round, s.opponent))
		}
		table.add(p.ID, plain(words.Number(p.Number)), strong(p.Name), plain(d.Event().PlaysFor(p)), strong(cmp.Or(place, noTable)), plain(order), plain(opponent))
	}
	table.dropEmptyColumns()
	return table
}

func (p *printer) alphabetical(d *model.Division, round int) ([]layout.Page, error) {
	var pages []layout.Page
	whole := pairingsByName(d, round)
	if p.LargeType {
		whole.dropMinorColumns(opponentRole, playsForRole)
	}
	if school := whole.column(playsForRole); school >= 0 && p.PagePerClub {
		whole.dropColumn(school)
	}
	for _, table := range p.byClub(d, whole) {
		pages = append(pages, p.forTheWall(table.headingIn(d), table, playsForRole)...)
	}
	return pages, nil
}
