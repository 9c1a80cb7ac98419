package pairing_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

func eventPath(t *testing.T, name string) string {
	t.Helper()
	dir := os.Getenv("WALLCHART_EVENTS")
	if dir == "" {
		t.Skip("set WALLCHART_EVENTS to the folder of real events to run this test")
	}
	return filepath.Join(dir, name)
}

func readEvent(t *testing.T, name string) *model.Tournament {
	t.Helper()
	event, _, err := exchange.ReadEvent(eventPath(t, name))
	modeltest.Must(t, err)
	return event
}

// readRows returns a CSV file's rows after its header.
func readRows(t *testing.T, name string) [][]string {
	t.Helper()
	data, err := os.ReadFile(eventPath(t, name))
	modeltest.Must(t, err)
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	modeltest.Must(t, err)
	if len(rows) < 2 {
		t.Fatalf("%s has no rows", name)
	}
	return rows[1:]
}

func number(t *testing.T, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	modeltest.Must(t, err)
	return n
}

func wantRealRound(t *testing.T, event string, d *model.Division, round int, m *model.Method) {
	t.Helper()
	p, err := pairing.Replay(d, round, m)
	if err != nil {
		t.Errorf("%s, round %d: %v", event, round, err)
	} else if draw(d, p.Rounds[0]) != draw(d, *d.Round(round)) {
		t.Errorf("%s, division %s, round %d is not as it was really paired", event, d.Name, round)
	}
}

func TestRealRoundsAreReproduced(t *testing.T) {
	events := map[string]*model.Tournament{}
	for _, row := range readRows(t, "aupair/rounds.csv") {
		if events[row[0]] == nil {
			events[row[0]] = readEvent(t, "aupair/"+row[0])
		}
		wantRealRound(t, row[0], events[row[0]].DivisionNamed(row[1]), number(t, row[2]), method(t, row[3]))
	}
}

func TestSingaporeOpenWithItsPhantom(t *testing.T) {
	for _, d := range readEvent(t, "aupair/sg-so14e.tou").Divisions {
		setPlan(t, d, "swiss 1, australian 11, koth 4")
		for round := 1; round <= 16; round++ {
			wantRealRound(t, "sg-so14e", d, round, nil)
		}
	}
}

func TestRoundRobinThenKingOfTheHillAsPlayed(t *testing.T) {
	d := newDivision(t, 0, "round-robin 7, koth 2")
	for _, row := range readRows(t, "sa-2014/players.csv") {
		_, err := d.AddPlayers(model.Player{Name: row[0], Rating: number(t, row[1])})
		modeltest.Must(t, err)
	}
	games := readRows(t, "sa-2014/games.csv")
	for round := 1; round <= 9; round++ {
		if round > 7 {
			pairNext(t, d)
		}
		for _, row := range games {
			if g := model.NewGame(id(d, row[0]), id(d, row[1])); number(t, row[4]) == round {
				modeltest.Must(t, g.SetScores(number(t, row[2]), number(t, row[3])))
				// In rounds 8 and 9 this is refused unless the two were paired.
				modeltest.Must(t, d.Record(round, g, false))
			}
		}
		if played := d.Round(round).Count(model.Played); played != 4 {
			t.Fatalf("round %d has %d results", round, played)
		}
	}
}

// The file does not record its groups, so the first segment's are given, top
// first, by row. Its lowest groups had absences, and are left out of the test.
func TestRealProgressiveMoves(t *testing.T) {
	played := readEvent(t, "aupair/jbprr.tou").Divisions[0]
	d := clone(played)
	modeltest.Must(t, d.RemoveRoundsFrom(6))
	setPlan(t, d, "progressive 25 group=6")
	d.Round(5).Block = model.Block{First: 1, Length: 5, Scheduled: true, Move: 2}
	for _, row := range []int{6, 16, 7, 3, 1, 2} {
		first := d.Players[row-1].ID
		group := []model.PlayerID{first}
		for n := 1; n <= 5; n++ {
			group = append(group, d.Round(n).GameOf(first).Opponent(first))
		}
		d.Round(5).Groups = append(d.Round(5).Groups, group)
	}
	groups := propose(t, d, pairing.Request{}).Rounds[0].Groups
	for g, group := range groups[:4] {
		for n := 6; n <= 10; n++ {
			if !slices.Contains(group, played.Round(n).GameOf(group[0]).Opponent(group[0])) {
				t.Errorf("group %d is not the one that really played round %d", g+1, n)
			}
		}
	}
}
