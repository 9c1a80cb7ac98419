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
)

// afterFebruary returns a director whose event of one round is over.
func afterFebruary(t *testing.T) *user {
	event := eventOf(t, 4, "swiss 1")
	event.Name, event.Start = "February Open", "2027-02-14"
	d := userOf(t, event)
	d.pairAndAccept()
	d.entersRound()
	return d
}

func TestNextMonthsEventTakesThoseTickedAtTheirNewRatings(t *testing.T) {
	d := afterFebruary(t)
	var ben rating.Estimate
	for _, e := range rating.Estimates(d.saved(), 1) {
		if e.Player.Name == "Ben Bingo" {
			ben = e
		}
	}
	d.chooses("New event like this one…")
	d.sees("4 of 4")
	d.does(func() { d.grid().OnTap(0, 0) })
	d.clicks("Create")
	expect(t, "file", d.file.Path(), filepath.Join(d.home, "March Open"+store.Extension))
	expect(t, "players", len(d.saved().Players), 3)
	expect(t, "Ben's rating", d.saved().PlayerNamed("Ben Bingo").Rating, ben.New)
	expect(t, "plan", d.saved().Plan.String(), "swiss 1")
}

func TestTheClubAsksAboutANearMissAndRemembers(t *testing.T) {
	d := afterFebruary(t)
	must(t, os.WriteFile(filepath.Join(d.home, "broken.tou"), []byte("?"), 0o600))
	must(t, os.WriteFile(filepath.Join(d.home, "a.t"), []byte("Ann Agran 1500 2; 400\nZed Zax 1500 1; 300\n"), 0o600))
	d.chooses("Club register and season…")
	d.comesToSee("1 question and 1 note")
	d.sees("2 events in the folder", "Zed Zax")
	d.choosesKind('t')
	d.sees("Are Ann Agram and Ann Agran one person?", "broken.tou is left out")
	d.clicks("One person")
	d.choosesKind('r')
	d.types("⇥ann⏎")
	d.sees("2 career games")
	d.types("⎋")
	d.choosesKind('s')
	d.clicks("Dates and points…")
	d.types("⇥⇥10 8⏎")
	d.sees("Points by place (10 8)")
	d.clicks("Print")
	d.comesToSee("Season")
	d.does(func() {})
	expect(t, "sheets printed", len(d.printed), 1)
}

func TestAnAssociationSetsItsPresetAndItsFilesReadBack(t *testing.T) {
	d := afterFebruary(t)
	d.chooses("Association and ratings…")
	d.types("n")
	d.types("⏎")
	expect(t, "sanction", d.Event().Sanction, model.Sanction{Association: "naspa", System: "naspa"})
	expect(t, "paper", d.Event().Stationery.Paper, model.Letter)
	d.chooses("Export for NASPA…")
	d.types("AB000001⇥77⏎")
	d.types("⏎")
	d.types("⎋")
	d.chooses("Export a tsh folder (for ABSP or tsh)…")
	d.types("⏎")
	for _, name := range []string{"February Open.tsh", "February Open tsh"} {
		back, _, err := exchange.ReadEvent(filepath.Join(d.home, name))
		must(t, err)
		expect(t, "director", back.Sanction.DirectorID, "AB000001")
		expect(t, "leader", standing.Of(back.Divisions[0], 1)[0].Player.Name, standing.Of(d.saved(), 1)[0].Player.Name)
	}
}

func TestNamesCompleteFromTheRegister(t *testing.T) {
	d := afterFebruary(t)
	d.chooses("New event like this one…")
	d.does(func() { d.grid().OnTap(0, 0) })
	d.clicks("Create")
	d.thread.Until("the register", func() bool { return d.club.Register() != nil })
	d.chooses("Add a player")
	d.types("ann↓⏎")
	if ann := d.saved().PlayerNamed("Ann Agram"); ann == nil || ann.Rating == 0 {
		t.Errorf("the player added is %+v", ann)
	}
}
