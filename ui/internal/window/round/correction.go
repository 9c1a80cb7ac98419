package round

import (
	"fmt"

	"wallchart/model"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

func correctionTopic(id model.DivisionID) host.Topic {
	return host.Topic(fmt.Sprint("correction ", id))
}

// afterCorrection tells the director what a changed result means for a round already posted.
func (s *Screen) afterCorrection(before *model.Division) {
	after := s.Event().Division(before.ID)
	kit.Compute(s.Window(), "Checking the pairings already posted…",
		func() (slips.Effect, error) { return slips.EffectOf(before, after), nil },
		func(effect slips.Effect) { s.tellEffect(after, effect) })
}

func (s *Screen) tellEffect(d *model.Division, effect slips.Effect) {
	n := effect.Round
	ask := func() { s.AskToPairAgain(d.ID, n) }
	switch {
	case effect.Impact == slips.NothingPosted:
	case effect.Impact == slips.SamePairings:
		s.Say(fmt.Sprintf("Corrected. It makes no difference to the pairings of round %d", n))
	case effect.Impact == slips.AlreadyPlayed:
		s.Say(fmt.Sprintf("Corrected. Round %d would have been paired differently, but has been played and stands", n))
	case s.TypingResults():
		s.Notify(host.Notice{
			Topic:  correctionTopic(d.ID),
			Text:   fmt.Sprintf("The correction is saved. Round %d of %s would now be paired differently, and has not been changed.", n, parts.DivisionTitle(d)),
			Offers: []kit.Offer{{Label: "Keep the pairings"}, {Label: "Pair it again…", Run: ask}},
			Lapsed: func() bool { return effect.Moot(s.Event()) },
		})
	default:
		ask()
	}
}
