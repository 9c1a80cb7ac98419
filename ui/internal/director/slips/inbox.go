package slips

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Inbox is what waits for the director, the longest waiting first.
type Inbox []Item

// Item is a slip that was set aside, or the one or two claims for an open game.
type Item []Review

// InboxOf returns a tournament's inbox.
func InboxOf(t *model.Tournament, h *hall.State) (inbox Inbox) {
	listed := map[model.Fixture]bool{}
	for i := range h.Slips {
		switch slip := &h.Slips[i]; {
		case slip.Claim && listed[slip.Game] || !waits(t, slip):
		case slip.Claim:
			inbox, listed[slip.Game.Reversed()] = append(inbox, claimsFor(t, h, slip.Game)), true
		default:
			inbox = append(inbox, Item{reviewWaiting(t, *slip)})
		}
	}
	return inbox
}

// reviewWaiting reviews a slip in the inbox. Every doubt is raised afresh, whatever its author confirmed.
func reviewWaiting(t *model.Tournament, slip hall.Slip) Review {
	slip.Sure, slip.Replaces = false, hall.Result{}
	return Check(t, slip)
}

// waits reports whether a kept slip needs the director. One that was taken waits again if that is undone.
func waits(t *model.Tournament, slip *hall.Slip) bool {
	switch {
	case slip.Fate == hall.Refused:
		return false
	case slip.Claim:
		return isOpen(t, slip.Game)
	}
	r := Check(t, *slip)
	return !r.isSaved() && (slip.Fate == hall.Waiting || r.Division != nil && hall.ResultOf(&r.Was) == slip.Replaces)
}

// Find returns the slip with that ID, if it is waiting.
func (inbox Inbox) Find(id hall.SlipID) (Review, bool) {
	for _, item := range inbox {
		for _, r := range item {
			if r.Slip.ID == id {
				return r, true
			}
		}
	}
	return Review{}, false
}

// Agreed reports whether both players have sent the same scores.
func (item Item) Agreed() bool {
	return len(item) == 2 && item[0].Slip.Entry == item[1].Slip.Reversed()
}

// Disputed reports whether the players have sent different scores.
func (item Item) Disputed() bool { return len(item) == 2 && !item.Agreed() }

// Clear reports whether both players agree and nothing about the scores is doubtful.
func (item Item) Clear() bool { return item.Agreed() && item.Why() == "" }

// Choices returns the different things that the item says.
func (item Item) Choices() []Review {
	if item.Agreed() {
		return item[:1]
	}
	return item
}

// Why words the doubts about the item.
func (item Item) Why() string {
	var doubts []model.Doubt
	for _, r := range item {
		for _, doubt := range r.Doubts {
			if !slices.Contains(doubts, doubt) {
				doubts = append(doubts, doubt)
			}
		}
	}
	return sentences(doubts)
}

// Refuse discards a slip, or sends claims back to their players.
func (item Item) Refuse() director.Change { return item.setFate(hall.Refused) }

// BringBack takes back Refuse.
func (item Item) BringBack() director.Change { return item.setFate(hall.Waiting) }

func (item Item) setFate(fate hall.Fate) director.Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		for _, r := range item {
			if slip := h.Slip(r.Slip.ID); slip != nil {
				slip.Fate = fate
			}
		}
		return nil
	})
}

// AcceptClear returns a batch that accepts all the items that are Clear, in one step.
func (inbox Inbox) AcceptClear() *Batch {
	b := &Batch{}
	for _, item := range inbox {
		if item.Clear() {
			b.Slips = append(b.Slips, item[0].Confirmed())
		}
	}
	if len(b.Slips) > 1 {
		b.Label = words.Count(len(b.Slips), "result") + sentByBoth
	}
	return b
}

// Holding returns the slips that keep a round of a division from being complete, though it has no open game.
// A slip that names no game could be for any division.
func (inbox Inbox) Holding(d *model.Division) (holding Inbox) {
	for _, item := range inbox {
		game := item[0].Slip.Game
		if item[0].Slip.Claim || d == nil || len(d.Rounds) == 0 || game.Division != d.ID && d.Event().Division(game.Division) != nil {
			continue
		}
		if r := d.Round(game.Round); r == nil || r.Count(model.Pending) == 0 || d.DropsIn() {
			holding = append(holding, item)
		}
	}
	return holding
}

// ErrWaiting marks a refusal to go on while a slip waits.
var ErrWaiting = errors.New("settle the inbox first")

// CheckComplete fails with ErrWaiting if any slip is Holding the division.
func (inbox Inbox) CheckComplete(d *model.Division) error {
	holding := inbox.Holding(d)
	if len(holding) == 0 {
		return nil
	}
	first := holding[0][0]
	what := cmp.Or(words.When(d.DropsIn(), "an evening"), "a round")
	return fmt.Errorf("%s is not complete while a slip waits (%s: %s%s), so %w", what, first.Place(), first.Says(),
		words.When(len(holding) > 1, fmt.Sprintf(", and %d more", len(holding)-1)), ErrWaiting)
}

// NextStep is director.NextStep, except that the slips that are Holding a division come before pairing it
// or finishing the event.
func (inbox Inbox) NextStep(shown *model.Division) director.Step {
	step := director.NextStep(shown)
	held := func(d *model.Division) bool { return len(inbox.Holding(d)) > 0 }
	switch step.Action {
	case director.Pair, director.CarryOnOrFinish:
		if held(step.Division) && !step.Division.DropsIn() {
			step.Action = director.CheckInbox
		}
	case director.FinishEvent:
		if slices.ContainsFunc(shown.Event().Divisions, held) {
			step.Action = director.CheckInbox
		}
	default:
	}
	return step
}
