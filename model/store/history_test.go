package store

import (
	"testing"

	"pgregory.net/rapid"

	"wallchart/model"
)

func TestRedoFollowsTheBranchLastTravelled(t *testing.T) {
	f := newFile(t, 2)
	for _, venue := range []string{"Hall", "Annex"} {
		check(t, f.Update(venue, setVenue(venue)))
		if f.RedoLabel(Anyone) != "" {
			t.Fatalf("%q can be redone after a new edit", f.RedoLabel(Anyone))
		}
		_, err := f.Undo(Anyone)
		check(t, err)
	}
	if f.RedoLabel(Anyone) != "Annex" {
		t.Fatalf("redo offers %q", f.RedoLabel(Anyone))
	}
	check(t, f.ReturnTo(2))
	check(t, f.ReturnTo(1))
	if label, err := f.Redo(Anyone); err != nil || label != "Hall" || f.Tournament().Venue != "Hall" {
		t.Fatalf("redo gave %q, %v", label, err)
	}
}

func TestEveryBranchOfTheHistoryStaysReachable(t *testing.T) {
	seeded(t, 6, func(r *rapid.T, path string) {
		f, err := Create(path, field(r, 7))
		check(r, err)
		states, parents, current := []*model.Tournament{nil, f.Tournament().Clone()}, []int{0, 0}, 1
		for range 30 {
			if rapid.IntRange(0, 3).Draw(r, "action") == 3 {
				current = rapid.IntRange(1, len(states)-1).Draw(r, "step")
				check(r, f.ReturnTo(StepID(current)))
				wantSame(r, states[current], f.Tournament())
			} else if after := edit(r, f); after != nil {
				states, parents, current = append(states, after), append(parents, current), len(states)
			}
		}
		inEffect := map[int]bool{}
		for id := current; id != 0; id = parents[id] {
			inEffect[id] = true
		}
		steps := history(r, f)
		for i, step := range steps {
			id := len(states) - 1 - i
			if int(step.ID) != id || step.Current != (id == current) || step.Undone == inEffect[id] || !step.Reachable {
				r.Fatalf("step %d is listed as %+v", id, step)
			}
			if changes, err := f.Changes(step.ID); err != nil || len(changes) == 0 && id > 1 {
				r.Fatalf("step %d changed %v, %v", id, changes, err)
			}
			check(r, f.ReturnTo(step.ID))
			wantSame(r, states[id], f.Tournament())
		}
		if len(steps) != len(states)-1 {
			r.Fatalf("%d steps are listed of %d", len(steps), len(states)-1)
		}
	})
}
