package exchange

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wallchart/model"
)

// A round takes a space, four columns of score and four of opponent.
const touScoreWidth, touRoundWidth = 5, 9

var (
	touNameSuffix = regexp.MustCompile(`\s*@\s*\d+$`)
	touGluedScore = regexp.MustCompile(`^(\D{17,}[^\d\s@+-])(\d{3,4}[ +])`)
	touStartMark  = regexp.MustCompile(`\+ *`)
)

// parseTOURow reads a player's row. Each cell's award is its win flag.
func parseTOURow(number int, line string, n *notes) (gridRow, error) {
	name, words, ok := splitByColumn(line)
	if !ok {
		name, words = splitByWord(line)
	}
	if len(words) > 2*model.MaxRounds {
		return gridRow{}, errTooManyRounds
	}
	name = model.CleanText(name)
	if suffix := touNameSuffix.FindString(name); suffix != "" {
		name = strings.TrimSuffix(name, suffix)
		n.add(number, "%s is dropped from the name of %s", quoted(suffix), name)
	}
	row := gridRow{line: number, player: model.Player{Name: name}, cells: make([]gridCell, 0, len(words)/2)}
	for pair := range slices.Chunk(words, 2) {
		cell, ok := parseTOUCell(pair)
		if !ok {
			n.add(number, "%s, round %d: %s is not a score and an opponent", name, len(row.cells)+1, quoted(strings.Join(pair, " ")))
		}
		row.cells = append(row.cells, cell)
	}
	return row, nil
}

// splitByColumn splits a row that keeps exactly to its columns, where a name may
// hold numbers and a score may touch its opponent.
func splitByColumn(line string) (name string, words []string, ok bool) {
	name = cut(line, touNameWidth)
	runes := []rune(strings.TrimRight(line, " "))
	if len(runes) <= touNameWidth {
		return name, nil, utf8.RuneCountInString(line) == touNameWidth && len(runes) < touNameWidth
	}
	rest := string(runes[touNameWidth:])
	if len(rest)%touRoundWidth != 0 || runes[touNameWidth-1] != ' ' && trailingNumbers(name) > 1 {
		return "", nil, false
	}
	words = make([]string, 0, 2*len(rest)/touRoundWidth)
	for ; rest != ""; rest = rest[touRoundWidth:] {
		score, opponent := strings.TrimLeft(rest[:touScoreWidth], " "), strings.TrimLeft(rest[touScoreWidth:touRoundWidth], " ")
		if rest[0] != ' ' || !isSignedDigits(score) || !isSignedDigits(opponent) {
			return "", nil, false
		}
		words = append(words, score, opponent)
	}
	return name, words, true
}

// splitByWord splits a row that is out of column. The name runs to the first number.
func splitByWord(line string) (name string, words []string) {
	words = strings.Fields(touStartMark.ReplaceAllString(touGluedScore.ReplaceAllString(line, "$1 $2"), " +"))
	first := slices.IndexFunc(words, isSignedDigits)
	if first < 0 {
		return line, nil
	}
	if (len(words)-first)%2 == 1 && len(words[first]) <= 2 && (first+1 == len(words) || len(words[first+1]) > 2 && words[first+1][0] != '+') {
		first++ // a number that tells namesakes apart
	}
	return strings.Join(words[:first], " "), words[first:]
}

func isSignedDigits(word string) bool {
	return strings.Trim(word, "+-0123456789") == "" && strings.Trim(word, "+-") != ""
}

func trailingNumbers(text string) int {
	count := 0
	for _, word := range slices.Backward(strings.Fields(text)) {
		if !isSignedDigits(word) {
			break
		}
		count++
	}
	return count
}

func parseTOUCell(pair []string) (gridCell, bool) {
	if len(pair) < 2 {
		return gridCell{}, false
	}
	opponent, err := strconv.Atoi(pair[1])
	if err != nil || opponent < 0 {
		return gridCell{}, false
	}
	cell := gridCell{kind: scoredCell, opponent: opponent, starts: pair[1][0] == '+', award: model.Loss}
	written, flag := pair[0], 0
	if len(written) > 2 && written[1] == '-' { // a flag before a negative score, as in 2-10
		written, flag = written[1:], int(written[0]-'0')
	}
	if cell.score, err = strconv.Atoi(written); err != nil {
		return gridCell{}, false
	}
	if cell.score > 0 {
		flag = min(cell.score/touTie, 2)
		cell.score -= flag * touTie
	}
	if flag > 2 || model.CheckScore(cell.score) != nil {
		return gridCell{}, false
	}
	cell.award = [...]model.Award{model.Loss, model.Tie, model.Win}[flag]
	return cell, true
}
