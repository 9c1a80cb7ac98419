package window

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/window/windowtest"
)

// BenchmarkEnterResult times the last Enter of a slip: the save, and the window made ready for the next.
func BenchmarkEnterResult(b *testing.B) {
	for _, size := range [][2]int{{200, 45}, {2000, 30}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			event := eventOf(b, size[0], fmt.Sprintf("australian %d", size[1]))
			division := event.Divisions[0]
			for n := 1; n <= size[1]; n++ {
				proposal, err := pairing.Propose(division, pairing.Request{})
				must(b, err)
				must(b, proposal.Apply(division))
				for i := 0; n < size[1] && i < size[0]/2; i++ {
					must(b, division.Round(n).Games[i].SetScores(300+(i*37+n*11)%200, 400))
				}
			}
			d := userOf(b, event)
			for b.Loop() {
				b.StopTimer()
				d.Types("7⏎412⏎389")
				b.StartTimer()
				d.Types("⏎")
				b.StopTimer()
				windowtest.Expect(b, "results", d.Division().Round(size[1]).Count(model.Played), 1)
				d.Does(d.undo)
				b.StartTimer()
			}
		})
	}
}
