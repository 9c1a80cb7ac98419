package draw_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/directortest"
)

// BenchmarkAroundADraw times what runs under the write lock or on the window's
// thread, in round 21 of a division of 1,000.
func BenchmarkAroundADraw(b *testing.B) {
	h := directortest.New(b, "koth 21", 1000)
	for n := 1; n <= 20; n++ {
		h.Pair("A")
		for i, games := 0, h.Div("A").Round(n).Games; i < len(games); i++ {
			modeltest.Must(h, games[i].SetScores(300+(i*n)%200, 400))
		}
	}
	w := h.Draft("A")
	reported := w.Division.Round(21).Games[499]
	reported.Outcome = model.Played
	for name, run := range map[string]func(){
		"next step":        func() { director.NextStep(h.Div("A")) },
		"notes":            func() { w.Notes() },
		"doubts":           func() { w.Division.Doubts(21, reported) },
		"clone and accept": func() { modeltest.Must(h, w.Accept().Apply(h.Event.Clone())) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}
