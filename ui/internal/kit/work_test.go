package kit_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"wallchart/ui/internal/kit"
)

func TestQuickWorkEndsBeforeTheNextKeyIsTaken(t *testing.T) {
	first, second := kit.NewEntry("", ""), kit.NewEntry("", "")
	b := newBench(t, first, second)
	var saved []string
	first.OnSubmitted = func(text string) {
		kit.Wait(b.win, "Saving…", func(context.Context) error { return nil }).Then(func() {
			saved = append(saved, text)
			first.SetText("")
		})
	}
	b.types("one⏎two⏎thx⌫ree⏎")
	b.types("⇥last")
	b.expect("saved", strings.Join(saved, " "), "one two three")
	b.expect("second field", second.Text, "last")
}

func TestKeysTypedAheadReachADialogThatTheWorkOpens(t *testing.T) {
	b := newBench(t, kit.NewEntry("", ""))
	var chosen string
	kit.Compute(b.win, "Pairing…", func() (string, error) { return "draw", nil }, func(title string) {
		kit.Choose(b.win, title, "", kit.Then("A", func() { chosen = "A" }), kit.Then("B", func() { chosen = "B" }))
	})
	b.types("2")
	b.Settle()
	b.expect("choice", chosen, "B")
	b.expect("overlay", b.overlay(), "")
}

func TestSlowWorkShowsItselfAndCanBeCancelled(t *testing.T) {
	field := kit.NewEntry("", "")
	b := newBench(t, field)
	kit.Patience = 0
	never := make(chan struct{})
	defer close(never)
	var ended error
	kit.Compute(b.win, "Pairing…", func() (int, error) { <-never; return 1, nil }, func(int) { t.Error("a cancelled answer was used") }).
		Finally(func(err error) { ended = err })
	b.Until("the progress", func() bool { return strings.Contains(b.overlay(), "Pairing…") })
	b.types("⏎")
	b.expect("cancelled by a key typed ahead", fmt.Sprint(ended), "<nil>")
	b.types("⎋")
	b.Settle()
	b.types("x")
	if !errors.Is(ended, kit.ErrCancelled) {
		t.Fatalf("ended with %v", ended)
	}
	b.expect("field", field.Text, "x")
}

func TestTheRestOfWhatWasTypedDuringSlowWorkIsNotTakenForTheWhole(t *testing.T) {
	field := kit.NewEntry("", "")
	b := newBench(t, field)
	kit.Patience = 0
	saved := make(chan struct{})
	kit.Wait(b.win, "Saving…", func(context.Context) error { <-saved; return nil })
	b.types("Hal J")
	close(saved)
	b.Settle()
	b.types("ordan⏎")
	b.expect("told", fmt.Sprint(strings.Contains(b.overlay(), "was not taken")), "true")
	b.types("⎋Hal Jordan")
	b.expect("field", field.Text, "Hal Jordan")
}
