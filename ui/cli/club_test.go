package cli

import (
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/store"
)

func TestAnEveningByCommand(t *testing.T) {
	d := newCup(t, "Ann 1800\nBen 1700\nCat 1500\n", "drop-in")
	d.run("settings", cup, "handicap=10")
	o := d.run("pair", cup, "--format", "csv")
	d.wantIn(o.errs, "Cat waits")
	d.wantEqual(1, len(d.records(o.out)))
	d.refuses("only Cat is free", "pair", cup)
	d.run("add", cup, "Dan", "--rating", "1000")
	d.wantEqual("2", d.table("pair", cup)[0]["table"])
	d.wantIn(d.run("withdraw", cup, "Ben").out, "still waits for its result")

	// The last row is a game of their own, and nobody knows its round.
	results := "round,player1,score1,player2,score2,bingos1\n1,Ann,400,Ben,395,2\n1,Cat,400,Dan,300,retains 74 oxidant\n1,Dan,300,Ann,450,\n"
	d.enter(results)
	d.enter(results)
	standings := d.run("standings", cup, "--format", "csv").out
	d.wantIn(standings, "A,1,Cat,1,0,50\nA,2,Ben,1,0,5\nA,3,Ann,1,1,65\nA,4,Dan,0,2,-120\n")
	d.refuses("no byes", "results", cup, d.file("bye.csv", resultsHeader+"3,Ann,50,,\n"))
	d.refuses("no byes", "rule", cup, "Cat", "forfeit")
	d.refuses("which is 2", "results", cup, d.file("fix.csv", resultsHeader+"1,Dan,310,Ann,450\n"), "--correct")
	d.refuses("no rounds to pair", "pair", cup, "--method", "swiss")
	d.refuses("whole evening", "new", "B.wallchart", "--players", "roster.csv", "--plan", "drop-in, koth 1")
	d.wantIn(d.run("add", cup, "ben").out, "Ben has come back")

	d.wantIn(d.run("season", ".", "--format", "csv").out, ",1,425.0,450,2\n")
	d.wantEqual("rung,name\n1,Ben\n2,Ann\n3,Cat\n4,Dan\n", d.run("ladder", ".", "--format", "csv").out)
	for _, sheet := range []string{"standings", "wallchart", "scorecards", "statistics", "ratings", "averages", "records", "ladder"} {
		d.run("print", cup, sheet, "--output", "sheet.pdf")
	}
	d.run("convert", cup, "games.csv")
	d.run("convert", "games.csv", "Back.wallchart")
	played := func(path string) []record {
		return slices.DeleteFunc(d.table("games", path), func(r record) bool { return r["outcome"] != "played" })
	}
	d.wantEqual(played(cup), played("Back.wallchart"))
	for _, other := range []string{"Cup.tou", "Cup.t"} {
		d.wantIn(d.run("convert", cup, other).errs, "without their handicaps")
		d.wantEqual(3, len(played(other)))
		d.wantIn(d.run("standings", other, "--format", "csv").out, ",Ann,2,0,155")
	}
}

// evening makes one in the folder club, from rows of results whose rounds are left out.
func (d desk) evening(name, day string, games ...string) string {
	d.check(os.MkdirAll("club", 0o755))
	var names []string
	results := resultsHeader
	for _, game := range games {
		cells := strings.Split(game, ",")
		names, results = append(names, cells[0], cells[2]), results+"1,"+game+"\n"
	}
	slices.Sort(names)
	path := filepath.Join("club", name+".wallchart")
	d.run("new", path, "--plan", "drop-in", "--players", d.file("who.txt", strings.Join(slices.Compact(names), "\n")))
	d.run("settings", path, "first-day="+day)
	d.run("results", path, d.file("results.csv", results))
	return path
}

var (
	siteLink = regexp.MustCompile(`(?:href|src)="([^"]*)"`)
	forward  = regexp.MustCompile(`content="0; url=([^"]*)"`)
	heading  = regexp.MustCompile(`<h2>(.*)</h2>`)
)

// clubSite returns the published pages, having checked that every link in them works.
func (d desk) clubSite() map[string]string {
	pages := map[string]string{}
	paths, err := filepath.Glob("site/*")
	d.check(err)
	for _, path := range paths {
		pages[filepath.Base(path)] = d.contents(path)
	}
	for name, page := range pages {
		for _, link := range siteLink.FindAllStringSubmatch(page, -1) {
			if strings.HasSuffix(name, ".html") && pages[link[1]] == "" && link[1] != "data:," {
				d.Errorf("%s leads to %s, which is not there", name, link[1])
			}
		}
	}
	return pages
}

// headingAt follows an address as a browser would.
func headingAt(pages map[string]string, name string) string {
	if to := forward.FindStringSubmatch(pages[name]); to != nil {
		name = to[1]
	}
	if found := heading.FindStringSubmatch(pages[name]); found != nil {
		return html.UnescapeString(found[1])
	}
	return name
}

func TestEveryAddressOfAClubsSiteKeepsWorking(t *testing.T) {
	d := newDesk(t)
	second := d.evening("Second", "2027-01-08", "Ann Agram,400,Ben <b>ingo,300", "Ann Agram,350,Cat Cross,420")
	third := d.evening("Third", "2027-01-15", "Dan Dump,401,Cat Cross,300")
	d.file("club/torn.wallchart", "torn")
	d.wantIn(d.run("publish", "club", "site").errs, "torn.wallchart is left out")
	d.wantIn(d.run("publish", "club", "site").out, "0 files written")
	before := d.clubSite()
	d.wantEqual("Third", headingAt(before, "index.html"))
	d.wantIn(before["members.html"], "Ben &lt;b&gt;ingo", "rating 1010")

	d.evening("First", "2027-01-01", "Cat Cross,402,Ann Agram,300")
	d.run("settings", second, "first-day=2027-01-07")
	d.check(os.Rename(second, "club/Renamed.wallchart"))
	d.check(os.Remove(third))
	d.run("publish", "club", "site")
	after, gone := d.clubSite(), map[string]string{"Third": "evenings.html", "Dan Dump": "members.html"}
	for name := range before {
		if want := headingAt(before, name); gone[want] != "" && name != "index.html" {
			d.wantEqual(gone[want], headingAt(after, name))
		} else if name != "index.html" {
			d.wantEqual(want, headingAt(after, name))
		}
	}
	d.refuses("another event", "publish", "club/First.wallchart", "site")
	d.check(os.Rename("club", "other"))
	d.evening("Elsewhere", "2027-01-01", "Eve Etaerio,402,Fay Fish,300")
	d.refuses("another event", "publish", "club", "site")
}

func TestAClubsSiteKeepsPrivateWhatAnyEventDoes(t *testing.T) {
	d := newDesk(t)
	d.evening("Ivy Quillon's birthday", "2027-01-01", "Ivy Quillon,400,Ben Bingo,300")
	juniors := d.evening("Juniors", "2027-01-05", "Ivy Quillon,300,Max Zephyr,200")
	d.run("settings", juniors, "kind=schools")
	latest := d.evening("Latest", "2027-01-08", "Ben Bingo,410,Cat Cross,300")
	absent := func(secrets ...string) {
		for name, page := range d.clubSite() {
			for _, secret := range secrets {
				if regexp.MustCompile("(?i)" + secret).MatchString(name + page) {
					d.Errorf("%s has %q", name, secret)
				}
			}
		}
	}
	d.wantIn(d.run("publish", "club", "site").errs, "Not on the site", "Juniors")
	absent("quillon", "zephyr", "max z", "juniors")
	d.wantIn(d.clubSite()["evenings.html"], "Ivy Q.")

	d.check(os.Rename(juniors, "away.wallchart"))
	d.refuses("the name of 1 player", "publish", "club", "site")
	d.check(os.Rename("away.wallchart", juniors))
	d.run("settings", latest, "public-names=short")
	d.run("publish", "club", "site")
	absent("quillon", "ben bingo", "cat cross", `\b1010\b`, `\b990\b`) // not as part of a digest
}

func TestSomeoneWhoMissedAWeekComesBackAtTheirRating(t *testing.T) {
	d := newDesk(t)
	d.evening("First", "2020-01-01", "Ann,400,Ben,300")
	second := d.evening("Second", "2020-01-08", "Cat,400,Ben,300")
	d.run("new", "club/Third.wallchart", "--like", second, "--players", d.file("who.txt", "Ann\nBen\nNew\n"))
	d.run("settings", "club/Third.wallchart", "pair-by=least-met")
	var ratings []string
	for _, r := range d.table("ratings", "club/Third.wallchart") {
		ratings = append(ratings, fmt.Sprint(r["name"], " ", r["rating"]))
	}
	d.wantEqual([]string{"Ann 1010", "Ben 980", "New 1000"}, ratings)
}

func TestAnEveningCanBePairedByTheLadderOrByWhoHasMetLeast(t *testing.T) {
	for measure, opponent := range map[string]string{"rating": "Ben", "ladder": "Dan", "least-met": "Cat"} {
		d := newDesk(t)
		// The ladder becomes Dan, Ann, Ben, Cat.
		d.evening("First", "2020-01-01", "Ann,400,Ben,300", "Ben,401,Cat,300", "Cat,402,Dan,300", "Dan,403,Ann,300")
		d.run("new", "club/Now.wallchart", "--plan", "drop-in", "--players", d.file("who.txt", "Ann 1500\nBen 1490\nCat 1200\nDan 1190\n"))
		d.run("settings", "club/Now.wallchart", "pair-by="+measure)
		games := d.table("pair", "club/Now.wallchart")
		at := slices.IndexFunc(games, func(r record) bool { return r["player1"] == "Ann" || r["player2"] == "Ann" })
		d.wantIn(games[at]["player1"]+games[at]["player2"], opponent)
	}
}

func TestAMemberWhoIsAddedLateKeepsTheirRating(t *testing.T) {
	for _, how := range []string{"add", "import", "unknown to the file"} {
		d := newDesk(t)
		first := d.evening("week9", "2020-01-01", "Ann,400,Ben,300", "Cat,400,Dan,300")
		second := "club/week10.wallchart"
		d.run("new", second, "--like", first, "--players", d.file("who.txt", "Cat\nDan\n"))
		d.run("settings", second, "first-day=2020-01-01")
		switch how {
		case "add":
			d.run("add", second, "Ann")
		case "import":
			d.run("import", second, d.file("late.txt", "Ann\n"))
		default:
			d.check(os.Rename(second, "away.wallchart"))
			d.run("add", "away.wallchart", "Ann")
			d.check(os.Rename("away.wallchart", second))
		}
		d.run("results", second, d.file("results.csv", resultsHeader+"1,Ann,400,Cat,300\n"))
		d.run("new", "club/week11.wallchart", "--like", second)
		d.wantIn(d.run("players", "club/week11.wallchart", "--format", "csv").out, "Ann,1020", "Cat,1000")
	}
}

func TestAClubsSiteObeysACopyAndMissesAFileThatKeptASecret(t *testing.T) {
	d := newDesk(t)
	week := d.evening("Week", "2027-01-01", "Ann Agram,400,Ben Bingo,300")
	juniors := d.evening("Juniors", "2027-01-05", "Ivy Quillon,300,Max Zephyr,200")
	d.run("settings", juniors, "kind=schools")
	d.run("convert", juniors, "club/Juniors.tou")
	d.run("publish", "club", "site")
	d.check(os.Rename(juniors, "away.wallchart"))
	d.refuses("from its export", "publish", "club", "site")
	d.check(os.Rename("away.wallchart", juniors))

	named := func() bool { return strings.Contains(fmt.Sprint(d.clubSite()), "Agram") }
	for _, names := range []string{"short", "full"} {
		d.run("settings", week, "public-names="+names)
		d.run("publish", "club", "site")
		d.wantEqual(names == "full", named())
	}
	d.run("settings", d.file("club/Week final.wallchart", d.contents(week)), "public-names=short")
	d.run("publish", "club", "site")
	d.wantEqual(false, named())
}

func TestARematchOrADisqualificationInAnEvening(t *testing.T) {
	d := newCup(t, "Ann\nBen\n", "drop-in")
	d.enter(resultsHeader + "1,Ann,400,Ben,300\n")
	d.run("pair", cup)
	d.refuses("give round 2", "results", cup, d.file("again.csv", resultsHeader+"1,Ann,350,Ben,360\n"))
	d.run("rule", cup, "Ann", "disqualified")
	d.wantEqual(1, len(d.table("games", cup)))
	d.wantIn(d.run("standings", cup, "--format", "csv").out, ",Ben,1,0,")
}

func TestACorrectionReachesLaterRatingsAndAMemberStaysUnnamed(t *testing.T) {
	d := newDesk(t)
	first := d.evening("First", "2020-01-01", "Ann,400,Ben,300")
	d.check(withStore(first, func(t *model.Tournament) { t.Divisions[0].PlayerNamed("Ben").Hidden = true }))
	second := d.evening("Second", "2020-01-08", "Ann,400,Cat,400")
	d.run("import", second, d.file("late.txt", "Ben\n"))
	d.run("publish", second, "site")
	d.wantEqual(false, strings.Contains(fmt.Sprint(d.clubSite()), "Ben"))

	annsRating := func() string {
		season := d.table("season", "club")
		return season[slices.IndexFunc(season, func(r record) bool { return r["name"] == "Ann" })]["rating"]
	}
	d.wantEqual("1010", annsRating())
	d.run("results", first, d.file("fix.csv", resultsHeader+"1,Ann,300,Ben,400\n"), "--correct")
	d.wantEqual("990", annsRating())
	d.check(os.Remove(first))
	d.wantEqual("1010", annsRating())
}

func withStore(path string, edit func(*model.Tournament)) error {
	f, err := store.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(f.Update("Edit", func(t *model.Tournament) error {
		edit(t)
		return nil
	}), f.Close())
}
