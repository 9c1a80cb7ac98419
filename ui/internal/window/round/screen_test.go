package round_test

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/window"
	"wallchart/ui/internal/window/windowtest"
)

var eventOf = windowtest.EventOf

func userOf(t *testing.T, event *model.Tournament) *windowtest.User {
	return windowtest.Open(t, window.New, event)
}

// inRoundOne returns a director whose first round is paired and open.
func inRoundOne(t *testing.T, players int, planText string) *windowtest.User {
	d := userOf(t, eventOf(t, players, planText))
	d.PairAndAccept()
	return d
}

func results(d *windowtest.User, round int) int { return d.Saved().Round(round).Count(model.Played) }

func TestAFinalCallsNobodyAbsentAndItsGamesNoRepeat(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1, final 3")
	for range 2 {
		d.EntersRound()
		d.PairAndAccept()
	}
	d.Sees("Final · best of 3", " leads ", "1–0")
	windowtest.Expect(t, "idle rows", strings.Contains(d.Reading(), "no game"), false)
	windowtest.Expect(t, "wrong word", strings.Contains(d.Reading(), "absent") || strings.Contains(d.Reading(), "repeat"), false)
}
