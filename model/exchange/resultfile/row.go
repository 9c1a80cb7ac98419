package resultfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/listings"
)

// gameRow is one row of a results file. Its division and its game's player IDs are set by recorder.place.
type gameRow struct {
	line, round  int
	divisionName string
	division     *model.Division
	names, teams [2]string
	game         model.Game
	// scored and awarded say whether the row itself gave scores and awards.
	scored, awarded bool
	adjustments     [2]model.Adjustment
}

var roundPrefix = regexp.MustCompile(`(?i)^(?:round|rd|r)\.? ?`)

func (c *gameColumns) parse(row sheet.Row, settings *model.Settings, n *flaw.Notes) (gameRow, error) {
	g := gameRow{line: row.Line, divisionName: row.Cell(c.division)}
	if row.Cell(c.round) == "" {
		return g, errors.New("the round is missing")
	}
	var ok bool
	g.round, ok = text.ParseWhole(roundPrefix.ReplaceAllString(row.Cell(c.round), ""))
	if !ok || g.round < 1 || g.round > model.MaxRounds {
		return g, fmt.Errorf("%s is not a round from 1 to %d", text.Quoted(row.Cell(c.round)), model.MaxRounds)
	}
	if table := row.Cell(c.table); !text.IsNothing(table) {
		g.game.Table, ok = text.ParseWhole(table)
		if !ok || g.game.Table < 0 || g.game.Table > text.MaxImportedTable {
			return g, fmt.Errorf("%s is not a table number", text.Quoted(table))
		}
	}
	var scores [2]string
	for i := range g.names {
		if name := row.Cell(c.player[i]); !text.IsNothing(name) && !model.NamesNobody(name) {
			g.names[i], g.teams[i] = name, text.Fit(row.Cell(c.team[i]), row.Line, n)
		}
		if score := row.Cell(c.score[i]); !text.IsNothing(score) {
			g.game.Seats[i].Score, ok = text.ParseWhole(score)
			if !ok {
				return g, fmt.Errorf("%s is not a score", text.Quoted(score))
			}
			scores[i] = score
		}
	}
	if g.names[0] == "" && !text.IsNothing(row.Cell(c.player[0])) {
		slices.Reverse(g.names[:])
		slices.Reverse(g.teams[:])
		slices.Reverse(scores[:])
		slices.Reverse(g.game.Seats[:])
	}
	if text.IsNothing(row.Cell(c.outcome)) {
		g.readPlaceholders(&scores, !text.IsNothing(row.Cell(c.player[0])) && !text.IsNothing(row.Cell(c.player[1])), n)
	}
	if err := g.settleOutcome(row.Cell(c.outcome), scores, settings); err != nil {
		return g, err
	}
	if seats := g.game.Seats; c.winnerFirst && g.game.Outcome == model.Played && seats[0].Score < seats[1].Score {
		return g, fmt.Errorf("the winner, %s, has the lower score: %d to %d", g.names[0], seats[0].Score, seats[1].Score)
	}
	if err := g.readStarter(row.Cell(c.starts)); err != nil {
		return g, err
	}
	if err := g.readExtras(c, row); err != nil {
		return g, err
	}
	return g, g.readAwards([2]string{row.Cell(c.award[0]), row.Cell(c.award[1])})
}

func (g *gameRow) settleOutcome(stated string, scores [2]string, settings *model.Settings) error {
	game, outcome := &g.game, model.Outcome(sheet.HeadingKey(stated))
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
		game.Outcome, game.Table = model.Absent, 0
		if !g.scored {
			game.Seats = settings.NewAbsence(0).Seats
			return nil
		}
	case !paired && (outcome == model.Bye || outcome == ""):
		game.Outcome, game.Table = model.Bye, 0
		if !g.scored {
			game.Seats[0].Score = settings.ByeMargin
		}
		if !g.scored || outcome == "" {
			game.Seats[0].Award = settings.ByeAward()
			return nil
		}
	default:
		return fmt.Errorf("the outcome %s does not fit the row: “played” and “forfeit” have two players and two scores, “pending” two players, and “bye” and “absent” one",
			text.Quoted(stated))
	}
	for i := range game.Seats {
		if g.names[i] != "" {
			game.Seats[i].Award = listings.UsualAward(game.Outcome, game.Seats[i].Score)
		}
	}
	return nil
}

func (g *gameRow) readStarter(starts string) error {
	seat, numbered := text.ParseWhole(starts)
	if !numbered {
		seat = 1 + slices.IndexFunc(g.names[:], func(name string) bool { return model.NameKey(name) == model.NameKey(starts) })
	}
	switch {
	case text.IsNothing(starts) || g.names[1] == "" || numbered && seat == 0:
	case seat == 1 || seat == 2:
		g.game.Starts = model.Starter(seat)
	default:
		return fmt.Errorf("“starts” is 1, 2 or empty, not %s", text.Quoted(starts))
	}
	return nil
}

func (g *gameRow) readAwards(awards [2]string) error {
	for i, word := range awards {
		award := model.Award(strings.ToLower(word))
		switch {
		case text.IsNothing(word) || g.game.IsMeeting() || g.names[i] == "":
			continue
		case award == listings.NoAward:
			award = model.Neutral
		case award != model.Win && award != model.Tie && award != model.Loss:
			return fmt.Errorf("an award is win, tie, loss or none, not %s", text.Quoted(word))
		}
		g.game.Seats[i].Award, g.awarded = award, true
	}
	return nil
}

// readPlaceholders interprets two kinds of made-up score: 0–0 becomes a game not yet
// played, and the scores of a game against "Bye" become a margin.
func (g *gameRow) readPlaceholders(scores *[2]string, twoNames bool, n *flaw.Notes) {
	a, b := &g.game.Seats[0].Score, &g.game.Seats[1].Score
	switch {
	case scores[0] == "" || scores[1] == "" || g.names[0] == "":
	case g.names[1] != "" && *a == 0 && *b == 0:
		*scores = [2]string{}
		n.Add(g.line, "%s v %s is 0–0, which is read as not yet played", g.names[0], g.names[1])
	case g.names[1] == "" && twoNames && *b != 0:
		n.Add(g.line, "%s scores %d–%d against the bye, which is read as a margin of %+d", g.names[0], *a, *b, *a-*b)
		*a, *b = *a-*b, 0
	}
}

// readExtras reads each player's words, handicap and adjustment.
func (g *gameRow) readExtras(c *gameColumns, row sheet.Row) error {
	var starts [2]int
	for i := range g.names {
		seat, adjustment := &g.game.Seats[i], &g.adjustments[i]
		for column, number := range map[int]*int{c.wordScore[i]: &seat.WordScore, c.adjustment[i]: &adjustment.Spread, c.handicap[i]: &starts[i]} {
			if cell := row.Cell(column); !text.IsNothing(cell) {
				value, ok := text.ParseWhole(cell)
				if !ok || g.names[i] == "" {
					return fmt.Errorf("%s is not a player's word score, handicap or adjustment", text.Quoted(cell))
				}
				*number = value
			}
		}
		if word := row.Cell(c.word[i]); !text.IsNothing(word) {
			seat.Word = word
		}
		if cell := row.Cell(c.bingos[i]); !text.IsNothing(cell) {
			bingos, err := model.ParsePlays(cell)
			if err != nil {
				return err
			}
			seat.Plays = seat.With(bingos)
		}
		adjustment.Round, adjustment.Reason = g.round, cmp.Or(row.Cell(c.reason[i]), "From a results file")
	}
	g.game.Handicap = starts[0] - starts[1]
	return nil
}
