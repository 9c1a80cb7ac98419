package pairing

import "wallchart/model"

// RoundsRead returns the rounds from whose results a paired round was made.
// first is above last if there are none.
func RoundsRead(d *model.Division, round int) (first, last int) {
	if round < 2 || round > len(d.Rounds) {
		return 1, 0
	}
	return feedingRounds(d, round)
}

// LastRound returns the round with which the division ends: the plan's last, less
// any that a match decided early did not need, or the last paired if that is later.
func LastRound(d *model.Division) int { return max(planAsPlayed(d).Rounds(), len(d.Rounds)) }

// Finished reports whether every round paired or planned has all its results. A
// division with no plan can still be carried on.
func Finished(d *model.Division) bool {
	if len(d.Rounds) == 0 || d.Round(d.CurrentRound()).Count(model.Pending) > 0 {
		return false
	}
	_, _, more := Next(d)
	return !more
}
