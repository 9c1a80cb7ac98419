package director

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director/internal/change"
)

// Endings returns, in order, the rounds that “End after this round” may mean: the last with a result,
// the one being played, and the last posted. It leaves out the round that the plan ends with.
func Endings(d *model.Division) []int {
	if d.DropsIn() {
		return nil
	}
	rounds := slices.Compact(slices.Sorted(slices.Values([]int{d.LatestResults(), RoundInPlay(d), d.PostedRound()})))
	return slices.DeleteFunc(rounds, func(n int) bool { return n == 0 || len(d.Plan) > 0 && n >= pairing.LastRound(d) })
}

// LikeliestEnding returns the position in Endings of the round to offer first: the one
// being played, unless that belongs to a fixed schedule and nobody has begun it.
func LikeliestEnding(d *model.Division) int {
	n := RoundInPlay(d)
	if r := d.Round(n); r == nil || r.Block.Scheduled && r.Count(model.Played) == 0 {
		return 0
	}
	return max(0, slices.Index(Endings(d), n))
}

// EndAfter makes round n the last of each division that would go on past it,
// whatever its plan. Later rounds go, with any results.
func EndAfter(seen []*model.Division, n int) Change {
	var changes []Change
	label := fmt.Sprint("End after round ", n)
	for _, was := range seen {
		if was.DropsIn() || len(was.Plan) > 0 && pairing.LastRound(was) <= n || was.TotalRounds() == 0 {
			continue
		}
		changes = append(changes, change.In(was, label, func(d *model.Division) error {
			if err := checkRemovable(was, d, n+1); err != nil {
				return err
			}
			return endAfter(d, n)
		}))
	}
	if len(changes) == 1 {
		return changes[0]
	}
	return change.Together(label, changes...)
}

func endAfter(d *model.Division, n int) error {
	if n > len(d.Rounds) {
		if err := planning.Set(d, firstRounds(d.Plan, n)); err != nil {
			return fmt.Errorf("division %s can end after round %d once that is paired. Until then, %w", d.Name, n, err)
		}
		return nil
	}
	err := d.StopAfter(n)
	if err != nil {
		return err
	}
	// Some stages cannot be cut anywhere: a progressive one needs whole segments. So keep
	// as much of the plan as is valid, and call the rounds after it manual. Their games stay.
	for keep := n; keep >= 0; keep-- {
		if err = planning.Set(d, padded(firstRounds(d.Plan, keep), n)); err == nil {
			break
		}
	}
	return err
}

func firstRounds(plan model.Plan, rounds int) model.Plan {
	var first model.Plan
	for _, stage := range plan {
		stage.Rounds = min(stage.Rounds, rounds-first.Rounds())
		if stage.Rounds > 0 {
			first = append(first, stage)
		}
	}
	return first
}

// EndingNotes says what ending a division after round n would cost.
func EndingNotes(d *model.Division, n int) []string {
	var notes []string
	if n < len(d.Rounds) {
		text := "The pairings of " + words.Span("round", n+1, len(d.Rounds)) + " are removed"
		if results := ResultsFrom(d, n+1); results > 0 {
			text += ", with " + words.Count(results, "result")
		}
		notes = append(notes, text+".")
	}
	if r := d.Round(n); r != nil && r.Block.Scheduled && r.Block.Last() > n {
		text := "Not everyone will have met."
		if r.Count(model.Bye) > 0 {
			text = "Not everyone will have met, or had a bye."
		}
		notes = append(notes, text)
	}
	return notes
}
