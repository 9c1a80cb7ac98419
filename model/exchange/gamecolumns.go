package exchange

import (
	"errors"
	"slices"
	"strings"

	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
)

// What the columns of a results file hold. The paired ones are by seat.
const (
	fieldRound   Field = "Round"
	fieldTable   Field = "Table"
	fieldStarts  Field = "Who started"
	fieldOutcome Field = "Outcome"
	fieldWinner  Field = "Winner"
)

var (
	fieldPlayer     = [2]Field{"Player 1", "Player 2"}
	fieldScore      = [2]Field{"Score 1", "Score 2"}
	fieldAward      = [2]Field{"Award 1", "Award 2"}
	fieldWord       = [2]Field{"High word 1", "High word 2"}
	fieldWordScore  = [2]Field{"Word score 1", "Word score 2"}
	fieldAdjustment = [2]Field{"Adjustment 1", "Adjustment 2"}
	fieldReason     = [2]Field{"Reason 1", "Reason 2"}
)

// gameHeadings are the headingKeys of each field, the surest first, in the order
// to offer the fields. Each column is taken once, so "Score" twice is the two
// scores in order.
var gameHeadings = []struct {
	field Field
	keys  string
}{
	{fieldRound, "round rd rnd roundno roundnumber game"},
	{fieldPlayer[0], "player1 playerone playera name1 player1name p1 firstplayer player name yourname"},
	{fieldScore[0], "score1 player1score scoreone scorea p1score points1 playerscore yourscore winnerscore winnersscore winningscore score"},
	{fieldPlayer[1], "player2 playertwo playerb name2 player2name p2 secondplayer opponent opponentname opponentsname loser losername losersname player name"},
	{fieldScore[1], "score2 player2score scoretwo scoreb p2score points2 opponentscore opponentsscore oppscore loserscore losersscore losingscore score"},
	{fieldWinner, "winner winnername winnersname"},
	{FieldDivision, "division div section"}, {fieldTable, "table board tableno"}, {fieldStarts, "starts"}, {fieldOutcome, "outcome"},
	{fieldAward[0], "award1"}, {fieldAward[1], "award2"},
	{fieldWord[0], "word1"}, {fieldWordScore[0], "wordscore1"}, {fieldWord[1], "word2"}, {fieldWordScore[1], "wordscore2"},
	{fieldAdjustment[0], "adjustment1"}, {fieldReason[0], "adjustmentreason1"}, {fieldAdjustment[1], "adjustment2"}, {fieldReason[1], "adjustmentreason2"},
}

// fieldsOfGames says what each heading's column holds. A winner stands for the
// first player where there is none.
func fieldsOfGames(headings []string) []Field {
	keys, columns := make([]string, len(headings)), slices.Repeat([]Field{FieldIgnored}, len(headings))
	for i, heading := range headings {
		keys[i] = sheet.HeadingKey(heading)
	}
	for _, h := range gameHeadings {
		for wording := range strings.FieldsSeq(h.keys) {
			if at := slices.Index(keys, wording); at >= 0 {
				keys[at], columns[at] = "", h.field
				break
			}
		}
	}
	// Beside a loser, a column of names such as the sender's is not a player.
	first, second, winner := slices.Index(columns, fieldPlayer[0]), slices.Index(columns, fieldPlayer[1]), slices.Index(columns, fieldWinner)
	headed := func(column int, start string) bool {
		return column >= 0 && strings.HasPrefix(sheet.HeadingKey(headings[column]), start)
	}
	switch score := slices.Index(columns, fieldScore[0]); {
	case first >= 0 && winner >= 0 && (headed(second, "loser") || headed(score, "winn") && headed(second, "opp")):
		columns[first] = FieldIgnored
	case first >= 0 && headed(score, "winn"): // nothing says whose score it is
		columns[score] = FieldIgnored
	case first >= 0 && winner >= 0:
		columns[winner] = FieldIgnored
	}
	return columns
}

// gameColumns are the positions of a results file's columns, -1 where absent.
type gameColumns struct {
	division, round, table, starts, outcome                   int
	player, score, award, word, wordScore, adjustment, reason [2]int
	// winnerFirst is set when the first player is headed Winner.
	winnerFirst bool
}

func findGameColumns(columns []Field) gameColumns {
	at := func(field Field) int { return slices.Index(columns, field) }
	both := func(fields [2]Field) [2]int { return [2]int{at(fields[0]), at(fields[1])} }
	c := gameColumns{
		division: at(FieldDivision), round: at(fieldRound), table: at(fieldTable), starts: at(fieldStarts), outcome: at(fieldOutcome),
		player: both(fieldPlayer), score: both(fieldScore), award: both(fieldAward),
		word: both(fieldWord), wordScore: both(fieldWordScore), adjustment: both(fieldAdjustment), reason: both(fieldReason),
	}
	if c.winnerFirst = c.player[0] < 0; c.winnerFirst {
		c.player[0] = at(fieldWinner)
	}
	return c
}

func gamesHeaderScore(cells []string) int {
	c := findGameColumns(fieldsOfGames(cells))
	if c.player[0] < 0 || c.player[1] < 0 || c.round < 0 && c.score[1] < 0 {
		return 0
	}
	return 2
}

// check refuses a header under which results would be lost or misplaced.
func (c *gameColumns) check(headings []string, rows []sheet.Row, n *text.Notes) error {
	if c.player[0] < 0 || c.player[1] < 0 {
		return errNoGamesHeader
	}
	if c.round < 0 {
		return errors.New("the header has no “round” column")
	}
	if c.score[0] >= 0 && c.score[1] >= 0 {
		return nil
	}
	for i, heading := range headings {
		if i != c.round && i != c.table && slices.ContainsFunc(rows, func(row sheet.Row) bool { return isLikelyRating(row.Cell(i)) }) {
			if c.winnerFirst || c.score[0] >= 0 || c.score[1] >= 0 || !strings.Contains(sheet.HeadingKey(heading), "rating") {
				return errors.New("the header needs two columns of scores, such as “score1” and “score2”")
			}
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
	return len(row.Cells) == 1 || summaryRow.MatchString(row.Cells[0])
}
