package cli

import (
	"os"
	"strings"
	"testing"
)

const wholeNames = "Name,School\nAnn Arden,Oak\nBen Blank,Elm\nCat Cross,Oak\nDan Dale,Elm\n"

const wholeRound = resultsHeader + "1,Ann Arden,400,Ben Blank,390\n1,Cat Cross,500,Dan Dale,300\n"

// publishes reports whether any file whose path begins so has a text.
func (d desk) publishes(path, text string) bool {
	for name, contents := range d.folder() {
		if strings.HasPrefix(name, path) && strings.Contains(contents, text) {
			return true
		}
	}
	return false
}

func TestShortNamesAreSavedAndOnlyAChoiceEndsThem(t *testing.T) {
	d := newCup(t, wholeNames, "koth 2")
	d.run("publish", cup, "site", "--short-names")
	d.run("publish", cup, "site")
	d.run("convert", cup, "site.html")
	d.wantEqual([]bool{true, false}, []bool{d.publishes("site", "Ann A."), d.publishes("site", "Arden")})

	d.run("undo", cup)
	d.run("settings", cup, "public-places=3")
	d.run("settings", cup, "public-places=0")
	d.refuses("would show whole names", "publish", cup, "site")
	d.wantEqual(false, d.publishes("site", "Arden"))
	d.run("publish", cup, "site", "--show-more")
	d.wantEqual(true, d.publishes("site", "Arden"))

	d.run("settings", cup, "public-names=short", "hide-schools=yes")
	d.run("publish", cup, "site")
	d.run("settings", cup, "public-names=full")
	d.run("publish", cup, "site")
	d.wantEqual([]bool{true, false}, []bool{d.publishes("site", "Arden"), d.publishes("site"+string(os.PathSeparator), "Oak")})
}

func TestPublishingNeverReplacesAnotherEvent(t *testing.T) {
	d := newCup(t, wholeNames, "koth 2")
	d.check(os.WriteFile("Copy.wallchart", []byte(d.contents(cup)), 0o644))
	d.enter(wholeRound)
	d.run("publish", cup, "site")
	d.run("new", "Next.wallchart", "--like", cup, "--name", "Cup")
	d.run("settings", "Copy.wallchart", "first-day=2040-01-08")
	d.refuses("another event", "publish", "Next.wallchart", "site")
	d.refuses("cup-2040-01-08", "publish", "Copy.wallchart", "site")
	d.wantEqual(true, d.publishes("site", "500–300"))
	d.run("publish", "Copy.wallchart", "site/cup-2040-01-08")

	d.run("settings", cup, "name=The Cup", "first-day=2040-01-01")
	d.run("publish", cup, "site")
	d.wantIn(d.contents("site/index.html"), "The Cup")
	d.wantIn(d.contents("site/cup-2040-01-08/index.html"), "8 January 2040")
}

func TestASchoolsEventIsPrivateAndHoldsItsWinners(t *testing.T) {
	d := newDesk(t)
	roster := "First name,Surname,School\nWei Ming,Tan,Oak\nAnn,Arden,Elm\n"
	d.run("new", cup, "--kind", "schools", "--players", d.file("roster.csv", roster), "--plan", "koth 1")
	d.run("import", cup, d.file("more.csv", "Name\n\"Naidoo, Kiran Dev\"\nBo Bingo\n"))
	d.enter(resultsHeader + "1,Wei Ming Tan,400,Ann Arden,390\n1,Kiran Dev Naidoo,400,Bo Bingo,300\n")
	d.wantIn(d.run("publish", cup, "site").errs, "hold-prizes=no")
	d.wantIn(d.run("convert", cup, "site.html").errs, "hold-prizes=no")
	d.wantIn(d.contents("site/players.html"), "Wei Ming T.")
	d.wantIn(d.contents("site/players.html"), "Kiran Dev N.")
	d.wantEqual([]bool{false, false}, []bool{d.publishes("site", "Arden"), d.publishes("site", "Final standings")})
	d.run("settings", cup, "hold-prizes=no")
	d.run("publish", cup, "site")
	d.wantIn(d.contents("site/d1-standings.html"), "Final standings")
}

func TestAFileWithNoneOfThePublishedResultsIsQueried(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 2")
	d.enter(twoRounds)
	d.run("publish", cup, "site")
	d.run("undo", cup)
	d.refuses("none of the results that are there", "publish", cup, "site")
	d.run("publish", cup, "site", "--show-more")
}

func TestAnEventOfNoKindThatSeemsToBeForChildrenHasShortNames(t *testing.T) {
	d := newCup(t, "Name,Division\nAnn Arden,Under 11\nBen Blank,Under 11\n", "koth 1")
	d.enter(resultsHeader + "1,Ann Arden,400,Ben Blank,390\n")
	d.run("convert", cup, "kids.tou")
	d.run("convert", "kids.tou", "Old.wallchart")
	d.run("settings", "Old.wallchart", "venue=The Hall")
	for _, file := range []string{"kids.tou", "Old.wallchart"} {
		d.run("publish", file, "site-"+file)
	}
	d.wantEqual([]bool{true, false}, []bool{d.publishes("site", "Ann A."), d.publishes("site", "Arden")})
}
