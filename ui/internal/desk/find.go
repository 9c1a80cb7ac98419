// Package desk is the logic of the result entry line: finding a game from a few
// keys, and taking its scores. It draws nothing.
package desk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director/slips"
)

// Matcher returns a test for the players that a query means: "#12" a number,
// and otherwise the first letters of any words of the name.
func Matcher(query string) func(*model.Player) bool {
	if digits, ok := strings.CutPrefix(query, "#"); ok {
		number, err := strconv.Atoi(strings.TrimSpace(digits))
		return func(p *model.Player) bool { return err == nil && p.Number == number }
	}
	typed := words.Spell(query)
	return func(p *model.Player) bool {
		name := words.Spell(p.Name)
		return name.MatchesWords(&typed)
	}
}

type match struct {
	slip slips.Slip
	open bool
	// ahead is how many rounds past its division's current one the game is.
	ahead int
}

// distance orders open games from the current round on, and finished ones from the latest back.
func (m match) distance() int {
	if m.open {
		return m.ahead
	}
	return -m.ahead
}

// Find returns the games that a query may mean, likeliest first: for each table
// or player the earliest open game, or failing that the latest finished one.
// While rounds overlap, as under lag, that table's or player's games in the other
// rounds follow. Among equal matches, the division shown comes first.
func Find(t *model.Tournament, query string, shown model.DivisionID) []slips.Slip {
	query = strings.TrimSpace(query)
	if query == "" {
		return nil
	}
	var matches []match
	for _, d := range t.Divisions {
		matches = append(matches, findIn(d, query)...)
	}
	last := func(yes bool) int {
		if yes {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(matches, func(a, b match) int {
		return cmp.Or(last(!a.open)-last(!b.open), a.distance()-b.distance(),
			last(a.slip.Division != shown)-last(b.slip.Division != shown))
	})
	slips := make([]slips.Slip, len(matches))
	for i, m := range matches {
		slips[i] = m.slip
	}
	return slips
}

func findIn(d *model.Division, query string) []match {
	table, err := strconv.Atoi(query)
	byTable := err == nil
	// found is keyed by player, or by 0 for the table.
	found, order := map[model.PlayerID][]match{}, []model.PlayerID{0}
	if !byTable {
		means := Matcher(query)
		for i := range d.Players {
			if p := &d.Players[i]; means(p) {
				at := len(order)
				if model.NameKey(p.Name) == model.NameKey(query) {
					at = 0 // Ann Lee, typed in full, comes before Ann Leeson
				}
				found[p.ID], order = nil, slices.Insert(order, at, p.ID)
			}
		}
	}
	current := d.CurrentRound()
	consider := func(key model.PlayerID, n int, g *model.Game) {
		m := match{slips.Of(d, n, g), g.Outcome == model.Pending, n - current}
		if key == m.slip.Players[1] {
			slices.Reverse(m.slip.Players[:])
		}
		switch known := found[key]; {
		case len(known) > 0 && m.ahead > 0 && !d.Round(n).Block.Scheduled:
			found[key] = append(known, m)
		case !slices.ContainsFunc(known, func(m match) bool { return m.open }):
			found[key] = append(known[:0], m)
		}
	}
	for n := 1; n <= len(d.Rounds); n++ {
		for i := range d.Round(n).Games {
			g := &d.Round(n).Games[i]
			if !g.Paired() {
				continue
			}
			if byTable && g.Table == table {
				consider(0, n, g)
			}
			for _, seat := range g.Seats {
				if _, wanted := found[seat.Player]; wanted {
					consider(seat.Player, n, g)
				}
			}
		}
	}
	var matches []match
	for _, key := range order {
		matches = append(matches, found[key]...)
	}
	return matches
}
