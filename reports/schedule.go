package reports

import (
	"cmp"
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

func (p *printer) schedule(d *model.Division, _ int) ([]layout.Page, error) {
	rr, err := findRoundRobin(d, cmp.Or(p.Round, d.CurrentRound()))
	if err != nil {
		return nil, err
	}
	if len(d.Round(rr.first).Ties) > 0 {
		return p.list(d, Ties(d, rr.first, rr.last)), nil
	}
	table := schedule(d, rr)
	paper := table.onGrid(chartNames)
	for _, row := range paper.Rows {
		for i := chartNames; i < len(row.Cells); i++ {
			row.Cells[i].Shaded = row.Cells[i].Strong
		}
	}
	paper.Large = p.LargeType
	return p.doc.Table(table.headingIn(d), paper), nil
}

// schedule has a row a player and a column a round.
func schedule(d *model.Division, rr roundRobin) Table {
	table := Table{Title: "Schedule", Subtitle: rr.rounds(), Columns: chartColumns(rr.first, rr.last)}
	cards, players := d.Cards(), d.PlayersByID()
	for i, group := range rr.groups {
		if rr.grouped {
			table.heading(groupTitle(i + 1))
		}
		for _, p := range group {
			cells := []Cell{plain(words.Number(p.Number)), strong(listedName(p))}
			for _, line := range cards[p.ID][rr.first-1 : rr.last] {
				cells = append(cells, scheduleCell(line, players))
			}
			table.add(p.ID, cells...)
		}
	}
	var times []string
	for n := rr.first; n <= rr.last; n++ {
		times = append(times, when(d.Event().When(n) != "", fmt.Sprintf("Round %d: %s", n, d.Event().When(n))))
	}
	table.note(dotted(times...), "In each round: your opponent's number and your table. You start the games that are shaded.")
	return table
}

func scheduleCell(line model.CardLine, players map[model.PlayerID]*model.Player) Cell {
	g := line.Game
	switch {
	case g == nil:
		return Cell{}
	case !g.Paired():
		return plain(g.Label())
	}
	cell := Cell{Text: tag(players[g.Seats[1-line.Seat].Player]), Detail: g.Label()}
	if g.IsMeeting() {
		cell.Detail, cell.Strong = when(g.Table > 0, "table "+words.Number(g.Table)), g.Started(line.Seat)
	}
	return cell
}
