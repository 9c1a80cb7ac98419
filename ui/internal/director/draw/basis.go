package draw

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// checkBasis refuses the draft if anything that it was drawn from has changed in d: the rounds, plan,
// players, rules or results read.
func (w Draft) checkBasis(d *model.Division) error {
	if !w.drawn {
		return w.checkMovedPlayers(d)
	}
	was := w.Saved
	switch {
	case len(d.Rounds) > len(was.Rounds):
		return change.Stale("round %d was paired", len(was.Rounds)+1)
	case len(d.Rounds) < len(was.Rounds):
		return change.Stale("round %d was removed", len(was.Rounds))
	case !slices.Equal(d.Plan, was.Plan) || pairing.LastRound(d) != pairing.LastRound(was):
		return change.Stale("the plan was changed")
	case d.Event().Settings.KeepApart != was.Event().Settings.KeepApart:
		return change.Stale("the rules were changed")
	case !slices.Equal(w.field(d), w.field(was)):
		return change.Stale("the players were changed")
	}
	first, last := pairing.RoundsRead(w.Division, w.First)
	if first <= last && rulesOf(d, last) != rulesOf(was, last) {
		return change.Stale("the rules or the prizes were changed")
	}
	for n := 1; n < w.First; n++ {
		read := first <= n && n <= last
		before, now := gamesByPair(was.Round(n)), d.Round(n).Games
		for i := range now {
			if g := before[pairOf(&now[i])]; g == nil || len(now) != len(before) {
				return change.Stale("the pairings of round %d were changed", n)
			} else if read && !g.SameResult(&now[i]) {
				return change.Stale("the result of %s was changed", director.Place(n, g))
			}
		}
		if len(now) != len(before) {
			return change.Stale("the pairings of round %d were changed", n)
		}
	}
	if !slices.Equal(adjustmentsUpTo(d, last), adjustmentsUpTo(was, last)) {
		return change.Stale("a spread was adjusted")
	}
	return nil
}

// entrant is what pairing knows of a player in a round.
type entrant struct {
	id                model.PlayerID
	team, club, class string
	fixedTable, board int
	clinched          model.Ruling
	available         bool
}

// field lists what pairing knows of the players, in seed order, once for each round drawn.
func (w Draft) field(d *model.Division) []entrant {
	var field []entrant
	seeded := d.Seeded()
	for n := w.First; n <= w.Last(); n++ {
		for _, p := range seeded {
			field = append(field, entrant{p.ID, p.Team, p.Club, p.Class, p.FixedTable, p.LineUp, p.Clinched, d.Available(p, n)})
		}
	}
	return field
}

// rules are the settings that order the standings and say who is in contention.
type rules struct {
	byPoints, gibsonLowest          bool
	gibsonSpread, prizePlaces, caps int
	classPrizes                     string
}

func rulesOf(d *model.Division, lastRead int) rules {
	s := &d.Event().Settings
	r := rules{s.RankByPoints, s.GibsonLowest, s.GibsonSpread, d.PrizePlaceCount(), 0, ""}
	for _, p := range d.Event().Prizes {
		if p.Kind == model.ClassPrize && (p.Division == 0 || p.Division == d.ID) {
			r.classPrizes += fmt.Sprintln(p.Class, p.Place)
		}
	}
	for n := 1; n <= lastRead; n++ {
		r.caps += s.SpreadCap(n)
	}
	return r
}

func adjustmentsUpTo(d *model.Division, round int) []model.Adjustment {
	return slices.DeleteFunc(slices.Clone(d.Adjustments), func(a model.Adjustment) bool { return a.Round > round })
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
