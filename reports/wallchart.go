package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// WallChart has a row for each player: the number, the name, and then a cell for each round
// up to the one given. Opponents are shown by number, whichever way the rows are sorted.
func WallChart(d *model.Division, round int, byRank bool) Table {
	return wallChart(d, round, byRank, Centre)
}

// NamedWallChart is WallChart by rank for a phone, with each opponent's name over the result.
func NamedWallChart(d *model.Division, round int) Table { return wallChart(d, round, true, Left) }

// SplitWallChart is WallChart for paper, with each game in a Split cell.
func SplitWallChart(d *model.Division, round int, byRank bool) Table {
	return wallChart(d, round, byRank, Split)
}

func wallChart(d *model.Division, round int, byRank bool, games Align) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Wall chart", round)
	cards, players, columns := standing.Cards(d), d.PlayersByID(), 0
	for id, card := range cards {
		cards[id] = ownLines(d, card[:round])
		columns = max(columns, len(cards[id]))
	}
	table.Columns, table.GridFrom = chartColumns(d, 1, columns), chartNames
	for i := range columns {
		table.Columns[chartNames+i].Align = games
	}
	order := slices.DeleteFunc(playersByNumber(d), func(p *model.Player) bool { return isUnlisted(d, p) })
	var ranked []*model.Player
	underName := make(map[model.PlayerID]string, len(order))
	for _, p := range ShownPlacings(d, round) {
		place, rating := words.When(round > 0, words.Ordinal(p.Place)), shownRating(d, p.Player)
		underName[p.Player.ID] = words.Dotted(place, words.When(rating > 0, "rated "+words.Number(rating)))
		ranked = append(ranked, p.Player)
	}
	if byRank {
		order = slices.Concat(ranked, slices.DeleteFunc(order, func(p *model.Player) bool { return !p.StandBy }))
	}
	for _, p := range order {
		name := Cell{Text: nameAsOf(d, p, round), Detail: underName[p.ID], Strong: true}
		cells := append(make([]Cell, 0, chartNames+round), plain(words.Number(p.Number)), name)
		for _, line := range cards[p.ID] {
			cells = append(cells, chartCell(d, line, players, games))
		}
		table.add(p.ID, append(cells, make([]Cell, columns-len(cards[p.ID]))...)...)
	}
	key := "the opponent's number and the score (a win is shaded and bold)"
	if games == Left {
		key = "the opponent and the result"
	}
	table.note(words.When(round > 0, "In each game: "+key+", then the running record and "+strings.ToLower(TieBreakTitle(d))+"."))
	return table
}

// chartCell has the opponent and the score, over the record after the game.
func chartCell(d *model.Division, line standing.CardLine, players map[model.PlayerID]*model.Player, align Align) Cell {
	g := line.Game
	if g == nil {
		return Cell{}
	}
	var cell Cell
	var opponent, record string
	if line.Counts {
		award, _ := g.Result(line.Seat)
		cell = gameCell(award == model.Win)
		record, cell.Detail = WonLost(line.Total), TieBreak(d, line.Total)
	}
	if align == Left && g.IsRest() {
		return plain(NoTable)
	} else if align == Left {
		result := ResultLine(g, line.Seat)
		if other := players[g.Seats[1-line.Seat].Player]; other != nil {
			opponent = other.Name
		}
		cell.Text, cell.Detail = cmp.Or(opponent, NoTable), result+words.When(record != "", "\n"+record+", "+cell.Detail)
		return cell
	}
	cell.Text = scoreOrOutcome(g, line.Seat, waiting)
	if g.Paired() {
		opponent = Tag(players[g.Seats[1-line.Seat].Player])
	}
	if align == Split {
		cell.Before = &[2]string{opponent, record}
		return cell
	}
	cell.Text = opponent + words.When(opponent != "", " ") + cell.Text
	cell.Detail = record + words.When(record != "", ", ") + cell.Detail
	return cell
}

// chartColumns are the number, the name and rounds first to last.
func chartColumns(d *model.Division, first, last int) []Column {
	columns := []Column{{Title: numberColumn.Title, Align: Right, Role: NumberRole}, nameColumn}
	for n := first; n <= last; n++ {
		columns = append(columns, Column{Title: cmp.Or(words.When(d.DropsIn(), words.Ordinal(n)+" game"), fmt.Sprint("Round ", n)), Align: Centre})
	}
	return columns
}

// BlankWallChart has the names, and an empty cell for every round planned.
func BlankWallChart(d *model.Division) Table {
	rounds := roundsToFill(d)
	table := Table{Title: "Wall chart", Subtitle: sizeOf(d), Columns: chartColumns(d, 1, rounds), GridFrom: chartNames}
	table.RowRoom, table.Columns[chartNames].Room = 1.7*writingHeight, 6.5
	for _, p := range playersByNumber(d) {
		name := Cell{Text: listedName(d, p), Detail: words.UnlessZero(shownRating(d, p)), Strong: true}
		table.add(p.ID, append([]Cell{plain(words.Number(p.Number)), name}, make([]Cell, rounds)...)...)
	}
	table.note("For each game write the opponent's number and the score, and under them the running wins and " +
		strings.ToLower(TieBreakTitle(d)) + ".")
	return table
}

// roundsToFill is how many rounds a blank sheet has room for: those planned, or 8 with no plan.
func roundsToFill(d *model.Division) int {
	if d.DropsIn() || d.TotalRounds() == 0 {
		return 8
	}
	return d.TotalRounds()
}

// chartNames is how many columns of a chart come before its rounds.
const chartNames = 2
