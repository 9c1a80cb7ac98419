package draw

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Drafts are the next rounds of several divisions, to be accepted as one step.
type Drafts struct {
	Paired []Draft
	// Passed say why each of the other divisions was passed over.
	Passed []error
}

// Each drafts each division in turn, so that they share the tables and the
// stand-bys. It fails if none can be paired, or if one is waiting for results.
func Each(divisions []*model.Division, draft func(*model.Division) (Draft, error)) (Drafts, error) {
	if len(divisions) == 0 {
		return Drafts{}, errors.New("there is nobody to pair: the tournament has no players")
	}
	var all Drafts
	t := divisions[0].Event()
	for _, d := range divisions {
		switch w, err := draft(t.Division(d.ID)); {
		case errors.As(err, &WaitingError{}):
			return Drafts{}, err
		case err != nil:
			all.Passed = append(all.Passed, err)
		default:
			all.Paired, t = append(all.Paired, w), w.Division.Event()
		}
	}
	if len(all.Paired) == 0 {
		return Drafts{}, errors.Join(all.Passed...)
	}
	return all, nil
}

// Accept saves every draft, or none.
func (all Drafts) Accept() director.Change {
	var changes []director.Change
	var rounds []int
	for _, w := range all.Paired {
		changes, rounds = append(changes, w.Accept()), append(rounds, w.First)
	}
	switch {
	case len(changes) == 1 && (all.Paired[0].IsNew() || all.Paired[0].Started != nil):
		return changes[0]
	case len(slices.Compact(rounds)) == 1 && rounds[0] > 0:
		return change.Together(fmt.Sprint("Pair round ", rounds[0]), changes...)
	}
	return change.Together("Pair the next round", changes...)
}

// SaveEach drafts each division of a file and saves them all, with nobody to look them over.
// It drafts without the write lock, so starts again if what it read has changed by the time
// that it saves, unless someone else has paired the round.
func SaveEach(ctx context.Context, f *store.File, draft func(*model.Tournament) (Drafts, error)) (all Drafts, err error) {
	const attempts = 3
	pairedMeanwhile := func(w Draft) bool {
		d := f.Tournament().Division(w.Saved.ID)
		return d == nil || len(d.Rounds) != len(w.Saved.Rounds)
	}
	for range attempts {
		if all, err = draft(f.Tournament()); err != nil {
			break
		}
		err = all.Accept().Save(ctx, f, store.Desk)
		if !errors.Is(err, change.ErrStale) || slices.ContainsFunc(all.Paired, pairedMeanwhile) {
			break
		}
	}
	return all, err
}
