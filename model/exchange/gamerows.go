package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
)

const maxGameRows = 400_000

var gamesSheet = sheetKind{
	headerScore: gamesHeaderScore, maxRows: maxGameRows,
	tooManyRows: fmt.Errorf("it has more than the limit of %d rows", maxGameRows),
}

// gameRow is one row of a results file. Its game has no player IDs yet.
type gameRow struct {
	line, round int
	division    string
	names       [2]string
	game        model.Game
	// scored and awarded say whether the row itself gave scores and awards.
	scored, awarded bool
}

func parseGameRows(data []byte, settings *model.Settings, n *notes) ([]gameRow, error) {
	s, err := parseSheet(data, gamesSheet, n)
	if err != nil {
		return nil, err
	}
	header, _ := s.header()
	if header < 0 {
		return nil, errors.New("it has no header for games, such as “round, player1, score1, player2, score2” or “Winner, Loser, Winner Score, Loser Score, Round”")
	}
	headings := s.rows[header].cells
	columns := findGameColumns(headings)
	if err := columns.check(headings, s.rows[header+1:], n); err != nil {
		return nil, atLine(s.rows[header].line, err)
	}
	rows := make([]gameRow, 0, len(s.rows))
	var faults faultList
	for _, row := range s.rows[header+1:] {
		if slices.Equal(row.cells, headings) {
			continue
		}
		if columns.isRemark(row) {
			n.add(row.line, "%s is not a game, and is left out", quoted(strings.Join(row.cells, " ")))
			continue
		}
		game, err := columns.parse(row, settings)
		faults.add(row.line, err)
		rows = append(rows, game)
	}
	if len(rows) == 0 {
		return nil, errors.New("it has no games")
	}
	return rows, faults.err()
}

var roundPrefix = regexp.MustCompile(`(?i)^(?:round|rd|r)\.? ?`)

func (c *gameColumns) parse(row sheetRow, settings *model.Settings) (gameRow, error) {
	g := gameRow{line: row.line, division: row.cell(c.division)}
	if row.cell(c.round) == "" {
		return g, errors.New("the round is missing")
	}
	var ok bool
	if g.round, ok = parseWhole(roundPrefix.ReplaceAllString(row.cell(c.round), "")); !ok || g.round < 1 || g.round > model.MaxRounds {
		return g, fmt.Errorf("%s is not a round from 1 to %d", quoted(row.cell(c.round)), model.MaxRounds)
	}
	if table := row.cell(c.table); !isNothing(table) {
		if g.game.Table, ok = parseWhole(table); !ok || g.game.Table < 0 || g.game.Table > maxImportedTable {
			return g, fmt.Errorf("%s is not a table number", quoted(table))
		}
	}
	var scores [2]string
	for i := range g.names {
		if name := row.cell(c.player[i]); !isNothing(name) && !strings.EqualFold(strings.Trim(name, "()"), "bye") {
			g.names[i] = name
		}
		if score := row.cell(c.score[i]); !isNothing(score) {
			if g.game.Seats[i].Score, ok = parseWhole(score); !ok {
				return g, fmt.Errorf("%s is not a score", quoted(score))
			}
			scores[i] = score
		}
	}
	if err := g.settleOutcome(row.cell(c.outcome), scores, settings); err != nil {
		return g, err
	}
	if seats := g.game.Seats; c.winnerFirst && g.game.Outcome == model.Played && seats[0].Score < seats[1].Score {
		return g, fmt.Errorf("the winner, %s, has the lower score: %d to %d", g.names[0], seats[0].Score, seats[1].Score)
	}
	if err := g.readStarter(row.cell(c.starts)); err != nil {
		return g, err
	}
	return g, g.readAwards([2]string{row.cell(c.award[0]), row.cell(c.award[1])})
}

func (g *gameRow) settleOutcome(stated string, scores [2]string, settings *model.Settings) error {
	game, outcome := &g.game, model.Outcome(headingKey(stated))
	paired, both := g.names[1] != "", scores[0] != "" && scores[1] != ""
	g.scored = scores[0] != "" || scores[1] != ""
	switch {
	case g.names[0] == "":
		return errors.New("the first player is missing")
	case paired && g.scored && !both:
		return fmt.Errorf("the game of %s and %s has only one score", g.names[0], g.names[1])
	case !paired && game.Seats[1].Score != 0:
		return fmt.Errorf("%s has no opponent, but there is a second score: a bye has only its margin", g.names[0])
	case paired && !both && (outcome == "" || outcome == model.Pending):
		game.Outcome = model.Pending
	case paired && both && outcome == model.Forfeit:
		game.Outcome = model.Forfeit
	case paired && both && (outcome == "" || outcome == model.Played || outcome == model.Pending):
		game.Outcome = model.Played
		return cmp.Or(model.CheckScore(game.Seats[0].Score), model.CheckScore(game.Seats[1].Score))
	case !paired && (outcome == model.Absent || outcome == "" && game.Seats[0].Score < 0):
		if game.Outcome, game.Table = model.Absent, 0; !g.scored {
			game.Seats = settings.NewAbsence(0).Seats
			return nil
		}
	case !paired && (outcome == model.Bye || outcome == ""):
		if game.Outcome, game.Table = model.Bye, 0; !g.scored {
			game.Seats[0].Score = settings.ByeMargin
		}
	default:
		return fmt.Errorf("the outcome %s does not fit the row: “played” and “forfeit” have two players and two scores, “pending” two players, and “bye” and “absent” one", quoted(stated))
	}
	for i := range game.Seats {
		if g.names[i] != "" {
			game.Seats[i].Award = usualAward(game.Outcome, game.Seats[i].Score)
		}
	}
	return nil
}

func (g *gameRow) readStarter(starts string) error {
	seat, numbered := parseWhole(starts)
	if !numbered {
		seat = 1 + slices.IndexFunc(g.names[:], func(name string) bool { return model.NameKey(name) == model.NameKey(starts) })
	}
	switch {
	case isNothing(starts) || g.names[1] == "" || numbered && seat == 0:
	case seat == 1 || seat == 2:
		g.game.Starts = model.Starter(seat)
	default:
		return fmt.Errorf("“starts” is 1, 2 or empty, not %s", quoted(starts))
	}
	return nil
}

func (g *gameRow) readAwards(awards [2]string) error {
	for i, word := range awards {
		award := model.Award(strings.ToLower(word))
		switch {
		case isNothing(word) || g.game.IsMeeting() || g.names[i] == "":
			continue
		case award == noAward:
			award = model.Neutral
		case award != model.Win && award != model.Tie && award != model.Loss:
			return fmt.Errorf("an award is win, tie, loss or none, not %s", quoted(word))
		}
		g.game.Seats[i].Award, g.awarded = award, true
	}
	return nil
}
