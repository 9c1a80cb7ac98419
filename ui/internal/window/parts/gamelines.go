package parts

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// GameLine is one row of a round's list: a game, a player not yet paired, or a heading.
type GameLine struct {
	Heading string
	Game    *model.Game
	Round   int
	// Players are in seat order. The second is nil without an opponent.
	Players [2]*model.Player
	// Teams are the players' teams in a team match, or their schools.
	Teams [2]string
	// part names the board or the game of a match. Instead is shown where there is no opponent.
	part, Instead string
	// ruled is what a ruling made of the game, and onlooker marks someone who rests while others play matches.
	ruled    string
	onlooker bool
	// plain leaves out the players' numbers.
	plain bool
}

// ListGames returns the rows of round n, or of a whole drop-in evening.
func ListGames(d *model.Division, n int) []GameLine {
	r := cmp.Or(d.Round(n), &model.Round{})
	if d.Round(n) == nil && !d.DropsIn() {
		return nil
	}
	players := d.PlayersByID()
	var lines []GameLine
	for _, p := range d.Unpaired(n) {
		lines = append(lines, GameLine{Players: [2]*model.Player{p}})
	}
	for _, section := range reports.Sections(d, n) {
		if section.Heading != "" {
			lines = append(lines, GameLine{Heading: section.Heading})
		}
		for _, g := range section.Games {
			line := GameLine{Game: g.Game, Round: g.Round, plain: d.DropsIn(), part: g.Part, Instead: g.Instead, ruled: g.Ruled, onlooker: g.Aside}
			if g.Outcome != model.Pending {
				line.part = g.PartByName()
			}
			for seat := range g.Seats {
				line.Players[seat] = players[g.Seats[seat].Player]
				if line.Players[seat] != nil && (len(r.Ties) > 0 || d.Event().Settings.Schools) {
					line.Teams[seat] = d.Event().TeamOf(line.Players[seat])
				}
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// WithoutOnlookers leaves out those who rest during a final or a knock-out, an evening's finished games, and any
// heading that is left bare.
func WithoutOnlookers(lines []GameLine) []GameLine {
	lines = slices.DeleteFunc(lines, func(l GameLine) bool { return l.onlooker })
	if n := len(lines); n > 0 && lines[n-1].Heading != "" {
		return lines[:n-1]
	}
	return lines
}

// SeatColumns are headed "Starts" and "Replies" only where that is true of every game.
func SeatColumns(lines []GameLine) (first, second kit.Column) {
	unusual := func(l GameLine) bool { return l.Game != nil && l.Game.IsMeeting() && l.Game.Starts != model.FirstSeat }
	if slices.ContainsFunc(lines, unusual) {
		return kit.Column{Title: "Player", Grow: true}, kit.Column{Title: "Opponent", Grow: true}
	}
	return kit.Column{Title: "Starts", Grow: true}, kit.Column{Title: "Replies", Grow: true}
}

// Why says why a game was paired. It is empty for no game, or one with no reason.
func Why(g *model.Game) string {
	if g == nil || g.Reason == "" {
		return ""
	}
	return "Why: " + g.Reason
}

// FlagsByGame returns the short text of each flag.
func FlagsByGame(flags []pairing.Flag) map[model.GameID][]string {
	byGame := map[model.GameID][]string{}
	for _, f := range flags {
		byGame[f.Game] = append(byGame[f.Game], f.Short)
	}
	return byGame
}

// PairCells returns the table and the two players. In place of a missing opponent it says why.
func (l GameLine) PairCells() (table, first, second kit.Cell) {
	name := func(seat int) string {
		return words.Dotted(cmp.Or(words.When(l.plain, l.Players[seat].Name), Numbered(l.Players[seat])), l.Teams[seat])
	}
	first.Text = name(0)
	switch {
	case l.Game == nil:
		second = kit.Cell{Text: "not paired", Tone: kit.Caution, Bold: true}
	case l.Game.Outcome == model.Absent && l.Players[0].IsDisqualified():
		second = kit.Cell{Text: "disqualified", Tone: kit.Muted}
	case l.Game.Outcome == model.Absent && l.Players[0].Withdrawn:
		second = kit.Cell{Text: "absent, withdrawn", Tone: kit.Muted}
	case !l.Game.Paired():
		second = kit.Cell{Text: l.Instead, Tone: kit.Muted}
	default:
		table, second = kit.Cell{Text: words.UnlessZero(l.Game.Table), Bold: true}, kit.Cell{Text: name(1)}
	}
	return table, first, second
}

// NoteCell returns the flags, an unusual start and any words.
func (l GameLine) NoteCell(flags map[model.GameID][]string) kit.Cell {
	if l.Game == nil {
		return kit.Cell{}
	}
	g, cell := l.Game, kit.Cell{Tone: kit.Muted}
	notes := slices.Clone(flags[g.ID])
	if len(notes) > 0 {
		cell.Tone = kit.Caution
	}
	switch {
	case g.Starts == model.SecondSeat && g.IsMeeting():
		notes = append(notes, l.Players[1].Name+" starts")
	case reports.DrawsTiles(g):
		notes = append(notes, "draw tiles to start")
	}
	for i, seat := range g.Seats {
		if summary := seat.Summary(); summary != "" {
			notes = append(notes, l.Players[i].Name+": "+summary)
		}
	}
	cell.Text = words.Dotted(append([]string{l.part, l.ruled}, notes...)...)
	return cell
}

// ResultCells returns the row of the Round screen.
func (l GameLine) ResultCells(flags map[model.GameID][]string) []kit.Cell {
	table, first, second := l.PairCells()
	var score, margin kit.Cell
	if g := l.Game; g != nil {
		first.Text, second.Text = first.Text+HandicapMark(g, 0), second.Text+HandicapMark(g, 1)
		award, by := g.Result(0)
		other, _ := g.Result(1)
		first.Bold, second.Bold, margin.Text = award == model.Win, other == model.Win, words.Signed(by)
		switch g.Outcome {
		case model.Pending:
			score, margin = kit.Cell{Text: "waiting", Tone: kit.Caution}, kit.Cell{}
		case model.Played:
			score.Text = fmt.Sprintf("%d – %d", g.Seats[0].Score, g.Seats[1].Score)
		case model.Forfeit:
			score = kit.Cell{Text: "forfeit", Tone: kit.Muted}
		}
		if l.ruled != "" && !g.Ruling.Kind.NeedsScores() { // the note says what it counts as
			first.Bold, second.Bold, margin.Text = false, false, ""
		} else if award == model.Tie && g.Outcome == model.Played {
			margin.Text = "tie"
		}
	}
	return []kit.Cell{table, first, score, second, margin, l.NoteCell(flags)}
}

// HandicapMark follows the name of a player who has a start.
func HandicapMark(g *model.Game, seat int) string {
	return words.When(g.HandicapOf(seat) > 0, fmt.Sprintf(" (+%d)", g.HandicapOf(seat)))
}
