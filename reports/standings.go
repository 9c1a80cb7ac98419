package reports

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
)

// Standings returns the official order as of a round, 0 being before any. A
// progressive round robin is listed by group.
func Standings(d *model.Division, round int) Table { return standings(d, round, true, false) }

// StandingsWithNext adds each player's next game to Standings, if that round is paired.
func StandingsWithNext(d *model.Division, round int) Table { return standings(d, round, true, true) }

// PastStandings is Standings without the next round's time or who can still win, for a round that is long over.
func PastStandings(d *model.Division, round int) Table { return standings(d, round, false, false) }

func standings(d *model.Division, round int, lookAhead, withNext bool) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Standings", round)
	over := IsOver(d, round)
	if over {
		table.Title = "Final standings"
	}
	if next := d.Event().When(round + 1); next != "" && round < pairing.LastRound(d) && lookAhead {
		table.Subtitle = words.Dotted(table.Subtitle, fmt.Sprintf("round %d: %s", round+1, next))
	}
	placings := ShownPlacings(d, round)
	grouped := len(placings) > 0 && placings[0].Group > 0
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, {Title: "Move", Minor: true, Role: MoveRole}, numberColumn, nameColumn,
		playsForColumn(d.Event()), detailColumn("Class"), figureColumn("Rating"),
		{Title: "Won–lost", Align: Centre}, {Title: TieBreakTitle(d), Align: Right},
		{Title: "Goes", Minor: true, Role: GroupMoveRole},
		figureColumn("Overall"), {Title: "All games", Align: Right, Minor: true, Role: AllGamesRole},
		{Title: "Last game", Minor: true}, {Title: "Opponent", Wide: true, Minor: true, Role: OpponentRole},
		{Title: "Next round", Wide: true, Minor: true, Role: NextRoundRole},
	}
	scored := round > 0 || !d.Event().Settings.Schools
	classes := slices.ContainsFunc(placings, func(p standing.Placing) bool { return p.Player.Class != placings[0].Player.Class })
	marks, key := prospectMarks(d, round, over || !lookAhead)
	moves, players, last := movements(d, placings, round), d.PlayersByID(), gamesByPlayer(d, round)
	var next map[model.PlayerID]*model.Game
	if d.DropsIn() {
		moves, last = nil, nil
		table.note(words.When(round > 0, "Ranked on wins, then fewest losses, then "+strings.ToLower(TieBreakTitle(d))+"."))
	} else if withNext {
		next = gamesByPlayer(d, round+1)
	}
	for i, p := range placings {
		if grouped && (i == 0 || placings[i-1].Group != p.Group) {
			table.heading(groupTitle(p.Group))
		}
		id, record := p.Player.ID, p.Record
		if p.Group > 0 {
			record = p.Segment.Record
		}
		result, opponent := lastGame(last[id], id, players)
		place, goes := strong(words.When(round > 0, words.Number(p.Place))), groupMoves[p.Movement]
		if round > 0 && (!d.DropsIn() || len(d.Event().Prizes) > 0) && p.Place <= d.PrizePlaceCount() && p.Status == model.InTheRunning {
			place.Mark = PrizePlace
		}
		if over {
			goes = Cell{}
		}
		table.add(id,
			place, moves[id], plain(words.Number(p.Player.Number)),
			strong(words.Join(" ", nameAsOf(d, p.Player, round), marks[id])),
			plain(d.Event().PlaysFor(p.Player)), plain(words.When(classes, p.Player.Class)),
			plain(words.When(round == 0, words.UnlessZero(shownRating(d, p.Player)))),
			strong(words.When(scored, WonLost(record))), plain(words.When(scored, TieBreak(d, record))),
			goes, plain(words.When(grouped && !over, words.Ordinal(p.Rank))), plain(words.When(grouped, RecordLine(d, p.Record))),
			plain(result), plain(opponent), plain(nextGame(next[id], id, players)))
	}
	table.DropEmptyColumns()
	table.note(FinalNote(d, round), words.When(standing.LatestBracket(d, round) != nil,
		"The knock-out places its players by the level that they reached, and then by seed."),
		words.When(round > len(d.MainEvent(model.ForEverything).Rounds), "The play-off's games are in its players' records, but settle only their places."),
		words.When(grouped, segmentNote(d, round, placings, over)), words.When(d.HasHandicaps(), handicapsCount), key)
	return table
}

const handicapsCount = "Wins and spread include the handicaps. Scores are as played."

var groupMoves = map[int]Cell{1: {Text: "up", Strong: true, Mark: Rose}, -1: {Text: "down", Strong: true, Mark: Fell}}

func groupTitle(group int) string {
	if group == 0 {
		return "In no group"
	}
	return fmt.Sprintf("Group %d", group)
}

func lastGame(g *model.Game, id model.PlayerID, players map[model.PlayerID]*model.Player) (result, opponent string) {
	if g == nil {
		return "", ""
	}
	if p := players[g.Opponent(id)]; p != nil {
		opponent = p.Name
	}
	return ResultLine(g, g.SeatOf(id)), opponent
}

func nextGame(g *model.Game, id model.PlayerID, players map[model.PlayerID]*model.Player) string {
	switch {
	case g == nil:
		return ""
	case !g.IsMeeting():
		return g.Label()
	}
	return fmt.Sprintf("%s, table %d", players[g.Opponent(id)].Name, g.Table)
}

// movements gives the places gained or lost in a round. Round 1 has none, since
// everyone was level before it.
func movements(d *model.Division, placings []standing.Placing, round int) map[model.PlayerID]Cell {
	if round < 2 {
		return nil
	}
	before := make(map[model.PlayerID]int, len(placings))
	for _, p := range standing.Placings(d, round-1) {
		before[p.Player.ID] = p.Place
	}
	moves := map[model.PlayerID]Cell{}
	for _, p := range placings {
		moves[p.Player.ID] = moveCell(before[p.Player.ID] - p.Place)
	}
	return moves
}

func moveCell(gain int) Cell {
	switch {
	case gain > 0:
		return Cell{Text: words.Signed(gain), Mark: Rose}
	case gain < 0:
		return Cell{Text: words.Signed(gain), Mark: Fell}
	}
	return Cell{}
}

func segmentNote(d *model.Division, round int, placings []standing.Placing, over bool) string {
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
		note += " Up and down show who changes group" + words.When(round < r.Block.Last(), " if the order stays as it is") + "."
	}
	return note
}

func winnerNote(placings []standing.Placing) string {
	var winners []string
	for _, p := range placings {
		if p.Place == 1 {
			winners = append(winners, p.Player.Name)
		}
	}
	return words.List(winners, "and") + " won, by finishing at the top of group 1."
}

// FinalNote says how the final stands after a round, if there is one.
func FinalNote(d *model.Division, round int) string {
	match, ok := standing.FinalMatch(d, round)
	if !ok {
		return ""
	}
	return "Final: " + matchLine(d, match) + "."
}

// prospectMarks marks who has clinched and, once somebody cannot, who can still
// reach a prize place.
func prospectMarks(d *model.Division, round int, none bool) (marks map[model.PlayerID]string, key string) {
	if round == 0 || none {
		return nil, ""
	}
	prospects := pairing.Prospects(d, round)
	isOut := func(p *model.Player) bool { return !p.Withdrawn && !prospects[p.ID].CanReachPrize }
	someoneIsOut := slices.ContainsFunc(d.Seeded(), isOut)
	marks = map[model.PlayerID]string{}
	var clinchKey, prizeKey string
	for id, prospect := range prospects {
		switch {
		case prospect.Clinched:
			marks[id], clinchKey = "*", "* has clinched "+clinchedWhat(d, round)+"."
		case prospect.CanReachPrize && someoneIsOut:
			marks[id], prizeKey = "•", "• can still reach a prize place."
		}
	}
	return marks, words.Join(" ", clinchKey, prizeKey)
}

func clinchedWhat(d *model.Division, round int) string {
	for n := round + 1; n <= d.Plan.Rounds(); n++ {
		if stage, first, _ := d.Plan.StageOf(n); pairing.Info(stage.Method.Name).Playoff && first > round {
			return "a place in the " + strings.ToLower(pairing.Title(stage.Method.Name))
		}
	}
	return "first place"
}

// Up and Down are the arrows of a printed or published table.
const (
	Up   = "▲"
	Down = "▼"
)

var arrows = map[Mark]string{Rose: Up, Fell: Down}

// UseArrows writes the changes of place and of group as arrows.
func (t *Table) UseArrows() {
	move, group := t.Column(MoveRole), t.Column(GroupMoveRole)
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
