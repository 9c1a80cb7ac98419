package players

import (
	"wallchart/model"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// ToggleCheckIn turns check-in on or off.
func (s *Screen) ToggleCheckIn() {
	on, label := !s.Division().CheckIn, "Turn check-in off"
	if on {
		label = "Turn check-in on"
	}
	s.Show()
	host.Try(s, s.UpdateIn(s.Division().ID, label, func(d *model.Division) error {
		d.CheckIn = on
		return nil
	}))
}

func (s *Screen) toggleArrived(d *model.Division, p *model.Player) {
	label := "Check in "
	if p.CheckedIn {
		label = "Check out "
	}
	host.Try(s, s.UpdateIn(d.ID, label+p.Name, func(d *model.Division) error { return d.SetCheckedIn(p.ID, !p.CheckedIn) })).Then(func() {
		if !p.CheckedIn {
			s.seatLatecomer(d, p.ID)
		}
	})
}

func (s *Screen) checkInAll() {
	host.Try(s, s.UpdateIn(s.Division().ID, "Check everyone in", func(d *model.Division) error {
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

// arrivals returns who a name may mean, in every division with check-in on. Those still to come are first.
func arrivals(t *model.Tournament, typed string) []parts.Entrant {
	var awaited, here []parts.Entrant
	means := desk.Matcher(typed)
	for _, d := range t.Divisions {
		for i := range d.Players {
			switch p := &d.Players[i]; {
			case !d.CheckIn || p.StandBy || !means(p):
			case p.CheckedIn:
				here = append(here, parts.Entrant{Division: d, Player: p})
			default:
				awaited = append(awaited, parts.Entrant{Division: d, Player: p})
			}
		}
	}
	return append(awaited, here...)
}

func (s *Screen) togglePaid(d *model.Division, p *model.Player) {
	edited := *p
	edited.Paid = !p.Paid
	change := director.EditPlayer(d, edited)
	if change.Label = "Mark " + p.Name + " as paid"; p.Paid {
		change.Label = "Mark " + p.Name + " as not paid"
	}
	host.Try(s, s.Save(change))
}
