package cli

import (
	"os"
	"strings"
	"testing"
	"time"
)

const pairsOfTeamMates = "Name,Rating,Team\nAnn,1800,Owls\nBen,1700,Owls\nCat,1600,Larks\nDan,1500,Larks\nEve,1400,Wrens\nFay,1300,Wrens\n"

// playRound pairs a round, and gives each open game by 30 to the name that comes first in the alphabet.
func (d desk) playRound() {
	d.run("pair", cup)
	var results strings.Builder
	for _, g := range d.table("games", cup) {
		if g["outcome"] == "pending" {
			results.WriteString(g["round"] + "," + min(g["player1"], g["player2"]) + ",430," + max(g["player1"], g["player2"]) + ",400\n")
		}
	}
	d.enter(resultsHeader + results.String())
}

func TestOthersWhoPlayOnChangeNoTeamTable(t *testing.T) {
	d := newCup(t, pairsOfTeamMates, "swiss 2, final 3 others=koth")
	d.playRound()
	d.playRound()
	before := d.csv("teams", cup)
	d.playRound()
	d.run("rule", cup, "Ann", "warning", "--margin", "200", "--round", "3")
	d.refuses("already", "rule", cup, "Ann", "warning", "--margin", "200", "--round", "3")
	d.playRound()
	d.wantEqual(before, d.csv("teams", cup))
}

func TestSpreadTakenAwayCountsInALevelFinal(t *testing.T) {
	d := newCup(t, "Name,Rating\nAnn,1800\nBen,1700\n", "swiss 1, final 2")
	d.playRound()
	d.playRound()
	d.run("pair", cup)
	d.enter(resultsHeader + "3,Ann,400,Ben,410\n")
	d.wantEqual("Ann", d.table("standings", cup)[0]["name"])
	d.run("rule", cup, "Ann", "warning", "--margin", "100", "--round", "3")
	d.wantEqual("Ben", d.table("standings", cup)[0]["name"])

	d.file("out play-off.tou", "notes")
	d.refuses("holds something else", "convert", cup, "out.tou")
	d.run("submit", cup, "sent")
	d.wantIn(d.run("season", "sent").errs, "is the play-off of")
}

func TestThePlayersOfATeamThatLeavesLoseItsRounds(t *testing.T) {
	d := newCup(t, pairsOfTeamMates, "team-matches 3 draw=swiss")
	d.playRound()
	d.run("withdraw", cup, "Ann")
	d.run("withdraw", cup, "Ben")
	d.playRound()
	d.playRound()
	for _, s := range d.table("standings", cup) {
		if s["name"] == "Ann" {
			d.wantEqual("2", s["losses"])
		}
	}
	d.wantIn(d.run("lineup", cup, "Larks").out, "round 3:")
	d.refuses("the last is round 3", "lineup", cup, "Larks", "Dan", "Cat")
	d.refuses("no round 4", "lineup", cup, "Larks", "--round", "4")
}

func TestTeamMatchesSurviveAListOfGames(t *testing.T) {
	for _, list := range []string{"games.csv", "games.xlsx"} {
		d := newCup(t, pairsOfTeamMates+"Gus,1200,Wrens\n", "team-matches 2 draw=swiss boards=2")
		d.playRound()
		d.playRound()
		d.run("convert", cup, list)
		d.run("convert", list, "back.wallchart")
		d.wantEqual(d.csv("teams", cup), d.csv("teams", "back.wallchart"))
		d.wantEqual(d.table("games", cup)[0]["team1"], d.table("games", "back.wallchart")[0]["team1"])
	}
}

func TestAFileOfResultsLiftsNoRuling(t *testing.T) {
	d := newCup(t, "Name\nAnn\nBen\n", "swiss 1")
	d.run("pair", cup)
	d.run("rule", cup, "Ann", "time", "--scores", "420,380")
	d.refuses("has a ruling", "results", cup, d.file("r.csv", "Round,Player A,A Score,Player B,B Score\n1,Ann,421,Ben,380\n"), "--correct")
}

func TestNoPartOfATshEventIsOverwritten(t *testing.T) {
	d := newCup(t, "Name,Division\nAnn,A\nBen,A\nCat,B\nDan,B\n", "swiss 1")
	d.run("convert", cup, "event")
	division, err := os.ReadFile("event/b.t")
	d.check(err)
	for _, from := range []string{"event", "event/config.tsh", "event/a.t", cup} {
		for _, to := range []string{"event/b.t", "event/../event/b.t"} {
			d.refuses("choose another name", "convert", from, to, "--division", "A")
		}
	}
	for _, from := range []string{"event", "event/config.tsh", "event/a.t"} {
		for _, to := range []string{"event", "event/config.tsh"} {
			d.refuses("being read", "convert", from, to, "--division", "A")
		}
	}
	d.wantEqual(string(division), d.contents("event/b.t"))
	d.run("convert", cup, "event")
}

func TestThoseWhoSitOutAFinalAreNotListedAsAbsent(t *testing.T) {
	d := newCup(t, pairsOfTeamMates, "swiss 1, final 3")
	d.playRound()
	d.wantEqual(1, len(d.table("pair", cup)))
}

func TestAChildsLowScoreIsNotQueried(t *testing.T) {
	for kind, queried := range map[string]bool{"schools": false, "open": true} {
		d := newDesk(t)
		d.run("new", cup, "--kind", kind, "--players", d.file("roster.csv", "Name\nAnn Lee\nBen Ng\n"))
		d.wantEqual(queried, strings.Contains(d.enter(resultsHeader+"1,Ann Lee,96,Ben Ng,210\n").errs, "unusual"))
	}
}

func TestSlowWorkSaysWhatItIsDoing(t *testing.T) {
	defer func(was time.Duration) { slowAfter = was }(slowAfter)
	slowAfter = time.Microsecond
	d := newCup(t, fourPlayers, "swiss 1")
	d.wantIn(d.run("convert", cup, "copy.wallchart").errs, "Writing copy.wallchart…")
}

func TestAFileOfResultsIsReadAsItsColumnsLie(t *testing.T) {
	for _, header := range []string{"Round,Player 2,Score,Player 1,Score", "Round,Opponent,Score,Player,Score", "Round,Loser,Score,Winner,Score"} {
		d := newCup(t, "Name\nAnn\nBen\nCat\n", "manual 1")
		d.run("settings", cup, "bye-ties=yes")
		d.refuses("more cells", "results", cup, d.file("r.csv", "round,player1,player2,score1,score2\n1,Ann,Ben,412,412,389\n"))
		d.enter(header + "\n1,Ann,389,Ben,412\n")
		d.enter(resultsHeader + "1,Cat,50,,\n")
		table := d.table("standings", cup)
		d.wantEqual([]string{"Ben", "Cat", "0.5"}, []string{table[0]["name"], table[1]["name"], table[1]["wins"]})
	}
}
