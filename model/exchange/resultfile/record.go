package resultfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// Row is a played game in a file of results.
type Row struct {
	Line     int
	Division *model.Division
	Round    int
	Game     model.Game
	// Mislabelled is set if the row's round is not paired, and looks like an earlier one that is still open.
	Mislabelled bool
}

// Import records the games under the present Columns, and returns how many rows it took. With a division
// named, the rows of others are left out. Changing a known result needs correct, or fails with
// model.ErrHasResult. Each played game is first offered to admit, unless that is nil, and is left out if that returns false.
// After an error, discard t.
func (r *Results) Import(t *model.Tournament, division string, correct bool, admit func(Row) bool) (int, []flaw.Warning, error) {
	var n flaw.Notes
	into := recorder{event: t, players: entrants.NewIndex(t), correct: correct, admit: admit, notes: &n}
	if division != "" {
		into.only = t.DivisionNamed(division)
		if into.only == nil {
			return 0, nil, fmt.Errorf("there is no division named %s", division)
		}
	}
	rows, err := r.gameRows(&t.Settings, &n)
	if err != nil {
		return 0, nil, text.CannotRead(r.name, err)
	}
	games, err := into.record(rows)
	if err == nil && games == 0 && !into.leftOut {
		err = fmt.Errorf("it has no games of division %s", division)
	}
	if err != nil {
		return 0, nil, fmt.Errorf("nothing was taken from %s: %w", r.name, err)
	}
	for _, d := range t.Divisions {
		noteUnpaired(d, into.rounds[d], &n)
	}
	return games, n.List(), nil
}

// noteUnpaired warns of players with no game in a round that the file touched. Often the
// row for the bye was forgotten.
func noteUnpaired(d *model.Division, rounds []int, n *flaw.Notes) {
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
	players entrants.Index
	// only is the one division wanted, or nil.
	only    *model.Division
	correct bool
	// admit is nil if every row is wanted. leftOut is set once it has turned one away.
	admit   func(Row) bool
	leftOut bool
	notes   *flaw.Notes
	// rounds lists the rounds that have been changed, by division.
	rounds map[*model.Division][]int
}

func (r *recorder) record(rows []gameRow) (int, error) {
	games, err := r.place(rows)
	if err != nil {
		return 0, err
	}
	slices.SortStableFunc(games, func(a, b *gameRow) int {
		return cmp.Or(cmp.Compare(a.division.ID, b.division.ID), cmp.Compare(a.round, b.round))
	})
	r.rounds = map[*model.Division][]int{}
	taken := 0
	for len(games) > 0 {
		if games[0].division.DropsIn() {
			if err := r.findInEvening(games[0]); err != nil {
				return 0, flaw.AtLine(games[0].line, err)
			}
		}
		d, n := games[0].division, games[0].round
		size := slices.IndexFunc(games, func(g *gameRow) bool { return g.division != d || g.round != n })
		if size < 0 {
			size = len(games)
		}
		if d.DropsIn() {
			size = 1
		}
		count, err := r.recordRound(d, n, games[:size])
		if err != nil {
			return 0, err
		}
		taken, games = taken+count, games[size:]
	}
	return taken, nil
}

// findInEvening gives a row of a drop-in evening the round of its game, since nobody there knows the rounds. That
// is the one stated if the two met in it, or else that of the same result or of an open game, or else a new game's.
func (r *recorder) findInEvening(row *gameRow) error {
	d, a, b := row.division, row.game.Seats[0].Player, row.game.Seats[1].Player
	if g, err := d.FindGame(row.round, a, b); err == nil || !row.game.IsMeeting() {
		if open := d.OpenRoundOf(a, b); err == nil && open != 0 && open != row.round && !r.correct && !g.SameResult(&row.game) {
			return fmt.Errorf("%s and %s have played in round %d, and are playing again: for that game give round %d, or to change the first add --correct",
				row.names[0], row.names[1], row.round, open)
		}
		return d.CheckCounts(&row.game)
	}
	met := 0
	for n, g := range d.Games() {
		switch {
		case g.SeatOf(a) < 0 || g.SeatOf(b) < 0:
		case g.SameResult(&row.game) || g.Outcome == model.Pending:
			row.round = n
			return nil
		default:
			met = n
		}
	}
	if met > 0 && r.correct {
		return fmt.Errorf("%s and %s did not meet in round %d: to correct their game, give its round, which is %d",
			row.names[0], row.names[1], row.round, met)
	}
	if met > 0 && r.admit != nil {
		r.notes.Add(row.line, "%s and %s have played already, so this is taken as another game", row.names[0], row.names[1])
	}
	row.round = d.RoundFreeFor(a, b)
	return nil
}

// recordRound records the rows of one round, and returns how many it took.
func (r *recorder) recordRound(d *model.Division, n int, games []*gameRow) (taken int, err error) {
	mislabelled := r.admit != nil && !d.DropsIn() && r.checkNewRound(d, n, games)
	earlier, entry := map[model.PlayerID]*gameRow{}, d.BeginEntry(n)
	for _, g := range games {
		admitted := !mislabelled
		if r.admit != nil && g.game.Outcome == model.Played {
			admitted = r.admit(Row{g.line, d, n, g.game, mislabelled})
		}
		if !admitted {
			r.leftOut = true
			continue
		}
		if err := r.recordGame(g, entry, earlier); err != nil {
			return 0, flaw.AtLine(g.line, err)
		}
		taken++
	}
	if taken > 0 {
		grid.FreeSharedTables(d.Round(n).Games)
		d.Arrange(n)
		r.rounds[d] = append(r.rounds[d], n)
	}
	return taken, nil
}

// checkNewRound warns of results for a round that is not paired, while an earlier one is open. It reports
// whether the round is mislabelled: two players whom it gives a result still have an open game together.
func (r *recorder) checkNewRound(d *model.Division, n int, games []*gameRow) (mislabelled bool) {
	current := d.Round(d.CurrentRound())
	if n != len(d.Rounds)+1 || current == nil || current.Count(model.Pending) == 0 {
		return false
	}
	line := 0
	for _, g := range games {
		if g.game.Outcome == model.Pending || !g.game.Paired() {
			continue
		}
		line = cmp.Or(line, g.line)
		if open := d.OpenRoundOf(g.game.Seats[0].Player, g.game.Seats[1].Player); open != 0 {
			r.notes.Add(g.line, "round %d is not paired, and %s and %s have an open game in round %d. "+
				"So nothing was saved for round %[1]d, and its scores wait in the inbox. "+
				"Mend the round in the file, or enter round %[4]d first, and import it again", n, g.names[0], g.names[1], open)
			return true
		}
	}
	if line != 0 {
		r.notes.Add(line, "this makes round %d, while round %d still lacks %s",
			n, d.CurrentRound(), words.Count(current.Count(model.Pending), "result"))
	}
	return false
}

// recordGame records one row. earlier holds the rows already recorded in its round, by player.
// Two rows that disagree are refused even when correcting.
func (r *recorder) recordGame(g *gameRow, entry *model.RoundEntry, earlier map[model.PlayerID]*gameRow) error {
	first, second := g.game.Seats[0].Player, g.game.Seats[1].Player
	twin := cmp.Or(earlier[first], earlier[second])
	if g.game.Outcome != model.Pending {
		earlier[first], earlier[second] = g, g
		delete(earlier, 0)
	}
	known := entry.Known(g.game)
	if second == 0 && known != nil && g.repeats(known) {
		return r.adjust(g)
	}
	for _, doubt := range entry.Doubts(g.game) {
		if doubt.Kind == model.Replaces && known.Ruling.Kind != "" {
			return fmt.Errorf("the game of %s in round %d has a ruling, which other scores would undo: rule on it again, or lift the ruling",
				g.names[0], g.round)
		} else if doubt.Kind != model.Replaces {
			r.notes.Add(g.line, "check %s, round %d. %s", g.describe(), g.round, strings.TrimSuffix(doubt.Text, "."))
		}
	}
	err := entry.Record(g.game, r.correct && twin == nil)
	if err != nil && twin != nil {
		name := g.names[1]
		if twin.game.SeatOf(first) >= 0 {
			name = g.names[0]
		}
		return fmt.Errorf("it disagrees with line %d about %s in round %d: %s here, but %s there",
			twin.line, name, g.round, g.describe(), twin.describe())
	} else if err != nil {
		return err
	}
	return r.adjust(g)
}

func (g *gameRow) describe() string {
	return g.game.Describe(func(id model.PlayerID) string { return g.names[max(0, g.game.SeatOf(id))] })
}

// repeats reports whether the row is a bye or an absence that is already recorded.
// The row may leave out the margin and the award.
func (g *gameRow) repeats(known *model.Game) bool {
	return !g.awarded && known.Outcome == g.game.Outcome && (!g.scored || known.Seats[0].Score == g.game.Seats[0].Score)
}

// adjust enters a row's adjustments, unless they are known already.
func (r *recorder) adjust(g *gameRow) error {
	d := g.division
	for i, given := range g.adjustments {
		given.Player = g.game.Seats[i].Player
		if given.Spread == 0 {
			continue
		}
		inRound := func(a model.Adjustment) bool {
			return a.Player == given.Player && a.Spread != 0 && d.RoundOf(a) == g.round
		}
		known := 0
		for _, a := range d.Adjustments {
			if inRound(a) {
				known += a.Spread
			}
		}
		if known != 0 && known != given.Spread && !r.correct {
			return fmt.Errorf("%s has an adjustment of %+d in round %d: %w", g.names[i], known, g.round, model.ErrHasResult)
		} else if known != given.Spread {
			d.Adjustments = append(slices.DeleteFunc(d.Adjustments, inRound), given)
		}
	}
	return nil
}

// place finds each row's division and players, and returns the rows that are wanted.
func (r *recorder) place(rows []gameRow) ([]*gameRow, error) {
	games := make([]*gameRow, 0, len(rows))
	var faults flaw.Faults
	noted := map[string]bool{}
	for i := range rows {
		row := &rows[i]
		named := r.event.DivisionNamed(row.divisionName)
		elsewhere := named != nil && r.only != nil && named != r.only
		if !noted[row.divisionName] && elsewhere {
			r.notes.Add(row.line, "the games of division %s are left out", named.Name)
		} else if !noted[row.divisionName] && named == nil && row.divisionName != "" {
			r.notes.Add(row.line, "there is no division %s, so its games are found by the players' names",
				text.Quoted(row.divisionName))
		}
		noted[row.divisionName] = true
		if elsewhere {
			continue
		}
		d, err := r.divisionOf(row, cmp.Or(named, r.only), faults.Count < flaw.MaxFaults)
		faults.Add(row.line, err)
		if err != nil {
			continue
		}
		for seat, name := range row.names {
			if name != "" {
				row.game.Seats[seat].Player = r.players.Find(d, name).ID
			}
		}
		row.division = d
		games = append(games, row)
	}
	return games, faults.Err()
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
		key := entrants.Key(name)
		lacks := func(d *model.Division) bool { return !r.players.Has(d, key) }
		if !slices.ContainsFunc(searched, func(d *model.Division) bool { return !lacks(d) }) {
			hint := ""
			if suggest {
				hint = suggestPlayer(name, searched)
			}
			return nil, fmt.Errorf("%s has no player named %s%s", where, text.Quoted(name), hint)
		}
		homes = slices.DeleteFunc(homes, lacks)
	}
	switch len(homes) {
	case 0:
		return nil, fmt.Errorf("%s and %s are in different divisions", row.names[0], row.names[1])
	case 1:
		return homes[0], nil
	}
	return nil, fmt.Errorf("%s is in both division %s and division %s: say which, or add a “division” column",
		row.names[0], homes[0].Name, homes[1].Name)
}

func suggestPlayer(name string, divisions []*model.Division) string {
	wanted := words.Spell(name)
	for _, d := range divisions {
		for i := range d.Players {
			if known := words.Spell(d.Players[i].Name); wanted.Distance(&known) < words.Unrelated {
				return fmt.Sprintf(" (is it %s?)", d.Players[i].Name)
			}
		}
	}
	return ""
}
