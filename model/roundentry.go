package model

import "cmp"

// RoundEntry is a Division's Doubts and Record for many games of one round, with no search for each. Nothing else
// may change the division while it is in use.
type RoundEntry struct {
	d       *Division
	round   int
	players map[PlayerID]*Player
	// at has the index of each player's game, and byScores the games of nearby rounds.
	at       map[PlayerID]int
	byScores map[int]map[[2]int][]Game
	nextID   GameID
}

// BeginEntry begins the entry of a round, which need not be paired yet.
func (d *Division) BeginEntry(round int) *RoundEntry {
	e := &RoundEntry{d: d, round: round, players: d.PlayersByID(), byScores: map[int]map[[2]int][]Game{}}
	e.index()
	return e
}

func (e *RoundEntry) index() {
	e.at, e.nextID = map[PlayerID]int{}, 1
	if r := e.d.Round(e.round); r != nil {
		for i := range r.Games {
			e.note(&r.Games[i], i)
		}
	}
}

func (e *RoundEntry) note(g *Game, at int) {
	e.at[g.Seats[0].Player], e.at[g.Seats[1].Player], e.nextID = at, at, max(e.nextID, g.ID+1)
	delete(e.at, 0)
}

// Known returns the round's game between the players of g, or nil.
func (e *RoundEntry) Known(g Game) *Game {
	if i, ok := e.at[g.Seats[0].Player]; ok {
		if known := &e.d.Round(e.round).Games[i]; known.Opponent(g.Seats[0].Player) == g.Seats[1].Player {
			return known
		}
	}
	return nil
}

// Doubts is Division.Doubts.
func (e *RoundEntry) Doubts(g Game) []Doubt {
	key := func(g *Game) [2]int {
		return [2]int{min(g.Seats[0].Score, g.Seats[1].Score), max(g.Seats[0].Score, g.Seats[1].Score)}
	}
	return e.d.doubts(e.round, g, e.Known(g), func(n int) []Game {
		if e.byScores[n] == nil {
			e.byScores[n] = map[[2]int][]Game{}
			for _, other := range e.d.Round(n).Games {
				e.byScores[n][key(&other)] = append(e.byScores[n][key(&other)], other)
			}
		}
		return e.byScores[n][key(&g)]
	})
}

// Record is Division.Record.
func (e *RoundEntry) Record(g Game, correct bool) error {
	if err := cmp.Or(e.d.validateGame(&g, func(id PlayerID) bool { return e.players[id] != nil }), e.d.CheckCounts(&g)); err != nil {
		return err
	}
	r := e.d.Round(e.round)
	_, firstBusy := e.at[g.Seats[0].Player]
	_, secondBusy := e.at[g.Seats[1].Player]
	switch known := e.Known(g); {
	case known != nil:
		return e.d.merge(e.round, known, g, correct)
	case r == nil || firstBusy || secondBusy:
		defer e.index()
		return e.d.Record(e.round, g, correct)
	}
	g.ID = e.nextID
	g = e.d.reported(g, func(id PlayerID) *Player { return e.players[id] })
	r.Games = append(r.Games, g)
	e.note(&g, len(r.Games)-1)
	return nil
}
