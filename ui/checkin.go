package ui

import (
	"wallchart/model"
	"wallchart/ui/internal/desk"
)

func (s *shell) toggleCheckIn() {
	on, label := !s.division().CheckIn, "Turn check-in off"
	if on {
		label = "Turn check-in on"
	}
	s.frame.show(playersTab)
	s.complain("Nothing was changed", s.updateIn(s.shown, label, func(d *model.Division) error {
		d.CheckIn = on
		return nil
	}))
}

func (s *shell) toggleArrived(d *model.Division, p *model.Player) {
	label := "Check in "
	if p.CheckedIn {
		label = "Check out "
	}
	err := s.updateIn(d.ID, label+p.Name, func(d *model.Division) error { return d.SetCheckedIn(p.ID, !p.CheckedIn) })
	if s.complain("Nothing was changed", err); err == nil && !p.CheckedIn {
		s.welcome(d, p.ID)
	}
}

func (s *shell) checkInAll() {
	s.complain("Nothing was changed", s.updateIn(s.shown, "Check everyone in", func(d *model.Division) error {
		for _, p := range d.Seeded() {
			if !p.CheckedIn {
				if err := d.SetCheckedIn(p.ID, true); err != nil {
					return err
				}
			}
		}
		return nil
	}))
}

// entrant is a player with their division.
type entrant struct {
	division *model.Division
	player   *model.Player
}

// arrivals returns who a name may mean, in every division with check-in on. Those still to come are first.
func arrivals(t *model.Tournament, typed string) []entrant {
	var awaited, here []entrant
	means := desk.Matcher(typed)
	for _, d := range t.Divisions {
		for i := range d.Players {
			switch p := &d.Players[i]; {
			case !d.CheckIn || p.StandBy || !means(p):
			case p.CheckedIn:
				here = append(here, entrant{d, p})
			default:
				awaited = append(awaited, entrant{d, p})
			}
		}
	}
	return append(awaited, here...)
}

func notCheckedIn(d *model.Division) []string {
	var names []string
	for _, p := range d.Seeded() {
		if d.CheckIn && !p.CheckedIn && !p.Withdrawn {
			names = append(names, p.Name)
		}
	}
	return names
}
