package slips

import (
	"fmt"
	"time"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Verdict is what became of a slip.
type Verdict string

// The verdicts. A claim is SetAside until it is accepted. Refused is for a claim that cannot stand, and for a
// slip that the director has discarded.
const (
	Saved        Verdict = "saved"
	AlreadySaved Verdict = "already saved"
	SetAside     Verdict = "set aside"
	Refused      Verdict = "refused"
)

// Answer is a slip's verdict, with the review that led to it.
type Answer struct {
	Review
	Verdict Verdict
	// Refusal says why a claim was refused.
	Refusal error
}

// Batch is some slips to be answered in one write.
type Batch struct {
	Slips []hall.Slip
	// Mode says when a claim becomes the result.
	Mode hall.Mode
	// Label, if set, makes one step of them all. Otherwise each is a step by its author.
	Label string
	// Answers has one for each slip, once the change is saved.
	Answers []Answer
}

// Take returns the change that answers the slips. Saving it again changes nothing.
func (b *Batch) Take() director.Change {
	return change.ToAll(func(w *store.Writer) error {
		b.Answers = make([]Answer, len(b.Slips))
		for i, slip := range b.Slips {
			var err error
			if b.Answers[i], err = b.take(w, slip); err != nil {
				return err
			}
		}
		return w.EndStep(store.Desk, b.Label)
	})
}

func (b *Batch) take(w *store.Writer, slip hall.Slip) (a Answer, err error) {
	if w.Answered(slip.ID) {
		return answerAgain(w.Tournament(), w.Hall(), slip), nil
	}
	if slip.Claim {
		a, err = takeClaim(w, b.Mode, slip)
	} else {
		a, err = b.takeTyped(w, slip)
	}
	if a.Verdict != Refused {
		w.NoteAnswered(slip.ID)
	}
	return a, err
}

func (b *Batch) takeTyped(w *store.Writer, slip hall.Slip) (Answer, error) {
	source := sourceOf(w.Tournament(), w.Hall(), slip)
	a := answer(w.Tournament(), w.Hall(), slip)
	if a.Verdict != Saved {
		return a, nil
	}
	if err := w.SetGame(slip.Game, a.Now); err != nil || b.Label != "" {
		return a, err
	}
	return a, w.EndStep(store.Author(slip.Author), a.label(source))
}

// sourceOf says, for the history, whose slip the director is accepting. It is empty for anyone's own.
func sourceOf(t *model.Tournament, h *hall.State, slip hall.Slip) string {
	switch accepted := h.Slip(slip.Amends); {
	case accepted == nil || !byDirector(slip) || byDirector(*accepted):
		return ""
	case accepted.Claim && claimsFor(t, h, accepted.Game).Agreed():
		return sentByBoth
	default:
		return ", sent by " + Check(t, *accepted).From()
	}
}

const sentByBoth = ", sent by both players"

// answer decides on a slip, and brings the inbox up to date. If it is Saved, the caller saves the game.
func answer(t *model.Tournament, h *hall.State, slip hall.Slip) Answer {
	if amended := h.Slip(slip.Amends); amended != nil && !byDirector(slip) {
		slip.Sure = slip.Sure && amended.Fate != hall.Refused // the director has overruled the helper meanwhile
		if amended.Author != slip.Author {
			slip.Amends = ""
		}
	}
	a := Answer{Review: Check(t, slip), Verdict: Saved}
	if a.isSaved() {
		a.Verdict = AlreadySaved
	} else if len(a.Doubts) > 0 {
		a.Verdict = SetAside
	}
	if a.Verdict == Saved {
		markTaken(h, a.Review)
	}
	h.Drop(func(old *hall.Slip) bool {
		if old.Claim || a.Verdict == Saved && saysTheSame(old, &slip) {
			return false
		}
		if slip.Amends != "" {
			return old.ID == slip.Amends
		}
		return a.Verdict != AlreadySaved && old.Fate == hall.Waiting && mends(&slip, old)
	})
	if a.Verdict == SetAside {
		keep(h, slip)
	}
	return a
}

func keep(h *hall.State, slip hall.Slip) {
	slip.At, slip.Amends, slip.Fate = time.Now().Round(0), "", hall.Waiting
	h.Slips = append(h.Slips, slip)
}

// markTaken settles what waited for a game that is being saved: its claims, and the slips that say the same.
// A slip that was taken in place of this very result is dropped, or it would wait again as if undone.
func markTaken(h *hall.State, saved Review) {
	h.Drop(func(old *hall.Slip) bool {
		return old.Fate == hall.Taken && old.Replaces == hall.ResultOf(&saved.Now) && old.Game.SameGame(saved.Slip.Game)
	})
	for i := range h.Slips {
		switch old := &h.Slips[i]; {
		case old.Fate == hall.Refused || old.Game.Round != saved.Slip.Game.Round || !old.Game.SameGame(saved.Slip.Game):
		case old.Claim && saved.Now.Outcome != model.Pending:
			old.Fate = hall.Taken
		case !old.Claim && saysTheSame(old, &saved.Slip):
			old.Fate, old.Replaces = hall.Taken, hall.ResultOf(&saved.Was)
		}
	}
}

func saysTheSame(a, b *hall.Slip) bool {
	return a.Game == b.Game && a.Entry == b.Entry || a.Game == b.Game.Reversed() && a.Entry == b.Reversed()
}

// mends reports whether a slip is an earlier one typed again by its author, with at most one thing put right:
// the round or one score.
func mends(slip, old *hall.Slip) bool {
	was := old.Entry
	switch {
	case slip.Author != old.Author:
		return false
	case old.Game.Round == 0 || slip.Game.Round == 0:
		return old.Game == slip.Game && old.Keys == slip.Keys && was == slip.Entry
	case old.Game.Reversed().Players == slip.Game.Players:
		was = was.Reversed()
	case old.Game.Players != slip.Game.Players && (old.Keys == "" || old.Keys != slip.Keys):
		return false
	}
	now := slip.Entry
	if old.Game.Round == slip.Game.Round {
		if !old.Game.SameGame(slip.Game) {
			return false
		}
		if was.Scores[0] == now.Scores[0] || was.Scores[1] == now.Scores[1] {
			was.Scores = now.Scores
		}
	}
	return was == now && (now.Outcome == model.Played || old.Game.SameGame(slip.Game))
}

// answerAgain answers a slip that has been answered before, with how it stands now.
func answerAgain(t *model.Tournament, h *hall.State, slip hall.Slip) Answer {
	a := Answer{Review: Check(t, slip), Verdict: AlreadySaved}
	if kept := h.Slip(slip.ID); kept != nil && kept.Fate == hall.Refused {
		a.Verdict = Refused
	} else if kept != nil && waits(t, kept) {
		a.Verdict = SetAside
	}
	return a
}

// label names the step that saves a slip.
func (r Review) label(source string) string {
	what := "Result"
	switch e := r.Slip.Entry; {
	case r.Now.SameResult(&r.Was) && e.Words != [2]model.Plays{}:
		what = "Words"
	case r.Now.SameResult(&r.Was):
		what = "Who started"
	case e.Outcome == model.Forfeit:
		what = "Forfeit"
	case r.Was.Outcome != model.Pending:
		what = "Correction"
	}
	return change.LabelIn(r.Division, fmt.Sprintf("%s, %s", what, r.Division.Place(r.Slip.Game.Round, &r.Was))) + source
}
