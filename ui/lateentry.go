package ui

import (
	"fmt"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

// welcome tells the director what a late entrant's first round will be, and offers the choices.
// before is their division as it was without them.
func (s *shell) welcome(before *model.Division, id model.PlayerID) {
	d := s.event().Division(before.ID)
	p, n := d.Player(id), d.CurrentRound()
	if n == 0 {
		return
	}
	if choices := d.LeftOut(p.ID); choices != "" {
		kit.Ask(s.win, p.Name+" has no place yet", choices, s.placesFor(d, p)...)
		return
	}
	r, waiting := d.Round(n), d.ByePlayer(n)
	if g := r.GameOf(p.ID); g != nil && g.Outcome == model.Absent && waiting != nil && r.Count(model.Pending) > 0 {
		kit.Show(s.win, kit.Spec{
			Title: fmt.Sprintf("Play in round %d?", n), Dismiss: fmt.Sprintf("Start in round %d", n+1), Width: 580,
			Content: kit.Paragraph(fmt.Sprintf("%s has the bye in round %d, so could play %s now. No other table moves.", waiting.Name, n, p.Name)),
			Actions: []kit.Action{{Label: "Pair them now", Run: func() error {
				return s.updateIn(d.ID, "Pair "+p.Name+" with the bye", func(d *model.Division) error { return d.PairByHand(n, waiting.ID, p.ID) })
			}}},
		})
		return
	}
	if g := r.GameOf(p.ID); g != nil && g.Outcome == model.Pending {
		opponent := d.Player(g.Opponent(p.ID))
		text := fmt.Sprintf("%s plays %s in %s", p.Name, opponent.Name, gamePlace(n, g))
		if standBy := standByFor(before, n, opponent.ID); standBy != nil {
			kit.Tell(s.win, "The stand-by gives way", fmt.Sprintf("%s, in place of %s. If that game has started, undo this, and bring %s in when it is over.", text, standBy.Name, p.Name))
		}
		s.say(text)
		return
	}
	s.say(p.Name + " is in. Missed rounds count as absences, which the player's card can change")
}

// standByFor returns the stand-by whom a player meets in round n, or nil.
func standByFor(d *model.Division, n int, id model.PlayerID) *model.Player {
	if r := d.Round(n); r != nil {
		if g := r.GameOf(id); g != nil && g.Paired() && d.Player(g.Opponent(id)).StandBy {
			return d.Player(g.Opponent(id))
		}
	}
	return nil
}

// placesFor returns the ways to fit a late entrant into a fixed schedule.
func (s *shell) placesFor(d *model.Division, p *model.Player) []kit.Action {
	actions := []kit.Action{{Label: "Wait", Run: nil}}
	for i := range d.Players {
		if leaver := d.Players[i]; leaver.Withdrawn && d.Event().Clone().Division(d.ID).TakePlace(p.ID, leaver.ID) == nil {
			actions = append(actions, kit.Action{Label: "Replace " + clip(leaver.Name), Run: func() error {
				return s.updateIn(d.ID, p.Name+" replaces "+leaver.Name, func(d *model.Division) error { return d.TakePlace(p.ID, leaver.ID) })
			}})
			break
		}
	}
	return append(actions, s.freshDraw(d)...)
}
