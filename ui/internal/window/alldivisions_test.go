package window

import (
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

func twoDivisions(t *testing.T) *user {
	event := windowtest.EventOf(t, 4, "koth 2")
	modeltest.NewIn(t, event, "Gus Hal Ida Jon Kit Lou")
	return userOf(t, event)
}

func TestPlansCheckInAndDrawsForAllDivisions(t *testing.T) {
	d := twoDivisions(t)
	d.Chooses("Choose a plan…")
	d.Does(func() { windowtest.Find[*kit.Select](d.User)[1].SetSelectedIndex(1) })
	d.Sees("Division A: ", "Division B: ")
	d.Clicks("Use this plan")
	for _, on := range []bool{true, false} {
		d.Chooses("Check-in on or off")
		d.Clicks("For all divisions")
		windowtest.Expect(t, "check-in of B", d.Event().Divisions[1].CheckIn, on)
	}
	d.Chooses("Pair all divisions…")
	d.Sees("Division B", "Ann Agram", "Lou")
	d.Clicks("Accept")
	tables := map[int]bool{}
	for _, division := range d.Saved().Event().Divisions {
		for _, g := range division.Round(1).Games {
			tables[g.Table] = true
		}
	}
	windowtest.Expect(t, "tables in use", len(tables), 5)
	d.Chooses("Pair all divisions…")
	d.Sees("No division is ready")
	d.Types("⏎")
	d.Chooses("Undo")
	windowtest.Expect(t, "rounds after one undo", len(d.Event().Divisions[0].Rounds)+len(d.Event().Divisions[1].Rounds), 0)
}

func TestAKnockOutThroughoutCanBeABestOfThree(t *testing.T) {
	d := twoDivisions(t)
	d.Chooses("Choose a plan…")
	d.Does(func() {
		style := windowtest.Find[*kit.Select](d.User)[0]
		style.SetSelectedIndex(slices.Index(style.Options, "Knock-out throughout"))
	})
	d.Does(func() { windowtest.Find[*kit.Entry](d.User)[1].SetText("1/3") })
	d.Clicks("Use this plan")
	windowtest.Expect(t, "plan", d.Saved().Plan.String(), "knockout 4 best-of=1/3")
}

func TestEnterAloneRemovesNobodyAndACardWithdraws(t *testing.T) {
	d := twoDivisions(t)
	d.Chooses("Remove")
	d.Types("⏎")
	d.Sees("Type a name")
	d.Clicks("Cancel")
	d.Chooses("Find a player…")
	d.Types("ann⏎")
	d.Clicks("Withdraw")
	d.Sees("Return to play")
	windowtest.Expect(t, "those left", len(d.Saved().Unpaired(model.MaxRounds)), 3)
}

func TestNoMenuScrollsOnASmallLaptop(t *testing.T) {
	const fitting = 17 // in a window 680 pixels high
	for _, m := range twoDivisions(t).menus() {
		items := slices.DeleteFunc(m.actions, func(a action) bool { return a.run == nil })
		if len(items) > fitting || m.title == "File" && len(items) == fitting { // Fyne adds Quit
			t.Errorf("%s has %d items", m.title, len(items))
		}
	}
}

func TestPairingAllUnderLagPrintsTheNewRound(t *testing.T) {
	event := windowtest.EventOf(t, 6, "swiss 4 lag=1")
	modeltest.NewIn(t, event, "Gus Hal Ida Jon Kit Lou").Plan = event.Divisions[0].Plan
	d := userOf(t, event)
	for _, accept := range []string{"Accept", "Accept and print"} {
		d.Chooses("Pair all divisions…")
		d.Clicks(accept)
	}
	windowtest.Expect(t, "the print names round 2", len(d.printed) == 1 && strings.Contains(d.printed[0], "round 2"), true)
}
