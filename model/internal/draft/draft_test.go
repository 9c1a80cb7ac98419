package draft

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func written(t *testing.T, path, text string) string {
	t.Helper()
	f, err := Begin(path)
	check(t, err)
	_, err = f.WriteString(text)
	check(t, errors.Join(err, f.Close()))
	return f.Name()
}

func TestSweepRemovesOnlyAbandonedDrafts(t *testing.T) {
	folder, killed := t.TempDir(), ".wallchart-2000000000-ABC.tmp" // no system gives out that process number
	stays := map[string]bool{
		filepath.Base(written(t, filepath.Join(folder, "Cup"), "")): true,
		killed: false, killed + "-journal": false, ".wallchart-OLD.tmp": false, ".wallchart-NEW.tmp": true, "notes.tmp": true,
	}
	for name := range stays {
		check(t, os.WriteFile(filepath.Join(folder, name), nil, 0o644))
	}
	for _, name := range []string{".wallchart-OLD.tmp", "notes.tmp"} {
		check(t, os.Chtimes(filepath.Join(folder, name), time.Time{}, time.Now().Add(-time.Hour)))
	}
	Sweep(folder)
	for name, want := range stays {
		if _, err := os.Stat(filepath.Join(folder, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestPublishTakesOverOnlyAnEmptyFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Cup")
	check(t, os.WriteFile(path, nil, 0o644))
	check(t, Publish(written(t, path, "first"), path))
	if err := Publish(written(t, path, "second"), path); !errors.Is(err, fs.ErrExist) {
		t.Errorf("publishing over a file gave %v", err)
	}
	if text, err := os.ReadFile(path); string(text) != "first" {
		t.Errorf("the file holds %q, %v", text, err)
	}
}
