package model

import (
	"fmt"
	"iter"
	"slices"
)

// Round is the games of one round and how they were made.
type Round struct {
	Method Method
	Block  Block
	// Groups are the groups of a progressive round robin, top group first.
	Groups [][]PlayerID
	// GroupsByHand marks groups that the director chose, not the method.
	GroupsByHand bool
	// Levels are the bracket of a knock-out, as it stood when this round was paired.
	Levels []Level
	// Ties are the teams' meetings in a round of team matches.
	Ties []TeamTie
	// Games hold each player at most once. A player in none of them is not yet paired.
	Games []Game
}

// Block describes a run of rounds that belong together: a round-robin stage, a
// progressive segment, a final or a knock-out. It is zero for a round that stands alone.
type Block struct {
	First, Length int
	// Scheduled marks a block whose games were all fixed when it began.
	Scheduled bool
	// Move is how many of each group go up, and how many down, at its end.
	Move int
	// Finalists play a final of at most Length games. The one who was placed higher when it began is first.
	Finalists [2]PlayerID
}

// Last returns the block's last round.
func (b Block) Last() int { return b.First + b.Length - 1 }

// Clone returns a copy that shares nothing with r.
func (r Round) Clone() Round {
	r.Games, r.Groups = slices.Clone(r.Games), slices.Clone(r.Groups)
	r.Levels, r.Ties = cloneLevels(r.Levels), slices.Clone(r.Ties)
	for i := range r.Groups {
		r.Groups[i] = slices.Clone(r.Groups[i])
	}
	for i := range r.Ties {
		r.Ties[i].Boards = slices.Clone(r.Ties[i].Boards)
	}
	return r
}

// GameOf returns a player's game, or nil.
func (r *Round) GameOf(id PlayerID) *Game {
	for i := range r.Games {
		if r.Games[i].SeatOf(id) >= 0 {
			return &r.Games[i]
		}
	}
	return nil
}

func (r *Round) gameAt(table int) *Game {
	if i := slices.IndexFunc(r.Games, func(g Game) bool { return g.Table == table }); i >= 0 {
		return &r.Games[i]
	}
	return nil
}

// GamesByPlayer indexes the games, for use in a loop in place of GameOf.
func (r *Round) GamesByPlayer() map[PlayerID]*Game {
	games := make(map[PlayerID]*Game, 2*len(r.Games))
	for i := range r.Games {
		games[r.Games[i].Seats[0].Player], games[r.Games[i].Seats[1].Player] = &r.Games[i], &r.Games[i]
	}
	delete(games, 0)
	return games
}

// Count returns how many games have an outcome.
func (r *Round) Count(outcome Outcome) int {
	n := 0
	for i := range r.Games {
		if r.Games[i].Outcome == outcome {
			n++
		}
	}
	return n
}

// Add appends games, giving each a new ID.
func (r *Round) Add(games ...Game) {
	next := GameID(1)
	for i := range r.Games {
		next = max(next, r.Games[i].ID+1)
	}
	for _, g := range games {
		g.ID = next
		next++
		r.Games = append(r.Games, g)
	}
}

func (r *Round) removeGameOf(id PlayerID) {
	r.Games = slices.DeleteFunc(r.Games, func(g Game) bool { return g.SeatOf(id) >= 0 })
}

// Round returns round n, counted from 1, or nil if it is not paired.
func (d *Division) Round(n int) *Round {
	if n < 1 || n > len(d.Rounds) {
		return nil
	}
	return &d.Rounds[n-1]
}

// Games yields every game with its round, in order.
func (d *Division) Games() iter.Seq2[int, *Game] {
	return func(yield func(int, *Game) bool) {
		for i := range d.Rounds {
			for k := range d.Rounds[i].Games {
				if !yield(i+1, &d.Rounds[i].Games[k]) {
					return
				}
			}
		}
	}
}

// LastRoundOf returns the last round that has a game, a bye or an absence for a player, or 0.
func (d *Division) LastRoundOf(id PlayerID) int {
	n := len(d.Rounds)
	for n > 0 && d.Round(n).GameOf(id) == nil {
		n--
	}
	return n
}

// Count returns how many games of all rounds have an outcome.
func (d *Division) Count(outcome Outcome) (n int) {
	for i := range d.Rounds {
		n += d.Rounds[i].Count(outcome)
	}
	return n
}

func (d *Division) findRound(n int) (*Round, error) {
	if r := d.Round(n); r != nil {
		return r, nil
	}
	return nil, fmt.Errorf("round %d of division %s is not paired", n, d.Name)
}

// CurrentRound returns the earliest round with a game open, or else the last
// round paired, or 0.
func (d *Division) CurrentRound() int {
	for i := range d.Rounds {
		if d.Rounds[i].Count(Pending) > 0 {
			return i + 1
		}
	}
	return len(d.Rounds)
}

// PostedRound returns the round whose pairings the players need to see, or 0. That is CurrentRound, unless
// the next round was paired early, as with lag. Then it is the next round as soon as the current one has a
// result, because by then everyone has found their table.
func (d *Division) PostedRound() int {
	posted := d.CurrentRound()
	for n := posted + 1; n <= len(d.Rounds); n++ {
		if d.Round(n).Block.Scheduled {
			break
		}
		if d.Round(n-1).Count(Played) > 0 || d.Round(n).Count(Played) > 0 {
			posted = n
		}
	}
	return posted
}

// LatestResults returns the last round with a played game or with none open:
// the round that standings are "after". It is 0 before any result.
func (d *Division) LatestResults() int {
	current := d.CurrentRound()
	for n := len(d.Rounds); n >= 1; n-- {
		r := d.Round(n)
		if r.Count(Played) > 0 || n <= current && r.Count(Pending) == 0 {
			return n
		}
	}
	return 0
}

// Unpaired returns, in seed order, the available players with no game in round n. Nobody is owed one in an evening.
func (d *Division) Unpaired(n int) []*Player {
	if d.DropsIn() {
		return nil
	}
	var games map[PlayerID]*Game
	if r := d.Round(n); r != nil {
		games = r.GamesByPlayer()
	}
	return slices.DeleteFunc(d.Seeded(), func(p *Player) bool { return games[p.ID] != nil || !d.Available(p, n) })
}

// AddRoundByHand appends a round that holds only the absences already known.
func (d *Division) AddRoundByHand() error {
	n := len(d.Rounds) + 1
	if n > MaxRounds {
		return fmt.Errorf("a division plays at most %d rounds", MaxRounds)
	}
	if d.DropsIn() {
		d.Rounds = append(d.Rounds, Round{Method: Method{Name: DropIn}})
		return nil
	}
	r := Round{Method: Method{Name: Manual}}
	if last := d.Round(n - 1); last != nil && last.Block.Last() >= n {
		r.Block, r.Groups, r.Levels = last.Block, last.Clone().Groups, d.LevelsFor(n, last.Levels)
	}
	for _, p := range d.Seeded() {
		if !d.Available(p, n) {
			r.Add(d.event.Settings.NewAbsence(p.ID))
		}
	}
	d.Rounds = append(d.Rounds, r)
	return nil
}

// RemoveRoundsFrom deletes round n and all after it, with their results.
func (d *Division) RemoveRoundsFrom(n int) error {
	if _, err := d.findRound(n); err != nil {
		return err
	}
	d.Rounds = d.Rounds[:n-1]
	if n == 1 {
		d.Rounds = nil
	}
	d.RemoveIdleVisitors()
	d.renumber()
	return nil
}

// StopAfter deletes the rounds after round n, and shortens the schedule, segment or final that round n is
// part of to end there. The caller must shorten the plan.
func (d *Division) StopAfter(n int) error {
	r, err := d.findRound(n)
	if err != nil {
		return err
	}
	if b := r.Block; b.Last() > n {
		for i := b.First; i <= n; i++ {
			if other := &d.Round(i).Block; other.First == b.First {
				other.Length = n - b.First + 1
			}
		}
	}
	if n == len(d.Rounds) {
		return nil
	}
	return d.RemoveRoundsFrom(n + 1)
}
