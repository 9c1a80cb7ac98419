package draweditor_test

import (
	"testing"

	"wallchart/model"
	"wallchart/pairing/planning"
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

func TestAPlanThatNoLongerSuitsTheFieldIsQueriedBeforeRoundOne(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "round-robin 5"))
	d.Types("Lee Late⏎")
	d.Clicks("Pair round 1")
	d.Sees("7 players need 7 rounds")
	d.Types("2⏎")
	d.SeesNoDialog()
	windowtest.Expect(t, "plan", d.Saved().Plan.String(), planning.Suggest(7, 5).String())
	windowtest.Expect(t, "rounds", len(d.Saved().Rounds), 1)
}

func TestRemovingARoundAndUndoingIt(t *testing.T) {
	d := inRoundOne(t, 5, "koth 2")
	d.EntersRound()
	game := d.SavedGame(1, "Ann Agram")
	d.Chooses("Remove the last round")
	d.Sees("2 results")
	d.Types("⏎")
	windowtest.Expect(t, "rounds", len(d.Saved().Rounds), 0)
	d.Chooses("Undo")
	windowtest.Expect(t, "game", d.SavedGame(1, "Ann Agram"), game)
}
