package sheet

import (
	"errors"
	"regexp"
	"strings"

	"wallchart/model/exchange/internal/text"
)

// wholeLines is the delimiter of a list with one cell a line.
const wholeLines = '\n'

// maxQuotedBytes is how far a closing quotation mark is looked for.
const maxQuotedBytes = 8 << 10

var (
	delimiterHint = regexp.MustCompile(`(?i)^"?sep=.?"?[,;\t]*\n`)
	otherText     = regexp.MustCompile(`^\s*(?:<[!?a-zA-Z]|\{\s*"|\[\s*[{\["]|\*[MAN]\d)`)
	// proseComma is a comma of "Tan, Mei", "Mei Tan 1,850" or "Mei Tan, 1,850".
	proseComma = regexp.MustCompile(`(?m), +\pL|[ (\t;]\d,\d{3}\)? *$|^[^,;|\t\n]+, +(?:\d,)?\d{3,4} *$`)
)

func parseDelimited(content string, kind Kind) (*Sheet, error) {
	if otherText.MatchString(content[:min(len(content), 200)]) {
		return nil, errors.New("it is a web page, a data file or a whole event, not rows and columns")
	}
	if hint := delimiterHint.FindString(content); hint != "" {
		content = content[len(hint)-1:]
	}
	delimiter := chooseDelimiter(content, kind)
	s := &Sheet{kind: kind, byCommas: delimiter == ','}
	if err := s.split(content, delimiter); err != nil {
		return nil, err
	}
	if len(s.Rows) == 0 {
		return nil, text.ErrEmpty
	}
	return s, nil
}

// chooseDelimiter returns the delimiter that gives the best header, or else the one
// that splits the most lines.
func chooseDelimiter(content string, kind Kind) byte {
	content = strings.TrimLeft(content, "\n")
	content = content[:min(len(content), text.MaxLineBytes)]
	kind.MaxRows = HeaderSearchRows
	byHeader, bestScore := byte(wholeLines), 0
	byLines, mostLines := byte(wholeLines), 0
	for _, delimiter := range []byte{'\t', ';', ',', '|'} {
		sample := Sheet{kind: kind}
		_ = sample.split(content, delimiter) // the sample ends at its row limit
		if header, score := sample.Header(); score > bestScore && len(sample.Rows[header].Cells) > 1 {
			byHeader, bestScore = delimiter, score
		}
		if lines := linesSplitBy(delimiter, content); lines > mostLines {
			byLines, mostLines = delimiter, lines
		}
	}
	if bestScore > 0 {
		return byHeader
	}
	return byLines
}

func linesSplitBy(delimiter byte, content string) int {
	lines := 0
	for _, line := range text.NumberedLines(proseComma.ReplaceAllString(content, "")) {
		if strings.IndexByte(line, delimiter) >= 0 {
			lines++
		}
	}
	return lines
}

// split reads rows as encoding/csv would, except that a stray quotation mark is kept as
// text. encoding/csv would stop at it, or swallow the rows after it.
func (s *Sheet) split(text string, delimiter byte) error {
	var cells []string
	ends := string([]byte{delimiter, '\n'})
	for line, first := 1, 1; text != ""; {
		cell, length := quotedCell(text, ends)
		if length == 0 {
			length = strings.IndexAny(text, ends)
			if length < 0 {
				length = len(text)
			}
			cell = text[:length]
		}
		if len(cells) <= maxColumns || strings.TrimSpace(cell) != "" && len(cells) <= 2*maxColumns {
			cells = append(cells, withoutFormulaGuard(cell))
		}
		line += strings.Count(text[:length], "\n")
		endsRow := length >= len(text)-1 || text[length] == '\n'
		text = text[min(length+1, len(text)):]
		if endsRow {
			if err := s.add(first, cells); err != nil {
				return err
			}
			line++
			cells, first = cells[:0], line
		}
	}
	return nil
}

// quotedCell reads a cell in quotation marks from the start of text, and returns
// how much of text it took: 0 if there is no such cell.
func quotedCell(text, ends string) (cell string, length int) {
	body, opened := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !opened {
		body, opened = strings.CutPrefix(text, `="`) // Excel's way to keep a number as text
	}
	if !opened {
		return "", 0
	}
	for i := 0; i < min(len(body), maxQuotedBytes); i++ {
		if body[i] != '"' {
			continue
		}
		if strings.HasPrefix(body[i+1:], `"`) {
			i++
			continue
		}
		rest := strings.TrimLeft(body[i+1:], " ")
		if rest != "" && strings.IndexByte(ends, rest[0]) < 0 {
			break
		}
		return strings.ReplaceAll(body[:i], `""`, `"`), len(text) - len(rest)
	}
	return "", 0
}

// withoutFormulaGuard removes the apostrophe that an exported CSV file has before a formula.
func withoutFormulaGuard(cell string) string {
	if LooksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// LooksLikeFormula reports whether a spreadsheet would run text as a formula. It skips leading
// apostrophes, so that text which already has one gets another, and reads back unchanged.
func LooksLikeFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.IndexByte("=+-@", text[0]) >= 0
}
