package model

import "slices"

// Placing is a player's official place beside their overall standing.
type Placing struct {
	Standing
	// Place differs from Rank only in a progressive round robin, a final or a knock-out.
	Place int
	// Group counts from 1, and is 0 outside a progressive round robin.
	Group int
	// Segment is the standing within the group, on this segment alone.
	Segment Standing
	// Movement is +1 for a player placed to go up a group, and -1 down.
	Movement int
}

// Placings returns the official order as of a round: the standings, except that
// a progressive round robin places by group and then by segment, a knock-out by
// the level reached, and a final settles first and second.
func (d *Division) Placings(round int) []Placing {
	round = min(round, len(d.Rounds))
	standings := d.Standings(round)
	placings := make([]Placing, len(standings))
	for i, s := range standings {
		placings[i] = Placing{Standing: s, Place: s.Rank}
	}
	if groups := d.GroupStandings(round); groups != nil {
		return placeByGroup(placings, groups, d.Round(round).Block.Move)
	}
	if bracket := d.Bracket(round); bracket != nil {
		placings = placeFirst(placings, bracket.Order())
	}
	if match, ok := d.FinalMatch(round); ok {
		return placeFirst(placings, match.Players[:])
	}
	return placings
}

func placeByGroup(overall []Placing, groups [][]Standing, move int) []Placing {
	outside := make(map[PlayerID]Placing, len(overall))
	for _, p := range overall {
		outside[p.Player.ID] = p
	}
	placings := make([]Placing, 0, len(overall))
	for g, group := range groups {
		above := len(placings)
		for i, s := range group {
			p := outside[s.Player.ID]
			delete(outside, s.Player.ID)
			p.Place, p.Group, p.Segment = above+s.Rank, g+1, s
			switch {
			case g > 0 && i < move:
				p.Movement = 1
			case g < len(groups)-1 && i >= len(group)-move:
				p.Movement = -1
			}
			placings = append(placings, p)
		}
	}
	return appendInOrder(placings, slices.DeleteFunc(overall, func(p Placing) bool {
		_, left := outside[p.Player.ID]
		return !left
	}))
}

// appendInOrder places the rest below those placed, level players sharing.
func appendInOrder(placed, rest []Placing) []Placing {
	for i, p := range rest {
		p.Place = len(placed) + 1
		if i > 0 && rest[i-1].Place == rest[i].Place {
			p.Place = placed[len(placed)-1].Place
		}
		placed = append(placed, p)
	}
	return placed
}

// placeFirst puts the given players first, in order, and the rest below them as they stood.
func placeFirst(overall []Placing, order []PlayerID) []Placing {
	left := make(map[PlayerID]Placing, len(overall))
	for _, p := range overall {
		left[p.Player.ID] = p
	}
	placings := make([]Placing, 0, len(overall))
	for _, id := range order {
		if p, ok := left[id]; ok {
			delete(left, id)
			p.Place = len(placings) + 1
			placings = append(placings, p)
		}
	}
	return appendInOrder(placings, slices.DeleteFunc(overall, func(p Placing) bool { return left[p.Player.ID].Player == nil }))
}
