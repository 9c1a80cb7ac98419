package director

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/words"
	"wallchart/reports/public"
	"wallchart/ui/internal/director/internal/change"
)

// AddPlayer enters someone who has come to the desk, so counts them as checked in.
// rating, unless it is 0, becomes the one that seeds the division. With no division
// to join (into is 0), a new one is added. In an evening, someone of that name who had gone comes back.
// So does someone whose entry was cancelled. If the event is full and has not begun, they join the waiting list.
func AddPlayer(seen *model.Tournament, into model.DivisionID, p model.Player, rating int) Change {
	label := "Add " + model.CleanText(p.Name)
	if p.StandBy {
		label = "Add stand-by " + model.CleanText(p.Name)
	}
	enter := func(d *model.Division) error {
		if known := d.PlayerNamed(p.Name); known != nil && d.DropsIn() && !d.IsHere(known) {
			return d.SetHere(known.ID, true)
		}
		entrant := p
		entrant.CheckedIn = d.CheckIn && !p.StandBy
		d.Rate(&entrant, rating)
		err := booking.Enter(d, entrant)
		d.ChooseSeeding(false)
		return err
	}
	if d := seen.Division(into); d != nil {
		return change.In(d, label, enter)
	}
	return change.New(label, func(t *model.Tournament) error {
		d, err := t.AddDivision(t.UnusedDivisionName())
		if err != nil {
			return err
		}
		return enter(d)
	})
}

// ImportRoster adds and updates players, and counts them in merged. An entry with no
// division of its own goes into the one given. A division with no plan gets one.
func ImportRoster(entries []entrants.Entry, into model.DivisionID, merged *entrants.Merged) Change {
	return change.New("Import "+words.Count(len(entries), "player"), func(t *model.Tournament) (err error) {
		only := len(t.Divisions) == 1
		if err := addAgeGroups(t, entries); err != nil {
			return err
		}
		if *merged, err = entrants.Merge(t, into, entries); err != nil || len(t.Divisions) == 0 {
			return err
		}
		// A roster that names its own divisions leaves the starting one with no use.
		if d := t.Division(into); d != nil && len(d.Players) == 0 && only && len(t.Divisions) > 1 {
			t.RemoveDivision(d.ID)
		}
		return suggestMissingPlans(t, cmp.Or(t.Settings.RoundsWanted, MainRounds(t.Divisions[0])))
	})
}

// addAgeGroups adds a schools event's divisions in order of name, whoever is listed first.
func addAgeGroups(t *model.Tournament, entries []entrants.Entry) error {
	if !t.Settings.Schools {
		return nil
	}
	sorted := slices.Clone(entries)
	words.Sort(sorted, func(e entrants.Entry) string { return e.Division })
	for _, e := range sorted {
		if e.Division != "" && t.DivisionNamed(e.Division) == nil {
			if _, err := t.AddDivision(e.Division); err != nil {
				return err
			}
		}
	}
	return nil
}

// EditPlayer saves the details in which edited differs from the player as seen.
func EditPlayer(seen *model.Division, edited model.Player) Change {
	was := *seen.Player(edited.ID)
	return change.In(seen, "Edit "+was.Name, func(d *model.Division) error {
		p := d.Player(was.ID)
		if p == nil {
			return fmt.Errorf("%s is no longer in division %s", was.Name, d.Name)
		}
		now := *p
		change.Merge(&now, was, edited)
		if err := d.EditPlayer(now); err != nil || edited.PublicName == was.PublicName {
			return err
		}
		return public.NamesOf(d.Event()).Check(was.ID)
	})
}

// SetPaid records that a player has paid the rest of their fee today, or that they have paid nothing.
func SetPaid(p *model.Player, paid bool, today model.Date) Change {
	return change.New("Mark "+p.Name+" as "+words.When(!paid, "not ")+"paid", func(t *model.Tournament) error {
		for now := range t.Everyone {
			if now.Identity() == p.Identity() {
				return booking.AccountOf(t, now).SetPaid(t, paid, today)
			}
		}
		return change.Stale("%s was removed", p.Name)
	})
}

// RemovePlayer removes without trace someone who has played no game, and whose money the event does not count.
func RemovePlayer(seen *model.Division, p *model.Player) Change {
	return change.In(seen, "Remove "+p.Name, func(d *model.Division) error {
		if now := d.Player(p.ID); now != nil && !d.HasPlayed(p.ID) {
			if err := booking.CheckRemovable(d.Event(), now); err != nil {
				return err
			}
		}
		return d.RemovePlayer(p.ID)
	})
}

// MovePlayer moves someone who has played no game to another division.
func MovePlayer(seen *model.Division, p *model.Player, to *model.Division) Change {
	return change.In(seen, "Move "+p.Name+" to "+to.Name, func(d *model.Division) error {
		if target := d.Event().Division(to.ID); target != nil {
			return d.MovePlayer(p.ID, target)
		}
		return fmt.Errorf("division %s no longer exists", to.Name)
	})
}

// TakeRatings gives each matched player what a rating list knows of them.
func TakeRatings(list *ratinglist.List, matched map[model.PlayerID]ratinglist.Rated) Change {
	return change.New("Ratings from the list", func(t *model.Tournament) error {
		for _, d := range t.Divisions {
			fresh := !d.HasWESPARatings()
			for _, p := range slices.Clone(d.Players) {
				if rated, ok := matched[p.ID]; ok {
					list.Give(&p, rated)
					if err := d.EditPlayer(p); err != nil {
						return err
					}
				}
			}
			d.ChooseSeeding(fresh)
		}
		return nil
	})
}
