package tou

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Write writes divisions as an AuPair file, unless Check finds a blocking problem. Other problems
// become warnings. Rounds after the last result are left out. An event with no date gets today's.
func Write(w io.Writer, t *model.Tournament, divisions []*model.Division, today model.Date, n *flaw.Notes) error {
	var faults flaw.Faults
	for _, problem := range Check(t, divisions) {
		if problem.Blocking {
			faults.Add(0, errors.New(problem.Text))
		} else {
			n.Add(0, "%s", problem.Text)
		}
	}
	if err := faults.Err(); err != nil {
		return err
	}
	date, err := time.Parse(time.DateOnly, string(cmp.Or(t.Start, t.End, today)))
	if err != nil {
		return errors.New("a .TOU file needs the event's date")
	}
	ranking := 'M'
	if t.Settings.RankByPoints {
		ranking = 'A'
	}
	out := bufio.NewWriter(w)
	writeLine := func(line string) { _, _ = out.WriteString(line + "\r\n") } // Flush reports any error
	writeLine(fmt.Sprintf("*%c%s %s", ranking, date.Format("02.01.2006"), writtenTitle(t)))
	for _, d := range divisions {
		players := playersSent(d)
		if len(players) == 0 {
			continue
		}
		writeLine("*" + writtenDivision(d))
		writeLine(highWordLine(d))
		cards, rounds, numbers := standing.Cards(d), d.LatestResults(), grid.RowNumbers(players)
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
	writeLine(endOfFile)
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

// scoreRaise returns what must be added to both scores of a game to leave neither below 0, which
// would be read as a win. The result and the margin stay the same.
func scoreRaise(g *model.Game) int { return max(0, -min(g.Seats[0].Score, g.Seats[1].Score)) }

func writtenCell(line standing.CardLine, id model.PlayerID, numbers map[model.PlayerID]int) (score, opponent string) {
	own := strconv.Itoa(numbers[id])
	if !line.Counts {
		return neutral, own
	}
	if g := line.Game; g.IsVoid() && g.Ruling.Against == line.Seat {
		return lost, own
	}
	g := line.Game
	award, _ := g.ResultOnTheBoard(line.Seat)
	switch {
	case g.Outcome == model.Played:
		opponent = strconv.Itoa(numbers[g.Opponent(id)])
		if g.Started(line.Seat) && len(opponent) < 4 {
			opponent = "+" + opponent
		}
		return strconv.Itoa(g.Seats[line.Seat].Score + scoreRaise(g) + flagOf(award)), opponent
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

func writtenDivision(d *model.Division) string {
	if name := withoutQuotes(writtenText(d.Name)); name != "" && !endLine.MatchString("*"+name) {
		return name
	}
	return fmt.Sprintf("Division %d", d.ID)
}

// writtenText drops a leading asterisk, which would begin a new division.
func writtenText(content string) string { return strings.TrimLeft(toASCII(content), "* ") }

// withoutQuotes replaces the quotation marks in an event's or a division's name, since one
// makes WESPA's importer lose the whole event.
func withoutQuotes(name string) string { return strings.ReplaceAll(name, `"`, "'") }

func writtenTitle(t *model.Tournament) string {
	return cmp.Or(withoutQuotes(toASCII(t.Name)), "Tournament")
}

// digits matches a number in a name, with any brackets. It would corrupt the player's row.
var digits = regexp.MustCompile(`[(\[#@]*\d+[)\]]*`)

// wholeName returns a player's name as it is sent, before it is cut. A comma makes WESPA's
// importer lose the whole event, so "Tan, Mei" is turned round.
func wholeName(p *model.Player) string {
	return writtenText(words.GivenFirst(digits.ReplaceAllString(toASCII(cmp.Or(p.RatingsName, p.Name)), " ")))
}

// WrittenName returns a player's name as the file has it.
func WrittenName(p *model.Player) string { return text.Cut(wholeName(p), nameWidth) }

// toASCII drops whatever words.WithoutAccents cannot spell.
func toASCII(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || unicode.IsControl(r) {
			return -1
		}
		return r
	}, words.WithoutAccents(text))), " ")
}
