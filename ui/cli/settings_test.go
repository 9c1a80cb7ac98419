package cli

import (
	"strings"
	"testing"
)

func (d desk) settings(args ...string) map[string]string {
	d.Helper()
	values := map[string]string{}
	for _, row := range d.table(append([]string{"settings", cup}, args...)...) {
		values[row["key"]] = row["value"]
	}
	return values
}

func TestSettingsChangeInOneStepAndSayWhatFollowed(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	before := d.settings()
	d.wantEqual(map[string]string{"absence": "none", "absence-margin": "0", "venue": "Hall = 2", "draw-tiles": "yes"},
		d.settings("Absence=NONE", "venue=Hall = 2", "draw-tiles=on"))
	d.wantEqual("Hall = 2", d.settings()["venue"])
	d.run("undo", cup)
	d.wantEqual(before, d.settings())
}

func TestABadSettingIsNamedAndNoneIsSaved(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	for arg, cause := range map[string]string{
		"colour=red": "no setting “colour”", "venue": "KEY=VALUE", "footer=again": "twice", "absence=win": "absence: “win” is not loss, half or none",
		"bye-margin=-5": "bye-margin: “-5”", "bye-margin=99999": "out of range", "first-day=13/3": "first-day: “13/3” is not a date",
		"suggested-rounds=99999": "suggested-rounds: a plan has at most",
		"spread-cap=1,000":       "one number or two", "bye-margin=": "not a whole number",
		"unrated=maybe": "neither yes nor no", "season-points=ten": "“ten”", "name=": "name", "last-day=1999-01-01": "before the first",
	} {
		d.refuses(cause, "settings", cup, "footer=Thanks", arg)
	}
	d.refuses("club, schools, open or teams", "new", "New.wallchart", "--players", "roster.csv", "--kind", "party")
}

func TestALatecomerToAClubNightLosesNothing(t *testing.T) {
	d := newDesk(t)
	d.run("new", cup, "--players", d.file("roster.csv", fourPlayers), "--kind", "club", "--bye", "75")
	d.enter(twoRounds)
	d.run("add", cup, "Eve")
	d.wantIn(d.csv("standings", cup), "A,4,Dan,0,2,-250\nA,5,Eve,0,0,0")
	d.enter(resultsHeader + "3,Eve,400,Ben,390\n")
	d.wantIn(d.csv("standings", cup), "Eve,1,0,10")
}

func TestNamingAnEventsOwnAssociationFillsInItsPresetAndABlankIDChangesNothing(t *testing.T) {
	for _, args := range [][]string{{"new", cup, "--like", "Old.wallchart"}, {"convert", "Old.wallchart", cup}} {
		d := newDesk(t)
		d.run("new", "Old.wallchart", "--players", d.file("roster.csv", fourPlayers),
			"--association", "wespa", "--bye", "75", "--director-id", "D7")
		d.run(append(args, "--association", "wespa", "--director-id", "")...)
		d.wantEqual("100", d.settings()["bye-margin"])
		d.wantEqual("D7", d.settings()["director-id"])
	}
}

func TestAKindHasItsUsualLengthHoweverItIsTyped(t *testing.T) {
	d := newDesk(t)
	d.run("new", cup, "--players", d.file("roster.csv", fourPlayers), "--kind", " Club")
	d.wantEqual("4", d.settings()["suggested-rounds"])
}

func TestHelpListsAFlagsChoicesOnce(t *testing.T) {
	d := newDesk(t)
	d.wantEqual(1, strings.Count(d.run("new", "--help").out, "wespa"))
}

func TestADivisionAddedToAnEventLikeAnotherGetsAPlanThatSuitsIt(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 9")
	d.file("more.csv", "Name,Division\nAnn,A\nBen,A\nUma,B\nVi,B\nWu,B\nXi,B\nYu,B\nZed,B\n")
	made := d.run("new", "Next.wallchart", "--like", cup, "--players", "more.csv")
	d.wantIn(made.out, "2 players; koth 9", "6 players; round-robin 5, koth 2 gibson")
}

func TestAnImportedEventKeepsItsKindUntilThatIsChanged(t *testing.T) {
	d := newDesk(t)
	d.run("convert", d.file("games.csv", twoRounds), cup)
	d.wantEqual(map[string]string{"schools": "yes", "public-names": "short", "hold-prizes": "yes", "in-season": "no"}, d.settings("schools=yes"))
	d.wantEqual(map[string]string{"kind": "schools", "keep-apart": "yes", "unrated": "yes"}, d.settings("kind=schools"))
}
