package reports

import (
	"fmt"

	"wallchart/model"
	"wallchart/reports/internal/layout"
)

// pairingsByName returns a round's pairings by name, so that each player can find
// their table. It has no rows if the round is not paired.
func pairingsByName(d *model.Division, round int) Table {
	table := Table{
		Title: fmt.Sprintf("Round %d pairings", round), Subtitle: "Find your name, read your table",
		Columns: []Column{
			numberColumn, nameColumn, {Title: "Table", Align: Centre},
			{Title: "You go", Align: Centre, Minor: true}, {Title: opponentTitle, Wide: true, Minor: true},
		},
	}
	if d.Round(round) == nil {
		return table
	}
	seats, players := seatings(d, round), playersByNumber(d)
	sortAlphabetically(players, func(p *model.Player) string { return p.Name })
	for _, p := range players {
		var place, order, opponent string
		switch s := seats[p.ID]; {
		case s.game == nil && !d.Available(p, round), s.game != nil && s.game.Outcome == model.Absent && p.Withdrawn:
			continue
		case s.game == nil:
			opponent = "no game"
		case s.opponent == nil:
			opponent = s.game.Label()
		case s.game.Outcome == model.Forfeit:
			opponent = s.opponent.Name + " (forfeit)"
		default:
			place, order, opponent = unlessZero(s.game.Table), turn(s.game, s.seat), s.opponent.Name+" "+tag(s.opponent)
		}
		table.add(p.ID, plain(number(p.Number)), strong(p.Name), strong(place+when(place == "", "–")), plain(order), plain(opponent))
	}
	return table
}

func (p *printer) alphabetical(d *model.Division, round int) ([]layout.Page, error) {
	var pages []layout.Page
	for _, table := range p.byClub(d, pairingsByName(d, round)) {
		pages = append(pages, p.list(d, table)...)
	}
	return pages, nil
}
