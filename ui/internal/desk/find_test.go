package desk

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
)

func TestATableFromAnySlipEverPrintedFindsItsGameAndNoOtherForSure(t *testing.T) {
	type slip struct {
		game  model.Fixture
		table int
	}
	t.Setenv("WALLCHART_HOME", t.TempDir())
	for seed := range uint64(20) {
		random, a := rand.New(rand.NewPCG(seed, 0)), modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
		b := modeltest.NewIn(t, a.Event(), "Gus Hal Ida Jo")
		a.Pair("Ann Ben, Cat Dan, Eve Fay", "Ann Cat, Ben Eve, Dan Fay") // under lag
		b.Pair("Gus Hal, Ida Jo")
		f, err := store.Create(filepath.Join(t.TempDir(), "Open"+store.Extension), a.Event())
		modeltest.Must(t, err)
		var printed []slip
		for range 8 {
			for _, d := range f.Tournament().Divisions {
				for n, g := range d.Games() {
					printed = append(printed, slip{d.Fixture(n, g), g.Table})
				}
			}
			move, err := director.MoveToTable(f.Tournament(), printed[random.IntN(len(printed))].game, []int{1, 4, 20}[random.IntN(3)], true)
			if err == nil && random.IntN(4) > 0 {
				modeltest.Must(t, move.Save(t.Context(), f, store.Desk))
			} else {
				_, _ = f.Undo(store.Desk) // there may be nothing to undo
			}
			for _, s := range printed {
				for inHand := s.game.Round; inHand <= 2; inHand++ {
					found := Find(f.Tournament(), strconv.Itoa(s.table), Hand{a.ID: inHand, b.ID: 1}, f.Hall().Moves)
					if !slices.Contains(found.Games, s.game) || found.Sure && found.Games[0] != s.game {
						t.Fatalf("seed %d: %v with round %d in hand finds %v", seed, s, inHand, found)
					}
				}
			}
		}
		modeltest.Must(t, f.Close())
	}
}
