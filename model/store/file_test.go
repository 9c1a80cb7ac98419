package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"wallchart/model"
)

func TestAResultIsSavedUndoneAndRedoneAcrossRestarts(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair round 1", pairNeighbours))
	paired := f.Tournament()
	check(t, f.Update("Result, table 1", score(1, 400, 390)))
	scored := f.Tournament()
	if paired.Divisions[0].Rounds[0].Count(model.Played) != 0 {
		t.Fatal("an earlier snapshot was changed")
	}
	f = reopen(t, f)
	wantSame(t, scored, f.Tournament())
	if label, err := f.Undo(Anyone); err != nil || label != "Result, table 1" {
		t.Fatalf("undo gave %q, %v", label, err)
	}
	f = reopen(t, f)
	wantSame(t, paired, f.Tournament())
	if f.UndoLabel(Anyone) != "Pair round 1" || f.RedoLabel(Anyone) != "Result, table 1" {
		t.Fatalf("the labels are %q and %q", f.UndoLabel(Anyone), f.RedoLabel(Anyone))
	}
	_, err := f.Redo(Anyone)
	check(t, err)
	wantSaved(t, scored, f.Path())
	if _, err := f.Redo(Anyone); err == nil || f.RedoLabel(Anyone) != "" {
		t.Fatal("there was something more to redo")
	}
	wantFiles(t, filepath.Dir(f.Path()), "Cup.wallchart")
}

func TestAnEditThatFailsPanicsOrChangesNothingLeavesTheFileAlone(t *testing.T) {
	f := newFile(t, 4)
	before, saved := f.Tournament(), contents(t, f.Path())
	missing := &fs.PathError{Op: "open", Path: "roster.csv", Err: fs.ErrNotExist}
	err := f.Update("Import", func(t *model.Tournament) error {
		t.Venue = "Hall"
		return missing
	})
	if !errors.Is(err, missing) || errors.As(err, new(*Fault)) {
		t.Fatalf("the edit's error came back as %v", err)
	}
	err = f.Update("Rename", func(t *model.Tournament) error {
		t.Divisions[0].Players[0].Name = "ben"
		return nil
	})
	if err == nil || errors.As(err, new(*Fault)) {
		t.Fatalf("an invalid tournament gave %v", err)
	}
	func() {
		defer func() {
			if got := recover(); got != "oops" {
				t.Errorf("recovered %v", got)
			}
		}()
		_ = f.Update("Panic", func(t *model.Tournament) error {
			t.Venue = "Hall"
			panic("oops")
		})
	}()
	check(t, f.Update("Nothing", setVenue("")))
	wantContents(t, saved, f.Path())
	if f.Tournament() != before || f.UndoLabel(Anyone) != "" {
		t.Fatal("the state has changed")
	}
	check(t, reopen(t, f).Update("The lock is free", setVenue("Annex")))
	check(t, f.Update("And so is the handle", setVenue("Hall")))
	check(t, f.Close())
	if f.Update("Closed", setVenue("Attic")) == nil {
		t.Fatal("a closed file took an edit")
	}
}

func TestTheFileGrowsWithTheChangesAlone(t *testing.T) {
	f := newFile(t, 200)
	check(t, f.Update("Logo", func(t *model.Tournament) error {
		t.Stationery.Logo = make([]byte, 200_000)
		return pairNeighbours(t)
	}))
	before := stampOf(f.Path()).size
	for table := 1; table <= 100; table++ {
		check(t, f.Update(fmt.Sprint("Result, table ", table), score(table, 400, 390)))
	}
	if each := (stampOf(f.Path()).size - before) / 100; each > 600 {
		t.Errorf("each result took %d bytes", each)
	}
	var rows int
	check(t, outsider(t, f.Path()).QueryRow("SELECT count(*) FROM step_rows WHERE step > 2").Scan(&rows))
	if rows != 100 {
		t.Errorf("100 results changed %d rows", rows)
	}
}

func wantRefresh(t *testing.T, f *File, want bool) {
	t.Helper()
	if changed, err := f.Refresh(); err != nil || changed != want {
		t.Fatalf("refresh gave %v, %v; want %v", changed, err, want)
	}
}

func TestTwoHandlesSeeEachOthersWork(t *testing.T) {
	desk := newFile(t, 4)
	check(t, desk.Update("Pair", pairNeighbours))
	wantRefresh(t, desk, false)
	other := reopen(t, desk)
	check(t, other.Update("Result, table 1", score(1, 400, 390)))
	check(t, desk.Update("Result, table 2", score(2, 500, 300)))
	wantRefresh(t, other, true)
	wantRefresh(t, other, false)
	if other.Tournament().Divisions[0].Rounds[0].Count(model.Played) != 2 {
		t.Fatal("a result was overwritten")
	}

	check(t, other.Update("Venue", setVenue("Hall")))
	if label, err := desk.Undo(Anyone); err == nil {
		t.Fatalf("undo took back %q, which the desk had never seen", label)
	}
	wantRefresh(t, desk, true)
	if label, err := desk.Undo(Anyone); err != nil || label != "Venue" {
		t.Fatalf("undo gave %q, %v", label, err)
	}
	wantRefresh(t, other, true)
	wantSame(t, desk.Tournament(), other.Tournament())
}

func TestHandlesWritingAtOnceLoseNothing(t *testing.T) {
	const writers, each = 3, 15
	first := newFile(t, 2*writers*each)
	check(t, first.Update("Pair", pairNeighbours))
	var group sync.WaitGroup
	for w, f := range [writers]*File{first, first, reopen(t, first)} {
		group.Go(func() {
			for table := w*each + 1; table <= (w+1)*each; {
				err := f.Update("Result", score(table, 400, table))
				if err == nil {
					table++
					_, err = f.Refresh()
				}
				if err != nil && !isFault(err, Locked) {
					t.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
	if got := reopen(t, first).Tournament().Divisions[0].Rounds[0].Count(model.Played); got != writers*each {
		t.Fatalf("%d results survived", got)
	}
}

func TestAnEditMadeInSQLIsNoticed(t *testing.T) {
	f := newFile(t, 4)
	outsider(t, f.Path(), "UPDATE players SET rating = 1234 WHERE name = 'Ann'")
	check(t, os.Chtimes(f.Path(), time.Time{}, time.Now().Add(time.Minute)))
	wantRefresh(t, f, true)
	if got := f.Tournament().Divisions[0].Players[0].Rating; got != 1234 {
		t.Fatalf("the rating is %d", got)
	}
}

func TestOpenKeepsEveryResultInTheOneFile(t *testing.T) {
	f := newFile(t, 4)
	check(t, outsider(t, f.Path(), "PRAGMA journal_mode = WAL").Close())
	f = reopen(t, f)
	outsider(t, f.Path(), "SELECT count(*) FROM games") // with WAL, a reader keeps later changes out of the file
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Result", score(1, 400, 390)))
	check(t, os.WriteFile(sibling(f, "On a stick"), contents(t, f.Path()), 0o644))
	wantSaved(t, f.Tournament(), sibling(f, "On a stick"))
}
