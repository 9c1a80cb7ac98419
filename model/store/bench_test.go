package store

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
)

// pairAtRandom adds a round, with reasons of the usual length.
func pairAtRandom(t *model.Tournament) error {
	d := t.Divisions[0]
	order := rand.New(rand.NewPCG(1, uint64(len(d.Rounds)))).Perm(len(d.Players))
	r := model.Round{Method: model.Method{Name: "random"}}
	for i := 0; i+1 < len(order); i += 2 {
		a, b := &d.Players[order[i]], &d.Players[order[i+1]]
		g := model.NewGame(a.ID, b.ID)
		g.ID, g.Table, g.Starts = model.GameID(i/2+1), i/2+1, model.FirstSeat
		g.Reason = fmt.Sprintf("%[1]s has already played the next in the standings, and the one after would leave two others to meet again, so %[1]s plays %s.", a.Name, b.Name)
		r.Games = append(r.Games, g)
	}
	d.Rounds = append(d.Rounds, r)
	return nil
}

// atEachSize runs a benchmark on events played through Update, a step for each
// pairing and each round of results, so that they carry their history.
func atEachSize(b *testing.B, run func(b *testing.B, f *File, tables int)) {
	for _, size := range []struct{ players, rounds int }{{200, 45}, {2000, 30}} {
		b.Run(fmt.Sprintf("%dx%d", size.players, size.rounds), func(b *testing.B) {
			f := newFile(b, size.players)
			for range size.rounds {
				check(b, f.Update("Pair", pairAtRandom))
				check(b, f.Update("Results", func(t *model.Tournament) error {
					for table := 1; table <= size.players/2; table++ {
						check(b, score(table, 300+table%200, 400)(t))
					}
					return nil
				}))
			}
			b.ReportAllocs()
			run(b, f, size.players/2)
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB-peak-Go")
			b.ReportMetric(float64(stampOf(f.Path()).size)/1e6, "MB-file")
		})
	}
}

func BenchmarkSaveResult(b *testing.B) {
	atEachSize(b, func(b *testing.B, f *File, tables int) {
		for n := 0; b.Loop(); n++ {
			check(b, f.UpdateAll(func(w *Writer) error {
				d := w.Tournament().Divisions[0]
				g := d.Round(len(d.Rounds)).Games[n%tables]
				if id := hall.NewSlipID(); !w.Answered(id) {
					w.NoteAnswered(id)
				}
				return errors.Join(g.SetScores(500+n/tables, 390), w.SetGame(d.Fixture(len(d.Rounds), &g), g), w.EndStep(Desk, "Result"))
			}))
		}
	})
}

// BenchmarkBareCommit is the least that a save can cost: opening the file, changing one row and flushing it.
func BenchmarkBareCommit(b *testing.B) {
	atEachSize(b, func(b *testing.B, f *File, _ int) {
		for b.Loop() {
			check(b, transact(f.Path(), writing, func(tx *sql.Tx) error {
				_, err := tx.Exec("UPDATE file SET revision = revision + 1")
				return err
			}))
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	atEachSize(b, func(b *testing.B, f *File, _ int) {
		for b.Loop() {
			reopen(b, f)
		}
	})
}

func BenchmarkRefresh(b *testing.B) {
	atEachSize(b, func(b *testing.B, f *File, _ int) {
		for b.Loop() {
			_, err := f.Refresh()
			check(b, err)
		}
	})
}

func BenchmarkUndoOrRedoResult(b *testing.B) {
	atEachSize(b, func(b *testing.B, f *File, _ int) {
		check(b, f.Update("Result", score(1, 600, 390)))
		for n := 0; b.Loop(); n++ {
			_, err := []func(Author) (string, error){f.Undo, f.Redo}[n%2](Anyone)
			check(b, err)
		}
	})
}

func BenchmarkSaveRoundWithBackup(b *testing.B) {
	atEachSize(b, func(b *testing.B, f *File, _ int) {
		for b.Loop() {
			check(b, f.Update("Pair", pairAtRandom))
			b.StopTimer()
			_, err := f.Undo(Anyone)
			check(b, err)
			b.StartTimer()
		}
	})
}
