package exchange

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wallchart/model"
)

// tshUnknown stands in any list for a value that is not known. It is not 0.
const tshUnknown = "00"

// maxImportedTable is well above any hall's tables, and within the model's limit.
const maxImportedTable = 99999

// tshDivision is a .t file as read.
type tshDivision struct {
	grid
	// off holds, by row, the spread that a withdrawn player gets for a missed round.
	off map[int]int
}

func readLoneDivision(path string, n *notes) (*model.Tournament, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	return parseLoneDivision(text, stem(path), n)
}

func parseLoneDivision(text, fileName string, n *notes) (*model.Tournament, error) {
	division, err := scanTSH(text, n)
	if err != nil {
		return nil, err
	}
	if utf8.RuneCountInString(fileName) == 1 {
		division.name = strings.ToUpper(fileName)
	}
	t := newEvent(fileName)
	adoptByeMargin(&t.Settings, []*tshDivision{division}, n)
	adoptAbsenceCost(&t.Settings, []*tshDivision{division}, n)
	division.settle(&t.Settings, n)
	_, err = division.addTo(t, n)
	return t, err
}

// scanTSH reads a .t file. Nothing marks the end of a name, so "Lee 2  1500 4"
// can be read in two ways: the one that makes more pairings mutual is taken.
func scanTSH(text string, n *notes) (*tshDivision, error) {
	var gapNotes, numberNotes notes
	division, err := scanTSHWith(text, splitAtGap, &gapNotes)
	kept := &gapNotes
	if other, otherErr := scanTSHWith(text, splitAtNumber, &numberNotes); otherErr == nil && (err != nil || other.mutualCells() > division.mutualCells()) {
		division, err, kept = other, nil, &numberNotes
	}
	for _, w := range kept.list() {
		n.add(w.Line, "%s", w.Text)
	}
	return division, err
}

func (g *grid) mutualCells() int {
	count := 0
	for i := range g.rows {
		for r := range g.rows[i].cells {
			if g.facing(i, r) != nil {
				count++
			}
		}
	}
	return count
}

// nameSplitter cuts what precedes a line's first semicolon into the name and
// the numbers: the rating, then the opponents.
type nameSplitter func(head string) (name string, numbers []string)

var tshGap = regexp.MustCompile(`\S( {2,}| *\t\s*)\d`)

func splitAtGap(head string) (string, []string) {
	if at := tshGap.FindStringSubmatchIndex(head); at != nil && trailingNumbers(head[:at[2]]) <= 1 {
		return head[:at[2]], strings.Fields(head[at[3]:])
	}
	return splitAtNumber(head)
}

func splitAtNumber(head string) (string, []string) {
	words := strings.Fields(head)
	for i := 1; i < len(words); i++ {
		if isSignedDigits(words[i]) && (i+1 == len(words) || isSignedDigits(words[i+1])) {
			return strings.Join(words[:i], " "), words[i:]
		}
	}
	return head, nil
}

func scanTSHWith(text string, split nameSplitter, n *notes) (*tshDivision, error) {
	d, rated := &tshDivision{off: map[int]int{}}, 0
	for number, line := range numberedLines(text) {
		if line = strings.TrimSpace(line); line[0] == '#' {
			continue
		}
		if len(d.rows) == model.MaxDivisionPlayers {
			return nil, atLine(number, errDivisionTooBig)
		}
		head, rest, _ := strings.Cut(line, ";")
		name, numbers := split(head)
		if len(numbers) > model.MaxRounds+1 {
			return nil, atLine(number, errTooManyRounds)
		}
		l := tshLine{row: gridRow{line: number, player: model.Player{Name: model.CleanText(name)}}, notes: n}
		if l.readRatingAndOpponents(numbers) {
			rated++
		}
		l.readFields(rest)
		if l.row.player.Withdrawn {
			d.off[len(d.rows)] = l.off
		}
		d.rows = append(d.rows, l.row)
	}
	switch {
	case len(d.rows) == 0:
		return nil, errors.New("it has no players")
	case 2*rated < len(d.rows):
		return nil, errors.New("it is not a tsh division, whose lines have a name, a rating, opponents and then scores")
	}
	return d, nil
}

// tshLine reads one player's line.
type tshLine struct {
	row   gridRow
	off   int
	notes *notes
}

func (l *tshLine) warn(format string, args ...any) {
	l.notes.add(l.row.line, "%s: "+format, append([]any{cut(l.row.player.Name, model.MaxNameLength)}, args...)...)
}

// value reads one word of a list. It is false for one not known or not in range.
func (l *tshLine) value(word, what string, least, most int) (int, bool) {
	if word == tshUnknown {
		return 0, false
	}
	value, err := strconv.Atoi(word)
	if err != nil || value < least || value > most {
		l.warn("%s is not %s from %d to %d, and is left out", quoted(word), what, least, most)
		return 0, false
	}
	return value, true
}

func (l *tshLine) readRatingAndOpponents(numbers []string) bool {
	if len(numbers) == 0 {
		l.warn("the line has no rating")
		return false
	}
	rating, _, _ := strings.Cut(numbers[0], "+")
	rating, _, _ = strings.Cut(rating, ".")
	l.row.player.Rating, _ = l.value(rating, "a rating", 0, model.MaxRating)
	l.row.cells = make([]gridCell, len(numbers)-1)
	for r, word := range numbers[1:] {
		if opponent, ok := l.value(word, "an opponent", 0, model.MaxDivisionPlayers); ok {
			l.row.cells[r] = gridCell{kind: openCell, opponent: opponent}
		}
	}
	return true
}

func (l *tshLine) readFields(fields string) {
	first := true
	for field := range strings.SplitSeq(fields, ";") {
		words := strings.Fields(field)
		switch {
		case len(words) == 0:
		case first && strings.ContainsAny(words[0][:1], "+-0123456789"):
			l.readScores(words)
		default:
			l.readField(strings.ToLower(words[0]), words[1:])
		}
		first = false
	}
}

func (l *tshLine) readScores(words []string) {
	for r, word := range words {
		if word == tshUnknown {
			continue
		}
		if r >= len(l.row.cells) {
			l.warn("the scores from round %d on have no opponents, and are left out", r+1)
			return
		}
		if l.row.cells[r].kind == blankCell {
			l.warn("the score %s in round %d has no opponent, and is left out", quoted(word), r+1)
			continue
		}
		c, least, most := &l.row.cells[r], model.MinScore, model.MaxScore
		if c.opponent == 0 {
			least, most = -maxMargin, maxMargin
		}
		if score, ok := l.value(word, "a score", least, most); ok {
			c.kind, c.score = scoredCell, score
		}
	}
}

func (l *tshLine) readField(key string, words []string) {
	p, byRound := &l.row.player, words[:min(len(words), len(l.row.cells))]
	switch key {
	case "team":
		p.Team = l.notes.fit(l.row.line, strings.Join(words, " "))
	case "class":
		p.Class = l.notes.fit(l.row.line, strings.Join(words, " "))
	case "off":
		if p.Withdrawn = true; len(words) > 0 {
			l.off, _ = l.value(words[0], "a spread", -maxMargin, maxMargin)
		}
	case "p12":
		for r, word := range byRound {
			l.row.cells[r].starts = word == "1"
		}
	case "board":
		for r, word := range byRound {
			l.row.cells[r].table, _ = l.value(word, "a table", 0, maxImportedTable)
		}
	case "penalty":
		l.row.penalties = make([]int, min(len(words), model.MaxRounds))
		for r := range l.row.penalties {
			l.row.penalties[r], _ = l.value(words[r], "a penalty", -maxMargin, maxMargin)
		}
	default:
		if isSignedDigits(key) && !slices.ContainsFunc(words, func(word string) bool { return !isSignedDigits(word) }) {
			l.warn("numbers that do not follow the first semicolon are not scores, and are left out")
		}
	}
}
