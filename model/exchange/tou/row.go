package tou

import (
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
