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
	return l.First == other.First && l.BestOf == other.BestOf && l.Third == other.Third &&
		slices.Equal(l.Places, other.Places)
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

// Put moves an entrant to a place. If they already had one, they swap with whoever is here.
func (l Level) Put(place int, e Entrant) {
	if from := l.placeOf(e.Player); from >= 0 {
		l.Places[from] = l.Places[place]
	}
	l.Places[place] = e
}

// Follow redraws the level so that two players who were paired by hand share a match. The better seed keeps
// their place.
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

// exchange swaps two players' places. A player from outside the bracket takes over the other's seed too.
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

// LevelsFor returns a knock-out's levels for a round, given those of the round before. If every match is
// decided, the next level begins. Otherwise they are unchanged.
func (d *Division) LevelsFor(round int, before []Level) []Level {
	levels := cloneLevels(before)
	next := slices.IndexFunc(levels, func(l Level) bool { return l.First == 0 })
	if next < 1 {
		return levels
	}
	bouts := d.Bouts(levels[next-1], round-1)
	if !slices.ContainsFunc(bouts, func(b Bout) bool { return !b.Decided }) {
		levels[next].First, levels[next].Places = round, GoingThrough(bouts, levels[next].Third)
	}
	return levels
}

// GoingThrough returns the places of the level that follows these bouts: the winners and, with third, then
// the losers. A place is empty while its bout has no winner.
func GoingThrough(bouts []Bout, third bool) []Entrant {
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
