package store

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// withPart pretends that this version has one more part, whose name sorts first.
func withPart(t *testing.T, statements string) {
	released := parts
	parts = append([]part{{"2-a-trial", statements}}, released...)
	t.Cleanup(func() { parts = released })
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

// The history leaves blank cells unsaid, and an old row must mean what it meant.
func TestAddedColumnsDefaultToTheZeroValue(t *testing.T) {
	check(t, withDatabase(":memory:", func(db *sql.DB) error {
		return inTransaction(db, func(tx *sql.Tx) error {
			check(t, createSchema(tx))
			var name, column, given string
			const query = "SELECT t.name, c.name, c.dflt_value FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.dflt_value NOT NULL"
			return eachRow(tx, query, nil, []any{&name, &column, &given}, func() error {
				if _, err := tableNamed(name); err == nil && !slices.Contains([]string{"0", "0.0", "''", "x''", "NULL"}, given) {
					return fmt.Errorf("%s.%s defaults to %s", name, column, given)
				}
				return nil
			})
		})
	}))
}
