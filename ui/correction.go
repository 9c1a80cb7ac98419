package ui

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/kit"
)

func correctionTopic(id model.DivisionID) topic { return topic(fmt.Sprint("correction ", id)) }

// afterGameEdit treats a changed result as a correction, even if it was first
// cleared and then entered again.
func (s *shell) afterGameEdit(slip desk.Slip, was model.Game) {
	d, now, err := slip.In(s.event())
	if err != nil {
		return
	}
	key := desk.SlipOf(d, slip.Round, now)
	if now.Outcome == model.Pending {
		if was.Outcome != model.Pending {
			s.frame.cleared[key] = was
		}
		return
	}
	if was.Outcome == model.Pending {
		var ok bool
		if was, ok = s.frame.cleared[key]; !ok {
			return
		}
	}
	before := cloneDivision(d)
	*before.Round(slip.Round).GameOf(slip.Players[0]) = was
	s.afterCorrection(before)
}

// afterCorrection tells the director what a changed result means for a round already posted.
func (s *shell) afterCorrection(before *model.Division) {
	after := s.event().Division(before.ID)
	n, differs := pairing.Affected(before, after)
	ask := func() { s.askToPairAgain(after.ID, n) }
	switch notices, about := s.frame.notices, correctionTopic(after.ID); {
	case n == 0:
	case !differs:
		s.say(fmt.Sprintf("Corrected. It makes no difference to the pairings of round %d", n))
	case after.Round(n).Count(model.Pending) == 0:
		s.say(fmt.Sprintf("Corrected. Round %d would have been paired differently, but has been played and stands", n))
	case s.typingResults():
		notices.show(about, fmt.Sprintf("The correction is saved. Round %d of %s would now be paired differently, and has not been changed.", n, divisionTitle(after)),
			notices.dismiss(about, "Keep the pairings", nil), notices.dismiss(about, "Pair it again…", ask))
		notices.lapses[about] = func() bool { return correctionIsMoot(before, s.event().Division(before.ID), n) }
	default:
		ask()
	}
}

// correctionIsMoot reports whether a correction has been taken back, or round n removed or played.
func correctionIsMoot(before, now *model.Division, n int) bool {
	if now == nil || now.Round(n) == nil || now.Round(n).Count(model.Pending) == 0 {
		return true
	}
	return slices.Equal(before.Adjustments, now.Adjustments) &&
		slices.EqualFunc(before.Rounds[:n-1], now.Rounds[:n-1], func(a, b model.Round) bool { return slices.Equal(a.Games, b.Games) })
}

func (s *shell) askToPairAgain(id model.DivisionID, n int) {
	d := s.event().Division(id)
	if d == nil || d.Round(n) == nil {
		return
	}
	now := func() *model.Division { return s.event().Division(id) }
	kit.Choose(s.win, fmt.Sprintf("Round %d would now be different", n),
		"The correction is saved, and the pairings have not been changed. Results and your own changes stay whichever you choose, and you see a new draw before it is saved.",
		kit.Then("Keep the pairings", func() {}),
		kit.Then("Pair it again", func() {
			s.showDraw(now(), func(w *draw) error {
				w.first, w.round = n, n
				return w.pairTheRest(nil)
			})
		}),
		kit.Then("Pair it again, but keep the tables that have started", func() {
			s.showPosted(now(), n, "Tick the tables that have started, and then choose “Pair the rest again”.")
		}))
}
