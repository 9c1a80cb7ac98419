// Package tou reads, checks and writes AuPair's .TOU file.
package tou

import (
	"cmp"
	"errors"
	"fmt"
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

const (
	// nameWidth is where a name is cut.
	nameWidth = 20
	wordWidth = 16
	// A score is written with winFlag added for a win and tieFlag for a tie.
	winFlag, tieFlag = 2000, 1000
	// endOfFile is the last line of a file.
	endOfFile = "*** END OF FILE ***"
)

// division is a division as read, its scores still carrying the win flag.
type division struct {
	grid.Grid
	highWord highWord
	// first is the line after the division's name, if it could be either the high
	// word or a player.
	first       string
	firstNumber int
}

// Parse reads a file's contents. The event takes fileName if it has no title.
func Parse(data []byte, fileName string, n *flaw.Notes) (*model.Tournament, error) {
	content, err := text.Decode(data, n)
	if err != nil {
		return nil, err
	}
	t := text.NewEvent(fileName)
	divisions, err := scan(content, t, n)
	if err != nil {
		return nil, err
	}
	marginsAssumed := false
	for _, division := range divisions {
		division.settleFirstLine(n)
		if len(division.Rows) == 0 {
			n.Add(division.Line, "division %s has no players, and is left out", text.Quoted(division.Name))
			continue
		}
		division.MarkDummies()
		if err := division.align(n); err != nil {
			return nil, flaw.AtLine(division.Line, fmt.Errorf("division %s: %w", text.Quoted(division.Name), err))
		}
		marginsAssumed = division.settle(&t.Settings, n) || marginsAssumed
		d, err := division.AddTo(t, n)
		if err != nil {
			return nil, err
		}
		division.highWord.addTo(d, n)
		division.Rows = nil // frees the cells, which take much memory in a large file
	}
	if len(t.Divisions) == 0 {
		return nil, errors.New("it has no players")
	}
	if marginsAssumed {
		n.Add(0, "a .TOU file gives no margin for a round not played, so a bye counts %+d and an absence %+d",
			t.Settings.ByeMargin, -t.Settings.AbsentMargin)
	}
	return t, nil
}

var (
	endLine     = regexp.MustCompile(`(?i)^\*+\s*END\s*OF\s*FILE`)
	datedHeader = regexp.MustCompile(`(?i)^\*[MAN] ?\d+[-./]\d+[-./]\d+`)
)

func scan(content string, t *model.Tournament, n *flaw.Notes) (divisions []*division, err error) {
	header, ended, players := "", false, 0
	isHeader := func(line string) bool {
		return line[0] == '*' && (datedHeader.MatchString(line) || len(header) > len("*M") && model.NameKey(line) == header)
	}
	for number, line := range text.NumberedLines(text.PlainSpaces.Replace(content)) {
		trimmed := strings.TrimSpace(line)
		switch {
		case ended && !isHeader(trimmed):
			n.Add(number, "this line and those after it follow the end of the file, and are left out")
			return divisions, nil
		case header == "":
			header = model.NameKey(trimmed)
			if trimmed[0] != '*' {
				return nil, errors.New("it is not an AuPair file, whose first line is *M, the date and the title")
			}
			readHeader(number, trimmed[1:], t, n)
		case trimmed[0] == '*' && endLine.MatchString(trimmed):
			ended = true
		case isHeader(trimmed): // Woogles repeats it before each division
			if ended = false; model.NameKey(trimmed) != header {
				n.Add(number, "this header has another date or title, but its divisions are read as part of the first event")
			}
		case trimmed[0] == '*':
			if len(divisions) == model.MaxDivisions {
				return nil, flaw.AtLine(number, text.ErrTooManyDivisions)
			}
			divisions = append(divisions, &division{Grid: grid.Grid{Name: model.CleanText(trimmed[1:]), Line: number}})
		default:
			if divisions == nil {
				n.Add(number, "no division is named before the first player")
				divisions = append(divisions, &division{})
			}
			division := divisions[len(divisions)-1]
			before := len(division.Rows)
			if err := division.scanLine(number, line, n); err != nil {
				return nil, flaw.AtLine(number, err)
			}
			players += len(division.Rows) - before
			if players > model.MaxPlayers {
				return nil, flaw.AtLine(number, text.ErrTooManyPlayers)
			}
		}
	}
	if header == "" {
		return nil, text.ErrEmpty
	}
	if !ended {
		n.Add(0, "the last line is not %s, so the file may have been cut short", endOfFile)
	}
	return divisions, nil
}

func readHeader(line int, header string, t *model.Tournament, n *flaw.Notes) {
	if header != "" && strings.ContainsRune("MANman", rune(header[0])) {
		t.Settings.RankByPoints = strings.EqualFold(header[:1], "A")
		header = header[1:]
	}
	t.Start, t.End, header = text.LeadingDates(strings.TrimSpace(header))
	if t.Start == "" {
		n.Add(line, "the header has no date in the form DD.MM.YYYY, so the event has none")
	}
	t.Name = cmp.Or(text.Fit(header, line, n), t.Name)
}

func (d *division) scanLine(number int, line string, n *flaw.Notes) error {
	if len(d.Rows) == 0 && d.first == "" && text.TrailingNumbers(line) <= mostHighWordNumbers {
		d.first, d.firstNumber = line, number
		return nil
	}
	if len(d.Rows) == model.MaxDivisionPlayers {
		return text.ErrDivisionTooBig
	}
	row, err := parseRow(number, line, n)
	d.Rows = append(d.Rows, row)
	return err
}

// A round takes a space, four columns of score and four of opponent.
const scoreWidth, roundWidth = 5, 9

var (
	nameSuffix = regexp.MustCompile(`\s*@\s*\d+$`)
	gluedScore = regexp.MustCompile(`^(\D{17,}[^\d\s@+-])(\d{3,4}[ +])`)
	startMark  = regexp.MustCompile(`\+ *`)
)

// parseRow reads a player's row. Each cell's award is its win flag.
func parseRow(number int, line string, n *flaw.Notes) (grid.Row, error) {
	name, words, ok := splitByColumn(line)
	if !ok {
		name, words = splitByWord(line)
	}
	if len(words) > 2*model.MaxRounds {
		return grid.Row{}, text.ErrTooManyRounds
	}
	name = model.CleanText(name)
	if suffix := nameSuffix.FindString(name); suffix != "" {
		name = strings.TrimSuffix(name, suffix)
		n.Add(number, "%s is dropped from the name of %s", text.Quoted(suffix), name)
	}
	row := grid.Row{Line: number, Player: model.Player{Name: name}, Cells: make([]grid.Cell, 0, len(words)/2)}
	for pair := range slices.Chunk(words, 2) {
		cell, ok := parseCell(pair)
		if !ok {
			n.Add(number, "%s, round %d: %s is not a score and an opponent",
				name, len(row.Cells)+1, text.Quoted(strings.Join(pair, " ")))
		}
		row.Cells = append(row.Cells, cell)
	}
	return row, nil
}

// splitByColumn splits a row that keeps exactly to its columns, where a name may
// hold numbers and a score may touch its opponent.
func splitByColumn(line string) (name string, words []string, ok bool) {
	name = text.Cut(line, nameWidth)
	runes := []rune(strings.TrimRight(line, " "))
	if len(runes) <= nameWidth {
		return name, nil, utf8.RuneCountInString(line) == nameWidth && len(runes) < nameWidth
	}
	rest := string(runes[nameWidth:])
	if len(rest)%roundWidth != 0 || runes[nameWidth-1] != ' ' && text.TrailingNumbers(name) > 1 {
		return "", nil, false
	}
	words = make([]string, 0, 2*len(rest)/roundWidth)
	for ; rest != ""; rest = rest[roundWidth:] {
		score, opponent := strings.TrimLeft(rest[:scoreWidth], " "), strings.TrimLeft(rest[scoreWidth:roundWidth], " ")
		if rest[0] != ' ' || !text.IsSignedDigits(score) || !text.IsSignedDigits(opponent) {
			return "", nil, false
		}
		words = append(words, score, opponent)
	}
	return name, words, true
}

// splitByWord splits a row that is out of column. The name runs to the first number.
func splitByWord(line string) (name string, words []string) {
	words = strings.Fields(startMark.ReplaceAllString(gluedScore.ReplaceAllString(line, "$1 $2"), " +"))
	first := slices.IndexFunc(words, text.IsSignedDigits)
	if first < 0 {
		return line, nil
	}
	if (len(words)-first)%2 == 1 && len(words[first]) <= 2 &&
		(first+1 == len(words) || len(words[first+1]) > 2 && words[first+1][0] != '+') {
		first++ // a number that tells namesakes apart
	}
	return strings.Join(words[:first], " "), words[first:]
}

func parseCell(pair []string) (grid.Cell, bool) {
	if len(pair) < 2 {
		return grid.Cell{}, false
	}
	opponent, err := strconv.Atoi(pair[1])
	if err != nil || opponent < 0 {
		return grid.Cell{}, false
	}
	cell := grid.Cell{Kind: grid.Scored, Opponent: opponent, Starts: pair[1][0] == '+', Award: model.Loss}
	written, flag := pair[0], 0
	if len(written) > 2 && written[1] == '-' { // a flag before a negative score, as in 2-10
		written, flag = written[1:], int(written[0]-'0')
	}
	cell.Score, err = strconv.Atoi(written)
	if err != nil {
		return grid.Cell{}, false
	}
	if cell.Score > 0 {
		flag = min(cell.Score/tieFlag, 2)
		cell.Score -= flag * tieFlag
	}
	if flag > 2 || model.CheckScore(cell.Score) != nil {
		return grid.Cell{}, false
	}
	cell.Award = [...]model.Award{model.Loss, model.Tie, model.Win}[flag]
	return cell, true
}
