package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRatedEventsFedInByFilesGiveEveryFigure(t *testing.T) {
	events := os.Getenv("WALLCHART_EVENTS")
	if events == "" {
		t.Skip("WALLCHART_EVENTS does not name a folder of real events")
	}
	folders, _ := filepath.Glob(filepath.Join(events, "rated", "*-*"))
	if len(folders) == 0 {
		t.Fatal("there are no rated events")
	}
	for _, folder := range folders {
		d, got, want := newDesk(t), map[string]string{}, map[string]string{}
		system, _, _ := strings.Cut(filepath.Base(folder), "-")
		d.run("new", cup, "--players", filepath.Join(folder, "players.csv"))
		d.run("results", cup, filepath.Join(folder, "games.csv"))
		for _, row := range d.table("ratings", cup, "--system", system) {
			got[row["name"]] = row["new_rating"]
		}
		for _, row := range d.records(d.contents(filepath.Join(folder, "ratings.csv"))) {
			want[row["name"]] = row["new_rating"]
		}
		d.wantEqual(want, got)
	}
}

func TestRatingsSayWhatTheyAssumeAndChangeNothing(t *testing.T) {
	d := newCup(t, fourPlayers, "manual 2")
	d.enter(twoRounds)
	d.untouched(func() {
		d.wantEqual("", d.run("ratings", cup).errs)
		d.wantIn(d.run("ratings", cup, "--system", "WESPA").errs, "not checked against any rated event", "No deviation is given for Ann, Ben, Cat and Dan")
		d.wantIn(d.run("ratings", cup, "--system", "naspa").errs, "assumed 100")
	})
	d.refuses("sa, wespa, naspa, coco, absp, australia", "ratings", cup, "--system", "elo")
}

func TestNextMonthsEventAndTheSeason(t *testing.T) {
	d := newDesk(t)
	d.run("new", cup, "--players", d.file("roster.csv", fourPlayers), "--plan", "manual 2", "--association", "wespa")
	d.enter(twoRounds)
	after := d.table("ratings", cup)[0]
	d.wantIn(d.run("new", "Next.wallchart", "--like", cup, "--players", d.file("coming.txt", "Ann\nBen\nEve 1200\n")).out, "3 players; manual 2")
	d.wantEqual(after["new_rating"], d.table("players", "Next.wallchart")[0]["rating"])
	d.run("results", "Next.wallchart", d.file("next.csv", resultsHeader+"1,Ben,410,Ann,400\n1,Eve,100,,\n"))
	d.run("new", "Plain.wallchart", "--players", cup)
	d.wantEqual(after["new_rating"], d.table("players", "Plain.wallchart")[0]["rating"])
	d.run("convert", cup, "Cup.tou")
	d.untouched(func() {
		o := d.run("season", ".", "--points", "10,8", "--best", "1", "--format", "csv")
		d.wantIn(o.out, "rank,name,events,games,wins,spread,points,rating,peak,losses,average,high_game,bingos\n1,Ann,2,3,2,50,10,", "Cat,1,2,1,150,8,")
		d.wantIn(o.errs, "Cup.tou is a copy of Cup.wallchart")
	})
	d.run("season", ".", "--output", "season.pdf")
	d.run("print", cup, "season", "--output", "season.pdf")
	d.refuses("is not a date", "season", ".", "--from", "1/2/2027")
	d.refuses("no event of the season has a division named", "season", ".", "--division", "Z")
	d.refuses("has no .wallchart", "season", t.TempDir())
}

func TestConvertWritesWhatNASPAAndABSPTake(t *testing.T) {
	d := newCup(t, twoDivisions, "manual 2")
	d.enter(twoRounds, "--division", "A")
	d.run("convert", cup, "all.tsh", "--director-id", "AB000001", "--tournament-id", "77")
	d.wantIn(d.contents("all.tsh"), "config tournament_id = '77'", "#begin_file name=b.t")
	d.run("convert", cup, "for absp")
	for _, written := range []string{"all.tsh", "for absp"} {
		d.wantEqual(d.csv("standings", cup), d.csv("standings", written))
	}
}
