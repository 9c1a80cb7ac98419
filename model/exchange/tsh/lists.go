package tsh

import (
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/standing"
)

// list has a number for each round, or nil where that is not known.
type list []*int

// trimmed leaves off the unknown values at the end. It is never nil, which JSON would write as null.
func (l list) trimmed() list {
	for len(l) > 0 && l[len(l)-1] == nil {
		l = l[:len(l)-1]
	}
	return append(list{}, l...)
}

// String writes the list as a .t file has it.
func (l list) String() string {
	var words []string
	for _, number := range l.trimmed() {
		if number == nil {
			words = append(words, unknown)
		} else {
			words = append(words, strconv.Itoa(*number))
		}
	}
	return strings.Join(words, " ")
}

// lists are one player's rounds, as a .t file and the feed both hold them. penalties is nil if there are none.
type lists struct{ opponents, scores, boards, starts, penalties list }

func listsOf(p *model.Player, card []standing.CardLine, numbers map[model.PlayerID]int, n *flaw.Notes) (l lists) {
	var changed []int
	penalised := false
	for r, line := range card {
		var opponent, score *int
		board, start := 0, 0
		switch g := line.Game; {
		case g == nil:
		case g.IsMeeting():
			opponent, board, start = new(numbers[g.Opponent(p.ID)]), g.Table, startCode(g, line.Seat)
			if g.Outcome == model.Played {
				score = new(g.Seats[line.Seat].Score)
			}
		default:
			award, margin := g.Result(line.Seat)
			opponent, score = new(0), &margin
			if award != grid.AwardOf(margin) {
				changed = append(changed, r+1)
			}
		}
		l.opponents, l.scores = append(l.opponents, opponent), append(l.scores, score)
		l.boards, l.starts = append(l.boards, &board), append(l.starts, &start)
		l.penalties, penalised = append(l.penalties, &line.Adjustment), penalised || line.Adjustment != 0
	}
	if changed != nil {
		n.Add(0, "%s, %s: tsh tells a win from a loss by the margin alone, so it will count this differently",
			p.Name, text.RoundList(changed))
	}
	if !penalised {
		l.penalties = nil
	}
	return l
}

// fields returns the lists as they stand between the semicolons of a .t file.
func (l lists) fields() []string {
	fields := []string{l.opponents.String(), l.scores.String()}
	if l.boards != nil {
		fields = append(fields, "board "+l.boards.String(), "p12 "+l.starts.String())
	}
	if l.penalties != nil {
		fields = append(fields, "penalty "+l.penalties.String())
	}
	return fields
}

func startCode(g *model.Game, seat int) int {
	switch {
	case g.Starts == model.Unsettled:
		return 3
	case g.Started(seat):
		return 1
	}
	return 2
}

// offSpread returns what each missed round costs a player who is not to be paired, or nil for anyone else.
func offSpread(d *model.Division, p *model.Player) list {
	switch {
	case p.StandBy:
		return list{new(0)}
	case p.Withdrawn && !d.DropsIn():
		return list{new(-d.Event().Settings.AbsentMargin)}
	}
	return nil
}
