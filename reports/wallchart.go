package reports

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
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
		standing[p.Player.ID] = dotted(when(round > 0, words.Ordinal(p.Place)), when(shownRating(d, p.Player) > 0, "rated "+words.Number(shownRating(d, p.Player))))
	}
	cards, players := d.Cards(), d.PlayersByID()
	for _, p := range chartOrder(d, placings, byRank) {
		cells := append(make([]Cell, 0, 2+round), plain(words.Number(p.Number)), Cell{Text: nameAsOf(d, p, round), Detail: standing[p.ID], Strong: true})
		for _, line := range cards[p.ID][:round] {
			cells = append(cells, chartGameOf(d, line, players).cell())
		}
		table.add(p.ID, cells...)
	}
	if round > 0 {
		table.note("In each game: the opponent's number and the score (a win is shaded and bold), then the running record and " +
			strings.ToLower(tieBreakTitle(d)) + ".")
	}
	return table
}

// chartColumns are the number, the name and rounds first to last.
func chartColumns(first, last int) []Column {
	columns := []Column{{Title: numberColumn.Title, Align: Right, role: numberRole}, nameColumn}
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

// chartGame is what a cell of the chart says: a game, over the record after it.
type chartGame struct {
	opponent, score   string
	wonLost, tieBreak string
	won               bool
}

func chartGameOf(d *model.Division, line model.CardLine, players map[model.PlayerID]*model.Player) (c chartGame) {
	g := line.Game
	if g == nil {
		return c
	}
	c.score = scoreOrOutcome(g, line.Seat, waiting)
	if g.Paired() {
		c.opponent = tag(players[g.Seats[1-line.Seat].Player])
	}
	if line.Counts {
		award, _ := g.Result(line.Seat)
		c.wonLost, c.tieBreak, c.won = wonLost(line.Total), tieBreak(d, line.Total), award == model.Win
	}
	return c
}

func (c chartGame) cell() Cell {
	cell := gameCell(c.won)
	if cell.Text = c.score; c.opponent != "" {
		cell.Text = c.opponent + " " + c.score
	}
	if c.wonLost != "" {
		cell.Detail = c.wonLost + ", " + c.tieBreak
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
		cells := []Cell{plain(words.Number(p.Number)), {Text: listedName(p), Detail: words.UnlessZero(shownRating(d, p)), Strong: true}}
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
	cards, players := d.Cards(), d.PlayersByID()
	for i, row := range table.Rows {
		for n, line := range cards[row.Player][:round] {
			g, cell := chartGameOf(d, line, players), &paper.Rows[i].Cells[chartNames+n]
			cell.Text, cell.Detail, cell.Before = g.score, g.tieBreak, &[2]string{g.opponent, g.wonLost}
		}
	}
	paper.Large = p.LargeType
	return p.doc.Table(table.headingIn(d), paper), nil
}

func (p *printer) blankWallChart(d *model.Division) []layout.Page {
	table := blankWallChart(d)
	paper := table.onGrid(chartNames)
	paper.RowRoom = 1.7 * writingHeight
	paper.Columns[chartNames].Room = 6.5
	return p.doc.Table(table.headingIn(d), paper)
}
