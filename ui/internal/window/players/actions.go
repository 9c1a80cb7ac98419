package players

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// playerAction is something done to one player, from a menu, a button or their card.
type playerAction struct {
	label   string
	applies func(*model.Division, *model.Player) bool
	run     func(*model.Division, *model.Player)
}

func (s *Screen) actionsOnPlayer() []playerAction {
	anyone := func(*model.Division, *model.Player) bool { return true }
	unplayed := func(d *model.Division, p *model.Player) bool { return !d.HasPlayed(p.ID) }
	ranked := func(d *model.Division, p *model.Player) bool { return len(d.Rounds) > 0 && !p.StandBy }
	return []playerAction{
		{"Edit…", anyone, s.Edit},
		{"Withdraw", func(_ *model.Division, p *model.Player) bool { return !p.Withdrawn }, s.withdraw},
		{"Return to play", func(_ *model.Division, p *model.Player) bool { return p.Withdrawn }, s.returnToPlay},
		{"Rounds off…", anyone, s.editRoundsOff},
		{"Remove", unplayed, s.removePlayer},
		{"Score card…", ranked, s.ShowCard},
		{"Adjust spread…", ranked, s.AdjustSpread},
		{"Move to another division…", func(d *model.Division, p *model.Player) bool {
			return len(d.Event().Divisions) > 1 && unplayed(d, p)
		}, s.movePlayer},
		{"Paid or not", anyone, s.togglePaid},
		{"Check in or out", func(d *model.Division, _ *model.Player) bool { return d.CheckIn }, s.toggleArrived},
	}
}

func (s *Screen) offersForPlayer(d *model.Division, p *model.Player) []kit.Offer {
	var offers []kit.Offer
	for _, a := range s.actionsOnPlayer() {
		if a.applies(d, p) {
			offers = append(offers, kit.Offer{Label: a.label, Run: func() { a.run(d, p) }})
		}
	}
	return offers
}

// MenuOffers returns what the menu can do to a player: the one selected, if the screen is in view, or else one asked for.
func (s *Screen) MenuOffers(inView func() bool) []kit.Offer {
	var offers []kit.Offer
	for _, a := range s.actionsOnPlayer() {
		offers = append(offers, kit.Offer{Label: a.label, Run: func() {
			if p := s.selected(); inView() && p != nil && a.applies(s.Division(), p) {
				a.run(s.Division(), p)
			} else {
				parts.ChoosePlayer(s, a.label, s.Event().Divisions, a.applies, a.run)
			}
		}})
	}
	return offers
}

func (s *Screen) withdraw(d *model.Division, p *model.Player) {
	n := director.RoundOf(d, p.ID)
	leave := func() *kit.Work {
		return s.UpdateIn(d.ID, "Withdraw "+p.Name, func(d *model.Division) error { return d.Withdraw(p.ID) })
	}
	var open []*model.Game
	for i := range d.Rounds {
		if g := d.Rounds[i].GameOf(p.ID); g != nil && g.Outcome == model.Pending {
			open = append(open, g)
		}
	}
	if len(open) == 0 {
		host.Try(s, leave())
		return
	}
	games := d.Player(open[0].Opponent(p.ID)).Name
	if len(open) > 1 {
		games += " and " + words.Count(len(open)-1, "more game")
	}
	text := fmt.Sprintf("%s has still to play %s. A game not played becomes a forfeit, and no other table moves.", p.Name, games)
	answers := []kit.Action{{Label: "Withdraw and forfeit", Start: leave}}
	if open[0] == d.Round(n).GameOf(p.ID) {
		answers = append(answers, kit.Action{Label: fmt.Sprintf("Leave after round %d", n), Start: func() *kit.Work {
			return s.UpdateIn(d.ID, fmt.Sprintf("Withdraw %s after round %d", p.Name, n), func(d *model.Division) error {
				return d.WithdrawAfter(p.ID, n)
			})
		}})
	}
	kit.Ask(s.Window(), "Withdraw "+p.Name+"?", text, answers...)
}

func (s *Screen) returnToPlay(d *model.Division, p *model.Player) {
	host.Try(s, s.UpdateIn(d.ID, p.Name+" returns", func(d *model.Division) error { return d.Return(p.ID) })).Then(func() { s.seatLatecomer(d, p.ID) })
}

func (s *Screen) editRoundsOff(d *model.Division, p *model.Player) {
	rounds := kit.NewEntry(words.Numbers(p.RoundsOff), "Such as 3, 4")
	save := func() *kit.Work {
		off, err := rounds.Numbers("the rounds")
		if err != nil {
			return kit.Ended(err)
		}
		return s.UpdateIn(d.ID, "Rounds off for "+p.Name, func(d *model.Division) error { return d.SetRoundsOff(p.ID, off) })
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Rounds off for " + p.Name, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("Misses rounds", rounds),
			kit.Hint("The player is left out of those rounds and marked absent. A game already paired in one becomes a forfeit.")),
	})
}

// AdjustSpread asks for spread to give a player or take away.
func (s *Screen) AdjustSpread(d *model.Division, p *model.Player) {
	spread, reason := kit.NewEntry("", "-50"), kit.NewEntry("", "Such as late to the table")
	actions := []kit.Action{{Label: "Adjust", Start: func() *kit.Work {
		amount, err := spread.Number("the spread")
		if err != nil {
			return kit.Ended(err)
		}
		return s.UpdateIn(d.ID, "Adjust spread of "+p.Name, func(d *model.Division) error { return d.Adjust(p.ID, amount, reason.Text) })
	}}}
	own := func(a model.Adjustment) bool { return a.Player == p.ID }
	if slices.ContainsFunc(d.Adjustments, own) {
		actions = append(actions, kit.Action{Label: "Remove earlier ones", Start: func() *kit.Work {
			return s.UpdateIn(d.ID, "Remove adjustments of "+p.Name, func(d *model.Division) error {
				d.Adjustments = slices.DeleteFunc(d.Adjustments, own)
				return nil
			})
		}})
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Adjust the spread of " + p.Name, Actions: actions,
		Content: kit.Down(kit.NumberField("Spread", spread, "With a minus sign to take spread away."), kit.Field("Reason", reason)),
	})
}

func (s *Screen) removePlayer(d *model.Division, p *model.Player) {
	s.takeOut(d, p, "Remove "+p.Name, func(d *model.Division) error { return d.RemovePlayer(p.ID) }, func() {})
}

func (s *Screen) movePlayer(d *model.Division, p *model.Player) {
	others := slices.DeleteFunc(slices.Clone(s.Event().Divisions), func(other *model.Division) bool { return other.ID == d.ID })
	to := kit.NewSelect(kit.Titles(others, parts.DivisionTitle), 0, nil)
	kit.Show(s.Window(), kit.Spec{Title: "Move " + p.Name, Content: kit.Field("To", to), Actions: []kit.Action{{Label: "Move", Run: func() error {
		target := others[to.SelectedIndex()]
		s.takeOut(d, p, "Move "+p.Name+" to "+target.Name, func(d *model.Division) error {
			return d.MovePlayer(p.ID, d.Event().Division(target.ID))
		}, func() { s.seatLatecomer(target, p.ID) })
		return nil
	}}}})
}

// takeOut applies an edit that takes a player out of a division. If they have a
// game posted, it first asks what their opponent gets.
func (s *Screen) takeOut(d *model.Division, p *model.Player, label string, edit func(*model.Division) error, then func()) {
	n := director.RoundOf(d, p.ID)
	if r := d.Round(n); r != nil && r.GameOf(p.ID) != nil && r.GameOf(p.ID).Outcome == model.Pending {
		s.AskRemedy(d, n, p, label, edit, then)
		return
	}
	host.Try(s, s.UpdateIn(d.ID, label, edit)).Then(then)
}
