package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const eight = "name,rating\nAnn,1900\nBen,1800\nCat,1700\nDan,1600\nEve,1500\nFay,1400\nGus,1300\nHal,1200\n"

func firstOfEight(n int) string {
	return strings.Join(strings.SplitAfter(eight, "\n")[:n+1], "")
}

func (d desk) order() string {
	var names []string
	for _, r := range d.table("standings", cup) {
		names = append(names, r["name"])
	}
	return strings.Join(names, " ")
}

func TestANationalOpenFromTheEjectionToTheSubmission(t *testing.T) {
	event, err := os.ReadFile("testdata/national-open.wallchart")
	d := newDesk(t)
	d.check(err)
	d.file(cup, string(event))
	opponents := d.csv("pair", cup, "--dry-run", "--round", "23", "--division", "A")
	for _, game := range strings.Split(opponents, "\n") {
		if chaser := strings.Contains(game, "Wendell Bellamy") || strings.Contains(game, "Lionel Thackray"); chaser {
			d.wantEqual(false, strings.Contains(game, "Pemberly") || strings.Contains(game, "Okonjo"))
		}
	}
	ruled := d.run("rule", cup, "Boris Ingleby", "disqualified", "--reason", "Qsecret")
	d.wantIn(ruled.errs, "would now have qualified")
	prizes := d.csv("prizes", cup)
	d.wantIn(prizes, "division,prize,name,amount", "A,3rd place,Mira Garrity,500", ",1st in class Senior,Tessa Northcote,100", "\n,High game,Alma Gantry,50")
	d.wantEqual(false, strings.Contains(prizes, "Ingleby"))

	d.run("submit", cup, "out")
	note := d.contents(filepath.Join("out", "National Open 2027 covering note.txt"))
	d.wantIn(note, "US$89", "Jonas Zamora: SCO", "Boris Ingleby was disqualified", "24 rounds and a final")
	d.wantEqual(false, strings.Contains(note, "Qsecret"))
	for _, line := range d.table("standings", filepath.Join("out", "National Open 2027.tou"), "--division", "A") {
		var wins, losses float64
		_, err := fmt.Sscan(line["wins"]+" "+line["losses"], &wins, &losses)
		d.check(err)
		d.wantEqual(24.0, wins+losses)
	}
	d.wantEqual(4, len(d.table("games", filepath.Join("out", "National Open 2027 play-off.tou"))))
	d.wantIn(d.run("convert", cup, "Open.tou").errs, "Open play-off.tou")
	d.wantEqual("1", d.table("season", ".")[0]["events"])

	d.run("rule", cup, "Boris Ingleby", "reinstated")
	d.wantIn(d.csv("prizes", cup), "A,3rd place,Boris Ingleby,500")
}

func TestARulingThatCannotApplyChangesNothing(t *testing.T) {
	d := newCup(t, firstOfEight(5), "koth 3")
	d.refuses("not paired", "rule", cup, "Ann", "time", "--scores", "1,2")
	d.run("pair", cup)
	d.wantIn(d.run("rule", cup, "Ann", "TIME", "--scores", "420, 380").out, "420–380 as played counts as 280–380")
	for cause, args := range map[string]string{
		"not a ruling": "Cat banned", "no player named": "Zed warning", "no result yet": "Cat resigned", "not two scores": "Cat time --scores 420",
		"no opponent in round 1": "Eve forfeit", "round 4 of division A is not paired": "Cat warning --round 4", "out of range": "Cat time --scores 5000,1",
		"only with a game": "Cat forfeit --scores 1,2", "100 or more": "Cat forfeit --margin 40", "already": "Ann time --scores 420,380",
		"take that back first": "Ben resigned", "no ruling to lift": "Cat reinstated",
	} {
		d.refuses(cause, append([]string{"rule", cup}, strings.Fields(args)...)...)
	}
	d.refuses("with no result", "submit", cup, "out")
}

func TestARulingGivenTwiceInARoundRobinDoesNotReachTheNextRound(t *testing.T) {
	d := newCup(t, firstOfEight(4), "round-robin 3")
	d.run("pair", cup)
	d.enter(resultsHeader + "1,Ben,400,Cat,300\n")
	d.run("rule", cup, "Ann", "time", "--scores", "420,380")
	d.refuses("--round", "rule", cup, "Ann", "time", "--scores", "420,380")
}

func TestALeaverNeverGoesThroughInPlaceOfSomeoneStillIn(t *testing.T) {
	for _, posted := range []bool{false, true} {
		d := newCup(t, firstOfEight(4), "knockout 6 best-of=3")
		for _, games := range []string{"1,Ann,600,Dan,300\n1,Ben,400,Cat,300\n", "2,Ann,400,Dan,400\n2,Ben,410,Cat,300\n"} {
			d.run("pair", cup)
			d.enter(resultsHeader + games)
		}
		if posted {
			d.run("pair", cup)
		}
		d.run("withdraw", cup, "Ann")
		final := d.csv("pair", cup)
		d.wantEqual(true, strings.Contains(final, "Ben,,Dan") || strings.Contains(final, "Dan,,Ben"))
	}
}

func TestAMatchThatBothLeaveGivesTheNextOpponentAWalkover(t *testing.T) {
	d := newCup(t, firstOfEight(4), "knockout 2")
	d.run("pair", cup)
	d.run("withdraw", cup, "Ben")
	d.run("withdraw", cup, "Cat")
	d.enter(resultsHeader + "1,Ann,300,Dan,400\n")
	d.refuses("every round of its plan", "pair", cup)
	d.wantEqual("Dan Ann Ben Cat", d.order())
	d.wantEqual("", d.table("prizes", cup)[2]["name"])
}

func TestATeamLosesTheTiesThatItMisses(t *testing.T) {
	d := newCup(t, "name,team\nAnn,Owls\nBen,Owls\nCat,Larks\nDan,Larks\nEve,Voles\nFay,Voles\n", "team-matches 2 draw=swiss")
	d.run("withdraw", cup, "Eve")
	d.run("withdraw", cup, "Fay")
	d.run("pair", cup)
	d.wantIn(d.csv("teams", cup), "3,Voles,0,0,-100")
	d.run("settings", cup, "absence=half")
	d.wantIn(d.csv("teams", cup), "3,Voles,0.5,1,-100")
}

func TestACorrectionThatChangesWhoQualifiedIsToldHoweverLate(t *testing.T) {
	d := newCup(t, eight, "swiss 1, knockout 2 top=4")
	for _, games := range []string{"1,Ann,440,Eve,300\n1,Ben,430,Fay,300\n1,Cat,420,Gus,300\n1,Dan,410,Hal,300\n", "2,Ann,400,Dan,350\n2,Ben,400,Cat,360\n"} {
		d.run("pair", cup)
		d.enter(resultsHeader + games)
	}
	d.run("pair", cup)
	d.wantIn(d.enter(resultsHeader+"1,Ann,300,Eve,440\n", "--correct").errs, "Eve would now have qualified for the play-off, in place of Ann")
}

func TestALeaversOpponentCanHaveThePlayerWithTheBye(t *testing.T) {
	d := newCup(t, firstOfEight(5), "koth 2")
	d.run("pair", cup)
	d.wantIn(d.run("withdraw", cup, "Ann").out, "add --reseat")
	d.run("undo", cup)
	d.wantIn(d.run("withdraw", cup, "Ann", "--reseat").out, "Ben plays Eve in round 1")
	d.wantEqual(2, strings.Count(d.csv("games", cup), "pending"))
}

func TestSchoolsShareTheByesOfRoundOne(t *testing.T) {
	roster, schools := "name,school,division\n", []string{"Ash", "Elm", "Oak"}
	for _, group := range []string{"U9", "U11", "U13"} {
		for _, school := range schools {
			roster += fmt.Sprintf("Kit %[1]s%[2]s,%[1]s School,%[2]s\n", school, group)
		}
	}
	d := newDesk(t)
	d.run("new", cup, "--players", d.file("roster.csv", roster), "--kind", "schools", "--plan", "swiss 2")
	for _, group := range []string{"U13", "U9", "U11"} {
		d.run("pair", cup, "--division", group)
	}
	byes := map[string]int{}
	for _, g := range d.table("games", cup) {
		if g["outcome"] == "bye" {
			byes[g["player1"][4:7]]++
		}
	}
	d.wantEqual(map[string]int{"Ash": 1, "Elm": 1, "Oak": 1}, byes)
}

func TestAWESPAEventSeedsOnWESPARatings(t *testing.T) {
	d := newDesk(t)
	d.run("new", cup, "--players", d.file("roster.csv", firstOfEight(2)), "--association", "wespa")
	d.run("import", cup, d.file("list.csv", "name,WESPA rating\nAnn,1200\nBen,1700\n"))
	d.wantEqual("Ben Ann", d.order())
}
