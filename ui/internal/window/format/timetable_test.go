package format_test

import (
	"strings"
	"testing"

	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

func TestADayStartsWithoutLag(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "swiss 4 lag=1"))
	d.Chooses("Timetable…")
	windowtest.Find[*kit.Entry](d)[0].SetText("2027-03-13")
	d.Types("9:30, 11")
	d.Clicks("Add a day")
	d.Types("10 2")
	d.Sees("Rounds 3–4: Sun 14 Mar, 10:00 to 14:00")
	d.Types("⏎")
	d.PairAndAccept()
	d.PairAndAccept()
	d.EntersRound()
	d.Clicks("Go on to round 2")
	d.Sees("Sat 13 Mar, 11:00", "Enter 3 results")
	d.EntersRound()
	d.PairAndAccept()
	windowtest.Expect(t, "lag in round 3", strings.Contains(d.Saved().Round(3).Games[0].Reason, "Places are as after"), false)
	d.Sees("Pair round 4")
}
