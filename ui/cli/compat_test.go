package cli

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model/store"
)

// Each folder of testdata holds a file saved by the first release, with the lists that it printed.
func TestFormat1FilesGiveTheSameListsBeforeAndAfterUpgrading(t *testing.T) {
	folders, _ := filepath.Glob("testdata/format1-*")
	if len(folders) == 0 {
		t.Fatal("the files are missing")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			source, err := filepath.Abs(folder)
			d := newDesk(t)
			d.check(err)
			d.check(os.CopyFS(".", os.DirFS(source)))
			const event = "event.wallchart"
			lists, _ := filepath.Glob("*.csv")
			wantLists := func() {
				for _, list := range lists {
					args := []string{strings.TrimSuffix(list, ".csv"), event}
					if list == "next.csv" {
						args = []string{"pair", event, "--dry-run"}
					}
					d.wantEqual(d.contents(list), d.csv(args...))
				}
			}
			d.untouched(wantLists)
			want := d.savedHistory(event)

			f, err := store.Open(event)
			d.check(err)
			d.untouched(wantLists)
			steps, err := f.History()
			d.check(err)
			var got []string
			for _, step := range steps[1:] {
				changes, err := f.Changes(step.ID)
				d.check(err)
				for _, c := range changes {
					got = append(got, fmt.Sprint(step.Label, "|", c.Subject, "|", c.Old, "|", c.New))
				}
			}
			d.wantEqual(want, got)
			d.wantEqual("Upgraded to format 3", steps[0].Label)
			d.refuses("nothing to undo", "undo", event)
		})
	}
}

func TestAFileThatWasInAKnockoutKeepsItsTables(t *testing.T) {
	source, err := filepath.Abs("testdata/format2-knockout")
	d := newDesk(t)
	d.check(err)
	d.check(os.CopyFS(".", os.DirFS(source)))
	for _, list := range []string{"games", "standings", "teams", "ratings"} {
		d.wantEqual(d.contents(list+".csv"), d.csv(list, "event.wallchart"))
	}
	d.run("settings", "event.wallchart", "playoff-counts=no")
	d.wantEqual(d.csv("teams", "event.wallchart", "--round", "4"), d.csv("teams", "event.wallchart"))
}

// savedHistory reads the lines of a file's history without the store.
func (d desk) savedHistory(path string) (lines []string) {
	db, err := sql.Open("sqlite", path)
	d.check(err)
	defer func() { d.check(db.Close()) }()
	rows, err := db.Query("SELECT concat_ws('|', label, subject, old, new) FROM steps JOIN step_changes ON step = id ORDER BY id DESC, position")
	d.check(err)
	for rows.Next() {
		var line string
		d.check(rows.Scan(&line))
		lines = append(lines, line)
	}
	d.check(rows.Err())
	return lines
}
