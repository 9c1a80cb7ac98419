package exchange_test

import (
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "modernc.org/sqlite"

	"wallchart/model/exchange"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	path, failure := filetest.TempFile(t, "sheet.pdf", "old"), errors.New("no room")
	err := exchange.WriteFile(path, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Repeat("half", 10000))
		return errors.Join(err, failure)
	})
	modeltest.Equal(t, errors.Is(err, failure), true)
	modeltest.Equal(t, filetest.Contents(t, path), "old")
	modeltest.Must(t, exchange.WriteFile(path, writeNew))
	modeltest.Equal(t, filetest.Contents(t, path), "new")
	left, err := os.ReadDir(filepath.Dir(path))
	modeltest.Must(t, err)
	modeltest.Equal(t, len(left), 1)
}

func TestATournamentIsNeverOverwritten(t *testing.T) {
	folder := t.TempDir()
	renamed := filepath.Join(folder, "renamed.csv")
	db, err := sql.Open("sqlite", renamed)
	modeltest.Must(t, err)
	_, err = db.ExecContext(t.Context(), "CREATE TABLE players (name)")
	modeltest.Must(t, errors.Join(err, db.Close()))
	before := filetest.Contents(t, renamed)
	paths := []string{renamed, filepath.Join(folder, "new.WALLCHART")}
	link := filepath.Join(folder, "link.csv")
	_ = os.Symlink(renamed, link) // not every system makes one, and wine only claims to
	if _, err := os.Lstat(link); err == nil {
		paths = append(paths, link)
	}
	for _, path := range paths {
		modeltest.Refused(t, exchange.WriteFile(path, writeNew), "a tournament is never overwritten")
	}
	modeltest.Equal(t, filetest.Contents(t, renamed), before)
}
