// Package standing works out what follows from a division's games: standings, score cards, official places,
// brackets and team tables. Nothing here is stored, and nothing here changes a tournament.
package standing

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// Standing is one line of the standings.
type Standing struct {
	Player *model.Player
	// Rank is shared by level players: 1, 2, 2, 4.
	Rank   int
	Status model.Status
	model.Record
}

// Of ranks everyone but the stand-bys on rounds 1 to round, by status, wins and then spread, with the fewest
// losses before spread in a drop-in evening. Level players are in seed order. Pairings are made from these. For the wall and for prizes, use Placings.
func Of(d *model.Division, round int) []Standing {
	return rank(d, d.Seeded(), records(d, 1, round), d.Statuses(round))
}

// records totals rounds first to last for each player.
func records(d *model.Division, first, last int) map[model.PlayerID]*model.Record {
	totals := make([]model.Record, len(d.Players))
	records := make(map[model.PlayerID]*model.Record, len(d.Players))
	for i := range d.Players {
		records[d.Players[i].ID] = &totals[i]
	}
	current := d.CurrentRound()
	for n := first; n <= min(last, len(d.Rounds)); n++ {
		games, spreadCap, begun := d.Counted(n).Games, d.Event().Settings.SpreadCap(n), d.HasBegun(n, current)
		for i := range games {
			g := &games[i]
			if g.Outcome == model.Pending || !begun {
				continue
			}
			records[g.Seats[0].Player].Add(g.Gain(0, spreadCap))
			if g.Paired() {
				records[g.Seats[1].Player].Add(g.Gain(1, spreadCap))
			}
		}
	}
	for _, a := range d.Adjustments {
		if n := d.RoundOf(a); n <= last && (n >= first || first == 1) {
			records[a.Player].Add(a.Gain())
		}
	}
	return records
}

func rank(d *model.Division, seeded []*model.Player, records map[model.PlayerID]*model.Record,
	statuses map[model.PlayerID]model.Status) []Standing {
	settings := &d.Event().Settings
	standings := make([]Standing, len(seeded))
	for i, p := range seeded {
		standings[i] = Standing{Player: p, Rank: i, Status: statuses[p.ID], Record: *records[p.ID]}
	}
	dropsIn := d.DropsIn()
	compare := func(a, b Standing) int {
		if dropsIn && a.Status == b.Status && a.Wins == b.Wins && a.Losses != b.Losses {
			return int(a.Losses - b.Losses)
		}
		return cmp.Or(int(a.Status-b.Status), settings.Compare(a.Record, b.Record))
	}
	slices.SortFunc(standings, func(a, b Standing) int { return cmp.Or(compare(a, b), a.Rank-b.Rank) }) // Rank is the seed for now
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// Groups ranks each progressive group of a round on the results of its segment alone, up to that round. It is
// nil for a round without groups.
func Groups(d *model.Division, round int) [][]Standing {
	r := d.Round(round)
	if r == nil || len(r.Groups) == 0 {
		return nil
	}
	groupOf := map[model.PlayerID]int{}
	for i, group := range r.Groups {
		for _, id := range group {
			groupOf[id] = i
		}
	}
	members := make([][]*model.Player, len(r.Groups))
	for _, p := range d.Seeded() {
		if i, ok := groupOf[p.ID]; ok {
			members[i] = append(members[i], p)
		}
	}
	totals, statuses := records(d, max(1, r.Block.First), round), d.Statuses(round)
	groups := make([][]Standing, len(members))
	for i := range members {
		groups[i] = rank(d, members[i], totals, statuses)
	}
	return groups
}

// CardLine is one round of a player's score card.
type CardLine struct {
	Round int
	// Game is as it counts, or nil where the player has none in that round.
	Game *model.Game
	// Seat is the player's seat in Game.
	Seat int
	// Counts is false while the game is open or its round has not begun.
	Counts bool
	// Gain is what the game added, after any cap, and Adjustment the spread
	// that the director added in this round.
	Gain       model.Record
	Adjustment int
	// Total is the record after this round.
	Total model.Record
}

// Cards returns each player's score card, with a line for every paired round.
func Cards(d *model.Division) map[model.PlayerID][]CardLine {
	cards := make(map[model.PlayerID][]CardLine, len(d.Players))
	for i := range d.Players {
		cards[d.Players[i].ID] = make([]CardLine, len(d.Rounds))
	}
	current := d.CurrentRound()
	for n := range d.Rounds {
		games, spreadCap, begun := d.Counted(n+1).Games, d.Event().Settings.SpreadCap(n+1), d.HasBegun(n+1, current)
		for i := range games {
			g := &games[i]
			for seat := range g.Seats {
				if g.Seats[seat].Player == 0 {
					continue
				}
				line := CardLine{Game: g, Seat: seat, Counts: begun && g.Outcome != model.Pending}
				if line.Counts {
					line.Gain = g.Gain(seat, spreadCap)
				}
				cards[g.Seats[seat].Player][n] = line
			}
		}
	}
	for _, a := range d.Adjustments {
		if n := d.RoundOf(a); n > 0 {
			cards[a.Player][n-1].Adjustment += a.Spread
		}
	}
	for _, card := range cards {
		var total model.Record
		for i := range card {
			total.Add(card[i].Gain)
			total.Add(model.Adjustment{Spread: card[i].Adjustment}.Gain())
			card[i].Round, card[i].Total = i+1, total
		}
	}
	return cards
}
