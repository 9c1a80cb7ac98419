package draw_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/internal/change"
	"wallchart/ui/internal/director/internal/directortest"
)

// Drafts are held open while others write, and accepted late and in any order.
func TestDraftsAcceptedLateLoseNothingAndShareNothing(t *testing.T) {
	plans := []string{"swiss 9 lag=1", "round-robin 5, koth 4", "progressive 6, swiss 3", "australian 3 lag=1, final 3 others=koth", "swiss 2, knockout 4 top=4 best-of=1/3 others=koth"}
	accepted, refused := 0, 0
	for seed := range 40 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			h, dice := directortest.New(t, plans[seed%len(plans)], 5, 7, 6), rand.New(rand.NewPCG(uint64(seed), 2))
			h.Add("A", model.Player{Name: "Sam", StandBy: true})
			var drafts []draw.Draft
			for step := range 120 {
				d := h.Event.Divisions[dice.IntN(3)]
				someone := func(d *model.Division) model.PlayerID { return d.Players[dice.IntN(len(d.Players))].ID }
				switch roll, n := dice.IntN(20), d.CurrentRound(); {
				case roll < 4:
					if w, err := draw.Next(d, nil); err == nil {
						drafts = append(drafts, w)
					}
				case roll < 5 && n > 0:
					drafts = append(drafts, draw.Reopen(d, n+dice.IntN(len(d.Rounds)-n+1)))
				case roll < 8 && len(drafts) > 0:
					w := &drafts[dice.IntN(len(drafts))]
					if w.Round = w.First + dice.IntN(w.Last()-w.First+1); roll == 5 {
						*w, _ = w.PairTheRest(nil)
					} else {
						*w, _ = w.Exchange(someone(w.Division), someone(w.Division))
					}
					w.Notes()
				case roll < 13 && len(drafts) > 0:
					i, before := dice.IntN(len(drafts)), h.Event
					if err := h.Try(drafts[i].Accept()); errors.Is(err, change.ErrStale) {
						refused++
					} else {
						modeltest.Must(h, err)
						wantResultsOf(h, before)
						wantNothingShared(h)
						accepted++
					}
					drafts = append(drafts[:i], drafts[i+1:]...)
				case roll == 13 && step%4 == 0:
					h.Add(d.Name, model.Player{Name: fmt.Sprint("Late ", step)})
				case roll == 14 && step%4 == 0:
					_ = h.Try(change.In(d, "Withdraw", func(d *model.Division) error { return d.Withdraw(someone(d)) }))
				case n > 0:
					h.Enter(d.Name, n, dice.IntN(3))
				}
			}
		})
	}
	if accepted < 100 || refused < 10 {
		t.Errorf("only %d drafts were accepted and %d refused", accepted, refused)
	}
}

func wantResultsOf(h *directortest.Hall, before *model.Tournament) {
	h.Helper()
	for _, d := range before.Divisions {
		for i, r := range d.Rounds {
			for _, was := range r.Games {
				if _, g, err := d.Fixture(i+1, &was).In(h.Event); was.Outcome == model.Played && (err != nil || !g.SameResult(&was)) {
					h.Fatalf("lost round %d, %s", i+1, was.Describe(d.NameOf))
				}
			}
		}
	}
}

// wantNothingShared checks that no table holds two open games of one round
// number, and that the stand-by has at most one game in each.
func wantNothingShared(h *directortest.Hall) {
	h.Helper()
	used := map[string]bool{}
	use := func(what string) {
		if used[what] {
			h.Fatalf("%s is used twice", what)
		}
		used[what] = true
	}
	for _, d := range h.Event.Divisions {
		for i, r := range d.Rounds {
			for _, g := range r.Games {
				if g.Outcome == model.Pending {
					use(d.Place(i+1, &g))
				}
			}
			if sam := d.PlayerNamed("Sam"); sam != nil && r.GameOf(sam.ID) != nil {
				use(fmt.Sprint("the stand-by of round ", i+1))
			}
		}
	}
}
