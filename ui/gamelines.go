package ui

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// gameLine is one row of a round's list: a game, a player not yet paired, or a group's heading.
type gameLine struct {
	heading string
	game    *model.Game
	// players are in seat order. The second is nil without an opponent.
	players [2]*model.Player
}

func listGames(d *model.Division, n int) []gameLine {
	r := d.Round(n)
	if r == nil {
		return nil
	}
	players := d.PlayersByID()
	groupOf := map[model.PlayerID]int{}
	for i, group := range r.Groups {
		for _, id := range group {
			groupOf[id] = len(r.Groups) - i
		}
	}
	var games []gameLine
	for _, p := range d.Unpaired(n) {
		games = append(games, gameLine{players: [2]*model.Player{p}})
	}
	for i := range r.Games {
		g := &r.Games[i]
		games = append(games, gameLine{game: g, players: [2]*model.Player{players[g.Seats[0].Player], players[g.Seats[1].Player]}})
	}
	if len(r.Groups) == 0 {
		return games
	}
	// fromBottom counts groups upwards, so that 0 is those in no group.
	fromBottom := func(l gameLine) int {
		if l.players[1] != nil && l.players[0].StandBy {
			return groupOf[l.players[1].ID]
		}
		return groupOf[l.players[0].ID]
	}
	slices.SortStableFunc(games, func(a, b gameLine) int { return fromBottom(b) - fromBottom(a) })
	var lines []gameLine
	for i, line := range games {
		switch group := fromBottom(line); {
		case i > 0 && group == fromBottom(games[i-1]):
		case group == 0:
			lines = append(lines, gameLine{heading: "In no group"})
		default:
			lines = append(lines, gameLine{heading: fmt.Sprintf("Group %d", len(r.Groups)-group+1)})
		}
		lines = append(lines, line)
	}
	return lines
}

// seatColumns are headed "Starts" and "Replies" only where that is true of every game.
func seatColumns(lines []gameLine) (first, second kit.Column) {
	if slices.ContainsFunc(lines, func(l gameLine) bool { return l.game != nil && l.game.IsMeeting() && l.game.Starts != model.FirstSeat }) {
		return kit.Column{Title: "Player", Grow: true}, kit.Column{Title: "Opponent", Grow: true}
	}
	return kit.Column{Title: "Starts", Grow: true}, kit.Column{Title: "Replies", Grow: true}
}

func flagsByGame(flags []pairing.Flag) map[model.GameID][]string {
	byGame := map[model.GameID][]string{}
	for _, f := range flags {
		byGame[f.Game] = append(byGame[f.Game], f.Short)
	}
	return byGame
}

// pairCells returns the table and the two players. In place of a missing opponent it says why.
func (l gameLine) pairCells() (table, first, second kit.Cell) {
	first.Text = numbered(l.players[0])
	switch {
	case l.game == nil:
		second = kit.Cell{Text: "not paired", Tone: kit.Caution, Bold: true}
	case l.game.Outcome == model.Absent && l.players[0].Withdrawn:
		second = kit.Cell{Text: "absent, withdrawn", Tone: kit.Muted}
	case !l.game.Paired():
		second = kit.Cell{Text: l.game.Label(), Tone: kit.Muted}
	default:
		table, second = kit.Cell{Text: blankIfZero(l.game.Table), Bold: true}, kit.Cell{Text: numbered(l.players[1])}
	}
	return table, first, second
}

func (l gameLine) noteCell(flags map[model.GameID][]string) kit.Cell {
	if l.game == nil {
		return kit.Cell{}
	}
	g, cell := l.game, kit.Cell{Tone: kit.Muted}
	notes := slices.Clone(flags[g.ID])
	if len(notes) > 0 {
		cell.Tone = kit.Caution
	}
	switch {
	case g.Starts == model.SecondSeat && g.IsMeeting():
		notes = append(notes, l.players[1].Name+" starts")
	case g.Starts == model.Unsettled && g.Outcome == model.Pending:
		notes = append(notes, "draw tiles to start")
	}
	for _, seat := range g.Seats {
		if seat.Word != "" {
			notes = append(notes, fmt.Sprintf("%s %d", seat.Word, seat.WordScore))
		}
	}
	cell.Text = strings.Join(notes, " · ")
	return cell
}

func (l gameLine) resultCells(flags map[model.GameID][]string) []kit.Cell {
	table, first, second := l.pairCells()
	var score, margin kit.Cell
	if g := l.game; g != nil {
		award, by := g.Result(0)
		other, _ := g.Result(1)
		first.Bold, second.Bold, margin.Text = award == model.Win, other == model.Win, signed(by)
		switch g.Outcome {
		case model.Pending:
			score, margin = kit.Cell{Text: "waiting", Tone: kit.Caution}, kit.Cell{}
		case model.Played:
			score.Text = fmt.Sprintf("%d – %d", g.Seats[0].Score, g.Seats[1].Score)
		case model.Forfeit:
			score = kit.Cell{Text: "forfeit", Tone: kit.Muted}
		}
		if award == model.Tie && g.Outcome == model.Played {
			margin.Text = "tie"
		}
	}
	return []kit.Cell{table, first, score, second, margin, l.noteCell(flags)}
}
