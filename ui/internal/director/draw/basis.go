package draw

import (
	"slices"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// checkBasis refuses the draft if anything that it was drawn from has changed in d.
func (w Draft) checkBasis(d *model.Division) error {
	if !w.drawn {
		return w.checkMovedPlayers(d)
	}
	if what := pairing.Changed(w.Saved, w.Division, d, w.First, w.Last()); what != "" {
		return change.Stale("%s", what)
	}
	return nil
}

// checkMovedPlayers refuses a game made by hand for someone who has since left.
func (w Draft) checkMovedPlayers(d *model.Division) error {
	for n := w.First; n <= w.Last(); n++ {
		posted := gamesByPair(w.Saved.Round(n))
		for _, g := range w.Division.Round(n).Games {
			if posted[pairOf(&g)] != nil {
				continue
			}
			for _, seat := range g.Seats {
				was, now := w.Saved.Player(seat.Player), d.Player(seat.Player)
				if was != nil && (now == nil || w.Saved.Available(was, n) != d.Available(now, n)) {
					return change.Stale("the attendance of %s was changed", was.Name)
				}
			}
		}
	}
	return nil
}

// roundsWithVisitorsIn enters in d the stand-bys whom the draft brought from other
// divisions, and returns a copy of its rounds that uses their new IDs.
func (w Draft) roundsWithVisitorsIn(d *model.Division) ([]model.Round, error) {
	rounds := make([]model.Round, len(w.Division.Rounds))
	for i, r := range w.Division.Rounds {
		rounds[i] = r.Clone()
	}
	ids := map[model.PlayerID]model.PlayerID{}
	for _, p := range w.Division.Players {
		if !p.Visitor || d.Player(p.ID) != nil && w.Saved.Player(p.ID) != nil {
			continue
		}
		if d.PlayerNamed(p.Name) == nil {
			if _, err := d.AddPlayers(p); err != nil {
				return nil, err
			}
		}
		if !d.PlayerNamed(p.Name).StandBy {
			return nil, change.Stale("another %s was entered", p.Name)
		}
		ids[p.ID] = d.PlayerNamed(p.Name).ID
	}
	for n := 0; n < len(rounds) && len(ids) > 0; n++ {
		for i := range rounds[n].Games {
			for seat := range rounds[n].Games[i].Seats {
				if id := &rounds[n].Games[i].Seats[seat].Player; ids[*id] != 0 {
					*id = ids[*id]
				}
			}
		}
	}
	return rounds, nil
}

// checkStandBys refuses a new game in round n for a stand-by who is no longer free.
func (w Draft) checkStandBys(d *model.Division, n int) error {
	for _, p := range d.Players {
		if !p.StandBy || d.Round(n).GameOf(p.ID) == nil || director.GameOf(w.Saved, n, p.ID) != nil {
			continue
		}
		present := false
		for _, other := range d.Event().Divisions {
			entry := other.PlayerNamed(p.Name)
			if entry == nil || !entry.StandBy {
				continue
			}
			if other != d && director.GameOf(other, n, entry.ID) != nil {
				return change.Stale("the stand-by, %s, was given a game in division %s", p.Name, other.Name)
			}
			present = present || !entry.Visitor && !entry.Withdrawn && !slices.Contains(entry.RoundsOff, n)
		}
		if was := w.Saved.Player(p.ID); !present && (p.Visitor || was != nil && !was.Withdrawn && !slices.Contains(was.RoundsOff, n)) {
			return change.Stale("the stand-by, %s, left", p.Name)
		}
	}
	return nil
}

func dismissIdleVisitors(d *model.Division) error {
	for _, p := range slices.Clone(d.Players) {
		if p.Visitor && !slices.ContainsFunc(d.Rounds, func(r model.Round) bool { return r.GameOf(p.ID) != nil }) {
			if err := d.RemovePlayer(p.ID); err != nil {
				return err
			}
		}
	}
	return nil
}
