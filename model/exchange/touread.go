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

var (
	touEndLine    = regexp.MustCompile(`(?i)^\*+\s*END\s*OF\s*FILE`)
	touWhiteSpace = strings.NewReplacer("\x00", " ", "\t", " ", "\u00a0", " ")
)

func scanTOU(text string, t *model.Tournament, n *notes) (divisions []*touDivision, err error) {
	headed, ended, players := false, false, 0
	for number, line := range numberedLines(touWhiteSpace.Replace(text)) {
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

// settle turns the cells as written into scores, awards and margins. It reports
// whether any margin had to be taken from the settings.
func (d *touDivision) settle(settings *model.Settings, n *notes) (marginsAssumed bool) {
	notPlayed := func(c gridCell) gridCell {
		switch c.award {
		case model.Win:
			marginsAssumed = true
			return unplayed(model.Win, settings.ByeMargin)
		case model.Tie:
			return unplayed(model.Neutral, 0)
		default:
			marginsAssumed = true
			return unplayed(model.Loss, -settings.AbsentMargin)
		}
	}
	for i, row := range d.rows {
		for r, c := range row.cells {
			switch {
			case c.kind == blankCell:
			case c.opponent == 0 && c.score == 0 && c.award == model.Loss:
				row.cells[r] = gridCell{}
			case c.opponent == 0 || c.opponent == i+1:
				row.cells[r] = notPlayed(c)
			}
		}
	}
	d.settleOneSided(n, func(c gridCell) gridCell {
		if c.score == 0 && c.award == model.Loss {
			return gridCell{}
		}
		return notPlayed(c)
	})
	rounds := d.square()
	for i := range d.rows {
		for r := range rounds {
			if other := d.facing(i, r); other != nil && other.opponent < d.rows[i].cells[r].opponent {
				d.settleGame(i, r, n)
			}
		}
	}
	return d.fillBlanks(rounds, settings, n) || marginsAssumed
}

// settleGame takes the win flags off a game's scores. The flags are tried first,
// since only they can tell a winning 1,050 or −10 from a flag on 50 or 990.
func (d *touDivision) settleGame(i, r int, n *notes) {
	row, a, b := &d.rows[i], &d.rows[i].cells[r], d.facing(i, r)
	high, low := a, b
	if writtenScore(b) > writtenScore(a) {
		high, low = b, a
	}
	top, bottom := writtenScore(high), writtenScore(low)
	switch {
	case top == 0 && bottom == 0:
		a.kind, b.kind = openCell, openCell
	case top-touWin > bottom:
		high.score, low.score = top-touWin, bottom
	case top == touWin && bottom == 0:
		*high, *low = unplayed(model.Win, 0), unplayed(model.Loss, 0)
		n.add(row.line, "%s, round %d: the game has a winner and no scores, so it is read as not played", row.player.Name, r+1)
	case top != bottom || high.award != model.Tie:
		n.add(row.line, "%s, round %d: the win flag contradicts the scores %d–%d, which are believed", row.player.Name, r+1, a.score, b.score)
	}
}

func writtenScore(c *gridCell) int { return c.score + touFlag(c.award) }

func touFlag(award model.Award) int {
	switch award {
	case model.Win:
		return touWin
	case model.Tie:
		return touTie
	default:
		return 0
	}
}

// fillBlanks settles the rounds that a row says nothing about. Missing a round
// that most of the field had is an absence, and missing any other, such as a
// final, costs nothing. It reports whether there was an absence.
func (d *touDivision) fillBlanks(rounds int, settings *model.Settings, n *notes) (absences bool) {
	var general []int
	isGeneral := make([]bool, rounds)
	for r := range rounds {
		filled := 0
		for i := range d.rows {
			if d.rows[i].cells[r].kind != blankCell {
				filled++
			}
		}
		if isGeneral[r] = 2*filled > len(d.rows); isGeneral[r] {
			general = append(general, r)
		} else {
			n.add(d.line, "only %d of %d players have a round %d: it is neither a win nor a loss for the rest", filled, len(d.rows), r+1)
		}
	}
	for i := range d.rows {
		row := &d.rows[i]
		if row.player.Withdrawn = row.hasLeft(general); row.player.Withdrawn {
			n.add(row.line, "%s did not play to the end, and is marked as withdrawn", row.player.Name)
		}
		var missed []int
		for r, c := range row.cells {
			if c.kind == blankCell && isGeneral[r] {
				row.cells[r] = unplayed(settings.AbsentAward, -settings.AbsentMargin)
				missed = append(missed, r+1)
			} else if c.kind == blankCell {
				row.cells[r] = unplayed(model.Neutral, 0)
			}
		}
		if missed != nil {
			absences = true
			n.add(row.line, "%s has nothing for %s, and is read as absent", row.player.Name, roundList(missed))
		}
	}
	return absences
}

// hasLeft reports whether the row lacks the last of the rounds, or was absent
// from the last two. One absence alone may be how the director gave a bye.
func (row *gridRow) hasLeft(rounds []int) bool {
	missed := 0
	for _, r := range rounds[max(0, len(rounds)-2):] {
		if c := row.cells[r]; c.kind == unplayedCell && c.award == model.Loss {
			missed++
		}
	}
	return missed == 2 || len(rounds) > 0 && row.cells[rounds[len(rounds)-1]].kind == blankCell
}
