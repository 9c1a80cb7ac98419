package cli

import (
	"testing"

	"wallchart/model/store"
)

func TestPairGivesAnOmittedByeAndGoesOn(t *testing.T) {
	d := newCup(t, fourPlayers+"Eve,1400\n", "koth 3")
	d.enter(firstRound)
	paired := d.run("pair", cup, "--format", "csv")
	d.wantIn(paired.errs, "Eve had no game in round 1")
	d.wantEqual("2", d.records(paired.out)[0]["round"])
}

func TestAnImportedEventWithNoPlanIsCarriedOn(t *testing.T) {
	d := newDesk(t)
	d.run("convert", d.file("a.t", "Ann 1800 2; 400\nBen 1700 1; 390\nCat 1600 4; 500\nDan 1500 3; 300\n"), cup)
	d.wantIn(d.run("pair", cup).errs, "round 2 is paired by australian")
	d.wantEqual("", d.run("pair", cup, "--dry-run", "--round", "1", "--method", "koth").errs)
}

func TestANewEventIsDatedAndHasNobodyCalledBye(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	event, err := store.Read(cup)
	if err != nil || event.Start == "" {
		t.Fatalf("the event is undated, or cannot be read: %v", err)
	}
	d.refuses("means no opponent", "add", cup, "Bye")
}

func TestASecondLateEntrantIsPointedToTheFirst(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.run("pair", cup)
	d.run("add", cup, "Eve")
	d.wantIn(d.run("add", cup, "Fay").out, "Eve has no opponent in round 1 either")
	d.run("results", cup, d.file("late.csv", "round,player1,score1,player2,score2\n1,Eve,400,Fay,390\n"), "--correct")
	d.wantIn(d.run("games", cup, "--format", "csv").out, "Eve,400,Fay,390")
}

func TestPairingUnderLagNamesTheOptionThatPreventsRematches(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3 lag=1")
	d.run("pair", cup)
	d.wantIn(d.run("pair", cup).errs, "repeats 2 games of round 1", "no-rematch")
}

func TestAddRefusesADummysNameAndNamesARoundPairedAhead(t *testing.T) {
	d := newCup(t, fourPlayers, "swiss 3 lag=1")
	d.run("pair", cup)
	d.run("pair", cup)
	d.refuses("means no opponent", "add", cup, "Zz Bye")
	d.refuses("means no opponent", "add", cup, "Bye 2")
	d.wantIn(d.run("add", cup, "Eve Bye").out, "Round 2 is already paired")
}
