package round

import (
	"errors"
	"maps"
	"slices"

	"wallchart/model/hall"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
)

// Hand returns the rounds whose slips are being typed.
func (s *Screen) Hand() desk.Hand { return s.entry.line.Hand }

// keepHand saves the rounds in hand once they have moved, so that a restart does not take them back.
func (s *Screen) keepHand() {
	if !s.keepingHand && !maps.Equal(s.Hand(), s.keptHand) {
		s.keptHand, s.keepingHand = maps.Clone(s.Hand()), true
		s.SaveBehind(director.KeepInHand(s.keptHand)).Finally(func(error) {
			s.keepingHand = false
			if !s.closed {
				s.keepHand()
			}
		})
	}
}

// GoOn takes the next round in hand.
func (s *Screen) GoOn() {
	s.Hand().GoOn(s.Division())
	s.EnterResults()
}

// carryOn is the entry line's button.
func (s *Screen) carryOn() {
	if s.Division().DropsIn() {
		s.PairFree()
	} else {
		s.GoOn()
	}
}

// BeginSlip shows the round in hand, and types a key on the entry line.
func (s *Screen) BeginSlip(key rune) {
	s.entry.line.Clear()
	s.EnterResults()
	s.entry.TypedRune(key)
}

// Reopen puts a slip from the inbox on the entry line.
func (s *Screen) Reopen(r slips.Review) {
	s.entry.line.Reopen(r)
	s.EnterResults()
}

// Unsent returns the slips that have been typed and not yet answered.
func (s *Screen) Unsent() *slips.Batch { return &slips.Batch{Slips: slices.Clone(s.entry.line.Unsent)} }

// SendSlips tries again to save the slips that could not be saved, if there are any.
func (s *Screen) SendSlips() { s.entry.send() }

// TakeQuestion returns the slip that the entry line is asking about, if any, and stops asking.
func (s *Screen) TakeQuestion() *slips.Review {
	question := s.entry.line.Question
	if question != nil {
		s.entry.line.Clear()
	}
	return question
}

// Close tells the screen that its tournament has been closed.
func (s *Screen) Close() { s.closed = true }

// Take saves slips that the director has confirmed.
func (s *Screen) Take(batch *slips.Batch) *kit.Work {
	return s.Save(batch.Take()).Then(func() { s.answered(batch.Answers) })
}

// saveEntry saves what a dialog or a button says about a game, in place of the result that the director saw.
func (s *Screen) saveEntry(ref gameRef, entry hall.Entry) *kit.Work {
	return s.saveConfirmed(slips.Check(ref.seen(), hall.Slip{Game: ref.fixture(), Entry: entry}))
}

func (s *Screen) saveConfirmed(seen slips.Review) *kit.Work {
	batch := &slips.Batch{Slips: []hall.Slip{seen.Confirmed()}}
	return s.Take(batch).Chain(func() *kit.Work {
		if a := batch.Answers[0]; a.Verdict == slips.SetAside {
			return kit.Ended(errors.New("the game has just changed, so this waits in the inbox. " + a.Why()))
		}
		return kit.Ended(nil)
	})
}

// answered lists slips among the recent ones, and says what their corrections affect.
func (s *Screen) answered(answers []slips.Answer) {
	for _, a := range answers {
		game := a.Slip.Game
		s.entry.remember(a.Slip)
		if a.Verdict == slips.Saved {
			s.afterEdit(game, a.Was)
		}
		// The list goes back from a round that was paired ahead to the one whose slips are coming in.
		if d := s.Division(); d != nil && d.ID == game.Division && s.Pinned > game.Round && game.Round == s.Hand().Round(d) {
			s.Pinned = 0
			s.Refresh(d)
		}
	}
	s.entry.show()
}
