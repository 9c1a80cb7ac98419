package ui

import (
	"fmt"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

func (s *shell) forfeit(ref gameRef) {
	margin := s.event().Settings.ForfeitMargin
	choice := func(label string, forfeited [2]bool) kit.Action {
		return kit.Action{Label: label, Run: func() error {
			err := s.editGame(ref.slip(), "Forfeit", func(g *model.Game) error {
				g.SetForfeit(forfeited, margin)
				return nil
			})
			if err == nil {
				s.frame.round.entry.settled(ref.slip())
			}
			return err
		}}
	}
	kit.Choose(s.win, "Forfeit, "+ref.place(), fmt.Sprintf("A forfeit is lost by %d, and is not rated.", margin),
		choice(ref.player(0).Name+" forfeits", [2]bool{true, false}),
		choice(ref.player(1).Name+" forfeits", [2]bool{false, true}),
		choice("Both forfeit", [2]bool{true, true}))
}

func (s *shell) noShow(ref gameRef) {
	if ref.game.Outcome != model.Pending {
		kit.Tell(s.win, "That game has a result", "Clear its result first.")
		return
	}
	choice := func(p *model.Player) kit.Action {
		return kit.Then(p.Name, func() { s.askRemedy(ref.division, ref.round, p, "No-show: "+p.Name, nil) })
	}
	kit.Choose(s.win, "No-show, "+ref.place(), "Who has not come?", choice(ref.player(0)), choice(ref.player(1)))
}

// askRemedy asks what the opponent of a missing player gets. The edit then, if
// there is one, takes the player out of the division in the same step.
func (s *shell) askRemedy(d *model.Division, n int, missing *model.Player, label string, then func(*model.Division) error) {
	game := gameRef{d, n, d.Round(n).GameOf(missing.ID)}
	opponent := d.Player(game.game.Opponent(missing.ID))
	text := fmt.Sprintf("What does %s get in round %d? No other table moves.", opponent.Name, n)
	var choices []kit.Action
	for _, remedy := range d.Remedies(n) {
		choices = append(choices, kit.Action{Label: remedyTitle(d, n, remedy), Run: func() error {
			err := s.updateIn(d.ID, label, func(d *model.Division) error {
				if err := d.MendNoShow(n, missing.ID, remedy); err != nil || then == nil {
					return err
				}
				return then(d)
			})
			if err == nil {
				s.frame.round.entry.settled(game.slip())
				if then == nil {
					s.askWhetherComing(d.ID, missing)
				}
			}
			return err
		}})
	}
	if first, ok := freshDrawFrom(d); ok && then != nil {
		choices = append(choices, kit.Action{Label: "A fresh draw of the whole round robin", Run: func() error {
			err := s.updateIn(d.ID, label, then)
			if err == nil {
				s.drawAfresh(s.event().Division(d.ID), first)
			}
			return err
		}})
	}
	kit.Choose(s.win, label, text, choices...)
}

func remedyTitle(d *model.Division, n int, remedy model.Remedy) string {
	switch remedy {
	case model.MeetByePlayer:
		return "A game against " + d.ByePlayer(n).Name + ", who has the bye"
	case model.MeetStandBy:
		return "A game against the stand-by, " + d.FreeStandBy(n).Name
	case model.GetBye:
		return fmt.Sprintf("A bye (+%d)", d.Event().Settings.ByeMargin)
	default:
		return fmt.Sprintf("A win by forfeit (+%d)", d.Event().Settings.ForfeitMargin)
	}
}

// askWhetherComing follows a no-show, so that they are not paired again by oversight.
func (s *shell) askWhetherComing(id model.DivisionID, p *model.Player) {
	d := s.event().Division(id)
	edit := func(label string, edit func(*model.Division) error) func() error {
		return func() error { return s.updateIn(id, label+p.Name, edit) }
	}
	remove := edit("Remove ", func(d *model.Division) error { return d.RemovePlayer(p.ID) })
	choices := []kit.Action{
		{Label: "Yes: pair them in the next round"},
		{Label: "No: withdraw them", Run: edit("Withdraw ", func(d *model.Division) error { return d.Withdraw(p.ID) })},
	}
	if !d.HasPlayed(p.ID) {
		choices = append(choices, kit.Action{Label: "No: remove them without trace", Run: remove})
		if first, ok := freshDrawFrom(d); ok {
			choices = append(choices, kit.Action{Label: "No: remove them and draw the round robin afresh", Run: func() error {
				err := remove()
				if err == nil {
					s.drawAfresh(s.event().Division(id), first)
				}
				return err
			}})
		}
	}
	kit.Choose(s.win, "Is "+p.Name+" still coming?", "This round is mended.", choices...)
}

// editUnplayed changes what a bye, an absence or a forfeit is worth.
func (s *shell) editUnplayed(ref gameRef) {
	var results []*kit.Select
	var margins []*kit.Entry
	form := kit.Down()
	for i, seat := range ref.game.Seats {
		if seat.Player != 0 {
			results = append(results, kit.NewSelect(awardTitles, slices.Index(awards, seat.Award), nil))
			margins = append(margins, kit.NewEntry(strconv.Itoa(seat.Score), ""))
			form.Add(kit.Field(ref.player(i).Name, kit.Across(kit.Grow(results[i]), kit.NewText("Spread", kit.Style{}), kit.AtLeast(84, 0, margins[i]))))
		}
	}
	save := func() error {
		return s.editGame(ref.slip(), "Edit "+string(ref.game.Outcome), func(g *model.Game) error {
			if g.Outcome != ref.game.Outcome {
				return errChangedMeanwhile
			}
			for i := range results {
				var err error
				if g.Seats[i].Score, err = margins[i].Number("the spread"); err != nil {
					return err
				}
				g.Seats[i].Award = awards[results[i].SelectedIndex()]
			}
			return nil
		})
	}
	kit.Show(s.win, kit.Spec{
		Title: capital(string(ref.game.Outcome)) + ", " + ref.place(), Width: 600, Content: form, Actions: []kit.Action{{Label: "Save", Run: save}},
	})
}
