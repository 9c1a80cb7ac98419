package exchange

import (
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "modernc.org/sqlite"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	path, failure := tempFile(t, "sheet.pdf", "old"), errors.New("no room")
	err := WriteFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Repeat("half", 10000))
		return errors.Join(err, failure)
	})
	equal(t, errors.Is(err, failure), true)
	equal(t, contents(t, path), "old")
	must(t, WriteFile(path, writeNew))
	equal(t, contents(t, path), "new")
	left, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	equal(t, len(left), 1)
}

func TestATournamentIsNeverOverwritten(t *testing.T) {
	folder := t.TempDir()
	renamed := filepath.Join(folder, "renamed.csv")
	db, err := sql.Open("sqlite", renamed)
	must(t, err)
	_, err = db.ExecContext(t.Context(), "CREATE TABLE players (name)")
	must(t, errors.Join(err, db.Close()))
	before := contents(t, renamed)
	paths := []string{renamed, filepath.Join(folder, "new.WALLCHART")}
	link := filepath.Join(folder, "link.csv")
	_ = os.Symlink(renamed, link) // not every system makes one, and wine only claims to
	if _, err := os.Lstat(link); err == nil {
		paths = append(paths, link)
	}
	for _, path := range paths {
		refused(t, WriteFile(path, writeNew), "a tournament is never overwritten")
	}
	equal(t, contents(t, renamed), before)
}

func TestPlacesThatCannotBeWritten(t *testing.T) {
	folder := t.TempDir()
	refused(t, WriteFile(folder, writeNew), "it is a folder")
	refused(t, WriteFile(filepath.Join(folder, "gone", "a.pdf"), writeNew), "there is no folder")
	event, _ := eventOf(t, "Ann")
	addDivision(t, event, "B", "Ben")
	for name, want := range map[string]string{"a.doc": "written as .wallchart, .tou", "a.t": "holds one division"} {
		_, err := WriteEvent(filepath.Join(folder, name), event, event.Divisions, today)
		refused(t, err, want)
	}
}
