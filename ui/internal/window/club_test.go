package window

import (
	"os"
	"path/filepath"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/rating"
	"wallchart/model/standing"
	"wallchart/model/store"
	"wallchart/ui/internal/window/windowtest"
)

// afterFebruary returns a director whose event of one round is over.
func afterFebruary(t *testing.T) *user {
	event := eventOf(t, 4, "swiss 1")
	event.Name, event.Start = "February Open", "2027-02-14"
	d := userOf(t, event)
	d.PairAndAccept()
	d.EntersRound()
	return d
}

func TestNextMonthsEventTakesThoseTickedAtTheirNewRatings(t *testing.T) {
	d := afterFebruary(t)
	var ben rating.Estimate
	for _, e := range rating.Estimates(d.Saved(), 1) {
		if e.Player.Name == "Ben Bingo" {
			ben = e
		}
	}
	d.Chooses("New event like this one…")
	d.Sees("4 of 4")
	d.Does(func() { d.grid().OnTap(0, 0) })
	d.Clicks("Create")
	windowtest.Expect(t, "file", d.file.Path(), filepath.Join(d.home, "March Open"+store.Extension))
	windowtest.Expect(t, "players", len(d.Saved().Players), 3)
	windowtest.Expect(t, "Ben's rating", d.Saved().PlayerNamed("Ben Bingo").Rating, ben.New)
	windowtest.Expect(t, "plan", d.Saved().Plan.String(), "swiss 1")
}

func TestTheClubAsksAboutANearMissAndRemembers(t *testing.T) {
	d := afterFebruary(t)
	must(t, os.WriteFile(filepath.Join(d.home, "broken.tou"), []byte("?"), 0o600))
	must(t, os.WriteFile(filepath.Join(d.home, "a.t"), []byte("Ann Agran 1500 2; 400\nZed Zax 1500 1; 300\n"), 0o600))
	d.Chooses("Club register and season…")
	d.comesToSee("1 question and 1 note")
	d.Sees("2 events in the folder", "Zed Zax")
	d.choosesKind('t')
	d.Sees("Are Ann Agram and Ann Agran one person?", "broken.tou is left out")
	d.Clicks("One person")
	d.choosesKind('r')
	d.Types("⇥ann⏎")
	d.Sees("2 career games")
	d.Types("⎋")
	d.choosesKind('s')
	d.Clicks("Dates and points…")
	d.Types("⇥⇥10 8⏎")
	d.Sees("Points by place (10 8)")
	d.Clicks("Print")
	d.comesToSee("Season")
	d.Does(func() {})
	windowtest.Expect(t, "sheets printed", len(d.printed), 1)
}

func TestAnAssociationSetsItsPresetAndItsFilesReadBack(t *testing.T) {
	d := afterFebruary(t)
	d.Chooses("Association and ratings…")
	d.Types("n")
	d.Types("⏎")
	windowtest.Expect(t, "sanction", d.Event().Sanction, model.Sanction{Association: "naspa", System: "naspa"})
	windowtest.Expect(t, "paper", d.Event().Stationery.Paper, model.Letter)
	d.Chooses("Export for NASPA…")
	d.Types("AB000001⇥77⏎")
	d.Types("⏎")
	d.Types("⎋")
	d.Chooses("Export a tsh folder (for ABSP or tsh)…")
	d.Types("⏎")
	for _, name := range []string{"February Open.tsh", "February Open tsh"} {
		back, _, err := exchange.ReadEvent(filepath.Join(d.home, name))
		must(t, err)
		windowtest.Expect(t, "director", back.Sanction.DirectorID, "AB000001")
		windowtest.Expect(t, "leader", standing.Of(back.Divisions[0], 1)[0].Player.Name, standing.Of(d.Saved(), 1)[0].Player.Name)
	}
}

func TestNamesCompleteFromTheRegister(t *testing.T) {
	d := afterFebruary(t)
	d.Chooses("New event like this one…")
	d.Does(func() { d.grid().OnTap(0, 0) })
	d.Clicks("Create")
	d.Thread.Until("the register", func() bool { return d.club.Register() != nil })
	d.Chooses("Add a player")
	d.Types("ann↓⏎")
	if ann := d.Saved().PlayerNamed("Ann Agram"); ann == nil || ann.Rating == 0 {
		t.Errorf("the player added is %+v", ann)
	}
}
