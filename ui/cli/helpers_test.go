package cli

import (
	"encoding/csv"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	cup = "Cup.wallchart"

	fourPlayers  = "Name,Rating\nAnn,1800\nBen,1700\nCat,1600\nDan,1500\n"
	twoDivisions = "Name,Rating,Division\nAnn,1800,A\nBen,1700,A\nCat,1600,A\nDan,1500,A\nEve,900,B\nFay,800,B\nAnn,700,B\n"

	resultsHeader = "round,player1,score1,player2,score2\n"
	firstRound    = resultsHeader + "1,Ann,400,Ben,390\n1,Cat,500,Dan,300\n"
	twoRounds     = firstRound + "2,Ann,450,Cat,400\n2,Ben,400,Dan,350\n"
)

// A desk runs commands in an empty folder, with a home of its own.
type desk struct{ *testing.T }

func newDesk(t *testing.T) desk {
	t.Setenv("WALLCHART_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	return desk{t}
}

// newCup starts a desk with a tournament.
func newCup(t *testing.T, roster, plan string) desk {
	d := newDesk(t)
	d.run("new", cup, "--players", d.file("roster.csv", roster), "--plan", plan)
	return d
}

func (d desk) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d desk) file(name, text string) string {
	d.check(os.WriteFile(name, []byte(text), 0o644))
	return name
}

func (d desk) contents(name string) string {
	d.Helper()
	data, err := os.ReadFile(name)
	d.check(err)
	return string(data)
}

type output struct{ out, errs string }

func (d desk) try(args ...string) (output, int) {
	var out, errs strings.Builder
	code := Run(args, &out, &errs, "1.2.3", func(string) error {
		d.Errorf("%q opened the window", args)
		return nil
	})
	return output{out.String(), errs.String()}, code
}

func (d desk) run(args ...string) output {
	d.Helper()
	o, code := d.try(args...)
	if code != 0 {
		d.Fatalf("%q failed: %s", args, o.errs)
	}
	return o
}

func (d desk) enter(results string, flags ...string) output {
	d.Helper()
	return d.run(append([]string{"results", cup, d.file("results.csv", results)}, flags...)...)
}

func (d desk) folder() map[string]string {
	files := map[string]string{}
	d.check(filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = d.contents(path)
		}
		return err
	}))
	return files
}

// untouched fails if action changes, adds or removes any file in the folder.
func (d desk) untouched(action func()) {
	d.Helper()
	before := d.folder()
	action()
	if !cmp.Equal(before, d.folder()) {
		d.Errorf("the folder has changed")
	}
}

// refuses wants a failure that names its cause and changes nothing.
func (d desk) refuses(cause string, args ...string) {
	d.Helper()
	d.untouched(func() {
		d.Helper()
		if o, code := d.try(args...); code == 0 || o.out != "" || !strings.Contains(o.errs, cause) {
			d.Errorf("%q exited %d with %q and %q; want a failure about %q", args, code, o.out, o.errs, cause)
		}
	})
}

func (d desk) wantIn(text string, parts ...string) {
	d.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			d.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func (d desk) wantEqual(want, got any) {
	d.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		d.Errorf("(-want +got):\n%s", diff)
	}
}

type record map[string]string

func (d desk) records(text string) []record {
	d.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	d.check(err)
	var records []record
	for _, row := range rows[1:] {
		r := record{}
		for i, name := range rows[0] {
			r[name] = row[i]
		}
		records = append(records, r)
	}
	return records
}

func (d desk) csv(args ...string) string {
	d.Helper()
	return d.run(append(args, "--format", "csv")...).out
}

func (d desk) table(args ...string) []record {
	d.Helper()
	return d.records(d.csv(args...))
}

// meetings lists who meets whom as "1 Ann-Ben", or "1 Eve" with no opponent, sorted.
func meetings(games []record) []string {
	var lines []string
	for _, g := range games {
		names := []string{g["player1"], g["player2"]}
		slices.Sort(names)
		lines = append(lines, g["round"]+" "+strings.TrimPrefix(strings.Join(names, "-"), "-"))
	}
	slices.Sort(lines)
	return lines
}
