package cli

import (
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model/store"
)

func TestTheWindowOpensOnlyForNothingOrAFile(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	var opened []string
	for _, args := range [][]string{nil, {cup}, {"roster.csv"}} {
		code := Run(args, io.Discard, io.Discard, "", func(path string) error {
			opened = append(opened, path)
			return nil
		})
		d.wantEqual(0, code)
	}
	d.wantEqual([]string{"", cup, "roster.csv"}, opened)

	var errs strings.Builder
	d.wantEqual(1, Run(nil, io.Discard, &errs, "", func(string) error { return errors.New("there is no screen") }))
	d.wantEqual("wallchart: there is no screen\n", errs.String())

	d.refuses("is it standings?", "standngs")
	d.refuses("is it standings?", "standngs", cup, "--format", "csv")
	d.refuses("no command or file named “Gone.wallchart”", "Gone.wallchart")
	d.refuses("command comes before the file", cup, "pair")
	d.refuses("--frobnicate", "--frobnicate")
	d.wantEqual("wallchart 1.2.3\n", d.run("--version").out)
	d.wantIn(d.run("print", "--help").out, "scorecards", "--paper a4|a3|letter")
}

func TestTheManualHasEveryCommandAndFlag(t *testing.T) {
	manual := desk{t}.contents("../../docs/commands.md")
	d := newDesk(t)
	_, listed, _ := strings.Cut(d.run("--help").out, "Available Commands:\n")
	listed, _, _ = strings.Cut(listed, "\n  help")
	for line := range strings.Lines(listed) {
		name := strings.Fields(line)[0]
		d.wantIn(manual, "`"+name+"`")
		for word := range strings.FieldsSeq(d.run(name, "--help").out) {
			if strings.HasPrefix(word, "--") {
				d.wantIn(manual, strings.Trim(word, "],"))
			}
		}
	}
}

func TestAFailureNamesItsCauseAndChangesNothing(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.refuses("nothing to undo", "undo", cup)
	d.enter(firstRound)
	d.run("pair", cup)
	d.file("old.pdf", "last round's sheet")
	d.file("notes.wallchart", "minutes of the meeting")
	d.file("nobody.csv", "Name,Rating\n")
	d.file("twice.csv", fourPlayers+"ann ,1000\n")
	d.file("stranger.csv", resultsHeader+"2,Ann,450,Cat,400\n2,Ben,400,Zed,350\n")
	d.file("huge.csv", resultsHeader+"2,Ann,450,Cat,400\n2,Ben,4000,Dan,350\n")
	d.file("alone.csv", resultsHeader+"2,Ann,450,Ann,400\n")
	d.file("changed.csv", resultsHeader+"2,Ann,450,Cat,400\n1,Ann,300,Ben,390\n")
	for line, cause := range map[string]string{
		"new New.wallchart":                                     "--players",
		"new New.db --players roster.csv":                       ".wallchart",
		"new New.wallchart --players gone.csv":                  "gone.csv",
		"new New.wallchart --players nobody.csv":                "no players",
		"new New.wallchart --players twice.csv":                 "twice",
		"new New.wallchart --players roster.csv --plan=dutch,3": "dutch",
		"new New.wallchart --players roster.csv --plan=":        "plan",
		"new New.wallchart --players roster.csv --bye 9000":     "9000",
		"new New.wallchart --players roster.csv --bye -5":       "from 0 up",
		"new gone/New.wallchart --players roster.csv":           "no folder",
		"add CUP":                                     "argument is missing",
		"add CUP Eve Lee":                             "quotes",
		"add CUP ANN":                                 "already has a player named Ann",
		"add CUP Eve --rating 12000":                  "12000",
		"add CUP Eve --division Z":                    "no division named “Z”",
		"withdraw CUP Zed":                            "no player named “Zed”",
		"pair CUP":                                    "table 1",
		"pair CUP --round 1":                          "--dry-run",
		"pair CUP --dry-run --round 0":                "from 1 up",
		"pair CUP --dry-run --round 9":                "round",
		"pair CUP --method dutch":                     "dutch",
		"pair CUP --format xml":                       "text, csv, json",
		"results CUP stranger.csv":                    "Zed",
		"results CUP huge.csv":                        "4000",
		"results CUP alone.csv":                       "own opponent",
		"results CUP changed.csv":                     "--correct",
		"results CUP gone.csv":                        "gone.csv",
		"standings CUP --round 3":                     "round 3 is not paired",
		"standings Gone.wallchart":                    "no file Gone.wallchart",
		"standings notes.wallchart":                   "not a Wallchart tournament",
		"pair Gone.wallchart":                         "no file Gone.wallchart",
		"undo roster.csv":                             "not a Wallchart tournament",
		"print CUP pairings":                          "--output",
		"print CUP menu --output old.pdf":             "menu",
		"print CUP slips --output old.pdf --round 3":  "round 3",
		"print CUP slips --output old.pdf --paper a5": "a4, a3, letter",
		"convert CUP old.pdf":                         ".tou",
		"convert old.pdf New.wallchart":               ".tou",
	} {
		d.refuses(cause, strings.Fields(strings.ReplaceAll(line, "CUP", cup))...)
	}
}

func TestNothingOverwritesATournament(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.enter(twoRounds)
	d.run("convert", cup, "cup.tou")
	for _, disguised := range []string{"a.csv", "a.html", "a.tou", "Other.WALLCHART"} {
		d.file(disguised, d.contents(cup))
		d.refuses("never overwritten", "convert", cup, disguised)
	}
	d.refuses("never overwritten", "new", cup, "--players", "roster.csv")
	d.refuses("never overwritten", "convert", "cup.tou", cup)
	d.refuses("never overwritten", "convert", cup, cup)
	d.refuses("never overwritten", "convert", "cup.tou", "./cup.tou")
	d.refuses("never overwritten", "print", cup, "standings", "--output", cup)
	d.refuses("never overwritten", "print", cup, "standings", "--output", "a.csv")
	d.refuses("name of an event", "print", "cup.tou", "standings", "--output", "cup.tou")
	d.refuses("wallchart convert", "add", "cup.tou", "Eve")
}

func TestCommandsThatReadChangeNothing(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.enter(twoRounds)
	d.run("convert", cup, "cup.TOU")
	d.run("convert", cup, "a.t")
	d.file("config.tsh", "division A a.t\n")
	d.untouched(func() {
		for _, file := range []string{cup, "cup.TOU", "a.t", "config.tsh"} {
			for _, list := range []string{"players", "games", "standings", "ratings"} {
				d.wantIn(d.run(list, file).out, "Ann")
			}
			d.wantEqual([]string{"3 Ann-Cat", "3 Ben-Dan"}, meetings(d.table("pair", file, "--dry-run", "--method", "koth")))
			d.run("print", file, "standings", "--output", filepath.Join(t.TempDir(), "standings.pdf"))
		}
	})
}

func TestTroubleWithTheFile(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.run("pair", cup)
	db, err := sql.Open("sqlite", cup)
	d.check(err)
	db.SetMaxOpenConns(1)
	_, err = db.Exec("PRAGMA user_version = 99")
	d.check(err)
	d.refuses("newer version", "add", cup, "Eve")
	d.refuses("newer version", "standings", cup)
	_, err = db.Exec("PRAGMA user_version = 2; DROP TABLE step_rows; DROP TABLE steps")
	d.check(errors.Join(err, db.Close()))

	backups, err := store.Backups(cup)
	d.check(err)
	d.refuses(backups[0].Path, "add", cup, "Eve")
	d.run("convert", cup, "Rescued.wallchart")
	d.wantEqual([]string{"1 Ann-Ben", "1 Cat-Dan"}, meetings(d.table("games", "Rescued.wallchart")))
	d.check(os.Remove(cup))
	d.refuses(backups[0].Path, "standings", cup)
}

func TestAFailedBackupIsOnlyAWarning(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	t.Setenv("WALLCHART_HOME", "roster.csv")
	d.wantIn(d.run("pair", cup).errs, "warning: the automatic backup could not be made")
	d.wantEqual(2, len(d.table("games", cup)))
}

func TestACommandAndAWindowShareAFile(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	window, err := store.Open(cup)
	d.check(err)
	d.run("pair", cup)
	if changed, err := window.Refresh(); !changed || err != nil {
		t.Fatalf("refresh gave %v, %v", changed, err)
	}
	d.wantEqual("Pair round 1", window.UndoLabel(store.Anyone))
}
