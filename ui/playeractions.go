package ui

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

// playerAction is something done to one player, from a menu, a button or their card.
type playerAction struct {
	label   string
	applies func(*model.Division, *model.Player) bool
	run     func(*model.Division, *model.Player)
}

func (s *shell) actionsOnPlayer() []playerAction {
	anyone := func(*model.Division, *model.Player) bool { return true }
	unplayed := func(d *model.Division, p *model.Player) bool { return !d.HasPlayed(p.ID) }
	ranked := func(d *model.Division, p *model.Player) bool { return len(d.Rounds) > 0 && !p.StandBy }
	return []playerAction{
		{"Edit…", anyone, s.editPlayer},
		{"Withdraw", func(_ *model.Division, p *model.Player) bool { return !p.Withdrawn }, s.withdraw},
		{"Return to play", func(_ *model.Division, p *model.Player) bool { return p.Withdrawn }, s.returnToPlay},
		{"Rounds off…", anyone, s.editRoundsOff},
		{"Remove", unplayed, s.removePlayer},
		{"Score card…", ranked, func(d *model.Division, p *model.Player) { s.showCard(d.ID, p.ID) }},
		{"Adjust spread…", ranked, s.adjustSpread},
		{"Move to another division…", func(d *model.Division, p *model.Player) bool {
			return len(d.Event().Divisions) > 1 && unplayed(d, p)
		}, s.movePlayer},
		{"Check in or out", func(d *model.Division, _ *model.Player) bool { return d.CheckIn }, s.toggleArrived},
	}
}

func (s *shell) offersForPlayer(d *model.Division, p *model.Player) []offer {
	var offers []offer
	for _, a := range s.actionsOnPlayer() {
		if a.applies(d, p) {
			offers = append(offers, offer{a.label, func() { a.run(d, p) }})
		}
	}
	return offers
}

// withPlayer runs a menu action on the selected player, or asks which is meant.
func (s *shell) withPlayer(a playerAction) {
	if p := s.frame.players.selected(); s.frame.tab == playersTab && p != nil && a.applies(s.division(), p) {
		a.run(s.division(), p)
		return
	}
	s.choosePlayer(a.label, s.event().Divisions, a.applies, a.run)
}

func (s *shell) withdraw(d *model.Division, p *model.Player) {
	n := d.CurrentRound()
	leave := func() error {
		return s.updateIn(d.ID, "Withdraw "+p.Name, func(d *model.Division) error { return d.Withdraw(p.ID) })
	}
	var open []*model.Game
	for i := range d.Rounds {
		if g := d.Rounds[i].GameOf(p.ID); g != nil && g.Outcome == model.Pending {
			open = append(open, g)
		}
	}
	if len(open) == 0 {
		s.complain("Nothing was changed", leave())
		return
	}
	games := d.Player(open[0].Opponent(p.ID)).Name
	if len(open) > 1 {
		games += " and " + count(len(open)-1, "more game")
	}
	text := fmt.Sprintf("%s has still to play %s. A game not played becomes a forfeit, and no other table moves.", p.Name, games)
	answers := []kit.Action{{Label: "Withdraw and forfeit", Run: leave}}
	if open[0] == d.Round(n).GameOf(p.ID) {
		answers = append(answers, kit.Action{Label: fmt.Sprintf("Leave after round %d", n), Run: func() error {
			return s.updateIn(d.ID, fmt.Sprintf("Withdraw %s after round %d", p.Name, n), func(d *model.Division) error {
				return d.WithdrawAfter(p.ID, n)
			})
		}})
	}
	kit.Ask(s.win, "Withdraw "+p.Name+"?", text, answers...)
}

func (s *shell) returnToPlay(d *model.Division, p *model.Player) {
	err := s.updateIn(d.ID, p.Name+" returns", func(d *model.Division) error { return d.Return(p.ID) })
	s.complain("Nothing was changed", err)
	if err == nil {
		s.welcome(d, p.ID)
	}
}

func (s *shell) editRoundsOff(d *model.Division, p *model.Player) {
	rounds := kit.NewEntry(commaList(p.RoundsOff), "Such as 3, 4")
	save := func() error {
		off, err := rounds.Numbers("the rounds")
		if err != nil {
			return err
		}
		return s.updateIn(d.ID, "Rounds off for "+p.Name, func(d *model.Division) error { return d.SetRoundsOff(p.ID, off) })
	}
	kit.Show(s.win, kit.Spec{
		Title: "Rounds off for " + p.Name, Actions: []kit.Action{{Label: "Save", Run: save}},
		Content: kit.Down(kit.Field("Misses rounds", rounds),
			kit.Hint("The player is left out of those rounds and marked absent. A game already paired in one becomes a forfeit.")),
	})
}

func (s *shell) adjustSpread(d *model.Division, p *model.Player) {
	spread, reason := kit.NewEntry("", "-50"), kit.NewEntry("", "Such as late to the table")
	actions := []kit.Action{{Label: "Adjust", Run: func() error {
		amount, err := spread.Number("the spread")
		if err != nil {
			return err
		}
		return s.updateIn(d.ID, "Adjust spread of "+p.Name, func(d *model.Division) error { return d.Adjust(p.ID, amount, reason.Text) })
	}}}
	own := func(a model.Adjustment) bool { return a.Player == p.ID }
	if slices.ContainsFunc(d.Adjustments, own) {
		actions = append(actions, kit.Action{Label: "Remove earlier ones", Run: func() error {
			return s.updateIn(d.ID, "Remove adjustments of "+p.Name, func(d *model.Division) error {
				d.Adjustments = slices.DeleteFunc(d.Adjustments, own)
				return nil
			})
		}})
	}
	kit.Show(s.win, kit.Spec{
		Title: "Adjust the spread of " + p.Name, Actions: actions,
		Content: kit.Down(kit.NumberField("Spread", spread, "With a minus sign to take spread away."), kit.Field("Reason", reason)),
	})
}

func (s *shell) removePlayer(d *model.Division, p *model.Player) {
	s.takeOut(d, p, "Remove "+p.Name, func(d *model.Division) error { return d.RemovePlayer(p.ID) })
}

func (s *shell) movePlayer(d *model.Division, p *model.Player) {
	others := slices.DeleteFunc(slices.Clone(s.event().Divisions), func(other *model.Division) bool { return other.ID == d.ID })
	to := kit.NewSelect(kit.Titles(others, divisionTitle), 0, nil)
	kit.Show(s.win, kit.Spec{Title: "Move " + p.Name, Content: kit.Field("To", to), Actions: []kit.Action{{Label: "Move", Run: func() error {
		target := others[to.SelectedIndex()]
		s.takeOut(d, p, "Move "+p.Name+" to "+target.Name, func(d *model.Division) error {
			return d.MovePlayer(p.ID, d.Event().Division(target.ID))
		})
		if now := s.event().Division(target.ID); now != nil && now.Player(p.ID) != nil {
			s.welcome(target, p.ID)
		}
		return nil
	}}}})
}

// takeOut applies an edit that takes a player out of a division. If they have a
// game posted, it first asks what their opponent gets.
func (s *shell) takeOut(d *model.Division, p *model.Player, label string, edit func(*model.Division) error) {
	if r := d.Round(d.CurrentRound()); r != nil && r.GameOf(p.ID) != nil && r.GameOf(p.ID).Outcome == model.Pending {
		s.askRemedy(d, d.CurrentRound(), p, label, edit)
		return
	}
	s.complain("Nothing was changed", s.updateIn(d.ID, label, edit))
}
