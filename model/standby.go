package model

import (
	"fmt"
	"slices"
)

// A stand-by is entered in one division. To play in another they get a second
// entry there, marked Visitor, so that every game stays within its division.

// FreeStandBy returns a stand-by with no game in round n of any division, this
// division's own first, or nil.
func (d *Division) FreeStandBy(n int) *Player {
	for _, home := range slices.Concat([]*Division{d}, d.event.Divisions) {
		for i := range home.Players {
			p := &home.Players[i]
			if !p.StandBy || p.Visitor || !home.present(p, n) || d.event.standByBusy(p.Name, n) {
				continue
			}
			if namesake := d.PlayerNamed(p.Name); namesake == nil || namesake.StandBy {
				return p
			}
		}
	}
	return nil
}

func (t *Tournament) standByBusy(name string, n int) bool {
	for _, d := range t.Divisions {
		p, r := d.PlayerNamed(name), d.Round(n)
		if p != nil && p.StandBy && r != nil && r.GameOf(p.ID) != nil {
			return true
		}
	}
	return false
}

// SeatStandBy pairs a player with a free stand-by in round n.
func (d *Division) SeatStandBy(n int, id PlayerID) error {
	standBy := d.FreeStandBy(n)
	if standBy == nil {
		return fmt.Errorf("there is no stand-by free in round %d", n)
	}
	name := standBy.Name
	if d.PlayerNamed(name) == nil {
		visitor := Player{
			Name: name, Rating: standBy.Rating, WESPARating: standBy.WESPARating, Country: standBy.Country,
			Career: standBy.Career, WESPACareer: standBy.WESPACareer, Membership: standBy.Membership, Person: standBy.Person,
			RatingsName: standBy.RatingsName, StandBy: true, Visitor: true,
		}
		if _, err := d.AddPlayers(visitor); err != nil {
			return err
		}
	}
	if err := d.PairByHand(n, id, d.PlayerNamed(name).ID); err != nil {
		return err
	}
	g := d.Round(n).GameOf(id)
	g.Reason = fmt.Sprintf("%s would have had no game, so plays the stand-by, %s.", d.nameOf(id), name)
	return nil
}

func (d *Division) dismissIdleVisitors() {
	d.Players = slices.DeleteFunc(d.Players, func(p Player) bool {
		return p.Visitor && !slices.ContainsFunc(d.Rounds, func(r Round) bool { return r.GameOf(p.ID) != nil })
	})
	d.Adjustments = slices.DeleteFunc(d.Adjustments, func(a Adjustment) bool { return d.Player(a.Player) == nil })
}

func (t *Tournament) renameStandBy(from, to string) {
	for _, d := range t.Divisions {
		if p := d.PlayerNamed(from); p != nil && p.StandBy {
			p.Name = to
		}
	}
}
