package players_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/kit"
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

// givesFile writes a file, and gives it to the menu item that asks for one.
func givesFile(d *windowtest.User, item, name, content string) {
	path := filepath.Join(d.TB.TempDir(), name)
	modeltest.Must(d.TB, os.WriteFile(path, []byte(content), 0o600))
	d.Chooses(item)
	d.Types(path + "⏎")
}

func TestPlayersSortByAnyColumn(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	d.Types("Łucja Łoś 900⏎Zoe Zax⏎")
	names := func(column int) string {
		d.Does(func() { windowtest.Find[*kit.Grid](d)[0].OnHeader(column) })
		return strings.Join(kit.Titles(windowtest.Find[*kit.Grid](d)[0].Rows(), func(r kit.Row) string { return strings.Fields(r.Cells[1].Text)[0] }), " ")
	}
	windowtest.Expect(t, "by name", names(1), "Ann Ben Łucja Zoe")
	windowtest.Expect(t, "by rating", names(2), "Łucja Ben Ann Zoe")
	windowtest.Expect(t, "reversed", names(2), "Ann Ben Łucja Zoe")
}

func TestLeavingInMidGameOffersAForfeitOrTheGameFirst(t *testing.T) {
	for button, want := range map[string]model.Outcome{"Withdraw and forfeit": model.Forfeit, "Leave after round 1": model.Played} {
		t.Run(button, func(t *testing.T) {
			d := inRoundOne(t, 4, "koth 2")
			d.Chooses("Withdraw")
			d.Types("dan⏎")
			d.Clicks(button)
			d.EntersRound()
			windowtest.Expect(t, "Dan's game", d.Saved().Round(1).Games[1].Outcome, want)
			d.PairAndAccept()
			windowtest.Expect(t, "round 2", d.SavedGame(2, "Dan Dump"), "Dan Dump: absent, loss -50")
		})
	}
}

func TestSplitShowsSizesAsTheCutoffMoves(t *testing.T) {
	d := userOf(t, eventOf(t, 20, "australian 7"))
	d.Chooses("Split into divisions…")
	d.Types("⇥r⇥2393")
	d.Sees("1|8|2400 to 2393", "2|12|2392 to 2381")
	d.Types("⏎")
	divisions := d.Event().Divisions
	windowtest.Expect(t, "plan of eight", divisions[0].Plan.String(), "round-robin 7")
	windowtest.Expect(t, "second division", len(divisions[1].Players), 12)
}
