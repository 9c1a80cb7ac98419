package draw

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/pairing/internal/input"
)

// When the steps run out among the draws, the round that proved the stage
// possible is used, whatever the number of steps.
func TestLookaheadShortOfStepsFallsBackOnASoundDraw(t *testing.T) {
	for _, players := range []int{16, 17} {
		d, _ := model.New("Test Open").AddDivision("A")
		for i := range players {
			if _, err := d.AddPlayers(model.Player{Name: fmt.Sprint("P", i)}); err != nil {
				t.Fatal(err)
			}
		}
		in := &input.Input{Div: d, Settings: &d.Event().Settings, Present: d.Available, Round: 1}
		f, fellBack := newField(in, true), false
		open := f.presentIn(1)
		for steps := 100; steps < 20_000; steps += 100 {
			l := f.newLookahead(open, nil)
			if l.horizon, l.steps = 5, steps; !l.search(open, 0, true) {
				continue
			}
			fellBack = fellBack || l.unsure
			left := open
			for _, p := range l.explain(open) {
				if left = without(left, p.U, p.V); p.Reason == "" {
					t.Fatalf("%d steps: %v has no reason", steps, p)
				}
			}
			if l.steps = boundedSteps; len(left) > 0 || len(l.pairs) != (players+1)/2 || !l.accepts(l.pairs) {
				t.Fatalf("%d steps: %v is not a sound draw", steps, l.pairs)
			}
		}
		if !fellBack {
			t.Errorf("%d players: the search never ran short", players)
		}
	}
}
