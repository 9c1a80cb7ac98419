package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"wallchart/model"
)

// tester is what testing and rapid have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func wantSame(t tester, want, got *model.Tournament) {
	t.Helper()
	if !reflect.DeepEqual(want, got) { // much the quicker, but it tells nil from empty
		if d := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(model.Division{})); d != "" {
			t.Fatalf("the tournament differs (-want +got):\n%s", d)
		}
	}
	for _, d := range got.Divisions {
		if d.Event() != got {
			t.Fatalf("division %s belongs to another tournament", d.Name)
		}
	}
}

func wantSaved(t tester, want *model.Tournament, path string) {
	t.Helper()
	got, err := Read(path)
	check(t, err)
	wantSame(t, want, got)
}

func wantFault(t tester, err error, kind FaultKind) {
	t.Helper()
	if !isFault(err, kind) {
		t.Fatalf("got %v (%v), want a fault of kind %d", err, errors.Unwrap(err), kind)
	}
	if text := err.Error(); !strings.Contains(text, "was lost") || strings.Contains(strings.ToLower(text), "sql") {
		t.Fatalf("the message is not in a director's words: %s", text)
	}
}

// newPath returns a free path, and gives the test a home of its own.
func newPath(t testing.TB) string {
	t.Setenv("WALLCHART_HOME", t.TempDir())
	return filepath.Join(t.TempDir(), "Cup"+Extension)
}

func sibling(f *File, name string) string { return filepath.Join(filepath.Dir(f.Path()), name) }

// field returns a tournament of one division and no rounds.
func field(t tester, players int) *model.Tournament {
	event := model.New("Test Cup")
	d, err := event.AddDivision("A")
	check(t, err)
	entries := make([]model.Player, players)
	for i := range entries {
		entries[i] = model.Player{Name: fmt.Sprintf("Player %d", i+1), Rating: 2100 - i}
	}
	for i, name := range []string{"Ann", "Ben", "Cat", "Dan"}[:min(4, players)] {
		entries[i].Name = name
	}
	_, err = d.AddPlayers(entries...)
	check(t, err)
	return event
}

func newFile(t testing.TB, players int) *File {
	f, err := Create(newPath(t), field(t, players))
	check(t, err)
	return f
}

func reopen(t tester, f *File) *File {
	t.Helper()
	other, err := Open(f.Path())
	check(t, err)
	return other
}

// pairNeighbours adds a round to the first division: 1 plays 2, 3 plays 4 and so on.
func pairNeighbours(t *model.Tournament) error {
	d := t.Divisions[0]
	var games []model.Game
	for i := 0; i+1 < len(d.Players); i += 2 {
		g := model.NewGame(d.Players[i].ID, d.Players[i+1].ID)
		g.Starts = model.FirstSeat
		games = append(games, g)
	}
	r := model.Round{Method: model.Method{Name: "koth"}}
	r.Add(games...)
	d.Rounds = append(d.Rounds, r)
	d.Arrange(len(d.Rounds))
	return nil
}

// score enters a result in the first division's last round.
func score(table, first, second int) func(*model.Tournament) error {
	return func(t *model.Tournament) error {
		d := t.Divisions[0]
		return d.Round(len(d.Rounds)).Games[table-1].SetScores(first, second)
	}
}

func setVenue(venue string) func(*model.Tournament) error {
	return func(t *model.Tournament) error {
		t.Venue = venue
		return nil
	}
}

// outsider is another program with the file open.
func outsider(t testing.TB, path string, statements ...string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", address(path, reading))
	check(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { _ = db.Close() })
	for _, statement := range statements {
		_, err := db.Exec(statement)
		check(t, err)
	}
	return db
}

func contents(t tester, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func wantContents(t tester, want []byte, path string) {
	t.Helper()
	if !bytes.Equal(want, contents(t, path)) {
		t.Fatalf("%s has been changed", path)
	}
}

func wantFiles(t tester, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	check(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if d := cmp.Diff(want, got, cmpopts.SortSlices(strings.Compare)); d != "" {
		t.Fatalf("the folder's files differ (-want +got):\n%s", d)
	}
}

func history(t tester, f *File) []Step {
	t.Helper()
	steps, err := f.History()
	check(t, err)
	return steps
}

func backups(t tester, path string) []Backup {
	t.Helper()
	list, err := Backups(path)
	check(t, err)
	return list
}
