package format_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

func TestThePlanIsEditedAsAListAndNonsenseIsRefused(t *testing.T) {
	d := userOf(t, eventOf(t, 8, "round-robin 7"))
	d.Chooses("Add a stage…")
	d.Types("p⇥2⏎")
	d.Sees("segment")
	d.Types("⎋")
	d.Chooses("Add a stage…")
	d.Types("⇥2⏎")
	windowtest.Expect(t, "plan", d.Saved().Plan.String(), "round-robin 7, koth 2")
}

func TestASuggestedLengthSuitsTheChosenMethod(t *testing.T) {
	for keys, want := range map[string]string{"p": "progressive 9", "r": "round-robin 17"} {
		t.Run(want, func(t *testing.T) {
			event := eventOf(t, 17, "koth 1")
			event.Divisions[0].Plan = nil
			d := userOf(t, event)
			d.Chooses("Choose a plan…")
			d.Types("⇥" + keys + "⏎")
			windowtest.Expect(t, "plan", d.Saved().Plan.String(), want)
		})
	}
}

func TestLagTurnsOnNoRematch(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "swiss 1"))
	d.Chooses("Add a stage…")
	windowtest.Find[*kit.Entry](d)[1].SetText("1")
	d.Clicks("Save")
	options := string(d.Saved().Plan[1].Method.Options)
	windowtest.Expect(t, options, strings.Contains(options, "lag=1") && strings.Contains(options, "no-rematch"), true)
}

func TestARoundRobinEndsEarlyInOneStep(t *testing.T) {
	d := inRoundOne(t, 6, "round-robin 5")
	d.EntersRound()
	d.EntersRound()
	d.Chooses("End after this round…")
	d.Sees("The pairings of rounds 3–5 are removed")
	d.Types("⏎")
	d.Sees("Finish the event", "Round 2 of 2")
	d.Chooses("Undo")
	windowtest.Expect(t, "the plan", fmt.Sprint(d.Saved().Plan, len(d.Saved().Rounds)), "round-robin 5 5")
}
