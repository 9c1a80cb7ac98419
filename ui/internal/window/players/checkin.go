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
	s.Show()
	host.Do(s, director.SetCheckIn(s.Division(), !s.Division().CheckIn))
}

func (s *Screen) toggleArrived(d *model.Division, p *model.Player) {
	host.Do(s, director.SetCheckedIn(d, p, !p.CheckedIn)).Then(func() {
		if !p.CheckedIn {
			s.seatLatecomer(d, p.ID)
		}
	})
}

func (s *Screen) checkInAll() { host.Do(s, director.CheckEveryoneIn(s.Division())) }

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
	host.Do(s, director.SetPaid(d, *p, !p.Paid))
}
