package pairing_test

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
)

// The tests judge the package by this second reading of the rules, which shares
// no code with it and tries every draw.

// person is a player, or with ID 0 the phantom or the bye.
type person struct {
	*model.Player
	model.Record
	rank, place int
}

type match [2]*person

// situation is what is known before a round that is paired from standings.
type situation struct {
	d       *model.Division
	round   int
	method  model.MethodName
	options map[string]string
	asOf    int
	// everyone is in order of standing, and open are those for the method to pair.
	everyone, open []*person
	phantom        *person
	meetings       map[[2]model.PlayerID][]int
	// rematches are the games of the round before, under no-rematch, and paired the round being paired.
	rematches map[[2]model.PlayerID]bool
	paired    int
	games     map[model.PlayerID]int
	searched  map[string]bool
	// changing is set where later rounds may have other players.
	changing bool
}

func key(a, b model.PlayerID) [2]model.PlayerID { return [2]model.PlayerID{min(a, b), max(a, b)} }

func optionsOf(m model.Method) map[string]string {
	options := map[string]string{}
	for word := range strings.FieldsSeq(string(m.Options)) {
		name, value, _ := strings.Cut(word, "=")
		options[name] = value
	}
	return options
}

func (s *situation) has(option string) bool { _, ok := s.options[option]; return ok }

func (s *situation) number(option string) int { n, _ := strconv.Atoi(s.options[option]); return n }

func newSituation(d *model.Division, round int, m model.Method, keep []model.Game) *situation {
	s := &situation{d: d, round: round, method: m.Name, options: optionsOf(m), meetings: map[[2]model.PlayerID][]int{}, games: map[model.PlayerID]int{}}
	s.searched, s.rematches, s.paired = map[string]bool{}, map[[2]model.PlayerID]bool{}, round
	s.asOf = max(0, round-1-s.number("lag"))
	for _, line := range standing.Of(d, s.asOf) {
		s.everyone = append(s.everyone, &person{Player: line.Player, Record: line.Record, rank: line.Rank})
	}
	if s.options["bye"] == "phantom" || d.Phantom && !s.has("bye") {
		loss := -s.asOf * d.Event().Settings.ByeMargin
		s.phantom = &person{Player: &model.Player{Name: "the phantom"}, Record: model.Record{Spread: loss, Points: loss}}
		s.everyone = append(s.everyone, s.phantom)
		below := slices.IndexFunc(s.everyone, func(p *person) bool {
			return p == s.phantom || d.Event().Settings.Compare(s.phantom.Record, p.Record) < 0
		})
		s.everyone = slices.Insert(s.everyone[:len(s.everyone)-1], below, s.phantom)
	}
	kept := model.Round{Games: keep}
	for i, p := range s.everyone {
		if p.place = i; p != s.phantom && d.Available(p.Player, round) && kept.GameOf(p.ID) == nil {
			s.open = append(s.open, p)
		}
	}
	players := d.PlayersByID()
	for n := 1; n < round; n++ {
		for _, g := range d.Round(n).Games {
			if !g.IsMeeting() && g.Outcome != model.Bye {
				continue
			}
			var ids [2]model.PlayerID
			for i, seat := range g.Seats {
				if seat.Player != 0 && !players[seat.Player].StandBy {
					ids[i] = seat.Player
				}
			}
			if n == round-1 && s.has("no-rematch") {
				s.rematches[key(ids[0], ids[1])] = true
			}
			if n >= s.number("since") {
				s.meetings[key(ids[0], ids[1])] = append(s.meetings[key(ids[0], ids[1])], n)
			}
			if ids[0] != 0 && ids[1] != 0 {
				s.games[ids[0]]++
				s.games[ids[1]]++
			}
		}
	}
	return s
}

func (s *situation) satOut(p *person) int { return s.round - 1 - s.games[p.ID] }

func (s *situation) met(a, b *person) []int { return s.meetings[key(a.ID, b.ID)] }

func mates(a, b *model.Player) bool {
	return a.Team != "" && strings.EqualFold(a.Team, b.Team) || a.Club != "" && strings.EqualFold(a.Club, b.Club)
}

// cost is 1000 for team-mates kept apart, 100 for a rematch, and 1 for each repeat that counts.
func (s *situation) cost(m match) int {
	cost := 0
	if m[1] == nil {
		return 0
	}
	if s.has("apart") && mates(m[0].Player, m[1].Player) {
		cost = 1000
	}
	if s.round == s.paired && s.rematches[key(m[0].ID, m[1].ID)] {
		cost += 100
	}
	if s.method != "koth" {
		cost += max(0, len(s.met(m[0], m[1]))-s.number("repeats"))
	}
	return cost
}

func (s *situation) total(draw []match) (total int) {
	for _, m := range draw {
		total += s.cost(m)
	}
	return total
}

func except(people []*person, gone ...*person) []*person {
	return slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return slices.Contains(gone, p) })
}

func (s *situation) withPhantom(people []*person) []*person {
	if s.phantom == nil || len(people)%2 == 0 {
		return people
	}
	return slices.SortedFunc(slices.Values(append(slices.Clone(people), s.phantom)), func(a, b *person) int { return a.place - b.place })
}

// dueBye lists, from the bottom up, those who have sat out least.
func (s *situation) dueBye(people []*person) []*person {
	due := slices.DeleteFunc(slices.Clone(people), func(p *person) bool {
		return slices.ContainsFunc(people, func(q *person) bool { return s.satOut(q) < s.satOut(p) })
	})
	slices.Reverse(due)
	return due
}

// draws lists every draw with no game dearer than a cost, in order of preference:
// the bye first, and then each player from the top with the least-met and
// highest-placed opponents first.
func (s *situation) draws(people []*person, dearest int) [][]match {
	if len(people) == 0 {
		return [][]match{nil}
	}
	var firsts []match
	if len(people)%2 == 1 {
		for _, p := range s.dueBye(people) {
			firsts = append(firsts, match{p})
		}
	} else {
		for _, p := range people[1:] {
			firsts = append(firsts, match{people[0], p})
		}
		slices.SortStableFunc(firsts, func(a, b match) int { return s.cost(a) - s.cost(b) })
	}
	var draws [][]match
	for _, first := range firsts {
		if s.cost(first) > dearest {
			break
		}
		for _, rest := range s.draws(except(people, first[0], first[1]), dearest) {
			draws = append(draws, append([]match{first}, rest...))
		}
	}
	return draws
}

// cheapest lists the draws of least cost, in order of preference.
func (s *situation) cheapest(people []*person) (best [][]match, least int) {
	for _, draw := range s.draws(people, math.MaxInt) {
		switch total := s.total(draw); {
		case best == nil || total < least:
			best, least = [][]match{draw}, total
		case total == least:
			best = append(best, draw)
		}
	}
	return best, least
}

// leavesFree reports whether, after a draw, more rounds can be played at no cost.
func (s *situation) leavesFree(draw []match, people []*person, rounds int) bool {
	if rounds == 0 {
		return true
	}
	s.record(draw, 1)
	defer s.record(draw, -1)
	state := []byte{byte(rounds)}
	for i, a := range people {
		for _, b := range people[:i] {
			state = append(state, byte(len(s.met(a, b))))
		}
		state = append(state, byte(s.satOut(a)))
	}
	free, known := s.searched[string(state)]
	if !known {
		free = slices.ContainsFunc(s.draws(people, 0), func(next []match) bool { return s.leavesFree(next, people, rounds-1) })
		s.searched[string(state)] = free
	}
	return free
}

func (s *situation) record(draw []match, games int) {
	s.round += games
	for _, m := range draw {
		if m[1] == nil {
			continue
		}
		k := key(m[0].ID, m[1].ID)
		s.meetings[k] = append(s.meetings[k], s.round)[:len(s.meetings[k])+games]
		s.games[m[0].ID] += games
		s.games[m[1].ID] += games
	}
}

// swissScore is the squared differences in wins, and then the squared distances
// from top half against bottom half.
func swissScore(draw []match) []int {
	var people []*person
	for _, m := range draw {
		if m[1] != nil {
			people = append(people, m[0], m[1])
		}
	}
	slices.SortFunc(people, func(a, b *person) int { return a.place - b.place })
	score := []int{0, 0}
	for _, m := range draw {
		if m[1] == nil {
			continue
		}
		above, level, ideal := 0, 0, 1
		for _, p := range people {
			if p.Wins > m[0].Wins {
				above++
			} else if p.Wins == m[0].Wins {
				level++
			}
		}
		gap := int(m[0].Wins - m[1].Wins)
		if gap == 0 {
			ideal = (level - above%2) / 2
		}
		off := slices.Index(people, m[1]) - slices.Index(people, m[0]) - ideal
		score[0], score[1] = score[0]+gap*gap, score[1]+off*off
	}
	return score
}

// matchesOf returns the games that a round gives to the people, in the form of draws.
func (s *situation) matchesOf(r model.Round, people []*person) []match {
	var draw []match
	for _, p := range people {
		if p == s.phantom {
			continue
		}
		g := r.GameOf(p.ID)
		i := slices.IndexFunc(people, func(q *person) bool { return q.ID == g.Opponent(p.ID) })
		switch {
		case i < 0:
			draw = append(draw, match{p})
		case p.place < people[i].place:
			draw = append(draw, match{p, people[i]})
		case people[i] == s.phantom:
			draw = append(draw, match{s.phantom, p})
		}
	}
	turn := func(m match) int {
		if m[1] == nil {
			return -1
		}
		return m[0].place
	}
	slices.SortFunc(draw, func(a, b match) int { return turn(a) - turn(b) })
	return draw
}

// finishesAbove reports whether a, winning every game left by the most, passes b, who loses them all.
func (s *situation) finishesAbove(a, b *person, left int) bool {
	best := model.Record{Wins: a.Wins + model.Halves(2*left), Spread: a.Spread + left*s.d.Event().Settings.GibsonSpread}
	return best.Wins > b.Wins || best.Wins == b.Wins && best.Spread > b.Spread
}

// outOfReach reports whether b stays above a even so.
func (s *situation) outOfReach(a, b *person, left int) bool {
	level := *b
	level.Spread--
	return !s.finishesAbove(a, &level, left)
}

// gibson returns the game of a leader who has clinched, in a field that nobody has left.
func (s *situation) gibson() (match, bool) {
	leader, left := s.open[0], s.d.Plan.Rounds()-s.asOf
	if !s.has("gibson") || slices.ContainsFunc(s.open[1:], func(p *person) bool { return s.finishesAbove(p, leader, left) }) {
		return match{}, false
	}
	if len(s.open)%2 == 1 {
		return match{leader}, true
	}
	choices := slices.DeleteFunc(slices.Clone(s.open[1:]), func(p *person) bool {
		return len(slices.DeleteFunc(slices.Clone(s.open), func(q *person) bool { return !s.outOfReach(p, q, left) })) < s.d.PrizePlaces
	})
	everyoneCan := len(choices) == 0
	if everyoneCan {
		choices = slices.Clone(s.open[1:])
	}
	if everyoneCan || s.d.Event().Settings.GibsonLowest {
		slices.Reverse(choices)
	}
	slices.SortStableFunc(choices, func(a, b *person) int {
		return s.cost(match{leader, a})/100*100 + len(s.met(leader, a)) - s.cost(match{leader, b})/100*100 - len(s.met(leader, b))
	})
	return match{leader, choices[0]}, true
}
