package reports

import (
	"cmp"
	"fmt"
	"math"

	"wallchart/model"
	"wallchart/model/words"
)

// outing is a played game from one player's side.
type outing struct {
	own, other model.Seat
	round      int
	started    bool
}

func (o outing) margin() int { return o.own.Score - o.other.Score }

func outingsUpTo(d *model.Division, round int) []outing {
	var all []outing
	for n := 1; n <= round; n++ {
		for _, g := range d.Round(n).Games {
			if g.Outcome == model.Played {
				all = append(all, outing{g.Seats[0], g.Seats[1], n, g.Started(0)}, outing{g.Seats[1], g.Seats[0], n, g.Started(1)})
			}
		}
	}
	return all
}

// Statistics covers the games played up to a round, and has no rows if there are none.
func Statistics(d *model.Division, round int) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Statistics", round)
	table.Columns, table.MaxSize = []Column{{Wide: true}, {Align: Right}, {Wide: true, Minor: true, Prose: true}}, 16
	if all := outingsUpTo(d, round); len(all) > 0 {
		table.addTotals(all)
		table.addRecords(d, all)
		table.note("Byes and forfeits are left out. A record that is shared is shown with its first holder.")
	}
	return table
}

func (t *Table) addTotals(all []outing) {
	var points, wins, winning, losing, starts, startsWon int
	for _, o := range all {
		points += o.own.Score
		if o.margin() > 0 {
			wins, winning, losing = wins+1, winning+o.own.Score, losing+o.other.Score
		}
		if o.started {
			starts, startsWon = starts+1, startsWon+1+cmp.Compare(o.margin(), 0) // in halves
		}
	}
	line := func(title, figure string) { t.add(0, plain(title), strong(figure), Cell{}) }
	t.heading("The games")
	line("Games played", words.Number(len(all)/2))
	line("Games tied", words.Number(len(all)/2-wins))
	line("Points scored", words.Number(points))
	line("Average score", words.Number(rounded(points, len(all))))
	if wins > 0 {
		line("Average winning score", words.Number(rounded(winning, wins)))
		line("Average losing score", words.Number(rounded(losing, wins)))
	}
	if starts > 0 {
		line("Won by the player who started", words.Number(rounded(50*startsWon, starts))+"%")
	}
}

func rounded(sum, count int) int { return int(math.Round(float64(sum) / float64(count))) }

func (t *Table) addRecords(d *model.Division, all []outing) {
	players := d.PlayersByID()
	game := func(o outing) string {
		return fmt.Sprintf("%s %s–%s %s, round %d", players[o.own.Player].Name, words.Number(o.own.Score),
			words.Number(o.other.Score), players[o.other.Player].Name, o.round)
	}
	// record adds the game with the highest measure among those that count, or with a sign of -1 the lowest.
	record := func(title string, sign int, measure func(outing) (value int, counts bool), describe func(outing) string) {
		holder, best := -1, 0
		for i, o := range all {
			if value, counts := measure(o); counts && (holder < 0 || sign*value > sign*best) {
				holder, best = i, value
			}
		}
		if holder >= 0 {
			t.add(all[holder].own.Player, plain(title), strong(words.Number(best)), plain(describe(all[holder])))
		}
	}
	t.heading("The records")
	record("High game", 1, func(o outing) (int, bool) { return o.own.Score, true }, game)
	record("High loss", 1, func(o outing) (int, bool) { return o.own.Score, o.margin() < 0 }, game)
	record("Low win", -1, func(o outing) (int, bool) { return o.own.Score, o.margin() > 0 }, game)
	record("Most points in a game", 1, func(o outing) (int, bool) { return o.own.Score + o.other.Score, o.margin() >= 0 }, game)
	record("Biggest win", 1, func(o outing) (int, bool) { return o.margin(), o.margin() > 0 }, game)
	record("Narrowest win", -1, func(o outing) (int, bool) { return o.margin(), o.margin() > 0 }, game)
	record("High word", 1, func(o outing) (int, bool) { return o.own.WordScore, o.own.WordScore > 0 }, func(o outing) string {
		return words.Join(", ", o.own.Word, players[o.own.Player].Name, words.Span("round", o.round, o.round))
	})
	name := func(o outing) string { return players[o.own.Player].Name }
	points, games, streak := map[model.PlayerID]int{}, map[model.PlayerID]int{}, map[model.PlayerID]int{}
	for _, o := range all {
		points[o.own.Player] += o.own.Score
		games[o.own.Player]++
	}
	record("Best average score", 1, func(o outing) (int, bool) {
		return rounded(points[o.own.Player], games[o.own.Player]), 2*games[o.own.Player] >= all[len(all)-1].round
	}, name)
	record("Most wins in a row", 1, func(o outing) (int, bool) {
		streak[o.own.Player]++
		if o.margin() <= 0 {
			streak[o.own.Player] = 0
		}
		return streak[o.own.Player], streak[o.own.Player] > 1
	}, name)
}
