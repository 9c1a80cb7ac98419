// Package tsh reads and writes tsh's config.tsh, .t files and live feed, and NASPA's submission.
package tsh

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

// maxMargin is the widest margin that two scores can make.
const maxMargin = model.MaxScore - model.MinScore

// unknown stands in any list for a value that is not known. It is not 0.
const unknown = "00"

// tshDivision is a .t file as read.
type tshDivision struct {
	grid.Grid
	// off holds, by row, the spread that a withdrawn player gets for a missed round.
	off map[int]int
}

// ParseDivision reads the contents of a .t file as an event of one division.
func ParseDivision(data []byte, fileName string, n *flaw.Notes) (*model.Tournament, error) {
	content, err := text.Decode(data, n)
	if err != nil {
		return nil, err
	}
	division, err := scan(content, n)
	if err != nil {
		return nil, err
	}
	if utf8.RuneCountInString(fileName) == 1 {
		division.Name = strings.ToUpper(fileName)
	}
	t := text.NewEvent(fileName)
	adoptByeMargin(&t.Settings, []*tshDivision{division}, n)
	adoptAbsenceCost(&t.Settings, []*tshDivision{division}, n)
	division.settle(&t.Settings, n)
	_, err = division.AddTo(t, n)
	return t, err
}

// scan reads a .t file. Nothing marks the end of a name, so "Lee 2  1500 4"
// can be read in two ways: the one that makes more pairings mutual is taken.
func scan(content string, n *flaw.Notes) (*tshDivision, error) {
	var gapNotes, numberNotes flaw.Notes
	division, err := scanWith(content, splitAtGap, &gapNotes)
	kept := &gapNotes
	other, otherErr := scanWith(content, splitAtNumber, &numberNotes)
	if otherErr == nil && (err != nil || other.MutualCells() > division.MutualCells()) {
		division, err, kept = other, nil, &numberNotes
	}
	for _, w := range kept.List() {
		n.Add(w.Line, "%s", w.Text)
	}
	return division, err
}

// nameSplitter cuts what precedes a line's first semicolon into the name and
// the numbers: the rating, then the opponents.
type nameSplitter func(head string) (name string, numbers []string)

var nameGap = regexp.MustCompile(`\S( {2,}| *\t\s*)\d`)

func splitAtGap(head string) (string, []string) {
	if at := nameGap.FindStringSubmatchIndex(head); at != nil && text.TrailingNumbers(head[:at[2]]) <= 1 {
		return head[:at[2]], strings.Fields(head[at[3]:])
	}
	return splitAtNumber(head)
}

func splitAtNumber(head string) (string, []string) {
	words := strings.Fields(head)
	for i := 1; i < len(words); i++ {
		if text.IsSignedDigits(words[i]) && (i+1 == len(words) || text.IsSignedDigits(words[i+1])) {
			return strings.Join(words[:i], " "), words[i:]
		}
	}
	return head, nil
}

func scanWith(content string, split nameSplitter, n *flaw.Notes) (*tshDivision, error) {
	d, rated := &tshDivision{off: map[int]int{}}, 0
	for number, line := range text.NumberedLines(content) {
		line = strings.TrimSpace(line)
		if line[0] == '#' {
			continue
		}
		if len(d.Rows) == model.MaxDivisionPlayers {
			return nil, flaw.AtLine(number, text.ErrDivisionTooBig)
		}
		head, rest, _ := strings.Cut(line, ";")
		name, numbers := split(head)
		if len(numbers) > model.MaxRounds+1 {
			return nil, flaw.AtLine(number, text.ErrTooManyRounds)
		}
		l := playerLine{row: grid.Row{Line: number, Player: playerNamed(name)}, notes: n}
		if l.readRatingAndOpponents(numbers) {
			rated++
		}
		l.readFields(rest)
		d.add(&l)
	}
	switch {
	case len(d.Rows) == 0:
		return nil, errors.New("it has no players")
	case 2*rated < len(d.Rows):
		return nil, errors.New("it is not a tsh division, whose lines have a name, a rating, opponents and then scores")
	}
	return d, nil
}

func (d *tshDivision) add(l *playerLine) {
	if l.row.Player.Withdrawn {
		d.off[len(d.Rows)] = l.off
	}
	d.Rows = append(d.Rows, l.row)
}

// idSuffix is a player's ID at NASPA, or with XT at cross-tables.
var idSuffix = regexp.MustCompile(`^(.*\S) *: *([A-Za-z]{2}\d{4,8})$`)

func playerNamed(written string) model.Player {
	name := model.CleanText(written)
	if match := idSuffix.FindStringSubmatch(name); match != nil {
		return model.Player{Name: match[1], Membership: strings.ToUpper(match[2])}
	}
	return model.Player{Name: name}
}

// playerLine reads one player's line.
type playerLine struct {
	row   grid.Row
	off   int
	notes *flaw.Notes
}

func (l *playerLine) warn(format string, args ...any) {
	l.notes.Add(l.row.Line, "%s: "+format, append([]any{text.Cut(l.row.Player.Name, model.MaxNameLength)}, args...)...)
}

// value reads one number of a list. It returns false if that is unknown or out of range.
func (l *playerLine) value(word, what string, least, most int) (int, bool) {
	if word == unknown {
		return 0, false
	}
	value, err := strconv.Atoi(word)
	if err != nil || value < least || value > most {
		l.warn("%s is not %s from %d to %d, and is left out", text.Quoted(word), what, least, most)
		return 0, false
	}
	return value, true
}

func (l *playerLine) readRatingAndOpponents(numbers []string) bool {
	if len(numbers) == 0 {
		l.warn("the line has no rating")
		return false
	}
	rating, _, _ := strings.Cut(numbers[0], "+")
	rating, _, _ = strings.Cut(rating, ".")
	l.row.Player.Rating, _ = l.value(rating, "a rating", 0, model.MaxRating)
	l.row.Cells = make([]grid.Cell, len(numbers)-1)
	for r, word := range numbers[1:] {
		if opponent, ok := l.value(word, "an opponent", 0, model.MaxDivisionPlayers); ok {
			l.row.Cells[r] = grid.Cell{Kind: grid.Open, Opponent: opponent}
		}
	}
	return true
}

func (l *playerLine) readFields(fields string) {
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

func (l *playerLine) readScores(words []string) {
	for r, word := range words {
		if word == unknown {
			continue
		}
		if r >= len(l.row.Cells) {
			l.warn("the scores from round %d on have no opponents, and are left out", r+1)
			return
		}
		if l.row.Cells[r].Kind == grid.Blank {
			l.warn("the score %s in round %d has no opponent, and is left out", text.Quoted(word), r+1)
			continue
		}
		c, least, most := &l.row.Cells[r], model.MinScore, model.MaxScore
		if c.Opponent == 0 {
			least, most = -maxMargin, maxMargin
		}
		if score, ok := l.value(word, "a score", least, most); ok {
			c.Kind, c.Score = grid.Scored, score
		}
	}
}

// readField reads a field that follows the scores. Wallchart writes fullname, membership and
// standby, and tsh keeps them unchanged.
func (l *playerLine) readField(key string, words []string) {
	if len(words) == 0 && slices.Contains([]string{"lifeg", "fullname", "membership", "standby"}, key) {
		return
	}
	p, byRound := &l.row.Player, words[:min(len(words), len(l.row.Cells))]
	fit := func() string { return text.Fit(strings.Join(words, " "), l.row.Line, l.notes) }
	switch key {
	case "team":
		p.Team = fit()
	case "class":
		p.Class = fit()
	case "fullname":
		p.Name = fit()
	case "membership":
		p.Membership = fit()
	case "lifeg":
		p.Career.Games, p.Career.GamesKnown = l.value(words[0], "a number of games", 0, model.MaxCareerGames)
	case "standby":
		p.StandBy, p.Withdrawn = true, false
	case "off":
		p.Withdrawn = true
		if len(words) > 0 {
			l.off, _ = l.value(words[0], "a spread", -maxMargin, maxMargin)
		}
	case "p12":
		for r, word := range byRound {
			l.row.Cells[r].Starts = word == "1"
		}
	case "board":
		for r, word := range byRound {
			l.row.Cells[r].Table, _ = l.value(word, "a table", 0, text.MaxImportedTable)
		}
	case "penalty":
		l.row.Penalties = make([]int, min(len(words), model.MaxRounds))
		for r := range l.row.Penalties {
			l.row.Penalties[r], _ = l.value(words[r], "a penalty", -maxMargin, maxMargin)
		}
	default:
		if text.IsSignedDigits(key) && !slices.ContainsFunc(words, func(word string) bool { return !text.IsSignedDigits(word) }) {
			l.warn("numbers that do not follow the first semicolon are not scores, and are left out")
		}
	}
}
