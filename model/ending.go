package model

// StopAfter deletes any rounds after round n, and ends with it the schedule,
// segment or final that it is part of. The plan is the caller's to shorten.
func (d *Division) StopAfter(n int) error {
	r, err := d.findRound(n)
	if err != nil {
		return err
	}
	if b := r.Block; b.Last() > n {
		for i := b.First; i <= n; i++ {
			if other := &d.Round(i).Block; other.First == b.First {
				other.Length = n - b.First + 1
			}
		}
	}
	if n == len(d.Rounds) {
		return nil
	}
	return d.RemoveRoundsFrom(n + 1)
}
