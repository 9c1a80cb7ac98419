package cli

import "testing"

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
