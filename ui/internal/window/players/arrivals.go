package players

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// ToggleCheckIn turns check-in on or off, in this division or in all.
func (s *Screen) ToggleCheckIn() {
	s.Show()
	d, all := s.Division(), s.Event().Divisions
	if !slices.ContainsFunc(all, func(other *model.Division) bool { return other != d && other.CheckIn == d.CheckIn }) {
		host.Do(s, director.SetCheckIn(!d.CheckIn, d))
		return
	}
	s.checkIn.ShowChecked(d.CheckIn) // until the question is answered
	kit.Ask(s.Window(), map[bool]string{false: "Turn check-in on", true: "Turn check-in off"}[d.CheckIn],
		"While check-in is on, only those who have arrived are paired. One line finds a player in any division that has it on.",
		host.Saving(s, "For all divisions", director.SetCheckIn(!d.CheckIn, all...)),
		host.Saving(s, "Only "+kit.Clip(parts.DivisionTitle(d)), director.SetCheckIn(!d.CheckIn, d)))
}

func (s *Screen) toggleArrived(d *model.Division, p *model.Player) {
	host.Do(s, director.SetCheckedIn(d, p, !p.CheckedIn)).Then(func() {
		if !p.CheckedIn {
			s.SeatLatecomer(d, p.ID)
		}
	})
}

// arrivals returns the players whom the typed text matches, in every division with check-in on. Those who have not
// yet arrived come first.
func arrivals(t *model.Tournament, typed string) []parts.Entrant {
	var awaited, here []parts.Entrant
	matches := desk.Matcher(typed)
	for _, d := range t.Divisions {
		for i := range d.Players {
			switch p := &d.Players[i]; {
			case !d.CheckIn || p.StandBy || !matches(p):
			case p.CheckedIn:
				here = append(here, parts.Entrant{Division: d, Player: p})
			default:
				awaited = append(awaited, parts.Entrant{Division: d, Player: p})
			}
		}
	}
	return append(awaited, here...)
}

// SeatLatecomer tells the director what a late entrant's first round will be, and offers the choices.
// before is their division as it was without them.
func (s *Screen) SeatLatecomer(before *model.Division, id model.PlayerID) {
	d := s.Event().Division(before.ID)
	p, a := d.Player(id), director.ArrivalOf(before, d, id)
	s.acceptArrival = nil
	switch {
	case a.Round == 0:
	case a.NoPlace != "":
		kit.Ask(s.Window(), p.Name+" has no place yet", a.NoPlace, s.placesFor(d, p, a)...)
	case a.Partner != nil || a.PairedAhead != 0:
		s.offerArrival(d, p, a)
	case a.Game != nil:
		text := fmt.Sprintf("%s plays %s in %s", p.Name, d.NameOf(a.Game.Opponent(id)), d.Place(a.Round, a.Game))
		if a.Displaced != nil {
			kit.Tell(s.Window(), "The stand-by gives way", fmt.Sprintf(
				"%s, in place of %s. If that game has started, undo this, and bring %s in when it is over.",
				text, a.Displaced.Name, p.Name))
		}
		s.Say(text)
	case d.Event().Settings.AbsentAward == model.Neutral:
		s.Say(p.Name + " is in, from the next round")
	default:
		s.Say(p.Name + " is in. Missed rounds count as absences, which the player's card can change")
	}
}

// AcceptArrival pairs a latecomer in the game that has been offered, if one has.
func (s *Screen) AcceptArrival() { kit.Guard(s.acceptArrival) }

// offerArrival offers a latecomer a game now, and then a place in any later round that is already paired. It asks in
// a notice, since a dialog would take the keys of the next name being typed.
func (s *Screen) offerArrival(d *model.Division, p *model.Player, a director.Arrival) {
	const topic = "arrival"
	expired := func() bool {
		now := s.Event().Division(d.ID)
		return now == nil || now.Player(p.ID) == nil || len(now.Rounds) != len(d.Rounds) || now.CurrentRound() != d.CurrentRound()
	}
	ahead := func() {
		n := a.PairedAhead
		notice := host.Notice{
			Topic: topic, Expired: expired,
			Text: fmt.Sprintf("Round %d is already paired, so %s is absent from it unless it is paired again.", n, p.Name),
			Offers: []kit.Offer{
				{Label: "Pair it again…", Run: func() { s.PairAgain(s.Event().Division(d.ID), n) }},
				{Label: fmt.Sprintf("Leave round %d as it is", n)},
			},
		}
		if a.PartnerAhead != nil {
			notice.Text = fmt.Sprintf("Round %d is already paired, but %s has no opponent in it, so could play %s. No other table moves.",
				n, a.PartnerAhead.Name, p.Name)
			notice.Offers = slices.Insert(notice.Offers, 0, kit.Offer{Label: "Pair them", Run: func() { host.Do(s, a.Ahead().Seat(d, p.ID)) }})
		}
		if n != 0 {
			s.Notify(notice)
		}
	}
	if a.Partner == nil {
		ahead()
		return
	}
	why := "has the bye in"
	if d.Round(a.Round).GameOf(a.Partner.ID).Outcome != model.Bye {
		why = "also has no game in"
	}
	answer := func(seat bool) {
		s.acceptArrival = nil
		if s.Notify(host.Notice{Topic: topic}); seat && !expired() {
			host.Do(s, a.Seat(d, p.ID)).Then(ahead)
		} else {
			ahead()
		}
	}
	s.acceptArrival = func() { answer(true) }
	s.Notify(host.Notice{
		Topic: topic, Expired: expired, Text: fmt.Sprintf("%s %s round %d, so could play %s now. "+
			"No other table moves. Enter pairs them.", a.Partner.Name, why, a.Round, p.Name),
		Offers: []kit.Offer{{Label: "Pair them now", Run: s.acceptArrival},
			{Label: fmt.Sprintf("Start in round %d", a.Round+1), Run: func() { answer(false) }}},
	})
}

// placesFor returns the ways to fit a late entrant into a fixed schedule.
func (s *Screen) placesFor(d *model.Division, p *model.Player, a director.Arrival) []kit.Action {
	actions := []kit.Action{{Label: "Wait"}}
	if a.Leaver != nil {
		actions = append(actions, host.Saving(s, "Replace "+kit.Clip(a.Leaver.Name), a.ReplaceLeaver(d, p)))
	}
	if first, ok := director.FreshDrawFrom(d); ok {
		actions = append(actions, kit.Then("Draw afresh…", func() { s.DrawAfresh(d, first) }))
	}
	return actions
}
