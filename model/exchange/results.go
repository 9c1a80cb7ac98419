package exchange

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"wallchart/model"
)

// ImportResults records the games of a CSV file or a workbook, and returns how
// many rows it took. With a division named, the rows of others are left out.
// Changing a known result needs correct, or fails with model.ErrHasResult.
// After an error, discard t.
func ImportResults(t *model.Tournament, path, division string, correct bool) (games int, warnings []Warning, err error) {
	var n notes
	r := recorder{event: t, players: indexPlayers(t), correct: correct, notes: &n}
	if division != "" {
		if r.only = t.DivisionNamed(division); r.only == nil {
			return 0, nil, fmt.Errorf("there is no division named %s", division)
		}
	}
	rows, err := readGameRows(path, &t.Settings, &n)
	if err != nil {
		return 0, nil, cannotRead(path, err)
	}
	if games, err = r.record(rows); err == nil && games == 0 {
		err = fmt.Errorf("it has no games of division %s", division)
	}
	if err != nil {
		return 0, nil, fmt.Errorf("nothing was taken from %s: %w", filepath.Base(path), err)
	}
	for _, d := range t.Divisions {
		noteUnpaired(d, r.rounds[d], &n)
	}
	return games, n.list(), nil
}

// noteUnpaired names those whom the file left with no game, often for want of a
// row for the bye.
func noteUnpaired(d *model.Division, rounds []int, n *notes) {
	for _, round := range rounds {
		switch unpaired := d.Unpaired(round); len(unpaired) {
		case 0:
		case 1:
			n.add(0, "%s has no game in round %d: a bye is a row with no second player", unpaired[0].Name, round)
		default:
			n.add(0, "%d players of division %s have no game in round %d yet", len(unpaired), d.Name, round)
		}
	}
}

func readGameRows(path string, settings *model.Settings, n *notes) ([]gameRow, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return parseGameRows(data, settings, n)
}

// recorder enters the rows of a results file in a tournament.
type recorder struct {
	event   *model.Tournament
	players playerIndex
	// only is the one division wanted, or nil.
	only    *model.Division
	correct bool
	notes   *notes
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
			return 0, atLine(g.line, err)
		}
		if i+1 == len(games) || games[i+1].division != g.division || games[i+1].round != g.round {
			freeSharedTables(g.division.Round(g.round).Games)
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
			return nil
		}
	}
	err := g.division.Record(g.round, g.game, r.correct && twin == nil)
	if err != nil && twin != nil {
		return fmt.Errorf("it disagrees with line %d about round %d", twin.line, g.round)
	}
	return err
}

// repeats reports whether the row says nothing new about a bye or an absence,
// though it may leave out its margin or its award.
func (g *gameRow) repeats(known *model.Game) bool {
	return !g.awarded && known.Outcome == g.game.Outcome && (!g.scored || known.Seats[0].Score == g.game.Seats[0].Score)
}

// place finds each row's division and players.
func (r *recorder) place(rows []gameRow) ([]placedGame, error) {
	games := make([]placedGame, 0, len(rows))
	var faults faultList
	noted := map[string]bool{}
	for i := range rows {
		row := &rows[i]
		named := r.event.DivisionNamed(row.division)
		elsewhere := named != nil && r.only != nil && named != r.only
		if !noted[row.division] && elsewhere {
			r.notes.add(row.line, "the games of division %s are left out", named.Name)
		} else if !noted[row.division] && named == nil && row.division != "" {
			r.notes.add(row.line, "there is no division %s, so its games are found by the players' names", quoted(row.division))
		}
		if noted[row.division] = true; elsewhere {
			continue
		}
		d, err := r.divisionOf(row, cmp.Or(named, r.only), faults.count < maxFaults)
		if faults.add(row.line, err); err != nil {
			continue
		}
		for seat, name := range row.names {
			if name != "" {
				row.game.Seats[seat].Player = r.players[placedName{d, model.NameKey(name)}].ID
			}
		}
		games = append(games, placedGame{row, d})
	}
	return games, faults.err()
}

// divisionOf returns the one division that has the row's players. With suggest,
// an unknown name is searched for among similar ones, which is slow.
func (r *recorder) divisionOf(row *gameRow, named *model.Division, suggest bool) (*model.Division, error) {
	searched, where := r.event.Divisions, "the tournament"
	if named != nil {
		searched, where = []*model.Division{named}, "division "+named.Name
	}
	homes := slices.Clone(searched)
	for _, name := range row.names {
		if name == "" {
			continue
		}
		key := model.NameKey(name)
		lacks := func(d *model.Division) bool { return r.players[placedName{d, key}] == nil }
		if !slices.ContainsFunc(searched, func(d *model.Division) bool { return !lacks(d) }) {
			hint := ""
			if suggest {
				hint = suggestPlayer(name, searched)
			}
			return nil, fmt.Errorf("%s has no player named %s%s", where, quoted(name), hint)
		}
		homes = slices.DeleteFunc(homes, lacks)
	}
	switch len(homes) {
	case 0:
		return nil, fmt.Errorf("%s and %s are in different divisions", row.names[0], row.names[1])
	case 1:
		return homes[0], nil
	}
	return nil, fmt.Errorf("%s is in both division %s and division %s: say which, or add a “division” column", row.names[0], homes[0].Name, homes[1].Name)
}

func suggestPlayer(name string, divisions []*model.Division) string {
	wanted := newSpelling(name)
	for _, d := range divisions {
		for i := range d.Players {
			if known := newSpelling(d.Players[i].Name); wanted.distance(&known) < unrelated {
				return fmt.Sprintf(" (is it %s?)", d.Players[i].Name)
			}
		}
	}
	return ""
}
