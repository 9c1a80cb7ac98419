package model

import "slices"

// Level is one step of a knock-out, such as its semi-finals, as it was drawn.
type Level struct {
	// First is the round in which it began, or 0 while it is still to come.
	First  int
	BestOf int
	// Third gives the last level a second match, for third place.
	Third bool
	// Places are in the bracket's order, two to a match. A level to come has none.
	Places []Entrant
}

// Entrant is a player in a bracket, with their standing when the knock-out
// began. The zero Entrant is an empty place.
type Entrant struct {
	Player PlayerID
	Seed   int
}

// Equal reports whether two levels are drawn alike.
func (l Level) Equal(other Level) bool {
	return l.First == other.First && l.BestOf == other.BestOf && l.Third == other.Third && slices.Equal(l.Places, other.Places)
}

func (l Level) placeOf(id PlayerID) int {
	return slices.IndexFunc(l.Places, func(e Entrant) bool { return e.Player == id && id != 0 })
}

func cloneLevels(levels []Level) []Level {
	levels = slices.Clone(levels)
	for i := range levels {
		levels[i].Places = slices.Clone(levels[i].Places)
	}
	return levels
}

// LevelInPlay returns the latest of a round's levels to have begun, or nil.
func (r *Round) LevelInPlay() *Level {
	for i := range slices.Backward(r.Levels) {
		if r.Levels[i].First > 0 {
			return &r.Levels[i]
		}
	}
	return nil
}

// Put gives an entrant a place. If they had another, whoever was here takes it.
func (l Level) Put(place int, e Entrant) {
	if from := l.placeOf(e.Player); from >= 0 {
		l.Places[from] = l.Places[place]
	}
	l.Places[place] = e
}

// Follow redraws the level so that any two of its players who have a game
// together have a match together. The better seed keeps their place.
func (l Level) Follow(games []Game) {
	for i := range games {
		if !games[i].ByHand {
			continue
		}
		a, b := l.placeOf(games[i].Seats[0].Player), l.placeOf(games[i].Seats[1].Player)
		if a < 0 || b < 0 {
			continue
		}
		if l.Places[b].Seed < l.Places[a].Seed {
			a, b = b, a
		}
		l.Put(a^1, l.Places[b])
	}
}

// exchange swaps two players' places. One from outside takes the other's seed too.
func (l Level) exchange(a, b PlayerID) {
	switch i, k := l.placeOf(a), l.placeOf(b); {
	case i >= 0 && k >= 0:
		l.Put(i, l.Places[k])
	case i >= 0:
		l.Places[i].Player = b
	case k >= 0:
		l.Places[k].Player = a
	}
}

// LevelsFor returns a knock-out's levels for a round, given those of the round
// before: the same, or with the next begun if every match is decided.
func (d *Division) LevelsFor(round int, before []Level) []Level {
	levels := cloneLevels(before)
	next := slices.IndexFunc(levels, func(l Level) bool { return l.First == 0 })
	if next < 1 {
		return levels
	}
	bouts := d.bouts(levels[next-1], round-1)
	if !slices.ContainsFunc(bouts, func(b Bout) bool { return !b.Decided }) {
		levels[next].First, levels[next].Places = round, goingThrough(bouts, levels[next].Third)
	}
	return levels
}

// goingThrough returns the places of the level after these bouts, empty where it is not known yet.
func goingThrough(bouts []Bout, third bool) []Entrant {
	var winners, losers []Entrant
	for _, b := range bouts {
		var winner, loser Entrant
		if side := b.WinningSide(); side >= 0 {
			winner, loser = b.Sides[side], b.Sides[1-side]
		}
		winners, losers = append(winners, winner), append(losers, loser)
	}
	if third {
		return append(winners, losers...)
	}
	return winners
}

func (d *Division) levelsAreSound(n int, known func(PlayerID) bool) bool {
	levels, begun := d.Round(n).Levels, 0
	for i, l := range levels {
		places := 0
		if l.First > 0 {
			places = 1 << min(len(levels)-i, 30)
			if l.Third {
				places *= 2
			}
			begun++
		}
		if l.BestOf < 1 || l.First < 0 || l.First > n || l.First > 0 && begun != i+1 || len(l.Places) != places ||
			l.Third && (i == 0 || i < len(levels)-1) ||
			slices.ContainsFunc(l.Places, func(e Entrant) bool { return e.Player != 0 && !known(e.Player) }) {
			return false
		}
	}
	return begun > 0 || len(levels) == 0
}
