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

// offers returns what can be done to the selected player.
func (s *Screen) offers() (offers []kit.Offer) {
	d, p := s.Division(), s.selected()
	for _, a := range s.actionsOnPlayer() {
		if p != nil && a.applies(d, p) {
			offers = append(offers, kit.Offer{Label: a.label, Run: func() { a.run(d, p) }})
		}
	}
	return offers
}

// MenuOffers returns the menu's actions on a player. Each takes the player selected on screen, or asks for one.
func (s *Screen) MenuOffers() (offers []kit.Offer) {
	for _, a := range s.actionsOnPlayer() {
		offers = append(offers, kit.Offer{Label: a.label, Run: func() {
			if p := s.selected(); s.CurrentTab() == s.Tab && p != nil && a.applies(s.Division(), p) {
				a.run(s.Division(), p)
			} else {
				parts.ChoosePlayer(s, a.label, s.Event().Divisions, a.applies, a.run)
			}
		}})
	}
	return offers
}

func (s *Screen) withdraw(d *model.Division, p *model.Player) {
	open := director.OpenRounds(d, p.ID)
	if len(open) == 0 {
		host.Do(s, director.Withdraw(d, p))
		return
	}
	games := d.NameOf(d.Round(open[0]).GameOf(p.ID).Opponent(p.ID))
	if len(open) > 1 {
		games += " and " + words.Count(len(open)-1, "more game")
	}
	text := fmt.Sprintf("%s has still to play %s. A game not played becomes a forfeit, and no other table moves.", p.Name, games)
	answers := []kit.Action{host.Saving(s, "Withdraw and forfeit", director.Withdraw(d, p))}
	if n := director.SeatedIn(d, p.ID); n == open[0] {
		answers = append(answers, host.Saving(s, fmt.Sprintf("Leave after round %d", n), director.WithdrawAfter(d, p, n)))
	}
	kit.Ask(s.Window(), "Withdraw "+p.Name+"?", text, answers...)
}

func (s *Screen) returnToPlay(d *model.Division, p *model.Player) {
	host.Do(s, director.Return(d, p)).Then(func() { s.seatLatecomer(d, p.ID) })
}

func (s *Screen) editRoundsOff(d *model.Division, p *model.Player) {
	rounds := kit.NewEntry(words.Numbers(p.RoundsOff), "Such as 3, 4")
	save := func() (director.Change, error) {
		off, err := rounds.Numbers("the rounds")
		return director.SetRoundsOff(d, p, off), err
	}
	parts.Form{Title: "Rounds off for " + p.Name, Change: save}.Show(s, kit.Field("Misses rounds", rounds),
		kit.Hint("The player is left out of those rounds and marked absent. A game already paired in one becomes a forfeit."))
}

// AdjustSpread asks for spread to give a player or take away.
func (s *Screen) AdjustSpread(d *model.Division, p *model.Player) {
	spread, reason := kit.NewEntry("", "-50"), kit.NewEntry("", "Such as late to the table")
	form := parts.Form{Title: "Adjust the spread of " + p.Name, Button: "Adjust", Change: func() (director.Change, error) {
		amount, err := spread.Number("the spread")
		return director.AdjustSpread(d, p, amount, reason.Text), err
	}}
	if slices.ContainsFunc(d.Adjustments, func(a model.Adjustment) bool { return a.Player == p.ID }) {
		form.Others = []kit.Action{host.Saving(s, "Remove earlier ones", director.RemoveAdjustments(d, p))}
	}
	form.Show(s, kit.NumberField("Spread", spread, "With a minus sign to take spread away."), kit.Field("Reason", reason))
}

func (s *Screen) removePlayer(d *model.Division, p *model.Player) {
	s.takeOut(d, p, director.RemovePlayer(d, p), func() {})
}

func (s *Screen) movePlayer(d *model.Division, p *model.Player) {
	others := slices.DeleteFunc(slices.Clone(s.Event().Divisions), func(other *model.Division) bool { return other.ID == d.ID })
	to := kit.NewSelect(kit.Titles(others, parts.DivisionTitle), 0, nil)
	move := kit.Then("Move", func() {
		target := others[to.SelectedIndex()]
		s.takeOut(d, p, director.MovePlayer(d, p, target), func() { s.seatLatecomer(target, p.ID) })
	})
	parts.Form{Title: "Move " + p.Name, Button: move.Label, Start: move.Do}.Show(s, kit.Field("To", to))
}

// takeOut saves a change that takes a player out of a division. If they have a
// game posted, it first asks what their opponent gets.
func (s *Screen) takeOut(d *model.Division, p *model.Player, exit director.Change, then func()) {
	if n := director.SeatedIn(d, p.ID); n != 0 {
		s.AskRemedy(d, n, p, &exit, then)
	} else {
		host.Do(s, exit).Then(then)
	}
}

func (s *Screen) togglePaid(d *model.Division, p *model.Player) {
	host.Do(s, director.SetPaid(d, *p, !p.Paid))
}
