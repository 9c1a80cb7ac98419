package standing

import (
	"slices"

	"wallchart/model"
)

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

// Placings returns the official order as of a round: the standings, except that a progressive round robin places
// by group and then by segment, a knock-out by the level reached, and a final settles first and second. None of
// those lifts a player above one of a better Status.
func Placings(d *model.Division, round int) []Placing {
	round = min(round, len(d.Rounds))
	return place(d, Of(d, round), round)
}

// PlacesByRound returns each ranked player's Place after each round, from round 1 to the last asked for.
func PlacesByRound(d *model.Division, last int) map[model.PlayerID][]int {
	seeded, cards := d.Seeded(), Cards(d)
	places, records := make(map[model.PlayerID][]int, len(seeded)), make(map[model.PlayerID]*model.Record, len(seeded))
	for n := 1; n <= min(last, len(d.Rounds)); n++ {
		for _, p := range seeded {
			records[p.ID] = &cards[p.ID][n-1].Total
		}
		for _, p := range place(d, rank(d, seeded, records, d.Statuses(n)), n) {
			places[p.Player.ID] = append(places[p.Player.ID], p.Place)
		}
	}
	return places
}

func place(d *model.Division, standings []Standing, round int) []Placing {
	placings := make([]Placing, len(standings))
	for i, s := range standings {
		placings[i] = Placing{Standing: s, Place: s.Rank}
	}
	if groups := Groups(d, round); groups != nil {
		return byStatus(placeByGroup(placings, groups, d.Round(round).Block.Move))
	}
	if bracket := LatestBracket(d, round); bracket != nil {
		placings = placeFirst(placings, bracket.Order())
	}
	if match, ok := FinalMatch(d, round); ok {
		placings = placeFirst(placings, match.Players[:])
	}
	return byStatus(placings)
}

// MainPlacings returns the order of the main event, on which players are compared for anything but the official places.
func MainPlacings(d *model.Division) []Placing {
	main := d.MainEvent(model.ForEverything)
	return Placings(main, main.LatestResults())
}

func byStatus(placings []Placing) []Placing {
	slices.SortStableFunc(placings, func(a, b Placing) int { return int(a.Status - b.Status) })
	return closeUp(placings, 0)
}

// closeUp numbers the places from an index on. Those who shared a place still share one.
func closeUp(placings []Placing, from int) []Placing {
	var above Placing
	for i := from; i < len(placings); i++ {
		p := placings[i]
		if placings[i].Place = i + 1; i > from && p.Place == above.Place && p.Status == above.Status {
			placings[i].Place = placings[i-1].Place
		}
		above = p
	}
	return placings
}

// placeByGroup orders the players by group, and within a group by its latest segment.
func placeByGroup(overall []Placing, groups [][]Standing, move int) []Placing {
	order := make([]model.PlayerID, 0, len(overall))
	for _, group := range groups {
		for _, s := range group {
			order = append(order, s.Player.ID)
		}
	}
	placings, above := placeFirst(overall, order), 0
	for g, group := range groups {
		for i, s := range group {
			p := &placings[above+i]
			p.Place, p.Group, p.Segment = above+s.Rank, g+1, s
			switch {
			case g > 0 && i < move:
				p.Movement = 1
			case g < len(groups)-1 && i >= len(group)-move:
				p.Movement = -1
			}
		}
		above += len(group)
	}
	return placings
}

// placeFirst puts the given players first, in that order. The rest follow in their old order, and those who
// shared a place still share one.
func placeFirst(overall []Placing, order []model.PlayerID) []Placing {
	left := make(map[model.PlayerID]*Placing, len(overall))
	for i := range overall {
		left[overall[i].Player.ID] = &overall[i]
	}
	placings := make([]Placing, 0, len(overall))
	for _, id := range order {
		if p := left[id]; p != nil {
			delete(left, id)
			p.Place = len(placings) + 1
			placings = append(placings, *p)
		}
	}
	first := len(placings)
	for _, p := range overall {
		if left[p.Player.ID] != nil {
			placings = append(placings, p)
		}
	}
	return closeUp(placings, first)
}
