package players

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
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

const scoreCard = "Score card…"

func (s *Screen) actionsOnPlayer() []playerAction {
	anyone := func(*model.Division, *model.Player) bool { return true }
	unplayed := func(d *model.Division, p *model.Player) bool { return !d.HasPlayed(p.ID) }
	ranked := func(d *model.Division, p *model.Player) bool { return len(d.Rounds) > 0 && !p.StandBy }
	return []playerAction{
		{"Edit…", anyone, s.Edit},
		{"Withdraw", func(_ *model.Division, p *model.Player) bool { return !p.Withdrawn }, s.withdraw},
		{"Return to play", func(_ *model.Division, p *model.Player) bool { return p.Withdrawn && !p.IsDisqualified() }, s.returnToPlay},
		{"Rounds off…", func(d *model.Division, _ *model.Player) bool { return !d.DropsIn() }, s.editRoundsOff},
		{"Remove", unplayed, s.removePlayer},
		{scoreCard, ranked, s.ShowCard},
		{"Ruling…", func(d *model.Division, _ *model.Player) bool { return len(d.Rounds) > 0 }, s.Rule},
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
		if a.label == scoreCard { // the menu has Find a player for that
			continue
		}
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

// WithdrawOrReturn withdraws a player, or brings back one who has withdrawn.
func (s *Screen) WithdrawOrReturn(d *model.Division, p *model.Player) {
	if p.Withdrawn {
		s.returnToPlay(d, p)
	} else {
		s.withdraw(d, p)
	}
}

func (s *Screen) withdraw(d *model.Division, p *model.Player) {
	open := director.OpenRounds(d, p.ID)
	if len(open) == 0 || d.DropsIn() {
		host.Do(s, director.Withdraw(d, p))
		return
	}
	opponents := d.NameOf(d.Round(open[0]).GameOf(p.ID).Opponent(p.ID))
	if len(open) > 1 {
		opponents += " and " + words.Count(len(open)-1, "more game")
	}
	text := fmt.Sprintf("%s has still to play %s. A game not played becomes a forfeit, and no other table moves.", p.Name, opponents)
	var answers []kit.Action
	games, named := director.Reseatings(d, p.ID, 0), func(games []director.Reseating) string {
		return words.List(kit.Titles(games, director.Reseating.String), "and")
	}
	if games != nil {
		answers = append(answers, host.Saving(s, "Withdraw: "+named(games), director.Reseated(d, p, games, director.Withdraw(d, p))))
	}
	answers = append(answers, host.Saving(s, "Withdraw and forfeit", director.Withdraw(d, p)))
	if n := director.SeatedIn(d, p.ID); n == open[0] {
		later := director.Reseatings(d, p.ID, n)
		answers = append(answers, host.Saving(s, words.Join(": ", fmt.Sprintf("Leave after round %d", n), named(later)),
			director.Reseated(d, p, later, director.WithdrawAfter(d, p, n))))
	}
	ask := kit.Ask
	if games != nil { // the answers are too long for one row
		ask = kit.Choose
	}
	ask(s.Window(), "Withdraw "+p.Name+"?", text, answers...)
}

func (s *Screen) returnToPlay(d *model.Division, p *model.Player) {
	host.Do(s, director.Return(d, p)).Then(func() { s.SeatLatecomer(d, p.ID) })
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

func (s *Screen) removePlayer(d *model.Division, p *model.Player) {
	s.takeOut(d, p, director.RemovePlayer(d, p), func() {})
}

func (s *Screen) movePlayer(d *model.Division, p *model.Player) {
	others := slices.DeleteFunc(slices.Clone(s.Event().Divisions), func(other *model.Division) bool { return other.ID == d.ID })
	to := kit.NewSelect(kit.Titles(others, parts.DivisionTitle), 0, nil)
	move := kit.Then("Move", func() {
		target := others[to.SelectedIndex()]
		s.takeOut(d, p, director.MovePlayer(d, p, target), func() { s.SeatLatecomer(target, p.ID) })
	})
	parts.Form{Title: "Move " + p.Name, Button: move.Label, Start: move.Do}.Show(s, kit.Field("To", to))
}

// takeOut saves a change that takes a player out of a division. If they have a
// game posted, it first asks what their opponent gets.
func (s *Screen) takeOut(d *model.Division, p *model.Player, exit director.Change, then func()) {
	if n := director.SeatedIn(d, p.ID); n != 0 && !d.DropsIn() {
		s.AskRemedy(d, n, p, &exit, then)
	} else {
		host.Do(s, exit).Then(then)
	}
}

// togglePaid ticks or unticks a player, unless the event counts its money.
func (s *Screen) togglePaid(d *model.Division, p *model.Player) {
	if booking.InUse(d.Event()) {
		s.ShowPayments(p.Identity())
		return
	}
	host.Do(s, director.SetPaid(p, !booking.AccountOf(d.Event(), p).IsPaid(), director.DateOf(s.Now())))
}
