// Package filetest has the checks, temporary files and small events that the tests of file formats share.
package filetest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/modeltest"
)

// Today is the date given to writers.
const Today model.Date = "2027-03-14"

// GamesHeader begins a results file.
const GamesHeader = "round,player1,score1,player2,score2\n"

// Warned checks that there are no warnings if want is empty, and else one with it.
func Warned(tb testing.TB, warnings []flaw.Warning, want string) {
	tb.Helper()
	if want == "" && len(warnings) > 0 || !strings.Contains(fmt.Sprint(warnings), want) {
		tb.Errorf("got warnings %v, want %q", warnings, want)
	}
}

// TempFile writes a file in a new folder, and returns its path.
func TempFile(tb testing.TB, name, content string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	modeltest.Must(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// Contents returns the text of a file.
func Contents(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	modeltest.Must(tb, err)
	return string(data)
}

// Open reads an event from a file with that name and content.
func Open(tb testing.TB, name, content string) (*model.Tournament, []flaw.Warning) {
	tb.Helper()
	event, warnings, err := exchange.ReadEvent(TempFile(tb, name, content))
	modeltest.Must(tb, err)
	return event, warnings
}

// EventOf returns an event of one division, with no rounds.
func EventOf(tb testing.TB, names ...string) (*model.Tournament, *model.Division) {
	tb.Helper()
	event := model.New("Spring Open")
	event.Start = "2016-11-12"
	return event, AddDivision(tb, event, "A", names...)
}

// AddDivision adds a division of unrated players.
func AddDivision(tb testing.TB, event *model.Tournament, name string, names ...string) *model.Division {
	tb.Helper()
	players := make([]model.Player, len(names))
	for i, name := range names {
		players[i].Name = name
	}
	return modeltest.AddDivision(tb, event, name, players)
}

// Play records the rows of a results file.
func Play(tb testing.TB, event *model.Tournament, rows string) {
	tb.Helper()
	file, err := resultfile.Read(TempFile(tb, "results.csv", GamesHeader+rows))
	modeltest.Must(tb, err)
	_, _, err = file.Import(event, "", false, nil)
	modeltest.Must(tb, err)
}

// Story describes a division's games in order, with "|" between rounds.
func Story(d *model.Division) string {
	var rounds []string
	for _, round := range d.Rounds {
		var games []string
		for _, g := range round.Games {
			games = append(games, g.Describe(d.NameOf))
		}
		rounds = append(rounds, strings.Join(games, "; "))
	}
	return strings.Join(rounds, " | ")
}

// Fuzz runs check on the samples and on a fixed series of damaged copies, which
// is all that an ordinary test run does. With -fuzz they are the starting corpus.
func Fuzz(f *testing.F, check func(t *testing.T, data []byte), samples ...string) {
	f.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	const alphabet = "0123456789 +-*;,\"\n\t#Aa\x00\xe9"
	for _, sample := range samples {
		f.Add([]byte(sample))
		for range 200 {
			data := []byte(sample)
			for range 1 + random.IntN(4) {
				at := random.IntN(len(data) + 1)
				end := min(len(data), at+random.IntN(4))
				data = slices.Replace(data, at, end, bytes.Repeat([]byte{alphabet[random.IntN(len(alphabet))]}, random.IntN(3))...)
			}
			f.Add(data)
		}
	}
	f.Fuzz(check)
}
