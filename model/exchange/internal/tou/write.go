package tou

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
)

// Write writes divisions as an AuPair file, whatever Check finds in them.
// Rounds after the last result are left out. An event with no date gets today's.
func Write(w io.Writer, t *model.Tournament, divisions []*model.Division, today model.Date) error {
	date, ok := writtenDate(t, today)
	if !ok {
		return errors.New("a .TOU file needs the event's date")
	}
	ranking := 'M'
	if t.Settings.RankByPoints {
		ranking = 'A'
	}
	out := bufio.NewWriter(w)
	writeLine := func(line string) { _, _ = out.WriteString(line + "\r\n") } // Flush reports any error
	writeLine(fmt.Sprintf("*%c%s %s", ranking, date, writtenTitle(t)))
	for _, d := range divisions {
		players := playersSent(d)
		if len(players) == 0 {
			continue
		}
		writeLine("*" + writtenDivision(d))
		writeLine(highWordLine(d))
		cards, rounds, numbers := d.Cards(), d.LatestResults(), grid.RowNumbers(players)
		finals := finalRounds(d)
		for _, p := range players {
			row := fmt.Appendf(nil, "%-20s", WrittenName(p))
			for r, line := range cards[p.ID][:rounds] {
				score, opponent := writtenCell(line, p.ID, numbers)
				if score == neutral && excused(p, r, finals) {
					score = lost
				}
				row = fmt.Appendf(row, " %4s%4s", score, opponent)
			}
			writeLine(string(row))
		}
	}
	writeLine(End)
	return out.Flush()
}

// What stands for the score of a round not played.
const won, neutral, lost = "2001", "1000", "0000"

// excused reports whether a player was never meant to play round r. WESPA's site
// ranks a neutral round as a whole win, so such a round is written as lost.
func excused(p *model.Player, r int, finals []bool) bool { return p.StandBy || finals[r] }

// finalRounds marks the rounds in which players rest by design: those paired as a final,
// a knock-out or ties with reserves, and any other, but the first, that at least half
// of the field sat out at no cost.
func finalRounds(d *model.Division) []bool {
	finals := make([]bool, len(d.Rounds))
	for r, round := range d.Rounds {
		resting := 0
		for i := range round.Games {
			if g := &round.Games[i]; g.Outcome == model.Absent && g.Seats[0].Award == model.Neutral {
				resting++
			}
		}
		isPlayoff := round.Block.Length > 0 && !round.Block.Scheduled
		finals[r] = isPlayoff || len(round.Ties) > 0 || r > 0 && 2*resting >= len(d.Players)
	}
	return finals
}

// lift is what both scores of a game are raised by, since a score below 0 is read
// as a win. The result and the margin stay.
func lift(g *model.Game) int { return max(0, -min(g.Seats[0].Score, g.Seats[1].Score)) }

func writtenCell(line model.CardLine, id model.PlayerID, numbers map[model.PlayerID]int) (score, opponent string) {
	own := strconv.Itoa(numbers[id])
	if !line.Counts {
		return neutral, own
	}
	g := line.Game
	award, _ := g.Result(line.Seat)
	switch {
	case g.Outcome == model.Played:
		opponent = strconv.Itoa(numbers[g.Opponent(id)])
		if g.Started(line.Seat) && len(opponent) < 4 {
			opponent = "+" + opponent
		}
		return strconv.Itoa(g.Seats[line.Seat].Score + lift(g) + flagOf(award)), opponent
	case award == model.Win:
		return won, own
	case award == model.Loss:
		return lost, own
	}
	return neutral, own
}

// playersSent leaves out the stand-bys who were never needed.
func playersSent(d *model.Division) []*model.Player {
	return slices.DeleteFunc(grid.ByNumber(d), func(p *model.Player) bool { return p.StandBy && !d.HasPlayed(p.ID) })
}

// writtenDate returns the event's first day, or else today, as DD.MM.YYYY.
func writtenDate(t *model.Tournament, today model.Date) (string, bool) {
	date, err := time.Parse(time.DateOnly, string(cmp.Or(t.Start, t.End, today)))
	return date.Format("02.01.2006"), err == nil
}
