package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

// ImportResults records the games of a CSV file or a workbook, and returns how
// many rows it took. With a division named, the rows of others are left out.
// Changing a known result needs correct, or fails with model.ErrHasResult.
// After an error, discard t.
func ImportResults(t *model.Tournament, path, division string, correct bool) (games int, warnings []Warning, err error) {
	file, err := ReadResults(path)
	if err != nil {
		return 0, nil, err
	}
	return file.Import(t, division, correct)
}

// Import records the games under the present Columns, as ImportResults does.
func (r *Results) Import(t *model.Tournament, division string, correct bool) (games int, warnings []Warning, err error) {
	var n text.Notes
	into := recorder{event: t, players: indexPlayers(t), correct: correct, notes: &n}
	if division != "" {
		if into.only = t.DivisionNamed(division); into.only == nil {
			return 0, nil, fmt.Errorf("there is no division named %s", division)
		}
	}
	rows, err := r.gameRows(&t.Settings, &n)
	if err != nil {
		return 0, nil, text.CannotRead(r.name, err)
	}
	if games, err = into.record(rows); err == nil && games == 0 {
		err = fmt.Errorf("it has no games of division %s", division)
	}
	if err != nil {
		return 0, nil, fmt.Errorf("nothing was taken from %s: %w", r.name, err)
	}
	for _, d := range t.Divisions {
		noteUnpaired(d, into.rounds[d], &n)
	}
	return games, warningsOf(&n), nil
}

// noteUnpaired names those whom the file left with no game, often for want of a
// row for the bye.
func noteUnpaired(d *model.Division, rounds []int, n *text.Notes) {
	for _, round := range rounds {
		switch unpaired := d.Unpaired(round); len(unpaired) {
		case 0:
		case 1:
			n.Add(0, "%s has no game in round %d: a bye is a row with no second player", unpaired[0].Name, round)
		default:
			n.Add(0, "%d players of division %s have no game in round %d yet", len(unpaired), d.Name, round)
		}
	}
}

// recorder enters the rows of a results file in a tournament.
type recorder struct {
	event   *model.Tournament
	players playerIndex
	// only is the one division wanted, or nil.
	only    *model.Division
	correct bool
	notes   *text.Notes
	// rounds are those that record has changed.
	rounds map[*model.Division][]int
}

type placedGame struct {
	*gameRow
	division *model.Division
}

func (r *recorder) record(rows []gameRow) (int, error) {
	games, err := r.place(rows)
	if err != nil {
		return 0, err
	}
	slices.SortStableFunc(games, func(a, b placedGame) int {
		return cmp.Or(cmp.Compare(a.division.ID, b.division.ID), cmp.Compare(a.round, b.round))
	})
	r.rounds = map[*model.Division][]int{}
	earlier := map[model.PlayerID]*gameRow{}
	for i, g := range games {
		if err := r.recordGame(g, earlier); err != nil {
			return 0, text.AtLine(g.line, err)
		}
		if i+1 == len(games) || games[i+1].division != g.division || games[i+1].round != g.round {
			grid.FreeSharedTables(g.division.Round(g.round).Games)
			g.division.Arrange(g.round)
			r.rounds[g.division] = append(r.rounds[g.division], g.round)
			clear(earlier)
		}
	}
	return len(games), nil
}

// recordGame is given the rows already recorded in the round, by player. Two
// rows that disagree are refused even when correcting.
func (r *recorder) recordGame(g placedGame, earlier map[model.PlayerID]*gameRow) error {
	first, second := g.game.Seats[0].Player, g.game.Seats[1].Player
	twin := cmp.Or(earlier[first], earlier[second])
	if g.game.Outcome != model.Pending {
		earlier[first], earlier[second] = g.gameRow, g.gameRow
		delete(earlier, 0)
	}
	if second == 0 {
		if known, err := g.division.FindGame(g.round, first, 0); err == nil && g.repeats(known) {
			return r.adjust(g)
		}
	}
	for _, doubt := range g.division.Doubts(g.round, g.game) {
		if doubt.Kind != model.Replaces {
			r.notes.Add(g.line, "check %s, round %d. %s", g.describe(), g.round, strings.TrimSuffix(doubt.Text, "."))
		}
	}
	err := g.division.Record(g.round, g.game, r.correct && twin == nil)
	if err != nil && twin != nil {
		name := g.names[1]
		if twin.game.SeatOf(first) >= 0 {
			name = g.names[0]
		}
		return fmt.Errorf("it disagrees with line %d about %s in round %d: %s here, but %s there", twin.line, name, g.round, g.describe(), twin.describe())
	} else if err != nil {
		return err
	}
	return r.adjust(g)
}

func (g *gameRow) describe() string {
	return g.game.Describe(func(id model.PlayerID) string { return g.names[max(0, g.game.SeatOf(id))] })
}

// repeats reports whether the row says nothing new about a bye or an absence,
// though it may leave out its margin or its award.
func (g *gameRow) repeats(known *model.Game) bool {
	return !g.awarded && known.Outcome == g.game.Outcome && (!g.scored || known.Seats[0].Score == g.game.Seats[0].Score)
}
