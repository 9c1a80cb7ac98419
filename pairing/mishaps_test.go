package pairing_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing"
)

// mishaps plays a seeded event in which things go wrong in the middle of its rounds.
type mishaps struct {
	*testing.T
	*rand.Rand
	d     *model.Division
	sound func(*mishaps)
	// history holds the states that an undo can return to, and story what has happened.
	history []*model.Division
	story   []string
	// byHand is set once the director has overridden the method.
	byHand bool
}

func (m *mishaps) fail(format string, args ...any) {
	m.Helper()
	m.Fatalf("%s: %s\n%s", m.d.Plan, fmt.Sprintf(format, args...), strings.Join(m.story, "\n"))
}

// try makes an edit as the store does, on a copy that is dropped if it is refused.
func (m *mishaps) try(what string, edit func(*model.Division) error) error {
	m.Helper()
	before, next := clone(m.d), clone(m.d)
	err := edit(next)
	if !reflect.DeepEqual(before.Event(), m.d.Event()) {
		m.fail("%s changed the state that an undo returns to", what)
	}
	if err != nil {
		return err
	}
	m.history, m.d, m.story = append(m.history, m.d), next, append(m.story, what)
	if err := next.Event().Validate(); err != nil {
		m.fail("%v", err)
	}
	m.sound(m)
	return nil
}

func pairAs(r pairing.Request) func(*model.Division) error {
	return func(d *model.Division) error {
		p, err := pairing.Propose(d, r)
		if err != nil {
			return err
		}
		return p.Apply(d)
	}
}

func (m *mishaps) score(n int, outcome model.Outcome) func(*model.Division) error {
	return func(d *model.Division) error {
		games := d.Round(n).Games
		for _, i := range m.Perm(len(games)) {
			if games[i].Outcome == outcome {
				return games[i].SetScores(380+10*m.IntN(4), 380+10*m.IntN(4))
			}
		}
		return nil
	}
}

// run plays to the end, and reports whether that was reached with enough players left.
func (m *mishaps) run() bool {
	for step := 0; !pairing.Finished(m.d); step++ {
		n := m.d.CurrentRound()
		switch {
		case step > 5000:
			m.fail("the event never ends")
		case n > 0 && step < 150 && m.IntN(5) == 0:
			m.makeMishap(n)
		case n > 0 && m.d.Round(n).Count(model.Pending) > 0:
			_ = m.try(fmt.Sprint("a result of round ", n), m.score(n, model.Pending))
		default:
			if err := m.try("pair", pairAs(pairing.Request{})); err != nil && strings.Contains(err.Error(), " 2") && !strings.Contains(err.Error(), "round 2 ") {
				return false
			} else if err != nil && strings.Contains(err.Error(), "but the stage has") {
				return false
			} else if err != nil {
				m.fail("%v", err)
			}
		}
	}
	return true
}

func (m *mishaps) makeMishap(n int) {
	p, other := m.d.Players[m.IntN(len(m.d.Players))], m.d.Players[m.IntN(len(m.d.Players))]
	try := func(what string, edit func(*model.Division) error) {
		_ = m.try(fmt.Sprintf("%s: %s, %s, round %d", what, p.Name, other.Name, n), edit)
	}
	switch m.IntN(12) {
	case 0:
		try("withdraw", func(d *model.Division) error { return d.Withdraw(p.ID) })
	case 1:
		if i := slices.IndexFunc(m.d.Players, func(p model.Player) bool { return p.Withdrawn }); i >= 0 {
			p = m.d.Players[i]
			try("return", func(d *model.Division) error { return d.Return(p.ID) })
		}
	case 2:
		try("day off", func(d *model.Division) error { return d.SetRoundsOff(p.ID, []int{n + m.IntN(3)}) })
	case 3, 4:
		try("correct", m.score(1+m.IntN(n), model.Played))
	case 5:
		back := min(1+m.IntN(4), len(m.history))
		m.d, m.history = m.history[len(m.history)-back], m.history[:len(m.history)-back]
		m.story = append(m.story, fmt.Sprint("undo ", back))
	case 6:
		keep := slices.DeleteFunc(slices.Clone(m.d.Round(n).Games), func(g model.Game) bool { return g.Outcome != model.Played && !g.ByHand })
		try("pair again", pairAs(pairing.Request{Round: n, Keep: keep}))
	case 7:
		try("remove", func(d *model.Division) error { return d.RemovePlayer(p.ID) })
	case 8:
		try("enter late", func(d *model.Division) error {
			_, err := d.AddPlayers(model.Player{Name: fmt.Sprint("Late ", len(m.story)), Team: p.Team})
			return err
		})
	case 9:
		try("line-up", func(d *model.Division) error { return d.SetLineUp(p.Team, []model.PlayerID{p.ID}, n) })
	case 10:
		if p.Team == other.Team && m.d.Available(&p, n) && m.d.Available(&other, n) && m.IntN(2) == 0 {
			m.byHand = true
			try("swap", func(d *model.Division) error { return d.Swap(n, p.ID, other.ID) })
		}
	case 11:
		try("withdraw after", func(d *model.Division) error { return d.WithdrawAfter(p.ID, n) })
	}
}

func TestMishapsLeaveABracketSound(t *testing.T) {
	finished := 0
	for seed := range 400 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := &mishaps{T: t, Rand: seeded(seed), sound: bracketIsSound}
			plan := fmt.Sprintf("swiss 1, knockout 12 top=%d best-of=%d/%d %s others=%s", 2+m.IntN(14), 1+m.IntN(3), 1+m.IntN(3),
				[]string{"", "third"}[m.IntN(2)], []string{"rest", "rest", "koth", "swiss"}[m.IntN(4)])
			m.d = newDivision(t, 3+m.IntN(12), strings.TrimPrefix(plan, []string{"", "swiss 1, "}[m.IntN(2)]))
			if !m.run() {
				return
			}
			if finished++; !standing.LatestBracket(m.d, len(m.d.Rounds)).Decided() {
				m.fail("the event is over and the bracket is not")
			}
		})
	}
	if finished < 300 {
		t.Errorf("only %d events reached their end", finished)
	}
}

func bracketIsSound(m *mishaps) {
	d, last := m.d, len(m.d.Rounds)
	placings, place := standing.Placings(d, last), map[model.PlayerID]int{}
	for i, p := range placings {
		place[p.Player.ID] = i + 1
	}
	if len(place) != len(d.Players) || len(placings) != len(place) {
		m.fail("%d of %d players are placed", len(place), len(d.Players))
	}
	bracket := standing.LatestBracket(d, last)
	for level, bouts := range bracket {
		in := map[model.PlayerID]bool{}
		for i, b := range bouts {
			for _, e := range b.Sides {
				if e.Player != 0 && in[e.Player] {
					m.fail("player %d has two places at level %d", e.Player, level)
				}
				in[e.Player] = true
			}
			if len(b.Games) > b.BestOf {
				m.fail("a best of %d has %d games", b.BestOf, len(b.Games))
			}
			if m.byHand || !b.Contested() || b.Winner() == 0 {
				continue
			}
			winner, loser := b.Players[0], b.Players[1]
			next := bracket[min(level+1, len(bracket)-1)][i/2].Sides[i%2].Player
			if level+1 < len(bracket) && next != 0 && next != winner {
				m.fail("player %d won at level %d, and %d went through", winner, level, next)
			}
			if place[winner] > place[loser] && d.HasPlayed(winner) && (next != 0 || level+1 == len(bracket)) {
				m.fail("player %d is placed below %d, whom they put out", winner, loser)
			}
		}
	}
	for n := 1; n <= last && !m.byHand; n++ {
		if l := d.Round(n).LevelInPlay(); l != nil && !strings.Contains(d.Round(n).Method.String(), "others=koth") && !strings.Contains(d.Round(n).Method.String(), "others=swiss") {
			for _, g := range d.Round(n).Games {
				at := slices.IndexFunc(l.Places, func(e model.Entrant) bool { return e.Player == g.Seats[0].Player })
				if g.Paired() && (at < 0 || l.Places[at^1].Player != g.Seats[1].Player) {
					m.fail("round %d has a game that is no match's: %+v", n, g)
				}
			}
		}
	}
}

func TestMishapsLeaveTiesSound(t *testing.T) {
	finished := 0
	for seed := range 250 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := &mishaps{T: t, Rand: seeded(seed), sound: tiesAreSound}
			sizes := make([]int, 2+m.IntN(4))
			for i := range sizes {
				sizes[i] = 1 + m.IntN(4)
			}
			m.d = teamDivision(t, fmt.Sprintf("team-matches %d boards=%d draw=%s", 1+m.IntN(6), 1+m.IntN(slices.Max(sizes)),
				[]string{"round-robin", "round-robin", "swiss", "australian", "koth"}[m.IntN(5)]), sizes...)
			if m.run() {
				finished++
			}
		})
	}
	if finished < 200 {
		t.Errorf("only %d events reached their end", finished)
	}
}

// tiesAreSound checks every round's ties, and counts the league again from the games alone.
func tiesAreSound(m *mishaps) {
	d, points, wins := m.d, map[string]model.Halves{}, map[string]model.Halves{}
	for n := 1; n <= len(d.Rounds); n++ {
		r, boardOf, tables := d.Round(n), map[model.PlayerID][2]model.PlayerID{}, map[int]bool{}
		inTie := map[string]bool{}
		for _, tie := range r.Ties {
			for side, team := range tie.Teams {
				if team != "" && inTie[team] {
					m.fail("%s has two ties in round %d", team, n)
				}
				inTie[team] = true
				for b, board := range tie.Boards {
					id := board[side]
					if id == 0 {
						continue
					}
					if _, twice := boardOf[id]; twice || d.Player(id).Team != team {
						m.fail("round %d: player %d has two boards, or is not of %s", n, id, team)
					}
					boardOf[id] = board
					g := r.GameOf(id)
					if g == nil || g.Opponent(id) != board[1-side] {
						m.fail("round %d: board %v has the game %+v", n, board, g)
					}
					if g.IsMeeting() && (g.Table != tie.Table+b || g.Started(g.SeatOf(id)) != (side == b%2)) {
						m.fail("round %d: board %d of the tie at table %d is %+v", n, b+1, tie.Table, g)
					}
				}
			}
		}
		won, open := map[string]model.Halves{}, map[string]bool{}
		for _, g := range r.Games {
			if _, ok := boardOf[g.Seats[0].Player]; !ok && g.Outcome != model.Absent || g.Paired() && tables[g.Table] {
				m.fail("round %d has a game on no board, or at another's table: %+v", n, g)
			}
			tables[g.Table] = true
			for seat := range g.Seats {
				if p := d.Player(g.Seats[seat].Player); p != nil {
					award, _ := g.Result(seat)
					won[p.Team] += map[model.Award]model.Halves{model.Win: 2, model.Tie: 1}[award]
					open[p.Team] = open[p.Team] || g.Outcome == model.Pending
				}
			}
		}
		if left := d.Unpaired(n); len(left) > 0 {
			m.fail("round %d leaves out %s", n, left[0].Name)
		}
		for _, tie := range r.Ties {
			for side, team := range tie.Teams {
				if n > d.CurrentRound() && r.Count(model.Played) == 0 {
					continue
				}
				wins[team] += won[team]
				if own, other := won[team], won[tie.Teams[1-side]]; !open[team] && own > other {
					points[team] += 2
				} else if !open[team] && own == other && own > 0 {
					points[team]++
				}
			}
		}
	}
	for _, team := range standing.Teams(d, len(d.Rounds)) {
		if team.MatchPoints != points[team.Name] || team.Wins != wins[team.Name] {
			m.fail("%s has %s points and %s wins, want %s and %s", team.Name, team.MatchPoints, team.Wins, points[team.Name], wins[team.Name])
		}
	}
}
