package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallchart/model"
)

func TestOnlyPairingMakesABackup(t *testing.T) {
	f := newFile(t, 8)
	swap := func(pairs ...[2]model.PlayerID) func(*model.Tournament) error {
		return func(t *model.Tournament) (err error) {
			for _, pair := range pairs {
				err = errors.Join(err, t.Divisions[0].Swap(2, pair[0], pair[1]))
			}
			return err
		}
	}
	made := 0
	for _, c := range []struct {
		edit  func(*model.Tournament) error
		label string
	}{
		{pairNeighbours, "Before round 1 of division A"},
		{score(1, 400, 390), ""},
		{pairNeighbours, "Before round 2 of division A"},
		{swap([2]model.PlayerID{1, 3}), ""},
		{swap([2]model.PlayerID{1, 5}, [2]model.PlayerID{2, 7}), "Before round 2 of division A"},
		{func(t *model.Tournament) error { return t.Divisions[0].RemoveRoundsFrom(2) }, ""},
	} {
		before := f.Tournament()
		check(t, f.Update("Edit", c.edit))
		check(t, f.BackupProblem())
		list := backups(t, f.Path())
		if c.label != "" {
			made++
			wantSaved(t, before, list[0].Path)
			if list[0].Label != c.label || time.Since(list[0].At).Abs() > time.Hour || !strings.HasPrefix(list[0].Path, os.Getenv("WALLCHART_HOME")) {
				t.Errorf("the backup is %+v", list[0])
			}
		}
		if len(list) != made {
			t.Fatalf("there are %d backups, want %d", len(list), made)
		}
	}
}

func TestBackupsArePrunedOldestFirstEvenIfTheClockWasSetBack(t *testing.T) {
	f := newFile(t, 2)
	check(t, f.Update("Pair", pairNeighbours))
	first := backups(t, f.Path())[0].Path
	check(t, os.Rename(first, filepath.Join(filepath.Dir(first), "2999"+filepath.Base(first)[4:])))
	notes := filepath.Join(filepath.Dir(first), "my own notes"+Extension)
	check(t, os.WriteFile(notes, []byte("mine"), 0o644))
	const rounds = maxBackups + 3
	for range rounds - 1 {
		check(t, f.Update("Pair", pairNeighbours))
	}
	list := backups(t, f.Path())
	for i, b := range list {
		if want := fmt.Sprintf("Before round %d of division A", rounds-i); b.Label != want {
			t.Fatalf("backup %d is %q, want %q", i, b.Label, want)
		}
	}
	if len(list) != maxBackups {
		t.Fatalf("%d backups were kept", len(list))
	}
	wantContents(t, []byte("mine"), notes)
}

func TestAFailedBackupNeverBlocksTheRound(t *testing.T) {
	f := newFile(t, 4)
	obstacle := filepath.Join(os.Getenv("WALLCHART_HOME"), "backups")
	check(t, os.WriteFile(obstacle, nil, 0o644))
	check(t, f.Update("Pair", pairNeighbours))
	wantSaved(t, f.Tournament(), f.Path())
	if f.BackupProblem() == nil {
		t.Fatal("the failure was not reported")
	}
	check(t, os.Remove(obstacle))
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.BackupProblem())
}

func TestRestoringIsOneStepThatCanBeUndone(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Division", func(t *model.Tournament) error { return t.Divisions[0].Rename(`../"A": 杯?`) }))
	start := f.Tournament()
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Result", score(1, 400, 390)))
	latest, backup := f.Tournament(), backups(t, f.Path())[0]
	check(t, f.Restore(backup))
	wantSame(t, start, f.Tournament())
	wantSaved(t, start, f.Path())
	_, err := f.Undo(Anyone)
	check(t, err)
	wantSame(t, latest, f.Tournament())

	if _, err := Recover(backup, f.Path()); !errors.Is(err, fs.ErrExist) {
		t.Errorf("recovering over a file gave %v", err)
	}
	check(t, os.Truncate(backup.Path, 5000))
	if err := f.Restore(backup); err == nil || errors.As(err, new(*Fault)) {
		t.Errorf("a damaged backup gave %v", err)
	}
	_, err = Recover(backup, sibling(f, "Recovered.wallchart"))
	wantFault(t, err, Damaged)
	wantFiles(t, filepath.Dir(f.Path()), "Cup.wallchart")
	wantSaved(t, latest, f.Path())
}

func TestBackupsFollowARenamedFileButNotItsNamesake(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	namesake, err := Create(filepath.Join(t.TempDir(), "Cup.wallchart"), field(t, 4))
	check(t, err)
	check(t, os.Rename(f.Path(), sibling(f, "Final.wallchart")))
	for path, want := range map[string]int{f.Path(): 1, sibling(f, "Final.wallchart"): 1, namesake.Path(): 0} {
		if got := backups(t, path); len(got) != want {
			t.Errorf("%s has the backups %v", path, got)
		}
	}
}
