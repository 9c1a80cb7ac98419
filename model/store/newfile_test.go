package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"wallchart/model"
)

func TestACopyHasTheHistoryAndNeverOverwrites(t *testing.T) {
	f := newFile(t, 4)
	original, path := f.Path(), sibling(f, "Copy.wallchart")
	check(t, f.Update("Venue", setVenue("Hall")))
	check(t, f.SaveCopy(path))
	check(t, f.Update("Venue again", setVenue("Annex")))
	for _, err := range []error{f.SaveCopy(path), f.ContinueIn(path), f.SaveCopy(original), f.ContinueIn(original)} {
		if !errors.Is(err, fs.ErrExist) || f.Path() != original {
			t.Errorf("overwriting gave %v", err)
		}
	}
	duplicate, err := Open(path)
	check(t, err)
	if label, err := duplicate.Undo(Anyone); err != nil || label != "Venue" {
		t.Fatalf("undo in the copy gave %q, %v", label, err)
	}
}

func TestCreateSeedsButNeverOverwritesOrLeavesAnything(t *testing.T) {
	path, event := newPath(t), field(t, 2)
	f, err := Create(path, event)
	check(t, err)
	if event.Seed == 0 || f.Tournament().Seed != event.Seed {
		t.Fatalf("the seeds are %d and %d", event.Seed, f.Tournament().Seed)
	}
	event.Name = "Changed afterwards"
	wantSaved(t, f.Tournament(), path)
	saved := contents(t, path)
	if _, err := Create(path, event); !errors.Is(err, fs.ErrExist) {
		t.Fatalf("creating over a file gave %v", err)
	}
	wantContents(t, saved, path)
	if _, err := Create(sibling(f, "Nameless.wallchart"), model.New("")); err == nil {
		t.Fatal("an invalid tournament was saved")
	}
	if _, err := Create(sibling(f, "nowhere/Cup.wallchart"), event); err == nil || !strings.Contains(err.Error(), "no folder") {
		t.Fatalf("a missing folder gave %v", err)
	}
	if _, err := Create(sibling(f, strings.Repeat("long", 100)), event); err == nil || errors.As(err, new(*Fault)) {
		t.Fatalf("an impossible name gave %v", err)
	}
	wantFiles(t, filepath.Dir(path), "Cup.wallchart")
}

func TestOddFileNames(t *testing.T) {
	names := []string{"Open #2", "100% & more", "a%20b", "Nguyễn 杯 🏆", "it's; DROP", " -x", "[a]", strings.Repeat("杯", 70)}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=memory", "file:a", ":memory:", `a\b"*`, "two\nlines")
	}
	for _, name := range names {
		folder := filepath.Join(filepath.Dir(newPath(t)), name+"x")
		check(t, os.Mkdir(folder, 0o755))
		t.Chdir(folder)
		f, err := Create(name+Extension, field(t, 4))
		check(t, err)
		check(t, f.Update("Pair", pairNeighbours))
		check(t, f.BackupProblem())
		check(t, f.SaveCopy(name+"2"+Extension))
		wantFiles(t, folder, name+Extension, name+"2"+Extension)
		wantSaved(t, f.Tournament(), name+"2"+Extension)
		if list := backups(t, name+Extension); len(list) != 1 {
			t.Errorf("%q has the backups %v", name, list)
		}
	}
}

func TestANewFileIgnoresTheJournalOfAnOldOne(t *testing.T) {
	f := newFile(t, 40)
	db := outsider(t, f.Path(), "PRAGMA synchronous = OFF", "BEGIN", "UPDATE players SET club = 'Old'")
	journal := contents(t, f.Path()+"-journal")
	check(t, db.Close())
	path := sibling(f, "New.wallchart")
	check(t, os.WriteFile(path+"-journal", journal, 0o644))
	fresh, err := Create(path, field(t, 4))
	check(t, err)
	wantSame(t, fresh.Tournament(), reopen(t, fresh).Tournament())
}

func TestARescueWithoutTheOlderDetailsKeepsTheLaterSteps(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	f = reopen(t, f)
	paired := f.Tournament()
	check(t, f.Update("Result", score(1, 400, 390)))
	check(t, os.Remove(f.Path()))
	check(t, f.ContinueIn(sibling(f, "Rescued.wallchart")))
	_, err := f.Undo(Anyone)
	check(t, err)
	wantSaved(t, paired, f.Path())
	if steps := history(t, f); len(steps) != 3 || steps[2].Reachable || f.UndoLabel(Anyone) != "" {
		t.Errorf("the history is %v", steps)
	}
}
