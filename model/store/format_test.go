package store

import (
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wallchart/model"
)

// withParts pretends, until the test ends, that the program has these parts.
func withParts(t *testing.T, others ...part) {
	own := parts
	parts = others
	t.Cleanup(func() { parts = own })
}

// withPart pretends that the program has one more part.
func withPart(t *testing.T, statements string) {
	withParts(t, append(slices.Clone(parts), part{"3-a-trial", statements})...)
}

// schemaOf returns a file's format, and its columns in order of name: files of format 2 differ in their order.
func schemaOf(t *testing.T, path string) (schema string) {
	const query = `SELECT user_version || group_concat(line, char(10) ORDER BY line) FROM pragma_user_version, (
		SELECT concat_ws(' ', t.name, c.name, c.type, c."notnull", c.dflt_value, c.pk) AS line
		FROM sqlite_schema t, pragma_table_info(t.name) c)`
	check(t, outsider(t, path).QueryRow(query).Scan(&schema))
	return schema
}

func TestEveryMigrationIsListedOnceAndInOrderOfFormat(t *testing.T) {
	var listed []string
	latest := 2
	for _, p := range parts {
		var format int
		if _, err := fmt.Sscanf(p.name, "%d-", &format); err != nil || format < latest || format > currentFormat {
			t.Errorf("%s is misnamed or out of place", p.name)
		}
		listed, latest = append(listed, "migrations/"+p.name+".sql"), format
	}
	files, err := fs.Glob(migrations, "migrations/*")
	check(t, err)
	if d := cmp.Diff(files, listed, cmpopts.SortSlices(strings.Compare)); d != "" {
		t.Errorf("add each new migration to the end of parts in format.go (-files +listed):\n%s", d)
	}
}

// The two trial parts sort before the real ones, and the second needs the first.
func TestAFileSavedAfterAnyPartOpensAfterTheRest(t *testing.T) {
	all := append(slices.Clone(parts),
		part{"3-b-trial", "CREATE TABLE trial (id INTEGER PRIMARY KEY)"},
		part{"3-a-trial", "ALTER TABLE trial ADD COLUMN note TEXT NOT NULL DEFAULT ''"})
	withParts(t, all...)
	schema := schemaOf(t, newFile(t, 4).Path())
	want, err := Read(frozenCopy(t, "format-1.wallchart"))
	check(t, err)
	for n := 1; n < len(all); n++ {
		path := frozenCopy(t, "format-1.wallchart")
		check(t, transact(path, migrating, func(tx *sql.Tx) error { return migrate(tx, version{1, all[:n]}) }))
		wantSaved(t, want, path)
		_, err := ReadHall(path)
		check(t, err)
		f, err := Open(path)
		check(t, err)
		wantSame(t, want, f.Tournament())
		if d := cmp.Diff(schema, schemaOf(t, path)); d != "" {
			t.Fatalf("a file saved after %s differs from a new one:\n%s", all[n-1].name, d)
		}
	}
}

func TestUndoAndRedoOutliveTheUpgradeFromFormat2(t *testing.T) {
	path := frozenCopy(t, "format-2-first-part.wallchart")
	// The file's last step is taken back as the last release did it: by going back, with no new step.
	check(t, transact(path, writing, func(tx *sql.Tx) error {
		var last StepID
		check(t, oneRow(tx, "SELECT current_step FROM file", &last))
		rows, err := loadStepRows(tx, last)
		check(t, err)
		check(t, apply(tx, inverse(rows)))
		return setCurrent(tx, last-1)
	}))
	f, err := Open(path)
	check(t, err)
	if list := backups(t, path); len(list) != 1 || !strings.HasPrefix(schemaOf(t, list[0].Path), "2") {
		t.Errorf("the backups are %v", list)
	}
	if kind := f.Tournament().Settings.Kind; kind != "" {
		t.Errorf("the upgrade chose the kind %q", kind)
	}
	wantMove(t, f.Redo, Desk, "Result")
	if got := scoresOf(f); !slices.Equal(got, []int{400, 0}) {
		t.Errorf("the scores are %v", got)
	}
	check(t, f.Update("Kind", func(t *model.Tournament) error { t.Settings.Kind = model.ClubNight; return nil }))
	for _, label := range []string{"Kind", "Result", "Pair"} {
		wantMove(t, f.Undo, Anyone, label)
	}
}

func TestUndoEndsAtTheUpgradeFromFormat1(t *testing.T) {
	path := frozenCopy(t, "format-1.wallchart")
	saved := contents(t, path)
	want, err := Read(path)
	check(t, err)
	wantContents(t, saved, path)
	if len(backups(t, path)) != 0 {
		t.Fatal("reading made a backup")
	}

	f, err := Open(path)
	check(t, err)
	wantSame(t, want, reopen(t, f).Tournament())
	list, steps := backups(t, path), history(t, f)
	if len(list) != 1 || !strings.HasPrefix(list[0].Label, "Before the upgrade") {
		t.Fatalf("the backups are %v", list)
	}
	var format int
	check(t, outsider(t, list[0].Path).QueryRow("PRAGMA user_version").Scan(&format))
	if format != 1 {
		t.Errorf("the backup is of format %d", format)
	}
	if len(steps) != frozenSteps+1 || !steps[0].Reachable || steps[1].Reachable || steps[1].Undone || f.UndoLabel(Anyone) != "" || f.ReturnTo(2) == nil {
		t.Errorf("undo did not end at the upgrade: %+v", steps)
	}
	if want := fmt.Sprint("Upgraded to format ", currentFormat); steps[0].Label != want {
		t.Errorf("the last step is %q, want %q", steps[0].Label, want)
	}
	check(t, f.Update("Venue", setVenue("Annex")))
	_, err = f.Undo(Anyone)
	check(t, err)
	wantSaved(t, want, path)
	check(t, f.Update("Venue", setVenue("Annex")))
	check(t, f.Restore(list[0]))
	wantSaved(t, want, path)
}

func TestALaterPartKeepsUndoAndMayRebuildATable(t *testing.T) {
	old := newFile(t, 4)
	before := old.Tournament()
	check(t, old.Update("Pair", pairNeighbours))
	var create string
	check(t, outsider(t, old.Path()).QueryRow("SELECT sql FROM sqlite_schema WHERE name = 'players'").Scan(&create))
	withPart(t, strings.Replace(create, "players", "rebuilt", 1)+`; INSERT INTO rebuilt SELECT * FROM players;
		DROP TABLE players; ALTER TABLE rebuilt RENAME TO players; ALTER TABLE games ADD COLUMN board TEXT NOT NULL DEFAULT ''`)

	f := reopen(t, old)
	wantSame(t, old.Tournament(), reopen(t, f).Tournament())
	outsider(t, f.Path(), "SELECT board FROM games")
	_, err := f.Undo(Anyone)
	check(t, err)
	wantSaved(t, before, f.Path())
	_, err = f.Redo(Anyone)
	check(t, err)
	wantSaved(t, old.Tournament(), f.Path())
}

func TestAFileWithAnUnknownPartIsTooNew(t *testing.T) {
	f := newFile(t, 4)
	outsider(t, f.Path(), "INSERT INTO parts VALUES ('2-holograms')")
	saved := contents(t, f.Path())
	_, err := Open(f.Path())
	wantFault(t, err, TooNew)
	_, err = Read(f.Path())
	wantFault(t, err, TooNew)
	wantFault(t, f.Update("Venue", setVenue("Hall")), TooNew)
	wantContents(t, saved, f.Path())
}

func TestAFailedUpgradeChangesNothing(t *testing.T) {
	for _, statements := range []string{
		"DELETE FROM prizes; DROP TABLE nonsense", "UPDATE players SET name = ''", "UPDATE step_rows SET step = step + 99",
	} {
		t.Run(statements, func(t *testing.T) {
			path := frozenCopy(t, "format-1.wallchart")
			saved := contents(t, path)
			withPart(t, statements)
			_, err := Open(path)
			wantFault(t, err, Damaged)
			wantContents(t, saved, path)
		})
	}
}

func TestNoUpgradeWithoutItsBackup(t *testing.T) {
	path := frozenCopy(t, "format-1.wallchart")
	saved, obstacle := contents(t, path), filepath.Join(os.Getenv("WALLCHART_HOME"), "backups")
	check(t, os.WriteFile(obstacle, nil, 0o644))
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), "not upgraded without a backup") {
		t.Fatalf("got %v", err)
	}
	wantContents(t, saved, path)
	check(t, os.Remove(obstacle))
	_, err := Open(path)
	check(t, err)
}

func TestTheUpgradeFindsGroupsChosenByHand(t *testing.T) {
	path := frozenCopy(t, "format-1.wallchart")
	outsider(t, path, "UPDATE games SET reason = 'They are in group 1. The director chose the groups.' WHERE round = 2 AND position = 1")
	event, err := Read(path)
	check(t, err)
	if rounds := event.Divisions[0].Rounds; rounds[0].GroupsByHand || !rounds[1].GroupsByHand {
		t.Errorf("rounds 1 and 2 are marked %v and %v", rounds[0].GroupsByHand, rounds[1].GroupsByHand)
	}
}

// The history omits blank cells, so a column that an old step lacks must be blank.
func TestAddedColumnsDefaultToTheZeroValue(t *testing.T) {
	check(t, withDatabase(":memory:", func(db *sql.DB) error {
		return inTransaction(db, func(tx *sql.Tx) error {
			check(t, createSchema(tx))
			var name, column, given string
			const query = "SELECT t.name, c.name, c.dflt_value FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.dflt_value NOT NULL"
			return eachRow(tx, query, nil, []any{&name, &column, &given}, func() error {
				if tableNamed(name) != nil && !slices.Contains([]string{"0", "0.0", "''", "x''", "NULL"}, given) {
					return fmt.Errorf("%s.%s defaults to %s", name, column, given)
				}
				return nil
			})
		})
	}))
}

func TestTheManualListsEveryColumnAndItsQueryWorks(t *testing.T) {
	manual := string(contents(t, "../../docs/file-format.md"))
	db := outsider(t, openFormat1(t).Path())
	var name, column string
	check(t, inTransaction(db, func(tx *sql.Tx) error {
		const columns = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
		return eachRow(tx, columns, nil, []any{&name, &column}, func() error {
			_, row, _ := strings.Cut(manual, "\n| `"+name+"` |")
			if row, _, _ = strings.Cut(row, "\n"); strings.Contains(row, "the other columns of `players`") {
				_, players, _ := strings.Cut(manual, "\n| `players` |")
				players, _, _ = strings.Cut(players, "\n")
				row += players
			}
			if !strings.Contains(row, "`"+column+"`") {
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
