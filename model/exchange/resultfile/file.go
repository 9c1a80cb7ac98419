// Package resultfile reads games from a CSV file or a workbook into a tournament, and writes them out again.
package resultfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
)

const maxGameRows = 400_000

var gamesSheet = sheet.Kind{
	HeaderScore: headings.ScoreResults, MaxRows: maxGameRows,
	TooManyRows: fmt.Errorf("it has more than the limit of %d rows", maxGameRows),
}

// Results is a file of games whose rows have not yet been interpreted.
type Results struct {
	// Headers are the file's headings, or "Column 1" and so on.
	Headers []string
	// Columns say what each column holds, from headings.ResultFields. The caller may change them.
	Columns []headings.Field

	name string
	// header is empty if the file has none.
	header sheet.Row
	rows   []sheet.Row
	notes  flaw.Notes
}

var errNoGamesHeader = errors.New("it has no header for games, such as “round, player1, score1, player2, score2” or “Winner, Loser, Winner Score, Loser Score, Round”")

// Read reads a CSV file or a workbook, whatever its columns are headed.
func Read(path string) (*Results, error) {
	r, err := text.ParseFile(path, parseResults)
	if err == nil {
		r.name = filepath.Base(path)
	}
	return r, err
}

func parseResults(data []byte) (*Results, error) {
	r := &Results{}
	s, err := sheet.Parse(data, gamesSheet, &r.notes)
	if err != nil {
		return nil, err
	}
	at, _ := s.Header()
	if at < 0 {
		at = unknownHeader(s.Rows)
	}
	r.rows = s.Rows[at+1:]
	if at >= 0 {
		r.header = s.Rows[at]
	}
	r.Headers = sheet.Headers(r.header.Cells, max(len(r.header.Cells), sheet.Width(r.rows)))
	r.Columns = headings.OfResults(r.Headers)
	return r, nil
}

// unknownHeader guesses the header of a file with no known headings: the widest row
// above the first that has a number. It returns -1 if there is none.
func unknownHeader(rows []sheet.Row) int {
	at, width := -1, 1
	for i, row := range rows[:min(len(rows), sheet.HeaderSearchRows)] {
		if len(row.Cells) > 2 && slices.ContainsFunc(row.Cells, text.IsSignedDigits) {
			break
		}
		if len(row.Cells) > width {
			at, width = i, len(row.Cells)
		}
	}
	return at
}

// Sample returns a column's first few values, for a preview.
func (r *Results) Sample(column int) string { return sheet.Sample(r.rows, column) }

// Understood reports whether the present Columns are enough to read the games.
func (r *Results) Understood() bool {
	columns := findGameColumns(r.Columns)
	return columns.check(r.Headers, r.rows, &flaw.Notes{}) == nil
}

func (r *Results) gameRows(settings *model.Settings, n *flaw.Notes) ([]gameRow, error) {
	*n = r.notes.Clone()
	columns := findGameColumns(r.Columns)
	if err := columns.check(r.Headers, r.rows, n); errors.Is(err, errNoGamesHeader) {
		return nil, err
	} else if err != nil {
		return nil, flaw.AtLine(r.header.Line, err)
	}
	headings.NoteUnused(r.Headers, r.Columns, r.rows, n)
	rows := make([]gameRow, 0, len(r.rows))
	var faults flaw.Faults
	for _, row := range r.rows {
		if slices.Equal(row.Cells, r.header.Cells) {
			continue
		}
		if columns.isRemark(row) {
			n.Add(row.Line, "%s is not a game, and is left out", text.Quoted(strings.Join(row.Cells, " ")))
			continue
		}
		game, err := columns.parse(row, settings, n)
		if r.header.Cells != nil && row.Overruns(r.header) && !slices.ContainsFunc(r.Columns[len(r.header.Cells):], headings.IsUsed) {
			err = errors.New("it has more cells than the header: remove the comma, or give its column a heading")
		}
		faults.Add(row.Line, err)
		rows = append(rows, game)
	}
	if len(rows) == 0 {
		return nil, errors.New("it has no games")
	}
	return rows, faults.Err()
}

// gameColumns are the positions of a results file's columns, -1 where absent.
type gameColumns struct {
	division, round, table, starts, outcome                         int
	player, score, award, word, wordScore, adjustment, reason, team [2]int
	bingos, handicap                                                [2]int
	// winnerFirst is set when the first player is headed Winner.
	winnerFirst bool
}

func findGameColumns(columns []headings.Field) gameColumns {
	at := func(field headings.Field) int { return slices.Index(columns, field) }
	both := func(fields [2]headings.Field) [2]int { return [2]int{at(fields[0]), at(fields[1])} }
	c := gameColumns{
		division: at(headings.Division), round: at(headings.Round), table: at(headings.Table),
		starts: at(headings.Starts), outcome: at(headings.Outcome),
		player: both(headings.Player), score: both(headings.Score), award: both(headings.Award),
		word: both(headings.Word), wordScore: both(headings.WordScore), bingos: both(headings.Bingos), handicap: both(headings.Handicap),
		adjustment: both(headings.Adjustment), reason: both(headings.Reason), team: both(headings.Side),
	}
	c.winnerFirst = c.player[0] < 0
	if c.winnerFirst {
		c.player[0] = at(headings.Winner)
	}
	return c
}

// check refuses a header under which results would be lost or misplaced.
func (c *gameColumns) check(headers []string, rows []sheet.Row, n *flaw.Notes) error {
	if c.player[0] < 0 || c.player[1] < 0 {
		return errNoGamesHeader
	}
	if c.round < 0 {
		return errors.New("the header has no “round” column")
	}
	if c.score[0] >= 0 && c.score[1] >= 0 {
		return nil
	}
	pairingsOnly := !c.winnerFirst && c.score[0] < 0 && c.score[1] < 0
	for i, title := range headers {
		isScore := func(row sheet.Row) bool { return text.IsLikelyRating(row.Cell(i)) }
		isRating := pairingsOnly && strings.Contains(sheet.HeadingKey(title), "rating")
		if i != c.round && i != c.table && !isRating && slices.ContainsFunc(rows, isScore) {
			return errors.New("the header needs two columns of scores, such as “score1” and “score2”")
		}
	}
	n.Add(0, "there are no columns of scores, so the rows are read as pairings")
	return nil
}

// isRemark reports whether a row is a total or a note, with no game in it.
func (c *gameColumns) isRemark(row sheet.Row) bool {
	if row.Cell(c.player[0]) != "" && row.Cell(c.player[1]) != "" {
		return false
	}
	return len(row.Cells) == 1 || sheet.Total.MatchString(row.Cells[0])
}
