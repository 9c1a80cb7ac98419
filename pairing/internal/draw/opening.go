package draw

import (
	"fmt"
	"slices"

	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/matching"
	"wallchart/pairing/option"
)

const groupSize = option.OpeningRounds + 1

// openingGroups draws the players of round 1 into groups, each with one from every quarter of the seeding, top
// quarter first. Where the field does not divide by four, some groups have nobody in a seat.
func (f *Field) openingGroups() [][groupSize]int {
	field := f.presentIn(f.Round)
	if f.Round > 1 {
		there := input.Attendance(f.Div.Round(1))
		field = nil
		for u := range f.standings {
			if u != f.phantom && there[f.Player(u).ID] {
				field = append(field, u)
			}
		}
	}
	groups := slices.Repeat([][groupSize]int{{nobody, nobody, nobody, nobody}}, (len(field)+groupSize-1)/groupSize)
	for seat := range groupSize {
		quarter := slices.Clone(field[min(seat*len(groups), len(field)):min((seat+1)*len(groups), len(field))])
		f.Shuffle(quarter, 0)
		f.seatQuarter(groups, seat, quarter)
	}
	return groups
}

// seatQuarter gives each group one of a quarter, in order, but for as few team-mates together as can be.
func (f *Field) seatQuarter(groups [][groupSize]int, seat int, quarter []int) {
	n := len(groups)
	mate := matching.First(2*n, n, func(i, k int) (clashes int64) {
		group, player := min(i, k), max(i, k)-n
		if group >= n || player < 0 {
			return apartCost
		}
		for _, u := range groups[group] {
			if u != nobody && player < len(quarter) && f.keptApart(u, quarter[player]) {
				clashes++
			}
		}
		return clashes
	})
	for group := range groups {
		if player := mate[group] - n; player < len(quarter) {
			groups[group][seat] = quarter[player]
		}
	}
}

// pairInGroups pairs a round of the opening. Those whose opponent is missing meet each other or have the bye.
// The groups give way only to avoid a repeat or a pair that the options forbid.
func (f *Field) pairInGroups(open []int) []Pair {
	const unplanned, topSeeds = 1 << 12, 1 << 24
	f.avoidRepeats = true
	planned, top := map[int]int{}, map[int]bool{}
	for i, group := range f.openingGroups() {
		top[group[0]] = true
		for seat, u := range group {
			// Groups start at different points of the schedule, so that those left idle are not all top seeds.
			planned[u] = group[seat^(1+(f.Round+i)%option.OpeningRounds)]
		}
	}
	order := slices.Clone(open)
	if len(open)%2 == 1 {
		order = append(order, nobody)
	}
	pairs := pairsOf(order, matching.Least(len(order), matching.Each(func(i, k int) matching.Cost {
		u, v := order[min(i, k)], order[max(i, k)]
		opponent, known := planned[u]
		switch {
		case v == nobody:
			return matching.Cost{Major: int64(f.satOut[u]), Minor: unplanned + int64(len(f.standings)-u)}
		case known && opponent == v:
			return matching.Cost{Major: 2 * groupSize * f.cost(u, v)}
		case top[u] && top[v]:
			return matching.Cost{Major: 2 * groupSize * f.cost(u, v), Minor: topSeeds}
		}
		return matching.Cost{Major: 2 * groupSize * f.cost(u, v), Minor: unplanned}
	})))
	for i, p := range pairs {
		opponent, known := planned[p.U]
		pairs[i].Reason = f.openingReason(p, known && opponent == p.V)
	}
	f.warnOfCosts(pairs, nil)
	return pairs
}

func (f *Field) openingReason(p Pair, planned bool) string {
	switch {
	case p.V == nobody:
		return f.placed(p.U) + " has the bye, as the opening's groups of four leave one player over."
	case planned:
		return fmt.Sprintf("%s and %s are in one group of four for the first three rounds, drawn from each quarter of the seeding.",
			f.placed(p.U), f.placed(p.V))
	}
	return words.Join(" ", fmt.Sprintf("%s and %s have no opponent to meet in their own opening groups, so meet each other.",
		f.placed(p.U), f.placed(p.V)), f.WhyUnavoidable(p))
}
