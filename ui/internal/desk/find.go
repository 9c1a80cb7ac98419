// Package desk is how a result is typed, in the window or at a second desk: the round in hand, finding a game
// from a few keys, and making a slip. It draws nothing and saves nothing.
package desk

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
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

// Found is the games that some keys may mean. A table gives its game in the order of the slip, and a player
// gives theirs with them first.
type Found struct {
	Games []model.Fixture
	// Sure is set if the keys name the first game beyond doubt. Otherwise the typist must choose.
	Sure bool
}

var (
	withRound    = regexp.MustCompile(`^(\d{1,3}) */ *(.*)$`)
	withDivision = regexp.MustCompile(`^(.+?) *(#? *\d+)$`)
)

// Find looks for a table, a "#12" or a name in the rounds in hand. An open game of an earlier round is found too,
// since its slip may be the one that has come. "3/7" looks in round 3 alone, and "b#12" in division B alone.
// A table also means any game that may have been moved from it.
// In a drop-in evening a number is that of any game, and a name means that person's open games, or else their last.
func Find(t *model.Tournament, keys string, hand Hand, moves hall.Moves) Found {
	s := search{hand: hand, moves: moves, keys: strings.TrimSpace(keys)}
	if parts := withRound.FindStringSubmatch(s.keys); parts != nil {
		s.round, _ = strconv.Atoi(parts[1])
		s.keys = words.When(s.round > 0, parts[2])
	}
	if s.keys == "" {
		return Found{}
	}
	for _, d := range t.Divisions {
		s.in(d)
	}
	if parts := withDivision.FindStringSubmatch(s.keys); parts != nil && len(s.all) == 0 && !isTable(s.keys) {
		if d := t.DivisionNamed(parts[1]); d != nil {
			s.keys = parts[2]
			s.in(d)
		}
	}
	games := slices.Concat(s.all, s.moved)
	if len(s.named) > 0 {
		games = s.named // Ann Lee, typed in full, is not Ann Leeson
	}
	inHand := func(f model.Fixture) bool {
		return s.round > 0 || f.Round == hand[f.Division] || t.Division(f.Division).DropsIn()
	}
	return Found{games, len(games) == 1 && inHand(games[0])}
}

type search struct {
	hand  Hand
	moves hall.Moves
	keys  string
	// round is the one that was typed, or 0.
	round int
	// named are those of all whose player's whole name was typed.
	all, named []model.Fixture
	// moved are the games that may have been at the table typed.
	moved []model.Fixture
}

func isTable(keys string) bool { return strings.Trim(keys, "0123456789") == "" }

func (s *search) in(d *model.Division) {
	table, _ := strconv.Atoi(s.keys)
	// meant says, for each player that the keys match, whether they are that player's whole name.
	meant := map[model.PlayerID]bool{}
	if matches, name := Matcher(s.keys), model.NameKey(s.keys); !isTable(s.keys) {
		for i := range d.Players {
			if p := &d.Players[i]; matches(p) {
				meant[p.ID] = model.NameKey(p.Name) == name
			}
		}
	}
	first, last := s.round, s.round
	wholeEvening := s.round == 0 && d.DropsIn()
	if wholeEvening {
		first, last = 1, len(d.Rounds)
	} else if s.round == 0 {
		last = s.hand.Round(d)
		first = min(last, d.CurrentRound())
	}
	players := sync.OnceValue(d.PlayersByID)
	for n := last; n >= first && d.Round(n) != nil; n-- {
		for i := range d.Round(n).Games {
			g := &d.Round(n).Games[i]
			if !g.Paired() || !wholeEvening && n < last && g.Outcome != model.Pending {
				continue
			}
			if table > 0 && g.Table == table {
				s.all = append(s.all, d.Fixture(n, g))
			} else if table > 0 && slices.Contains(s.moves.Former(d.ID, n, g.Table), table) {
				s.moved = append(s.moved, d.Fixture(n, g))
			}
			for _, seat := range g.Seats {
				whole, matched := meant[seat.Player]
				if !matched || wholeEvening && g.Outcome != model.Pending && n != director.RoundOf(d, seat.Player) {
					continue
				}
				pair := [2]model.Identity{players()[seat.Player].Identity(), players()[g.Opponent(seat.Player)].Identity()}
				game := model.Fixture{Division: d.ID, Round: n, Players: pair}
				s.all = append(s.all, game)
				if whole {
					s.named = append(s.named, game)
				}
			}
		}
	}
}
