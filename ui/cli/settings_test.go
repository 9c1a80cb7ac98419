package cli

import "testing"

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
	d.wantIn(d.csv("standings", cup), "Eve,0,0,0")
}
