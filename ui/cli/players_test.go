package cli

import (
	"strings"
	"testing"

	"wallchart/model/words"
)

const children = "Name,School,Age group\nAnn Agram,St Mary's,Under 13\nBen Bingo,St Marys,U11\nCat Cross,Hilltop,Under 11\n" +
	"DAN DUMP,Hilltop,Under 13\n"

func (d desk) roster() (lines []string) {
	d.Helper()
	for _, p := range d.table("players", cup) {
		lines = append(lines, words.Join("|", p["division"], p["name"], p["club"]))
	}
	return lines
}

func TestASchoolsEventTakesItsAgeGroupsAndIsPublishedWithShortNames(t *testing.T) {
	d := newDesk(t)
	made := d.run("new", cup, "--players", d.file("children.csv", children), "--kind", "schools")
	d.wantIn(made.errs, "Merge “St Marys”", "“DAN DUMP” becomes “Dan Dump”")
	d.wantEqual([]string{
		"Under 11|Ben Bingo|St Mary's", "Under 11|Cat Cross|Hilltop", "Under 13|Ann Agram|St Mary's", "Under 13|Dan Dump|Hilltop",
	}, d.roster())
	d.run("publish", cup, "site")
	for path, text := range d.folder() {
		if strings.HasPrefix(path, "site") && strings.Contains(text, "Bingo") {
			t.Errorf("%s has a surname", path)
		}
	}
}

func TestImportAddsAndUpdatesInOneStepAndTwiceIsOnce(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.enter(firstRound)
	before := d.csv("players", cup)
	d.file("more.csv", "Entries\n\nname;rating\nann;1850\nBen;1700\nEve;1200\n")
	d.wantIn(d.run("import", cup, "more.csv").out, "Added 1 player, updated 1, and left 1 unchanged")
	d.wantIn(d.csv("players", cup), "Ann,1850", "Dan,1500", "Eve,1200")
	d.untouched(func() { d.wantIn(d.run("import", cup, "more.csv").out, "Added 0 players, updated 0") })
	d.run("undo", cup)
	d.wantEqual(before, d.csv("players", cup))
}

func TestImportNeverGuessesADivisionOrAPerson(t *testing.T) {
	d := newCup(t, twoDivisions, "koth 3")
	d.refuses("Gus has no division", "import", cup, d.file("gus.csv", "Name,Rating\nEve,950\nGus,600\n"))
	d.refuses("no division named “C”", "import", cup, "gus.csv", "--division", "C")
	d.refuses("twice", "import", cup, d.file("twins.csv", "Name,Rating,Division\nHal,600,B\nHal,700,B\n"))
	d.refuses("no players", "import", cup, d.file("nobody.csv", "Name,Rating\n"))
	d.run("import", cup, "gus.csv", "--division", "B")
	d.wantIn(strings.Join(d.roster(), " "), "B|Gus")
}

func TestImportSaysWhatItLeavesForTheDirector(t *testing.T) {
	d := newCup(t, fourPlayers, "round-robin 3")
	d.wantIn(d.run("import", cup, d.file("eve.csv", "Name\nEve\n")).errs, "5 players need 5 rounds")
	d.run("undo", cup)
	d.run("pair", cup)
	byAdding := d.run("add", cup, "Eve").errs
	d.run("undo", cup)
	d.wantEqual(byAdding, d.run("import", cup, "eve.csv").errs)
	d.wantIn(byAdding, "Eve")
	d.wantIn(d.run("import", cup, d.file("b.csv", "Name,Division\nFay,B\nGus,\n"), "--division", "B").out, "New division B: 2 players")
	d.wantIn(d.run("new", "Teams.wallchart", "--players", "roster.csv", "--kind", "teams").errs, "at least two teams")
}

func TestTheShapeOfAnApostropheMakesNobodyNew(t *testing.T) {
	d := newCup(t, twoDivisions+"Di O’Neil,600,B\n", "koth 3")
	d.file("di.csv", "Name\nDi O'Neil\n")
	d.wantIn(d.run("import", cup, "di.csv").out, "Added 0 players")
	d.run("new", "Next.wallchart", "--like", cup, "--players", "di.csv")
	d.wantIn(d.csv("players", "Next.wallchart"), "Di O’Neil,600")
}
