package reports

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports/internal/layout"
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
	if next := d.Event().When(round + 1); next != "" && round < pairing.LastRound(d) {
		table.Subtitle = dotted(table.Subtitle, fmt.Sprintf("round %d: %s", round+1, next))
	}
	placings := d.Placings(round)
	grouped := len(placings) > 0 && placings[0].Group > 0
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, {Title: "Move", Minor: true, role: moveRole}, numberColumn, nameColumn, playsForColumn(d.Event()),
		{Title: "Class", Wide: true, Minor: true}, {Title: "Rating", Align: Right, Minor: true},
		{Title: "Won–lost", Align: Centre}, {Title: tieBreakTitle(d), Align: Right},
		{Title: "Goes", Minor: true, role: groupMoveRole}, {Title: "Overall", Align: Right, Minor: true}, {Title: "All games", Align: Right, Minor: true, role: allGamesRole},
		{Title: "Last game", Minor: true}, {Title: "Opponent", Wide: true, Minor: true, role: opponentRole},
		{Title: "Next round", Wide: true, Minor: true, role: nextRoundRole},
	}
	scored := round > 0 || !d.Event().Settings.Schools
	classes := slices.ContainsFunc(placings, func(p model.Placing) bool { return p.Player.Class != placings[0].Player.Class })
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
		place, goes := strong(when(round > 0, words.Number(p.Place))), groupMoves[p.Movement]
		if round > 0 && p.Place <= d.PrizePlaceCount() {
			place.Mark = PrizePlace
		}
		if over {
			goes = Cell{}
		}
		table.add(id,
			place, moves[id], plain(words.Number(p.Player.Number)),
			strong(words.Join(" ", nameAsOf(d, p.Player, round), marks[id])),
			plain(d.Event().PlaysFor(p.Player)), plain(when(classes, p.Player.Class)), plain(when(round == 0, words.UnlessZero(shownRating(d, p.Player)))),
			strong(when(scored, wonLost(record))), plain(when(scored, tieBreak(d, record))),
			goes,
			plain(when(grouped && !over, words.Ordinal(p.Rank))), plain(when(grouped, recordLine(d, p.Record))),
			plain(result), plain(opponent), plain(next[id].nextGame()))
	}
	table.dropEmptyColumns()
	table.note(finalNote(d, round), when(d.Bracket(round) != nil, "The knock-out places its players by the level that they reached, and then by seed."), when(grouped, segmentNote(d, round, placings, over)), key)
	return table
}

var groupMoves = map[int]Cell{1: {Text: "up", Strong: true, Mark: Rose}, -1: {Text: "down", Strong: true, Mark: Fell}}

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
func movements(d *model.Division, placings []model.Placing, round int) map[model.PlayerID]Cell {
	if round < 2 {
		return nil
	}
	before := make(map[model.PlayerID]int, len(placings))
	for _, p := range d.Placings(round - 1) {
		before[p.Player.ID] = p.Place
	}
	moves := map[model.PlayerID]Cell{}
	for _, p := range placings {
		if gain := before[p.Player.ID] - p.Place; gain > 0 {
			moves[p.Player.ID] = Cell{Text: words.Signed(gain), Mark: Rose}
		} else if gain < 0 {
			moves[p.Player.ID] = Cell{Text: words.Signed(gain), Mark: Fell}
		}
	}
	return moves
}

func segmentNote(d *model.Division, round int, placings []model.Placing, over bool) string {
	r := d.Round(round)
	if r == nil {
		return ""
	}
	note := fmt.Sprintf("Each group is ranked on rounds %d to %d alone.", r.Block.First, r.Block.Last())
	if over {
		return note + " " + winnerNote(placings)
	}
	note += " Overall counts every game, but whoever ends at the top of group 1 wins."
	if r.Block.Move > 0 && len(r.Groups) > 1 {
		note += " Up and down show who changes group" + when(round < r.Block.Last(), " if the order stays as it is") + "."
	}
	return note
}

func winnerNote(placings []model.Placing) string {
	var winners []string
	for _, p := range placings {
		if p.Place == 1 {
			winners = append(winners, p.Player.Name)
		}
	}
	return words.List(winners, "and") + " won, by finishing at the top of group 1."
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

var arrows = map[Mark]string{Rose: layout.Up, Fell: layout.Down}

// withArrows draws the changes of place and of group as arrows.
func (t *Table) withArrows() {
	move, group := t.column(moveRole), t.column(groupMoveRole)
	for _, row := range t.Rows {
		if row.Cells != nil && move >= 0 {
			cell := &row.Cells[move]
			cell.Text = arrows[cell.Mark] + strings.TrimLeft(cell.Text, "+–")
		}
		if row.Cells != nil && group >= 0 {
			cell := &row.Cells[group]
			cell.Text = words.Join(" ", arrows[cell.Mark], cell.Text)
		}
	}
}

func (p *printer) standings(d *model.Division, round int) ([]layout.Page, error) {
	if s := &p.event.Settings; round == 0 && p.forPlay && (s.Schools || s.Unrated) {
		return nil, nil // With no ratings, everyone on 0–0 says nothing.
	}
	table := standings(d, round, p.NextOpponent)
	table.withArrows()
	if p.LargeType {
		table.dropMinorColumns(playsForRole, groupMoveRole, nextRoundRole)
	}
	stackable := []role{playsForRole, opponentRole}
	if !isOver(d, round) {
		stackable = append(stackable, allGamesRole) // under the overall rank, which the end leaves out
	}
	return p.forTheWall(table.headingIn(d), table, stackable...), nil
}
