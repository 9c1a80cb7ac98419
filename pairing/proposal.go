package pairing

import (
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// Proposal is a round, or the rounds of a fixed schedule, for the director to
// look over. Its games have their reasons, starts and tables.
type Proposal struct {
	First    int
	Rounds   []model.Round
	Warnings []string
}

// Apply puts the proposal in place of the division's rounds from First on. It
// refuses to lose a played game that the proposal does not hold. Each bye that
// the method made then goes to a stand-by, if one is free.
func (p Proposal) Apply(d *model.Division) error {
	if err := p.checkFits(d); err != nil {
		return err
	}
	if err := p.checkKeepsResults(d); err != nil {
		return err
	}
	d.Rounds = slices.Clip(d.Rounds[:p.First-1])
	for _, r := range p.Rounds {
		d.Rounds = append(d.Rounds, r.Clone())
	}
	d.RemoveIdleVisitors()
	for i, r := range p.Rounds {
		if len(r.Ties) > 0 {
			continue // no stand-by plays for a team's bye or an empty board
		}
		if err := seatStandBys(d, p.First+i, r.Games); err != nil {
			return err
		}
	}
	return nil
}

// checkFits refuses a proposal that is empty, or that the division has changed too much to take.
func (p Proposal) checkFits(d *model.Division) error {
	if len(p.Rounds) == 0 {
		return errors.New("there are no pairings to accept")
	}
	players := d.PlayersByID()
	gone := func(id model.PlayerID) bool { return id != 0 && players[id] == nil }
	stale := p.First < 1 || p.First > len(d.Rounds)+1
	for _, r := range p.Rounds {
		for i := range r.Games {
			stale = stale || gone(r.Games[i].Seats[0].Player) || gone(r.Games[i].Seats[1].Player)
		}
	}
	if stale {
		return fmt.Errorf("division %s has changed since these pairings were made: pair the round again", d.Name)
	}
	return nil
}

func (p Proposal) checkKeepsResults(d *model.Division) error {
	for n := p.First; n <= len(d.Rounds); n++ {
		held := map[[2]model.Seat]bool{}
		if i := n - p.First; i < len(p.Rounds) {
			for _, g := range p.Rounds[i].Games {
				held[g.Seats] = g.Outcome == model.Played
			}
		}
		for _, g := range d.Round(n).Games {
			if g.Outcome == model.Played && !held[g.Seats] {
				return fmt.Errorf("pairing again would lose a result of round %d (%s): "+
					"keep that table, or clear its result first", n, g.Describe(d.NameOf))
			}
		}
	}
	return nil
}

func seatStandBys(d *model.Division, n int, games []model.Game) error {
	for i := range games {
		bye := &games[i]
		if bye.Outcome != model.Bye || bye.ByHand {
			continue
		}
		if d.FreeStandBy(n) == nil {
			return nil
		}
		id := bye.Seats[0].Player
		if err := d.SeatStandBy(n, id); err != nil {
			return err
		}
		g := d.Round(n).GameOf(id)
		g.Reason, g.ByHand = words.Join(" ", bye.Reason, g.Reason), false
	}
	return nil
}
