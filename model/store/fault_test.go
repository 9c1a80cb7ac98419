package store

import (
	"bytes"
	"database/sql"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestALockedFileKeepsTheScoreForAnotherTry(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	clock := Clock{Length: time.Hour, Left: time.Minute}
	check(t, f.SetClock(clock))
	before := f.Tournament()
	for _, lock := range []string{"BEGIN EXCLUSIVE", "BEGIN; SELECT count(*) FROM games"} {
		db := outsider(t, f.Path(), lock)
		wantFault(t, f.Update("Result", score(1, 400, 390)), Locked)
		wantRefresh(t, f, false)
		if got, err := f.Clock(); err != nil || got != clock {
			t.Fatalf("the clock is %v, %v", got, err)
		}
		check(t, db.Close())
		wantSame(t, before, f.Tournament())
		wantSaved(t, before, f.Path())
	}
	check(t, f.Update("Result", score(1, 400, 390)))
	wantSaved(t, f.Tournament(), f.Path())
}

func TestTroubleUnderAnOpenFileLosesNothing(t *testing.T) {
	overwrite := func(data []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) { check(t, os.WriteFile(path, data, 0o644)) }
	}
	for name, c := range map[string]struct {
		kind   FaultKind
		befall func(t *testing.T, path string)
	}{
		"renamed":          {Vanished, func(t *testing.T, path string) { check(t, os.Rename(path, path+".old")) }},
		"removed":          {Vanished, func(t *testing.T, path string) { check(t, os.Remove(path)) }},
		"drive pulled out": {Vanished, func(t *testing.T, path string) { check(t, os.RemoveAll(filepath.Dir(path))) }},
		"replaced by an older copy": {Vanished, func(t *testing.T, path string) {
			overwrite(contents(t, backups(t, path)[0].Path))(t, path)
		}},
		"replaced by a copy that went another way": {Vanished, func(t *testing.T, path string) {
			other, err := Recover(backups(t, path)[0], path+".other")
			check(t, err)
			check(t, other.Update("Pair", pairNeighbours))
			check(t, other.Update("Result", score(1, 1, 2)))
			overwrite(contents(t, other.Path()))(t, path)
		}},
		"replaced by another tournament": {Vanished, func(t *testing.T, path string) {
			check(t, os.Remove(path))
			_, err := Create(path, field(t, 6))
			check(t, err)
		}},
		"emptied":     {Damaged, overwrite(nil)},
		"overwritten": {Damaged, overwrite(bytes.Repeat([]byte("minutes of the meeting\n"), 500))},
		"cut short":   {Damaged, func(t *testing.T, path string) { check(t, os.Truncate(path, 10_000)) }},
		"upgraded":    {TooNew, func(t *testing.T, path string) { outsider(t, path, "PRAGMA user_version = 99") }},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFile(t, 4)
			start := f.Tournament()
			check(t, f.Update("Pair", pairNeighbours))
			f = reopen(t, f)
			check(t, f.Update("Result", score(1, 400, 390)))
			check(t, f.SetClock(Clock{Length: time.Hour}))
			before, old, steps := f.Tournament(), f.Path(), history(t, f)
			c.befall(t, old)
			left, _ := os.ReadFile(old)

			_, err := f.Refresh()
			wantFault(t, err, c.kind)
			wantFault(t, f.Update("Result", score(2, 500, 300)), c.kind)
			_, err = f.Undo(Anyone)
			wantFault(t, err, c.kind)
			path := filepath.Join(t.TempDir(), "Rescued.wallchart")
			wantFault(t, f.SaveCopy(path), c.kind)
			wantSame(t, before, f.Tournament())

			check(t, f.ContinueIn(path))
			wantSaved(t, before, path)
			if got := history(t, reopen(t, f)); !slices.Equal(got, steps) || f.Trouble() != nil {
				t.Errorf("the history %v became %v", steps, got)
			}
			check(t, f.ReturnTo(1))
			wantSaved(t, start, path)
			check(t, f.ReturnTo(3))
			check(t, f.Update("Result", score(2, 500, 300)))
			wantSaved(t, f.Tournament(), path)
			if clock, err := reopen(t, f).Clock(); err != nil || clock.Length != time.Hour {
				t.Errorf("the clock is %v, %v", clock, err)
			}
			if now, _ := os.ReadFile(old); !bytes.Equal(left, now) {
				t.Error("the old file was changed")
			}
			if len(backups(t, old)) == 0 || len(backups(t, path)) == 0 {
				t.Error("the backup is no longer listed")
			}
		})
	}
}

func TestAFilePutBackCarriesOn(t *testing.T) {
	f := newFile(t, 4)
	check(t, os.Rename(f.Path(), sibling(f, "away")))
	wantFault(t, f.Update("Venue", setVenue("Hall")), Vanished)
	wantFiles(t, filepath.Dir(f.Path()), "away")
	check(t, os.Rename(sibling(f, "away"), f.Path()))
	check(t, f.Update("Venue", setVenue("Hall")))
	wantSaved(t, f.Tournament(), f.Path())
}

func TestWhatCannotBeOpenedIsRefusedUntouched(t *testing.T) {
	for name, c := range map[string]struct {
		kind FaultKind
		sql  string
		text string
	}{
		"empty":              {kind: NotATournament},
		"a roster":           {kind: NotATournament, text: "Name,Rating\nAnn,1500\n"},
		"another program's":  {kind: NotATournament, sql: "PRAGMA application_id = 0"},
		"another's with WAL": {kind: NotATournament, sql: "PRAGMA application_id = 7; PRAGMA journal_mode = WAL"},
		"newer":              {kind: TooNew, sql: "PRAGMA user_version = 99; DROP TABLE games"},
		"a table gone":       {kind: Damaged, sql: "DROP TABLE games"},
		"no settings":        {kind: Damaged, sql: "DELETE FROM settings"},
		"text for a number":  {kind: Damaged, sql: "UPDATE players SET rating = 'high'"},
		"one name twice":     {kind: Damaged, sql: "UPDATE players SET name = 'Ann'"},
		"a player missing":   {kind: Damaged, sql: "DELETE FROM players WHERE name = 'Ben'"},
	} {
		t.Run(name, func(t *testing.T) {
			path := newFile(t, 4).Path()
			if c.sql != "" {
				check(t, outsider(t, path, c.sql).Close())
			} else {
				check(t, os.WriteFile(path, []byte(c.text), 0o644))
			}
			saved := contents(t, path)
			_, err := Open(path)
			wantFault(t, err, c.kind)
			_, err = Read(path)
			wantFault(t, err, c.kind)
			wantContents(t, saved, path)
			wantFiles(t, filepath.Dir(path), "Cup.wallchart")
		})
	}
	path := newPath(t)
	_, err := Open(path)
	wantFault(t, err, Vanished)
	_, err = Open(filepath.Dir(path))
	wantFault(t, err, NotATournament)
	wantFiles(t, filepath.Dir(path))
}

func TestAnyRuinedPageIsNoticedAndTheBackupOffered(t *testing.T) {
	f := newFile(t, 40)
	before := f.Tournament()
	check(t, f.Update("Pair", pairNeighbours))
	_, err := outsider(t, f.Path()).Exec("VACUUM") // a free page holds nothing to ruin
	check(t, err)
	sound, rescued := contents(t, f.Path()), 0
	noise := rand.NewChaCha8([32]byte{})
	for at := 0; at < len(sound); at += 4096 {
		ruined := slices.Clone(sound)
		_, _ = noise.Read(ruined[at : at+4096])
		check(t, os.WriteFile(f.Path(), ruined, 0o644))
		_, err := Open(f.Path())
		wantFault(t, err, Damaged)
		if got, err := Read(f.Path()); err == nil {
			wantSame(t, f.Tournament(), got)
			rescued++
		}
		wantContents(t, ruined, f.Path())
	}
	if rescued == 0 {
		t.Error("Read never rescued a file damaged only in its history")
	}
	recovered, err := Recover(backups(t, f.Path())[0], sibling(f, "Recovered.wallchart"))
	check(t, err)
	wantSame(t, before, recovered.Tournament())
	check(t, recovered.Update("Pair", pairNeighbours))
}

func TestABrokenHistoryNeverSpoilsTheTournament(t *testing.T) {
	for _, breakage := range []string{
		"UPDATE step_rows SET old = '{'",
		"UPDATE step_rows SET table_name = 'steps'",
		`UPDATE step_rows SET old = '{"outcome = 1; --": 1}'`,
		`UPDATE step_rows SET old = '{"outcome": "abandoned"}'`,
		"UPDATE step_rows SET row_key = '[9, 9, 9]'",
		"UPDATE steps SET parent = 3",
	} {
		f := newFile(t, 4)
		check(t, f.Update("Pair", pairNeighbours))
		check(t, f.Update("Result", score(1, 400, 390)))
		outsider(t, f.Path(), breakage)
		wantFault(t, f.ReturnTo(2), Damaged)
		wantSaved(t, f.Tournament(), f.Path())
	}
}

func TestSQLitesOwnFullDiskIsRecognised(t *testing.T) {
	path := newFile(t, 4).Path()
	err := transact(path, writing, func(tx *sql.Tx) error {
		_, err := tx.Exec("PRAGMA max_page_count = 1; INSERT INTO logo VALUES (1, zeroblob(100000))")
		return err
	})
	wantFault(t, diagnose(path, err), DiskFull)
}

func TestAClosedFolderNamesOnlyItsOwnSystemsSetting(t *testing.T) {
	settings := map[string]string{"windows": "Controlled folder access", "darwin": "Privacy & Security"}
	for _, system := range []string{"windows", "darwin", "linux"} {
		for owner, setting := range settings {
			if advice := accessAdvice(system); strings.Contains(advice, setting) != (owner == system) {
				t.Errorf("on %s the advice is %q", system, advice)
			}
		}
	}
}
