package tou

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/standing"
)

// highWord is the line that follows a division's name in a .TOU file.
type highWord struct {
	line       int
	name, word string
	score      int
}

var (
	highWordInColumns = regexp.MustCompile(`^(.{20})(\D{16,19}?) *(\d{1,4})(?:\s|$)`)
	highWordInWords   = regexp.MustCompile(`^(\D*?)\s*(\S*)\s+(\d{1,4})\s*$`)
)

// mostHighWordNumbers is the most numbers that end a high-word line: its name and word may both be 0.
const mostHighWordNumbers = 3

// settleFirstLine decides whether the line after a division's name is the high word or the first
// player. A mistake would renumber every player, so the reading under which more pairings are
// mutual wins over the look of the line.
func (d *division) settleFirstLine(n *flaw.Notes) {
	if d.first == "" {
		return
	}
	isHighWord := isHighWordLine(d.first)
	row, err := parseRow(d.firstNumber, d.first, &flaw.Notes{})
	likely, other := grid.Grid{Rows: append([]grid.Row{row}, d.Rows...)}, grid.Grid{Rows: d.Rows}
	if isHighWord {
		likely, other = other, likely
	}
	mayBeOther := !isHighWord || len(row.Cells) > 0 && namesAnother(&row.Cells[0], 0)
	if mayBeOther && other.MutualCells() > likely.MutualCells() {
		_, likelyGames := matchCells(likely.Rows)
		_, otherGames := matchCells(other.Rows)
		isHighWord = isHighWord != (otherGames > likelyGames || otherGames == likelyGames && likely.MutualCells() == 0)
	}
	if isHighWord || err != nil {
		d.highWord = parseHighWord(d.firstNumber, d.first)
		return
	}
	row, _ = parseRow(d.firstNumber, d.first, n)
	d.Rows = slices.Insert(d.Rows, 0, row)
}

// isHighWordLine reports whether a line looks like the high word's, which some files lack, and not a player's.
func isHighWordLine(line string) bool {
	numbers := text.TrailingNumbers(line)
	switch {
	case strings.Trim(line, " 0") == "":
		return true
	case numbers == len(strings.Fields(line)):
		return numbers <= 2 && len(line)-len(strings.TrimLeft(line, " ")) > nameWidth+scoreWidth || numbers == 1
	case numbers > 2:
		return false
	case highWordInColumns.MatchString(line):
		return true
	}
	match := highWordInWords.FindStringSubmatch(line)
	return numbers == 1 && match != nil && match[2] == strings.ToUpper(match[2]) && match[1] != ""
}

func parseHighWord(number int, line string) highWord {
	match := highWordInColumns.FindStringSubmatch(line)
	if match == nil {
		match = highWordInWords.FindStringSubmatch(line)
	}
	if match == nil {
		return highWord{line: number}
	}
	score, _ := strconv.Atoi(match[3])
	name := nameSuffix.ReplaceAllString(model.CleanText(match[1]), "")
	return highWord{number, name, text.Cut(model.CleanText(match[2]), wordWidth), score}
}

// addTo keeps the word with its player's highest game, as the file names no round.
func (h highWord) addTo(d *model.Division, n *flaw.Notes) {
	if h.word == "" || h.score == 0 {
		return
	}
	var best *model.Seat
	round := 0
	if p := h.player(d); p != nil && h.score <= model.MaxScore {
		for r := range d.Rounds {
			if g := d.Rounds[r].GameOf(p.ID); g != nil && g.Outcome == model.Played {
				if seat := &g.Seats[g.SeatOf(p.ID)]; best == nil || seat.Score > best.Score {
					best, round = seat, r+1
				}
			}
		}
	}
	if best == nil {
		n.Add(h.line, "the high word %s is left out, since no player named %s has a game to hold it",
			h.word, text.Quoted(h.name))
		return
	}
	best.Word, best.WordScore = h.word, h.score
	n.Add(h.line, "the high word %s has no round, so it is kept with the highest game of %s, in round %d",
		h.word, h.name, round)
}

// player finds the one player of that name, which this line may cut short.
func (h highWord) player(d *model.Division) *model.Player {
	found := d.PlayerNamed(h.name)
	if found != nil || h.name == "" {
		return found
	}
	for i := range d.Players {
		if strings.HasPrefix(model.NameKey(d.Players[i].Name), model.NameKey(h.name)) {
			if found != nil {
				return nil
			}
			found = &d.Players[i]
		}
	}
	return found
}

// highWordLine returns the line for a division's best word, or for none.
func highWordLine(d *model.Division) string {
	var best model.Seat
	for _, o := range standing.Outings(d, len(d.Rounds)) {
		if o.Earns && o.Own.WordScore > best.WordScore && toASCII(o.Own.Word) != "" {
			best = o.Own
		}
	}
	name := ""
	if p := d.Player(best.Player); p != nil {
		name = WrittenName(p)
	}
	return fmt.Sprintf("%-20s%-16.16s%3d", name, strings.ToUpper(toASCII(best.Word)), best.WordScore)
}
