package reports

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/reports/internal/layout"
)

// WallChart returns a row a player: the number, the name, and then a cell for
// each round up to the one given. Opponents go by player number in either order.
func WallChart(d *model.Division, round int, byRank bool) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Wall chart", round)
	table.Columns = chartColumns(1, round)
	placings := d.Placings(round)
	standing := make(map[model.PlayerID]string, len(placings))
	for _, p := range placings {
		standing[p.Player.ID] = dotted(when(round > 0, ordinal(p.Place)), when(d.SeedRating(p.Player) > 0, "rated "+number(d.SeedRating(p.Player))))
	}
	cards, players := d.Cards(), d.PlayersByID()
	for _, p := range chartOrder(d, placings, byRank) {
		cells := append(make([]Cell, 0, 2+round), plain(number(p.Number)), Cell{Text: listedName(p), Detail: standing[p.ID], Strong: true})
		for _, line := range cards[p.ID][:round] {
			cells = append(cells, chartCell(d, line, players))
		}
		table.add(p.ID, cells...)
	}
	if round > 0 {
		table.note("In each game: the opponent's number and the score (a win in bold), then the running record and " +
			strings.ToLower(tieBreakTitle(d)) + ".")
	}
	return table
}

// chartColumns are the number, the name and rounds first to last.
func chartColumns(first, last int) []Column {
	columns := []Column{{Title: numberColumn.Title, Align: Right}, nameColumn}
	for n := first; n <= last; n++ {
		columns = append(columns, Column{Title: fmt.Sprintf("Round %d", n), Align: Centre})
	}
	return columns
}

func chartOrder(d *model.Division, placings []model.Placing, byRank bool) []*model.Player {
	players := playersByNumber(d)
	if !byRank {
		return players
	}
	ranked := make([]*model.Player, 0, len(players))
	for _, p := range placings {
		ranked = append(ranked, p.Player)
	}
	return append(ranked, slices.DeleteFunc(players, func(p *model.Player) bool { return !p.StandBy })...)
}

func chartCell(d *model.Division, line model.CardLine, players map[model.PlayerID]*model.Player) Cell {
	g := line.Game
	if g == nil {
		return Cell{}
	}
	cell := plain(scoreOrOutcome(g, line.Seat, waiting))
	if g.Paired() {
		cell.Text = tag(players[g.Seats[1-line.Seat].Player]) + " " + cell.Text
	}
	if line.Counts {
		award, _ := g.Result(line.Seat)
		cell.Detail, cell.Strong = recordLine(d, line.Total), award == model.Win
	}
	return cell
}

// blankWallChart has the names and an empty cell for every round planned.
func blankWallChart(d *model.Division) Table {
	rounds := roundsToFill(d)
	table := Table{
		Title: "Wall chart", Subtitle: sizeOf(d),
		Columns: chartColumns(1, rounds),
	}
	for _, p := range playersByNumber(d) {
		cells := []Cell{plain(number(p.Number)), {Text: listedName(p), Detail: unlessZero(d.SeedRating(p)), Strong: true}}
		table.add(p.ID, append(cells, make([]Cell, rounds)...)...)
	}
	table.note("For each game write the opponent's number and the score, and under them the running wins and " +
		strings.ToLower(tieBreakTitle(d)) + ".")
	return table
}

// roundsToFill is how many rounds a blank sheet has room for.
func roundsToFill(d *model.Division) int {
	const withoutPlan = 8
	if d.TotalRounds() == 0 {
		return withoutPlan
	}
	return d.TotalRounds()
}

// chartNames is how many columns of a chart come before its rounds.
const chartNames = 2

func (p *printer) wallChart(d *model.Division, round int) ([]layout.Page, error) {
	if round == 0 {
		return p.blankWallChart(d), nil
	}
	table := WallChart(d, round, p.ByRank)
	paper := table.onGrid(chartNames)
	for i := chartNames; i < len(paper.Columns); i++ {
		paper.Columns[i].Align = layout.Split
	}
	return p.doc.Table(table.headingIn(d), paper), nil
}

func (p *printer) blankWallChart(d *model.Division) []layout.Page {
	table := blankWallChart(d)
	paper := table.onGrid(chartNames)
	paper.RowRoom = 1.7 * writingHeight
	paper.Columns[chartNames].Room = 6.5
	return p.doc.Table(table.headingIn(d), paper)
}
