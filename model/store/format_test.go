package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"wallchart/model"
)

// thaw opens a copy of the frozen file, which was saved by the first release and
// must never be made again.
func thaw(t *testing.T) *File {
	f, err := Open(frozenCopy(t, "format-1.wallchart"))
	check(t, err)
	return f
}

func frozenCopy(t *testing.T, name string) string {
	path := newPath(t)
	check(t, os.WriteFile(path, contents(t, "testdata/"+name), 0o644))
	return path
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
}

func TestTheManualListsEveryColumnAndItsQueryWorks(t *testing.T) {
	manual := string(contents(t, "../../docs/file-format.md"))
	db := outsider(t, thaw(t).Path())
	var name, column string
	check(t, inTransaction(db, func(tx *sql.Tx) error {
		const columns = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
		return eachRow(tx, columns, nil, []any{&name, &column}, func() error {
			_, row, _ := strings.Cut(manual, "\n| `"+name+"` |")
			if row, _, _ = strings.Cut(row, "\n"); !strings.Contains(row, "`"+column+"`") {
				t.Errorf("the row for %s in docs/file-format.md does not mention %s", name, column)
			}
			return nil
		})
	}))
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

func TestOnlyAMacAsksForPOSIXLocks(t *testing.T) {
	for system, want := range map[string]string{"darwin": "unix-posix", "windows": "", "linux": ""} {
		if got := lockingOn(system); got != want {
			t.Errorf("%s gets %q, want %q", system, got, want)
		}
	}
}
