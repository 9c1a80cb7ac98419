package model

import (
	"cmp"
	"fmt"
)

// UsualStartingRating is what everyone starts at in a club where nobody is rated.
const UsualStartingRating = 1000

// StartingRating returns the rating that an unrated player is taken to have. With 0, their games alone rate them.
func (t *Tournament) StartingRating() int {
	switch s := &t.Settings; {
	case s.Unrated:
		return 0
	case s.StartingRating == 0 && s.Kind == ClubNight && t.NeedsOwnRatings():
		return UsualStartingRating
	}
	return t.Settings.StartingRating
}

// NeedsOwnRatings reports whether nobody has a rating, and no association is to give them one.
func (t *Tournament) NeedsOwnRatings() bool {
	for _, d := range t.Divisions {
		for i := range d.Players {
			if p := &d.Players[i]; p.Rating+p.WESPARating > 0 {
				return false
			}
		}
	}
	return t.Sanction.Association == "" && cmp.Or(t.Sanction.System, "sa") == "sa"
}

// handicap returns the start that a has over b, which is negative if it is b's. A start fixed for either of them
// takes the place of the percentage.
func (d *Division) handicap(a, b *Player) int {
	percent := d.event.Settings.Handicap
	if a.Handicap != 0 || b.Handicap != 0 || percent == 0 {
		return a.Handicap - b.Handicap
	}
	start := d.event.Settings.StartingRating
	own, other := cmp.Or(d.SeedRating(a), start), cmp.Or(d.SeedRating(b), start)
	if own == 0 || other == 0 {
		return 0
	}
	return cmp.Compare(other, own) * ((max(own-other, other-own)*percent + 50) / 100)
}

// GiveHandicaps works out the start in each game not yet played. A played game keeps the one that it had.
func (t *Tournament) GiveHandicaps() { t.giveHandicaps(false) }

func (t *Tournament) giveHandicaps(evenPlayed bool) {
	for _, d := range t.Divisions {
		players := d.PlayersByID()
		for _, g := range d.Games() {
			if g.Outcome == Played && !evenPlayed {
				continue
			}
			if a, b := players[g.Seats[0].Player], players[g.Seats[1].Player]; a != nil && b != nil {
				g.Handicap = d.handicap(a, b)
			}
		}
	}
}

// HandicapOf returns the points that a seat starts with.
func (g *Game) HandicapOf(seat int) int { return max(0, g.NetHandicap(seat)) }

// NetHandicap returns a seat's start, which is negative if it is the opponent's. A ruling that made the scores sets it aside.
func (g *Game) NetHandicap(seat int) int {
	if !g.IsMeeting() || g.Ruling.Kind != "" {
		return 0
	}
	return g.Handicap * (1 - 2*seat)
}

// DescribeHandicap returns such as "handicap: Ann +25", or nothing.
func (g *Game) DescribeHandicap(name func(PlayerID) string) string {
	for seat := range g.Seats {
		if start := g.HandicapOf(seat); start > 0 {
			return fmt.Sprintf("handicap: %s +%d", name(g.Seats[seat].Player), start)
		}
	}
	return ""
}

// HasHandicaps reports whether any game has one.
func (d *Division) HasHandicaps() bool {
	for _, g := range d.Games() {
		if g.NetHandicap(0) != 0 {
			return true
		}
	}
	return false
}
