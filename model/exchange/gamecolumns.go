package exchange

import (
	"errors"
	"slices"
	"strings"
)

// gameColumns are the positions of a results file's columns, -1 where absent.
type gameColumns struct {
	division, round, table, starts, outcome int
	player, score, award                    [2]int
	// winnerFirst is set when the players are headed Winner and Loser.
	winnerFirst bool
}

func findGameColumns(headings []string) gameColumns {
	keys := make([]string, len(headings))
	for i, heading := range headings {
		keys[i] = headingKey(heading)
	}
	// Each column is taken once, so "Score" twice is the two scores in order.
	take := func(wordings string) int {
		for wording := range strings.FieldsSeq(wordings) {
			if at := slices.Index(keys, wording); at >= 0 {
				keys[at] = ""
				return at
			}
		}
		return -1
	}
	c := gameColumns{
		division: take("division div section"), round: take("round rd rnd roundno roundnumber game"),
		table: take("table board tableno"), starts: take("starts"), outcome: take("outcome"),
		award: [2]int{take("award1"), take("award2")},
	}
	c.player[0] = take("player1 playerone playera name1 player1name p1 firstplayer player name")
	if c.winnerFirst = c.player[0] < 0; c.winnerFirst {
		c.player = [2]int{take("winner winnername"), take("loser losername")}
		c.score = [2]int{take("winnerscore winnersscore winningscore score1 score"), take("loserscore losersscore losingscore score2 score")}
		return c
	}
	c.player[1] = take("player2 playertwo playerb name2 player2name p2 secondplayer opponent player name")
	c.score[0] = take("score1 player1score scoreone scorea p1score points1 playerscore score")
	c.score[1] = take("score2 player2score scoretwo scoreb p2score points2 opponentscore oppscore score")
	return c
}

func gamesHeaderScore(cells []string) int {
	c := findGameColumns(cells)
	if c.player[0] < 0 || c.player[1] < 0 || c.round < 0 && c.score[1] < 0 {
		return 0
	}
	return 2
}

// check refuses a header under which results would be lost or misplaced.
func (c *gameColumns) check(headings []string, rows []sheetRow, n *notes) error {
	if c.round < 0 {
		return errors.New("the header has no “round” column")
	}
	if c.score[0] >= 0 && c.score[1] >= 0 {
		return nil
	}
	for i, heading := range headings {
		if i != c.round && i != c.table && slices.ContainsFunc(rows, func(row sheetRow) bool { return isLikelyRating(row.cell(i)) }) {
			if c.winnerFirst || c.score[0] >= 0 || c.score[1] >= 0 || !strings.Contains(headingKey(heading), "rating") {
				return errors.New("the header needs two columns of scores, such as “score1” and “score2”")
			}
		}
	}
	n.add(0, "there are no columns of scores, so the rows are read as pairings")
	return nil
}

// isRemark reports whether a row is a total or a note, with no game in it.
func (c *gameColumns) isRemark(row sheetRow) bool {
	if row.cell(c.player[0]) != "" && row.cell(c.player[1]) != "" {
		return false
	}
	return len(row.cells) == 1 || summaryRow.MatchString(row.cells[0])
}
