// Package desk is the logic of the result entry line: finding a game from a few
// keys, and taking its scores. It draws nothing.
package desk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wallchart/model"
)

// Slip names a game by its players, in the order that their scores are asked for.
type Slip struct {
	Division model.DivisionID
	Round    int
	Players  [2]model.PlayerID
}

// SlipOf names a game in its printed order.
func SlipOf(d *model.Division, round int, g *model.Game) Slip {
	return Slip{d.ID, round, [2]model.PlayerID{g.Seats[0].Player, g.Seats[1].Player}}
}

// In finds the game in a tournament. It fails if the pairing has since changed.
func (s Slip) In(t *model.Tournament) (*model.Division, *model.Game, error) {
	d := t.Division(s.Division)
	if d == nil {
		return nil, nil, errDivisionGone
	}
	g, err := d.FindGame(s.Round, s.Players[0], s.Players[1])
	return d, g, err
}

// Fold returns text without case or accents, for searching.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

func words(text string) []string {
	return strings.FieldsFunc(Fold(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",-.()", r) })
}

// Matcher returns a test for the players that a query means: "#12" a number,
// and otherwise the first letters of any words of the name.
func Matcher(query string) func(*model.Player) bool {
	if digits, ok := strings.CutPrefix(query, "#"); ok {
		number, err := strconv.Atoi(strings.TrimSpace(digits))
		return func(p *model.Player) bool { return err == nil && p.Number == number }
	}
	typed := words(query)
	return func(p *model.Player) bool {
		name := words(p.Name)
		for _, prefix := range typed {
			if !slices.ContainsFunc(name, func(word string) bool { return strings.HasPrefix(word, prefix) }) {
				return false
			}
		}
		return true
	}
}

type match struct {
	slip Slip
	open bool
	// ahead is how many rounds past its division's current one the game is.
	ahead int
}

// Find returns the games that a query may mean, likeliest first: for each table
// or player the earliest open game, or failing that the latest finished one.
// Ties go to the division shown.
func Find(t *model.Tournament, query string, shown model.DivisionID) []Slip {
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
		return cmp.Or(last(!a.open)-last(!b.open), max(a.ahead, -a.ahead)-max(b.ahead, -b.ahead),
			last(a.slip.Division != shown)-last(b.slip.Division != shown))
	})
	slips := make([]Slip, len(matches))
	for i, m := range matches {
		slips[i] = m.slip
	}
	return slips
}

func findIn(d *model.Division, query string) []match {
	table, err := strconv.Atoi(query)
	byTable := err == nil
	// best is keyed by player, or by 0 for the table.
	best, order := map[model.PlayerID]*match{}, []model.PlayerID{0}
	if !byTable {
		means := Matcher(query)
		for i := range d.Players {
			if p := &d.Players[i]; means(p) {
				best[p.ID], order = nil, append(order, p.ID)
			}
		}
	}
	current := d.CurrentRound()
	consider := func(key model.PlayerID, n int, g *model.Game) {
		if known := best[key]; known != nil && known.open {
			return
		}
		slip := SlipOf(d, n, g)
		if key == slip.Players[1] {
			slices.Reverse(slip.Players[:])
		}
		best[key] = &match{slip, g.Outcome == model.Pending, n - current}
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
				if _, wanted := best[seat.Player]; wanted {
					consider(seat.Player, n, g)
				}
			}
		}
	}
	var matches []match
	for _, key := range order {
		if m := best[key]; m != nil {
			matches = append(matches, *m)
		}
	}
	return matches
}
