package store

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"wallchart/model"
)

// withMigration pretends that this version has one more format.
func withMigration(t *testing.T, migration string) {
	released := migrations
	migrations = append(slices.Clip(released), migration)
	t.Cleanup(func() { migrations = released })
}

func TestAnOlderFileIsBackedUpAndUpgraded(t *testing.T) {
	old := newFile(t, 4)
	check(t, old.Update("Venue", setVenue("Hall")))
	saved, want := contents(t, old.Path()), old.Tournament().Clone()
	want.Venue = "HALL"
	withMigration(t, "ALTER TABLE players ADD COLUMN shoe_size INTEGER; UPDATE tournament SET venue = upper(venue)")

	wantSaved(t, want, old.Path())
	wantContents(t, saved, old.Path())
	if len(backups(t, old.Path())) != 0 {
		t.Fatal("reading made a backup")
	}

	f := reopen(t, old)
	wantSame(t, want, f.Tournament())
	reopen(t, f)
	list, steps := backups(t, f.Path()), history(t, f)
	if len(list) != 1 || !strings.HasPrefix(list[0].Label, "Before the upgrade") {
		t.Fatalf("the backups are %v", list)
	}
	var venue string
	check(t, outsider(t, list[0].Path).QueryRow("SELECT venue FROM tournament").Scan(&venue))
	if venue != "Hall" {
		t.Errorf("the backup has the venue %q", venue)
	}
	if len(steps) != 3 || !steps[0].Reachable || steps[1].Reachable || steps[1].Undone || f.UndoLabel() != "" || f.ReturnTo(2) == nil {
		t.Errorf("undo did not end at the upgrade: %+v", steps)
	}
	if changes, err := f.Changes(2); err != nil || len(changes) != 1 {
		t.Errorf("the older step reads %v, %v", changes, err)
	}
	check(t, f.Update("Venue", setVenue("Annex")))
	_, err := f.Undo()
	check(t, err)
	wantSaved(t, want, f.Path())
	check(t, f.Restore(list[0]))
	wantSaved(t, want, f.Path())
	outsider(t, newFile(t, 2).Path(), "SELECT shoe_size FROM players")
}

func TestAFailedUpgradeChangesNothing(t *testing.T) {
	for _, migration := range []string{"DELETE FROM prizes; DROP TABLE nonsense", "UPDATE players SET name = ''"} {
		t.Run(migration, func(t *testing.T) {
			path := newFile(t, 4).Path()
			saved := contents(t, path)
			withMigration(t, migration)
			_, err := Open(path)
			wantFault(t, err, Damaged)
			wantContents(t, saved, path)
		})
	}
}

// thaw opens a copy of the frozen file, which was saved by the first release and
// must never be made again.
func thaw(t *testing.T) *File {
	path := newPath(t)
	check(t, os.WriteFile(path, contents(t, "testdata/format-1.wallchart"), 0o644))
	f, err := Open(path)
	check(t, err)
	return f
}

func TestAFormat1FileOpensWhole(t *testing.T) {
	f, want := thaw(t), &model.Tournament{}
	check(t, json.Unmarshal(contents(t, "testdata/format-1.json"), want))
	wantSame(t, want, f.Tournament())
	if clock, err := f.Clock(); err != nil || clock != (Clock{Length: 50 * time.Minute, Left: 12 * time.Minute}) {
		t.Errorf("the clock is %v, %v", clock, err)
	}
	var got strings.Builder
	steps := history(t, f)
	for _, step := range slices.Backward(steps[len(steps)-frozenSteps:]) {
		changes, err := f.Changes(step.ID)
		check(t, err)
		fmt.Fprintf(&got, "%s (%d, undone %v)\n", step.Label, len(changes), step.Undone)
	}
	if got.String() != frozenHistory {
		t.Errorf("the history is\n%s", &got)
	}
	if currentFormat() == 1 {
		for _, step := range steps {
			check(t, f.ReturnTo(step.ID))
		}
		check(t, f.ReturnTo(frozenSteps))
		wantSame(t, want, f.Tournament())
	}
}

func TestTheFrozenFileUsesEveryFieldOfFormat1(t *testing.T) {
	if currentFormat() > 1 {
		t.Skip("the model has outgrown format 1")
	}
	used, index := map[string]bool{}, regexp.MustCompile(`\[\d+\]`)
	eachField(t, reflect.ValueOf(thaw(t).Tournament().Clone()), "", func(name string, v reflect.Value) {
		name = index.ReplaceAllString(name, "")
		used[name] = used[name] || !v.IsZero()
	})
	for name, ok := range used {
		if !ok {
			t.Errorf("%s is never set", name)
		}
	}
}

func TestTheManualListsEveryColumnAndItsQueryWorks(t *testing.T) {
	manual := string(contents(t, "../../docs/file-format.md"))
	db := outsider(t, thaw(t).Path())
	var names string
	check(t, db.QueryRow("SELECT group_concat(t.name || ' ' || c.name, ' ') FROM sqlite_schema t, pragma_table_info(t.name) c").Scan(&names))
	for name := range strings.FieldsSeq(names) {
		if !strings.Contains(manual, "`"+name+"`") {
			t.Errorf("the manual does not mention %s", name)
		}
	}
	_, query, _ := strings.Cut(manual, "```sql\n")
	query, _, _ = strings.Cut(query, "```")
	var got [6]string
	check(t, db.QueryRow(query).Scan(&got[0], &got[1], &got[2], &got[3], &got[4], &got[5]))
	if want := [6]string{"Open", "1", "Ann Anagram", "431", "Ben Blank", "388"}; got != want {
		t.Errorf("the first game is %q", got)
	}
}

const frozenSteps = 10

const frozenHistory = `Tournament created (0, undone false)
Details (21, undone false)
Players (14, undone false)
Pair round 1 (9, undone false)
Result, table 11 (1, undone true)
Results (6, undone false)
Withdraw Ivy Infix (2, undone false)
Pair round 2 (7, undone false)
Adjust spread (1, undone false)
Prizes (10, undone false)
`
