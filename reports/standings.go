package reports

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/reports/internal/layout"
)

// The titles of columns that paper treats specially.
const (
	moveTitle      = "Move"
	opponentTitle  = "Opponent"
	groupMoveTitle = "Goes"
	allGamesTitle  = "All games"
)

// Standings returns the official order as of a round, 0 being before any. A
// progressive round robin is listed by group.
func Standings(d *model.Division, round int) Table { return standings(d, round, false) }

func standings(d *model.Division, round int, withNext bool) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Standings", round)
	over := isOver(d, round)
	if over {
		table.Title = "Final standings"
	}
	placings := d.Placings(round)
	grouped := len(placings) > 0 && placings[0].Group > 0
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, {Title: moveTitle, Minor: true}, numberColumn, nameColumn,
		{Title: "Class", Wide: true, Minor: true}, {Title: "Rating", Align: Right, Minor: true},
		{Title: "Won–lost", Align: Centre}, {Title: tieBreakTitle(d), Align: Right},
		{Title: groupMoveTitle, Minor: true}, {Title: "Overall", Align: Right, Minor: true}, {Title: allGamesTitle, Align: Right, Minor: true},
		{Title: "Last game", Minor: true}, {Title: opponentTitle, Wide: true, Minor: true},
		{Title: "Next round", Wide: true, Minor: true},
	}
	marks, key := prospectMarks(d, round, over)
	moves, last := movements(d, placings, round), seatings(d, round)
	var next map[model.PlayerID]seating
	if withNext {
		next = seatings(d, round+1)
	}
	for i, p := range placings {
		if grouped && (i == 0 || placings[i-1].Group != p.Group) {
			table.heading(groupTitle(p.Group))
		}
		id, record := p.Player.ID, p.Record
		if p.Group > 0 {
			record = p.Segment.Record
		}
		result, opponent := last[id].lastGame()
		table.add(id,
			strong(when(round > 0, number(p.Place))), plain(moves[id]), plain(number(p.Player.Number)),
			strong(joined(" ", listedName(p.Player), marks[id])),
			plain(p.Player.Class), plain(when(round == 0, unlessZero(d.SeedRating(p.Player)))),
			strong(wonLost(record)), plain(tieBreak(d, record)),
			strong(when(!over, groupMoves[p.Movement])),
			plain(when(grouped, ordinal(p.Rank))), plain(when(grouped, recordLine(d, p.Record))),
			plain(result), plain(opponent), plain(next[id].nextGame()))
	}
	table.dropEmptyColumns()
	table.note(finalNote(d, round), when(grouped, segmentNote(d, round, over)), key)
	return table
}

var groupMoves = map[int]string{1: "up", -1: "down"}

func groupTitle(group int) string {
	if group == 0 {
		return "In no group"
	}
	return fmt.Sprintf("Group %d", group)
}

func (s seating) lastGame() (result, opponent string) {
	if s.game == nil {
		return "", ""
	}
	if s.opponent != nil {
		opponent = s.opponent.Name
	}
	return resultLine(s.game, s.seat), opponent
}

func (s seating) nextGame() string {
	switch {
	case s.game == nil:
		return ""
	case !s.game.IsMeeting():
		return s.game.Label()
	}
	return fmt.Sprintf("%s, table %d", s.opponent.Name, s.game.Table)
}

// movements gives the places gained or lost in a round. Round 1 has none, since
// everyone was level before it.
func movements(d *model.Division, placings []model.Placing, round int) map[model.PlayerID]string {
	if round < 2 {
		return nil
	}
	before := make(map[model.PlayerID]int, len(placings))
	for _, p := range d.Placings(round - 1) {
		before[p.Player.ID] = p.Place
	}
	moves := map[model.PlayerID]string{}
	for _, p := range placings {
		if gain := before[p.Player.ID] - p.Place; gain != 0 {
			moves[p.Player.ID] = signed(gain)
		}
	}
	return moves
}

func segmentNote(d *model.Division, round int, over bool) string {
	r := d.Round(round)
	if r == nil {
		return ""
	}
	note := fmt.Sprintf("Each group is ranked on rounds %d to %d alone. Overall counts every game.", r.Block.First, r.Block.Last())
	if !over && r.Block.Move > 0 && len(r.Groups) > 1 {
		note += " Up and down show who changes group" + when(round < r.Block.Last(), " if the order stays as it is") + "."
	}
	return note
}

func finalNote(d *model.Division, round int) string {
	match, ok := d.FinalMatch(round)
	if !ok {
		return ""
	}
	first, second := d.Player(match.Players[0]), d.Player(match.Players[1])
	if first == nil || second == nil {
		return ""
	}
	a, b := match.Records[0], match.Records[1]
	score := a.Wins.String() + "–" + b.Wins.String()
	switch {
	case match.Decided && a.Wins > b.Wins:
		return fmt.Sprintf("Final: %s beat %s %s.", first.Name, second.Name, score)
	case match.Decided && a.Spread > b.Spread:
		return fmt.Sprintf("Final: %s beat %s on spread, after %s.", first.Name, second.Name, score)
	case match.Decided:
		return fmt.Sprintf("Final: %s beat %s on the earlier standings, after %s.", first.Name, second.Name, score)
	case a.Wins == b.Wins:
		return fmt.Sprintf("Final: %s and %s are level at %s.", first.Name, second.Name, score)
	}
	return fmt.Sprintf("Final: %s leads %s %s.", first.Name, second.Name, score)
}

var arrows = strings.NewReplacer("+", layout.Up, minus, layout.Down)

// withArrows draws the changes of place and of group as arrows.
func (t *Table) withArrows() {
	move, group := t.column(moveTitle), t.column(groupMoveTitle)
	for _, row := range t.Rows {
		if row.Cells != nil && move >= 0 {
			row.Cells[move].Text = arrows.Replace(row.Cells[move].Text)
		}
		if row.Cells != nil && group >= 0 {
			cell := &row.Cells[group]
			cell.Text = when(cell.Text == groupMoves[1], layout.Up+" ") + when(cell.Text == groupMoves[-1], layout.Down+" ") + cell.Text
		}
	}
}

func (p *printer) standings(d *model.Division, round int) ([]layout.Page, error) {
	table := standings(d, round, p.NextOpponent)
	table.withArrows()
	wide := table.onPaper()
	table.stack(opponentTitle)
	table.stack(allGamesTitle)
	return p.doc.Table(table.headingIn(d), wide, table.onPaper()), nil
}
