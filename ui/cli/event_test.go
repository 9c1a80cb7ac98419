package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/reports/paper"
)

func TestListings(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.enter(twoRounds)
	d.wantEqual("division,number,name,rating,team\nA,1,Ann,1800,\nA,2,Ben,1700,\nA,3,Cat,1600,\nA,4,Dan,1500,\n", d.csv("players", cup))
	d.wantEqual("division,round,table,player1,score1,player2,score2,starts,outcome\nA,2,1,Ann,450,Cat,400,,played\nA,2,2,Ben,400,Dan,350,,played\n",
		d.csv("games", cup, "--round", "2"))
	d.wantEqual("division,rank,name,wins,losses,spread\nA,1,Ann,2,0,60\nA,2,Cat,1,1,150\nA,3,Ben,1,1,40\nA,4,Dan,0,2,-250\n", d.csv("standings", cup))
	d.wantIn(d.csv("standings", "--round=1", cup), "A,1,Cat,1,0,200\n")
	// Ann was expected to win 0.641 and 0.762, so gains 16 × 0.597.
	d.wantIn(d.csv("ratings", cup), "division,name,rating,new_rating,performance\n", "A,Ann,1800,1810,")

	var standings []struct {
		Name   string
		Spread int
	}
	d.check(json.Unmarshal([]byte(d.run("standings", cup, "--format", "JSON").out), &standings))
	d.wantEqual(-250, standings[3].Spread)
	d.wantEqual([]string{"A", "1", "Ann", "2", "0", "60"}, strings.Fields(strings.Split(d.run("standings", cup).out, "\n")[1]))
}

func TestNewTakesItsOptions(t *testing.T) {
	d := newDesk(t)
	roster := d.file("roster.csv", twoDivisions)
	d.run("new", "--bye", "075", "Club night #2.WallChart", "--players", roster)
	event, err := store.Read("Club night #2.WallChart")
	d.check(err)
	d.wantEqual([]any{"Club night #2", 75, 75, 2}, []any{event.Name, event.Settings.ByeMargin, event.Settings.AbsentMargin, len(event.Divisions)})
	if event.Divisions[1].Plan.Rounds() == 0 {
		t.Error("no plan was suggested")
	}

	made := d.run("new", cup, "--players", roster, "--division", "b", "--name", "Nguyễn Cup", "--plan", "australian 9")
	d.wantIn(made.out, "Division B: 3 players; australian 9")
	d.wantIn(made.errs, "warning:")
	event, err = store.Read(cup)
	d.check(err)
	d.wantEqual([]any{"Nguyễn Cup", 50, 1}, []any{event.Name, event.Settings.ByeMargin, len(event.Divisions)})
}

func TestEveryChangeIsOneStepOfUndo(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	state := func() string { return d.csv("games", cup) + d.csv("players", cup) }
	d.file("round 1.csv", firstRound)
	var states []string
	for _, args := range [][]string{{"pair", cup}, {"results", cup, "round 1.csv"}, {"add", cup, "Eve"}, {"withdraw", cup, "Dan"}} {
		states = append(states, state())
		d.run(args...)
	}
	d.run("results", cup, "round 1.csv")
	for i, label := range []string{"Withdraw Dan", "Add Eve", "Results from round 1.csv", "Pair round 1"} {
		d.wantEqual("Undone: "+label+"\n", d.run("undo", cup).out)
		d.wantEqual(states[3-i], state())
	}
}

func TestALateEntrantAndAWithdrawal(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 4")
	d.enter(twoRounds)
	d.wantEqual("Added Nguyễn Thị Ánh to division A as number 5.\n", d.run("add", cup, "Nguyễn Thị Ánh", "--rating", "1650").out)
	d.wantEqual("Withdrew Dan from division A.\n", d.run("withdraw", cup, " dan").out)
	d.refuses("already withdrawn", "withdraw", cup, "Dan")
	d.wantIn(d.csv("standings", cup), "Nguyễn Thị Ánh,0,2,-100", "Dan,0,2,-250")
	d.wantEqual([]string{"3 Ann-Cat", "3 Ben-Nguyễn Thị Ánh", "3 Dan"}, meetings(d.table("pair", cup)))
	d.wantIn(d.run("withdraw", cup, "Cat").out, "Round 3, table 1: the game with Ann is now a forfeit.")
}

func TestARoundRobinIsPairedWhole(t *testing.T) {
	d := newCup(t, fourPlayers, "round-robin 3")
	preview := d.csv("pair", cup, "--dry-run")
	d.wantEqual(preview, d.csv("pair", cup))
	d.wantEqual(preview, d.csv("games", cup))
	d.wantEqual(6, len(d.records(preview)))
	d.wantEqual(meetings(d.table("games", cup, "--round", "2")), meetings(d.table("pair", cup, "--dry-run", "--round", "2")))
	d.wantIn(d.run("add", cup, "Eve").errs, "warning: The round robin has no bye for Eve")
	d.wantEqual(3, strings.Count(d.run("withdraw", cup, "Dan").out, "forfeit"))
}

func TestARoundByHandTakesItsPairingsFromResults(t *testing.T) {
	d := newCup(t, fourPlayers, "manual 2")
	d.wantIn(d.run("pair", cup).errs, "leaves 4 players to be paired by hand")
	d.enter(resultsHeader + "1,Ann,,Dan,\n")
	rest := d.run("pair", cup, "--method", "koth", "--format", "csv")
	d.wantEqual([]string{"1 Ann-Dan", "1 Ben-Cat"}, meetings(d.records(rest.out)))
	d.wantEqual("", rest.errs)
}

func TestPairingSeveralDivisions(t *testing.T) {
	d := newCup(t, twoDivisions, "koth 2")
	d.refuses("--division", "add", cup, "Gus")
	d.refuses("--division", "withdraw", cup, "Ann")
	d.wantEqual([]string{"1 Ann", "1 Ann-Ben", "1 Cat-Dan", "1 Eve-Fay"}, meetings(d.table("pair", cup)))
	d.enter(firstRound)
	d.refuses("Eve", "pair", cup)
	d.wantEqual([]string{"2 Ann-Cat", "2 Ben-Dan"}, meetings(d.table("pair", cup, "--division", "a")))

	d.enter(resultsHeader + "1,Eve,300,Fay,200\n")
	second := d.run("pair", cup, "--format", "csv")
	d.wantIn(second.errs, "not paired: division A")
	d.wantEqual([]string{"2 Ann-Eve", "2 Fay"}, meetings(d.records(second.out)))

	d.enter(twoRounds + "2,Eve,300,Ann,200\n")
	d.refuses("--method", "pair", cup)
	d.wantEqual([]string{"3 Ann-Dan", "3 Ben-Cat"}, meetings(d.table("pair", cup, "--method", "australian", "--division", "A")))
}

func TestACorrectionSaysWhetherThePostedRoundWouldDiffer(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.enter(firstRound)
	posted := d.csv("pair", cup)
	d.wantEqual("", d.enter(resultsHeader+"1,Ben,390,Ann,401\n", "--correct").errs)
	d.wantIn(d.enter(resultsHeader+"1,Ben,490,Ann,400\n", "--correct").errs, "round 2 of division A would now be paired differently")
	d.wantEqual(posted, d.csv("games", cup, "--round", "2"))
	d.wantEqual([]string{"2 Ann-Dan", "2 Ben-Cat"}, meetings(d.table("pair", cup, "--dry-run", "--round", "2")))
}

func TestEverySheetPrints(t *testing.T) {
	d := newCup(t, "Name,Rating,Team\nAnn,1800,Hooks\nBen,1700,Bingos\nCat,1600,Hooks\nDan,1500,Bingos\n", "round-robin 3, knockout 2")
	for _, g := range d.table("pair", cup) {
		d.enter(resultsHeader + g["round"] + "," + g["player1"] + ",400," + g["player2"] + ",300\n")
	}
	d.run("pair", cup)
	window, err := store.Open(cup)
	d.check(err)
	d.check(window.Update("Prizes", func(t *model.Tournament) error {
		t.Prizes = []model.Prize{{Kind: model.PlacePrize, Place: 1}}
		return nil
	}))
	for _, sheet := range paper.Sheets() {
		d.file("sheet.pdf", "an older sheet")
		round := "1"
		if sheet.Name == paper.BracketSheet || sheet.Name == paper.RaceSheet {
			round = "4"
		}
		d.run("print", cup, string(sheet.Name), "--output", "sheet.pdf", "--paper", "letter", "--round", round, "--division", "A")
		d.wantIn(d.contents("sheet.pdf"), "%PDF-", "612.00")
	}
	d.run("print", cup, "Pairings", "--output", "sheet.pdf", "--paper", "A3")
	d.wantIn(d.contents("sheet.pdf"), "1190.55")
}

func TestConvertingThereAndBackKeepsTheStandings(t *testing.T) {
	d := newCup(t, twoDivisions, "koth 2")
	d.enter(twoRounds, "--division", "A")
	want := d.csv("standings", cup, "--division", "A")
	for _, name := range []string{"a.TOU", "a.t", "a.csv", "a.Xlsx", "a.wallchart"} {
		d.run("convert", cup, name, "--division", "A")
		d.run("convert", name, name+".wallchart")
		d.wantEqual(want, d.csv("standings", name+".wallchart"))
	}
	d.run("convert", d.file("config.tsh", "division A a.t\n"), "tsh.wallchart")
	d.wantEqual([]string{"3 Ann-Cat", "3 Ben-Dan"}, meetings(d.table("pair", "tsh.wallchart", "--method", "koth")))

	d.run("add", cup, "<b>Gus</b>", "--division", "B")
	d.run("convert", cup, "cup.HTML")
	d.wantIn(d.contents("cup.HTML"), "Ann", "&lt;b&gt;Gus")
	d.refuses(".tou", "convert", "cup.HTML", "web.wallchart")
}
