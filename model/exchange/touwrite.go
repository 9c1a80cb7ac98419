package exchange

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
)

// WriteTOU writes divisions as an AuPair file, whatever CheckTOU finds in them.
// Rounds after the last result are left out. An event with no date gets today's.
func WriteTOU(w io.Writer, t *model.Tournament, divisions []*model.Division, today model.Date) error {
	date, ok := touDate(t, today)
	if !ok {
		return errors.New("a .TOU file needs the event's date")
	}
	ranking := 'M'
	if t.Settings.RankByPoints {
		ranking = 'A'
	}
	out := bufio.NewWriter(w)
	writeLine := func(line string) { _, _ = out.WriteString(line + "\r\n") } // Flush reports any error
	writeLine(fmt.Sprintf("*%c%s %s", ranking, date, cmp.Or(toASCII(t.Name), "Tournament")))
	for _, d := range divisions {
		players := touPlayers(d)
		if len(players) == 0 {
			continue
		}
		writeLine("*" + touDivisionName(d))
		writeLine(highWordLine(d))
		cards, rounds, numbers := d.Cards(), d.LatestResults(), rowNumbers(players)
		for _, p := range players {
			row := fmt.Appendf(nil, "%-20s", touName(p))
			for _, line := range cards[p.ID][:rounds] {
				score, opponent := touCell(line, p.ID, numbers)
				row = fmt.Appendf(row, " %4s%4s", score, opponent)
			}
			writeLine(string(row))
		}
	}
	writeLine(touEnd)
	return out.Flush()
}

func touCell(line model.CardLine, id model.PlayerID, numbers map[model.PlayerID]int) (score, opponent string) {
	own := strconv.Itoa(numbers[id])
	if !line.Counts {
		return "1000", own
	}
	g := line.Game
	award, _ := g.Result(line.Seat)
	switch {
	case g.Outcome == model.Played:
		opponent = strconv.Itoa(numbers[g.Opponent(id)])
		if g.Started(line.Seat) && len(opponent) < 4 {
			opponent = "+" + opponent
		}
		return strconv.Itoa(g.Seats[line.Seat].Score + touFlag(award)), opponent
	case award == model.Win:
		return "2001", own
	case award == model.Loss:
		return "0000", own
	}
	return "1000", own
}

// byNumber returns a division's players in the order of their numbers.
func byNumber(d *model.Division) []*model.Player {
	players := make([]*model.Player, len(d.Players))
	for i := range d.Players {
		players[i] = &d.Players[i]
	}
	slices.SortStableFunc(players, func(a, b *model.Player) int { return cmp.Compare(a.Number, b.Number) })
	return players
}

func rowNumbers(players []*model.Player) map[model.PlayerID]int {
	numbers := make(map[model.PlayerID]int, len(players))
	for i, p := range players {
		numbers[p.ID] = i + 1
	}
	return numbers
}

// touPlayers leaves out the stand-bys who were never needed.
func touPlayers(d *model.Division) []*model.Player {
	return slices.DeleteFunc(byNumber(d), func(p *model.Player) bool { return p.StandBy && !d.HasPlayed(p.ID) })
}

// touText drops a leading asterisk, which would begin a new division.
func touText(text string) string { return strings.TrimLeft(toASCII(text), "* ") }

func touName(p *model.Player) string {
	return cut(touText(cmp.Or(p.RatingsName, p.Name)), touNameWidth)
}

func touDivisionName(d *model.Division) string {
	if name := touText(d.Name); name != "" && !touEndLine.MatchString("*"+name) {
		return name
	}
	return fmt.Sprintf("Division %d", d.ID)
}

func writeCheckedTOU(w io.Writer, e export, n *notes) error {
	var faults faultList
	for _, problem := range CheckTOU(e.event, e.divisions) {
		if problem.Blocking {
			faults.add(0, errors.New(problem.Text))
		} else {
			n.add(0, "%s", problem.Text)
		}
	}
	if err := faults.err(); err != nil {
		return err
	}
	return WriteTOU(w, e.event, e.divisions, e.today)
}
