package club

import (
	"slices"

	"wallchart/model/rating"
	"wallchart/model/words"
)

// Rating is a person's rating at some time. A Value of 0 is unrated.
type Rating struct {
	Value int
	// Provisional marks one that rests on a single event, which the person entered unrated.
	Provisional bool
}

// ProvisionalNote goes with a table that has a Provisional rating.
const ProvisionalNote = "A rating in brackets is provisional: it rests on a single event."

func (r Rating) String() string {
	if r.Provisional {
		return "(" + words.Number(r.Value) + ")"
	}
	return words.UnlessZero(r.Value)
}

// After returns the rating that the event gave.
func (r *Result) After() Rating { return Rating{r.New, r.Old == 0 && r.New != 0} }

// latestAndPeak returns the last rating that the results gave, and the highest of its kind.
func latestAndPeak(results []Result) (kind rating.Kind, latest, peak Rating) {
	for _, r := range slices.Backward(results) {
		if r.New != 0 {
			kind, latest = r.Kind, r.After()
			break
		}
	}
	for _, r := range results {
		if r.Kind != kind {
			continue
		}
		// Bringing a provisional rating to the next event does not confirm it, but reaching it there does.
		if r.Old > peak.Value {
			peak = Rating{Value: r.Old}
		}
		if r.New > peak.Value || r.New == peak.Value && r.Old != 0 {
			peak = r.After()
		}
	}
	return kind, latest, peak
}
