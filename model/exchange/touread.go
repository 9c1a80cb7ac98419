package exchange

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"wallchart/model"
)

const (
	touNameWidth = 20
	touWordWidth = 16
	// A score is written with touWin added for a win and touTie for a tie.
	touWin, touTie = 2000, 1000
	touEnd         = "*** END OF FILE ***"
)

// touDivision is a division as read, its scores still carrying the win flag.
type touDivision struct {
	grid
	highWord highWord
}

func readTOU(path string, n *notes) (*model.Tournament, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	return parseTOU(text, stem(path), n)
}

func parseTOU(text, fileName string, n *notes) (*model.Tournament, error) {
	t := newEvent(fileName)
	divisions, err := scanTOU(text, t, n)
	if err != nil {
		return nil, err
	}
	marginsAssumed := false
	for _, division := range divisions {
		if len(division.rows) == 0 {
			n.add(division.line, "division %s has no players, and is left out", quoted(division.name))
			continue
		}
		marginsAssumed = division.settle(&t.Settings, n) || marginsAssumed
		d, err := division.addTo(t, n)
		if err != nil {
			return nil, err
		}
		division.highWord.addTo(d, n)
	}
	if len(t.Divisions) == 0 {
		return nil, errors.New("it has no players")
	}
	if marginsAssumed {
		n.add(0, "a .TOU file gives no margin for a round not played, so a bye counts %+d and an absence %+d", t.Settings.ByeMargin, -t.Settings.AbsentMargin)
	}
	return t, nil
}

var touEndLine = regexp.MustCompile(`(?i)^\*+\s*END\s*OF\s*FILE`)

func scanTOU(text string, t *model.Tournament, n *notes) (divisions []*touDivision, err error) {
	headed, ended, players := false, false, 0
	for number, line := range numberedLines(plainSpaces.Replace(text)) {
		trimmed := strings.TrimSpace(line)
		switch {
		case ended:
			n.add(number, "this line and those after it follow the end of the file, and are left out")
			return divisions, nil
		case !headed:
			if headed = true; trimmed[0] != '*' {
				return nil, errors.New("it is not an AuPair file, whose first line is *M, the date and the title")
			}
			readTOUHeader(number, trimmed[1:], t, n)
		case trimmed[0] == '*' && touEndLine.MatchString(trimmed):
			ended = true
		case trimmed[0] == '*':
			if len(divisions) == model.MaxDivisions {
				return nil, atLine(number, errTooManyDivisions)
			}
			divisions = append(divisions, &touDivision{grid: grid{name: model.CleanText(trimmed[1:]), line: number}})
		default:
			if divisions == nil {
				n.add(number, "no division is named before the first player")
				divisions = append(divisions, &touDivision{})
			}
			division := divisions[len(divisions)-1]
			before := len(division.rows)
			if err := division.scanLine(number, line, n); err != nil {
				return nil, atLine(number, err)
			}
			if players += len(division.rows) - before; players > model.MaxPlayers {
				return nil, atLine(number, errTooManyPlayers)
			}
		}
	}
	if !headed {
		return nil, errEmpty
	}
	if !ended {
		n.add(0, "the last line is not %s, so the file may have been cut short", touEnd)
	}
	return divisions, nil
}

func readTOUHeader(line int, header string, t *model.Tournament, n *notes) {
	if header != "" && strings.ContainsRune("MANman", rune(header[0])) {
		t.Settings.RankByPoints = strings.EqualFold(header[:1], "A")
		header = header[1:]
	}
	t.Start, t.End, header = leadingDates(strings.TrimSpace(header))
	if t.Start == "" {
		n.add(line, "the header has no date in the form DD.MM.YYYY, so the event has none")
	}
	t.Name = cmp.Or(n.fit(line, header), t.Name)
}

func (d *touDivision) scanLine(number int, line string, n *notes) error {
	if len(d.rows) == 0 && d.highWord.line == 0 && isHighWordLine(line) {
		d.highWord = parseHighWord(number, line)
		return nil
	}
	if len(d.rows) == model.MaxDivisionPlayers {
		return errDivisionTooBig
	}
	row, err := parseTOURow(number, line, n)
	d.rows = append(d.rows, row)
	return err
}
