package round

import (
	"fmt"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

func (s *Screen) forfeit(ref gameRef) {
	margin := s.Event().Settings.ForfeitMargin
	choice := func(label string, forfeited [2]bool) kit.Action {
		return kit.Action{Label: label, Start: func() *kit.Work {
			return s.editGame(ref, "Forfeit", func(g *model.Game) error {
				g.SetForfeit(forfeited, margin)
				return nil
			}).Then(func() { s.entry.settled(ref.slip()) })
		}}
	}
	kit.Choose(s.Window(), "Forfeit, "+ref.place(), fmt.Sprintf("A forfeit is lost by %d, and is not rated.", margin),
		choice(ref.player(0).Name+" forfeits", [2]bool{true, false}),
		choice(ref.player(1).Name+" forfeits", [2]bool{false, true}),
		choice("Both forfeit", [2]bool{true, true}))
}

func (s *Screen) noShow(ref gameRef) {
	if ref.game.Outcome != model.Pending {
		kit.Tell(s.Window(), "That game has a result", "Clear its result first.")
		return
	}
	choice := func(p *model.Player) kit.Action {
		return kit.Then(p.Name, func() {
			s.AskRemedy(ref.division, ref.round, p, "No-show: "+p.Name, nil, func() { s.askWhetherComing(ref.division.ID, p) })
		})
	}
	kit.Choose(s.Window(), "No-show, "+ref.place(), "Who has not come?", choice(ref.player(0)), choice(ref.player(1)))
}

// AskRemedy asks what the opponent of a missing player gets, and calls then once that
// is saved. takeOut, if given, takes the player out of the division in the same step.
func (s *Screen) AskRemedy(d *model.Division, n int, missing *model.Player, label string, takeOut func(*model.Division) error, then func()) {
	game := gameRef{d, n, d.Round(n).GameOf(missing.ID)}
	opponent := d.Player(game.game.Opponent(missing.ID))
	text := fmt.Sprintf("What does %s get in round %d? No other table moves.", opponent.Name, n)
	var choices []kit.Action
	for _, remedy := range d.Remedies(n) {
		choices = append(choices, kit.Action{Label: remedyTitle(d, n, remedy), Start: func() *kit.Work {
			return s.UpdateIn(d.ID, label, func(d *model.Division) error {
				if err := d.MendNoShow(n, missing.ID, remedy); err != nil || takeOut == nil {
					return err
				}
				return takeOut(d)
			}).Then(func() { s.entry.settled(game.slip()) }).Then(then)
		}})
	}
	if first, ok := director.FreshDrawFrom(d); ok && takeOut != nil {
		choices = append(choices, kit.Action{Label: "A fresh draw of the whole round robin", Start: func() *kit.Work {
			return s.UpdateIn(d.ID, label, takeOut).Then(func() { s.DrawAfresh(s.Event().Division(d.ID), first) })
		}})
	}
	kit.Choose(s.Window(), label, text, choices...)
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
func (s *Screen) askWhetherComing(id model.DivisionID, p *model.Player) {
	d := s.Event().Division(id)
	edit := func(label string, edit func(*model.Division) error) func() *kit.Work {
		return func() *kit.Work { return s.UpdateIn(id, label+p.Name, edit) }
	}
	remove := edit("Remove ", func(d *model.Division) error { return d.RemovePlayer(p.ID) })
	choices := []kit.Action{
		{Label: "Yes: pair them in the next round"},
		{Label: "No: withdraw them", Start: edit("Withdraw ", func(d *model.Division) error { return d.Withdraw(p.ID) })},
	}
	if !d.HasPlayed(p.ID) {
		choices = append(choices, kit.Action{Label: "No: remove them without trace", Start: remove})
		if first, ok := director.FreshDrawFrom(d); ok {
			choices = append(choices, kit.Action{Label: "No: remove them and draw the round robin afresh", Start: func() *kit.Work {
				return remove().Then(func() { s.DrawAfresh(s.Event().Division(id), first) })
			}})
		}
	}
	kit.Choose(s.Window(), "Is "+p.Name+" still coming?", "This round is mended.", choices...)
}

// editUnplayed changes what a bye, an absence or a forfeit is worth.
func (s *Screen) editUnplayed(ref gameRef) {
	var results []*kit.Select
	var margins []*kit.Entry
	form := kit.Down()
	for i, seat := range ref.game.Seats {
		if seat.Player != 0 {
			results = append(results, kit.NewSelect(parts.AwardTitles, slices.Index(parts.Awards, seat.Award), nil))
			margins = append(margins, kit.NewEntry(strconv.Itoa(seat.Score), ""))
			form.Add(kit.Field(ref.player(i).Name, kit.Across(kit.Grow(results[i]), kit.NewText("Spread", kit.Style{}), kit.AtLeast(84, 0, margins[i]))))
		}
	}
	var queried query
	save := func() *kit.Work {
		edited := *ref.game
		for i := range results {
			var err error
			if edited.Seats[i].Score, err = margins[i].Number("the spread"); err != nil {
				return kit.Ended(err)
			}
			edited.Seats[i].Award = parts.Awards[results[i].SelectedIndex()]
		}
		if err := queried.once(director.DoubtOfCorrection(ref.division, ref.round, edited)); err != nil {
			return kit.Ended(err)
		}
		return s.editGame(ref, "Edit "+string(edited.Outcome), func(g *model.Game) error {
			g.Seats, g.Outcome = edited.Seats, edited.Outcome
			return nil
		})
	}
	kit.Show(s.Window(), kit.Spec{
		Title: words.Capital(string(ref.game.Outcome)) + ", " + ref.place(), Width: 600, Content: form, Actions: []kit.Action{{Label: "Save", Start: save}},
	})
}
