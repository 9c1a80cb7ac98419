package store

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wallchart/model"
)

const phone, secondDesk Author = "Ann's phone", "second desk"

func wantMove(t tester, move func(Author) (string, error), author Author, want string) {
	t.Helper()
	if label, err := move(author); err != nil || label != want {
		t.Fatalf("%s moved %q, %v; want %q", author, label, err, want)
	}
}

func scoresOf(f *File) (scores []int) {
	for _, g := range f.Tournament().Divisions[0].Rounds[0].Games {
		scores = append(scores, g.Seats[0].Score)
	}
	return scores
}

func TestAloneAtTheDeskUndoOwnIsUndo(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Result", score(1, 400, 390)))
	want := f.Tournament()
	wantMove(t, f.UndoOwn, Desk, "Result")
	wantMove(t, f.UndoOwn, Desk, "Pair")
	if _, err := f.UndoOwn(Desk); err == nil || f.OwnUndoLabel(Desk) != "" || f.OwnRedoLabel(Desk) != "Pair" || f.OwnRedoLabel(phone) != "" {
		t.Fatalf("at the start, undo gave %v", err)
	}
	wantMove(t, f.RedoOwn, Desk, "Pair")
	wantMove(t, f.RedoOwn, Desk, "Result")
	wantSaved(t, want, f.Path())
	if steps := history(t, f); len(steps) != 3 {
		t.Errorf("the history is %v", steps)
	}
}

func TestUndoOwnLeavesTheStepsOfOthers(t *testing.T) {
	f := newFile(t, 6)
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Table 1", score(1, 401, 300)))
	check(t, f.UpdateAs(phone, "Table 2", score(2, 402, 300)))
	wantMove(t, f.UndoOwn, Desk, "Table 1")
	check(t, f.UpdateAs(secondDesk, "Table 3", score(3, 403, 300)))
	f = reopen(t, f)
	if got := fmt.Sprint(scoresOf(f)); got != "[0 402 403]" {
		t.Fatalf("the scores are %s", got)
	}
	if steps := history(t, f); steps[0].Author != secondDesk || steps[1].Author != Desk || steps[1].Label != "Undo: Table 1" {
		t.Errorf("the history is %v", steps)
	}
	if _, err := f.UndoOwn(Desk); err == nil || !strings.Contains(err.Error(), "“Table 3”, by second desk") || f.Trouble() != nil {
		t.Fatalf("undoing a pairing that has results gave %v", err)
	}
	wantMove(t, f.RedoOwn, Desk, "Table 1")
	if label, err := f.Undo(); err != nil || label != "Table 1" {
		t.Fatalf("Undo gave %q, %v", label, err)
	}
	wantSaved(t, f.Tournament(), f.Path())
}

func TestWhatALaterStepDependsOnIsNotUndone(t *testing.T) {
	type edit = func(*model.Tournament) error
	onAnn := func(change func(*model.Player)) edit {
		return func(t *model.Tournament) error {
			change(&t.Divisions[0].Players[0])
			return nil
		}
	}
	swap := func(t *model.Tournament) error {
		games := t.Divisions[0].Rounds[0].Games
		games[0].Seats[1], games[1].Seats[1] = games[1].Seats[1], games[0].Seats[1]
		return nil
	}
	add := func(name string) edit {
		return func(t *model.Tournament) error {
			_, err := t.Divisions[0].AddPlayers(model.Player{Name: name})
			return err
		}
	}
	club, checkIn := onAnn(func(p *model.Player) { p.Club = "Tiles" }), onAnn(func(p *model.Player) { p.CheckedIn = true })
	for name, c := range map[string]struct {
		own, later edit
		refused    bool
	}{
		"a result on swapped players": {swap, score(1, 400, 390), true},
		"a corrected result":          {score(1, 400, 390), score(1, 400, 380), true},
		"a draw after a result":       {score(1, 400, 390), pairNeighbours, true},
		"an entry after an entry":     {add("Eve"), add("Fay"), true},
		"the same detail":             {club, onAnn(func(p *model.Player) { p.Club = "Racks" }), true},
		"another detail":              {club, checkIn, false},
		"a draw after the venue":      {setVenue("Hall"), pairNeighbours, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFile(t, 4)
			check(t, f.Update("Pair", pairNeighbours))
			want := f.Tournament().Clone()
			check(t, f.Update("Own", c.own))
			check(t, f.UpdateAs(phone, "Later", c.later))
			if c.refused {
				want = f.Tournament()
			} else {
				check(t, c.later(want))
			}
			if _, err := f.UndoOwn(Desk); (err != nil) != c.refused || f.Trouble() != nil {
				t.Fatalf("undo gave %v", err)
			}
			wantSaved(t, want, f.Path())
			wantSame(t, want, f.Tournament())
		})
	}
}

// Each author keeps to one table, so theirs must behave as a plain pair of stacks.
func TestAuthorsUndoAndRedoAsIfAlone(t *testing.T) {
	authors := []Author{Desk, phone, secondDesk}
	seeded(t, 60, func(r *rapid.T, path string) {
		f, err := Create(path, field(r, 6))
		check(r, err)
		check(r, f.UpdateAs("setter", "Pair", pairNeighbours))
		var done, undone [3][]int
		for n := range rapid.IntRange(1, 20).Draw(r, "moves") {
			i := rapid.IntRange(0, 2).Draw(r, "author")
			from, to, move := &done[i], &undone[i], f.UndoOwn
			switch rapid.SampledFrom([]string{"enter", "undo", "redo"}).Draw(r, "move") {
			case "enter":
				check(r, f.UpdateAs(authors[i], fmt.Sprint(n+1), score(i+1, n+1, 0)))
				done[i], undone[i] = append(done[i], n+1), nil
				continue
			case "redo":
				from, to, move = to, from, f.RedoOwn
			}
			if last := len(*from) - 1; last >= 0 {
				wantMove(r, move, authors[i], fmt.Sprint((*from)[last]))
				*from, *to = (*from)[:last], append(*to, (*from)[last])
			} else if label, err := move(authors[i]); err == nil {
				r.Fatalf("%q was moved from an empty stack", label)
			}
			for table, got := range scoresOf(f) {
				if stack := append([]int{0}, done[table]...); got != stack[len(stack)-1] {
					r.Fatalf("table %d has %d after %v", table+1, got, done[table])
				}
			}
		}
	})
}
