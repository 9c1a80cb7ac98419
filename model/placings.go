package model

import "slices"

// Placing is a player's official place beside their overall standing.
type Placing struct {
	Standing
	// Place differs from Rank only in a progressive round robin or after a final.
	Place int
	// Group counts from 1, and is 0 outside a progressive round robin.
	Group int
	// Segment is the standing within the group, on this segment alone.
	Segment Standing
	// Movement is +1 for a player placed to go up a group, and -1 down.
	Movement int
}

// Placings returns the official order as of a round: the standings, except that
// a progressive round robin places by group and then by segment, and a final
// settles first and second.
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
	if match, ok := d.FinalMatch(round); ok {
		return d.placeAfterFinal(placings, match)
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
	return appendInRankOrder(placings, slices.DeleteFunc(overall, func(p Placing) bool {
		_, left := outside[p.Player.ID]
		return !left
	}))
}

// appendInRankOrder places the rest below those placed, level players sharing.
func appendInRankOrder(placed, rest []Placing) []Placing {
	for i, p := range rest {
		p.Place = len(placed) + 1
		if i > 0 && rest[i-1].Rank == p.Rank {
			p.Place = placed[len(placed)-1].Place
		}
		placed = append(placed, p)
	}
	return placed
}

// Match is the state of a final, its leader first.
type Match struct {
	Players [2]PlayerID
	Records [2]Record
	// Decided is set once the remaining games cannot change the winner.
	Decided bool
}

// FinalMatch returns the latest final as of a round. ok is false if there is none.
func (d *Division) FinalMatch(round int) (match Match, ok bool) {
	round = min(round, len(d.Rounds))
	for round > 0 && d.Round(round).Block.Finalists[0] == 0 {
		round--
	}
	if round < 1 {
		return Match{}, false
	}
	block := d.Round(round).Block
	match.Players = block.Finalists
	left := block.Length
	for n := block.First; n <= round; n++ {
		g, err := d.FindGame(n, match.Players[0], match.Players[1])
		if err != nil || g.Outcome == Pending {
			continue
		}
		left--
		for i, id := range match.Players {
			match.Records[i].add(g.gain(g.SeatOf(id), d.event.Settings.SpreadCap(n)))
		}
	}
	if a, b := match.Records[0], match.Records[1]; b.Wins > a.Wins || b.Wins == a.Wins && b.Spread > a.Spread {
		slices.Reverse(match.Players[:])
		slices.Reverse(match.Records[:])
	}
	match.Decided = left == 0 || match.Records[0].Wins > match.Records[1].Wins+Halves(2*left)
	return match, true
}

func (d *Division) placeAfterFinal(overall []Placing, match Match) []Placing {
	var placings []Placing
	for _, id := range match.Players {
		if i := slices.IndexFunc(overall, func(p Placing) bool { return p.Player.ID == id }); i >= 0 {
			p := overall[i]
			p.Place = len(placings) + 1
			placings, overall = append(placings, p), slices.Delete(overall, i, i+1)
		}
	}
	return appendInRankOrder(placings, overall)
}
