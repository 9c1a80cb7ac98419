package store

import (
	"fmt"
	"slices"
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

func TestAloneAtTheDeskUndoAddsNoStep(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Result", score(1, 400, 390)))
	want := f.Tournament()
	wantMove(t, f.Undo, Desk, "Result")
	wantMove(t, f.Undo, Desk, "Pair")
	if _, err := f.Undo(Desk); err == nil || f.UndoLabel(Desk) != "" || f.RedoLabel(Desk) != "Pair" || f.RedoLabel(phone) != "" {
		t.Fatalf("at the start, undo gave %v", err)
	}
	wantMove(t, f.Redo, Desk, "Pair")
	wantMove(t, f.Redo, Desk, "Result")
	wantSaved(t, want, f.Path())
	if steps := history(t, f); len(steps) != 3 {
		t.Errorf("the history is %v", steps)
	}
}

func TestTheDesksUndoLeavesTheStepsOfOthers(t *testing.T) {
	f := newFile(t, 6)
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Table 1", score(1, 401, 300)))
	check(t, f.UpdateAs(phone, "Table 2", score(2, 402, 300)))
	wantMove(t, f.Undo, Desk, "Table 1")
	check(t, f.UpdateAs(secondDesk, "Table 3", score(3, 403, 300)))
	f = reopen(t, f)
	if got := fmt.Sprint(scoresOf(f)); got != "[0 402 403]" {
		t.Fatalf("the scores are %s", got)
	}
	if steps := history(t, f); steps[0].Author != secondDesk || steps[1].Author != Desk || steps[1].Label != "Undo: Table 1" {
		t.Errorf("the history is %v", steps)
	}
	if _, err := f.Undo(Desk); err == nil || !strings.Contains(err.Error(), "“Table 3”, by second desk") || f.Trouble() != nil {
		t.Fatalf("undoing a pairing that has results gave %v", err)
	}
	wantMove(t, f.Redo, Desk, "Table 1")
	if label, err := f.Undo(Anyone); err != nil || label != "Table 1" {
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
			if _, err := f.Undo(Desk); (err != nil) != c.refused || f.Trouble() != nil {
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
			from, to, move := &done[i], &undone[i], f.Undo
			switch rapid.SampledFrom([]string{"enter", "undo", "redo"}).Draw(r, "move") {
			case "enter":
				check(r, f.UpdateAs(authors[i], fmt.Sprint(n+1), score(i+1, n+1, 0)))
				done[i], undone[i] = append(done[i], n+1), nil
				continue
			case "redo":
				from, to, move = to, from, f.Redo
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

func TestUndoByAnyoneTakesBackEachStepWhoeverMadeIt(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Table 1", score(1, 401, 300)))
	check(t, f.UpdateAs(phone, "Table 2", score(2, 402, 300)))
	wantMove(t, f.Undo, Desk, "Table 1")
	for _, want := range [][2]string{{"Undo: Table 1", "[401 402]"}, {"Table 2", "[401 0]"}, {"Table 1", "[0 0]"}} {
		f = reopen(t, f) // as each command does
		wantMove(t, f.Undo, Anyone, want[0])
		if got := fmt.Sprint(scoresOf(f)); got != want[1] {
			t.Fatalf("after undoing %q the scores are %s", want[0], got)
		}
	}
}

// A snapshot is the tournament just after a step.
type snapshot struct {
	label      string
	tournament *model.Tournament
}

// stacks is the plain model of undo: the states that led here, and those taken back.
type stacks struct{ done, undone []snapshot }

func (s *stacks) push(label string, t *model.Tournament) {
	s.done, s.undone = append(s.done, snapshot{label, t}), nil
}

// checkMove makes one undo or redo in both the file and the stacks.
func (s *stacks) checkMove(r *rapid.T, f *File, way direction, author Author) {
	from, to, least, move, label := &s.done, &s.undone, 1, f.Undo, f.UndoLabel(author)
	if way == redo {
		from, to, least, move, label = to, from, 0, f.Redo, f.RedoLabel(author)
	}
	var want string
	if last := len(*from) - 1; last >= least {
		want = (*from)[last].label
		*from, *to = (*from)[:last], append(*to, (*from)[last])
	}
	if got, err := move(author); got != want || label != want || (err == nil) != (want != "") {
		r.Fatalf("%s offered %q and gave %q, %v; want %q", way, label, got, err, want)
	}
	wantSame(r, s.done[len(s.done)-1].tournament, f.Tournament())
}

var anyDirection = rapid.SampledFrom([]direction{undo, undo, redo})

// While only the desk makes steps, the window and the command share one stack of states.
func TestAloneAtTheDeskUndoIsAStackOfStates(t *testing.T) {
	seeded(t, 12, func(r *rapid.T, path string) {
		f, err := Create(path, field(r, 6))
		check(r, err)
		var want stacks
		want.push("", f.Tournament())
		for range 30 {
			switch rapid.IntRange(0, 4).Draw(r, "action") {
			case 0, 1:
				if after := edit(r, f); after != nil {
					want.push("Edit", after)
				}
			case 2, 3:
				author := rapid.SampledFrom([]Author{Desk, Anyone}).Draw(r, "author")
				want.checkMove(r, f, anyDirection.Draw(r, "way"), author)
			default:
				f = reopen(r, f)
			}
		}
	})
}

// To Anyone, every step is one more state on the stack, even an author's undo or redo.
func TestUndoByAnyoneIsAStackOfStatesAmongSeveralAuthors(t *testing.T) {
	authors := []Author{Desk, phone, secondDesk}
	seeded(t, 40, func(r *rapid.T, path string) {
		event := field(r, 6)
		check(r, pairNeighbours(event))
		f, err := Create(path, event)
		check(r, err)
		var want stacks
		want.push("", f.Tournament())
		enter := func(author Author, table, n int) {
			check(r, f.UpdateAs(author, fmt.Sprint(n), score(table, n, 0)))
			want.push(fmt.Sprint(n), f.Tournament())
		}
		enter(Desk, 1, 100)
		enter(phone, 2, 200)
		for n := range 25 {
			i := rapid.IntRange(0, 2).Draw(r, "author")
			switch rapid.IntRange(0, 5).Draw(r, "action") {
			case 0, 1:
				enter(authors[i], i+1, n+1)
			case 2:
				if label, err := f.Undo(authors[i]); err == nil {
					want.push("Undo: "+label, f.Tournament())
				}
			case 3:
				steps := len(history(r, f))
				if label, err := f.Redo(authors[i]); err == nil && len(history(r, f)) > steps {
					want.push(label, f.Tournament())
				} else if err == nil { // it went forward over a step that Anyone took back
					last := len(want.undone) - 1
					want.done, want.undone = append(want.done, want.undone[last]), want.undone[:last]
					wantSame(r, want.done[len(want.done)-1].tournament, f.Tournament())
				}
			default:
				f = reopen(r, f)
				want.checkMove(r, f, anyDirection.Draw(r, "way"), Anyone)
			}
		}
	})
}

func TestAnyEditsUndoToTheStartAndRedoToTheEnd(t *testing.T) {
	seeded(t, 8, func(r *rapid.T, path string) {
		f, err := Create(path, field(r, rapid.IntRange(4, 12).Draw(r, "players")))
		check(r, err)
		states := []*model.Tournament{f.Tournament().Clone()}
		for range 25 {
			if after := edit(r, f); after != nil {
				states = append(states, after)
			}
		}
		f = reopen(r, f)
		for _, want := range slices.Backward(states[:len(states)-1]) {
			_, err := f.Undo(Anyone)
			check(r, err)
			wantSame(r, want, f.Tournament())
		}
		if _, err := f.Undo(Anyone); err == nil {
			r.Fatalf("the file's creation was undone")
		}
		f = reopen(r, f)
		for _, want := range states[1:] {
			_, err := f.Redo(Anyone)
			check(r, err)
			wantSame(r, want, f.Tournament())
		}
		wantSaved(r, states[len(states)-1], path)
	})
}
