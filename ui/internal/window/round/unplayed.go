package round

import (
	"fmt"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

func (s *Screen) forfeit(ref gameRef) {
	margin := s.Event().Settings.ForfeitMargin
	choice := func(label string, forfeited [2]bool) kit.Action {
		return kit.Action{Label: label, Start: func() *kit.Work {
			return s.saveEntry(ref, hall.Entry{Outcome: model.Forfeit, Forfeits: forfeited}).Then(func() { s.entry.settled(ref.fixture()) })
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
			s.AskRemedy(ref.division, ref.round, p, nil, func() { s.askWhetherComing(ref.division.ID, p) })
		})
	}
	kit.Choose(s.Window(), "No-show, "+ref.place(), "Who has not come?", choice(ref.player(0)), choice(ref.player(1)))
}

// AskRemedy asks what the opponent of a missing player gets, and calls then once that
// is saved. exit, if given, takes the player out of the division in the same step.
func (s *Screen) AskRemedy(d *model.Division, n int, missing *model.Player, exit *director.Change, then func()) {
	game := gameRef{d, n, d.Round(n).GameOf(missing.ID)}
	opponent := d.Player(game.game.Opponent(missing.ID))
	text := fmt.Sprintf("What does %s get in round %d? No other table moves.", opponent.Name, n)
	var choices []kit.Action
	for _, remedy := range d.Remedies(n) {
		change := director.MendNoShow(d, n, missing, remedy)
		if exit != nil {
			change = exit.After(change)
		}
		choices = append(choices, kit.Action{Label: remedyTitle(d, n, remedy), Start: func() *kit.Work {
			return s.Save(change).Then(func() { s.entry.settled(game.fixture()) }).Then(then)
		}})
	}
	if first, ok := director.FreshDrawFrom(d); ok && exit != nil {
		choices = append(choices, s.drawingAfresh("A fresh draw of the whole round robin", *exit, d.ID, first))
	}
	kit.Choose(s.Window(), missing.Name+" will not play", text, choices...)
}

// drawingAfresh returns a button that saves a change, and then draws the schedule from round first again.
func (s *Screen) drawingAfresh(label string, change director.Change, id model.DivisionID, first int) kit.Action {
	return kit.Action{Label: label, Start: func() *kit.Work {
		return s.Save(change).Then(func() { s.DrawAfresh(s.Event().Division(id), first) })
	}}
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

// askWhetherComing asks about a player after a no-show, so that they are not paired again by mistake.
func (s *Screen) askWhetherComing(id model.DivisionID, p *model.Player) {
	d := s.Event().Division(id)
	choices := []kit.Action{{Label: "Yes: pair them in the next round"}, host.Saving(s, "No: withdraw them", director.Withdraw(d, p))}
	if remove := director.RemovePlayer(d, p); !d.HasPlayed(p.ID) {
		choices = append(choices, host.Saving(s, "No: remove them without trace", remove))
		if first, ok := director.FreshDrawFrom(d); ok {
			choices = append(choices, s.drawingAfresh("No: remove them and draw the round robin afresh", remove, id, first))
		}
	}
	kit.Choose(s.Window(), "Is "+p.Name+" still coming?", "This round is mended.", choices...)
}

// editUnplayed changes what a bye, an absence or a forfeit is worth.
func (s *Screen) editUnplayed(ref gameRef) {
	awards := []model.Award{model.Win, model.Tie, model.Loss, model.Neutral}
	titles := []string{"A win", "Half a win", "A loss", "Neither a win nor a loss"}
	var results []*kit.Select
	var margins []*kit.Entry
	form := kit.Down()
	for i, seat := range ref.game.Seats {
		if seat.Player != 0 {
			results = append(results, kit.NewSelect(titles, slices.Index(awards, seat.Award), nil))
			margins = append(margins, kit.NewEntry(strconv.Itoa(seat.Score), ""))
			form.Add(kit.Field(ref.player(i).Name, kit.Across(kit.Grow(results[i]), parts.Label("Spread"), kit.AtLeast(84, 0, margins[i]))))
		}
	}
	title := words.Capital(string(ref.game.Outcome))
	s.editGame(ref, title, 600, form, func() (save func() *kit.Work, warning string, err error) {
		edited := *ref.game
		for i := range results {
			if edited.Seats[i].Score, err = margins[i].Number("the spread"); err != nil {
				return nil, "", err
			}
			edited.Seats[i].Award = awards[results[i].SelectedIndex()]
		}
		save = func() *kit.Work { return s.saveGame(ref, slips.SetWorth(ref.seen(), ref.fixture(), edited)) }
		return save, slips.DoubtOfCorrection(ref.division, ref.round, edited), nil
	})
}
