package director

import (
	"testing"

	"wallchart/model"
)

// BenchmarkAroundADraw times what runs under the write lock or on the window's
// thread, in round 21 of a division of 1,000.
func BenchmarkAroundADraw(b *testing.B) {
	h := newHall(b, "koth 21", 1000)
	for n := 1; n <= 20; n++ {
		h.pair("A")
		for i, games := 0, h.div("A").Round(n).Games; i < len(games); i++ {
			h.must(games[i].SetScores(300+(i*n)%200, 400))
		}
	}
	w := h.draft("A")
	reported := w.Division.Round(21).Games[499]
	reported.Outcome = model.Played
	for name, run := range map[string]func(){
		"next step":        func() { NextStep(h.div("A")) },
		"notes":            func() { w.Notes() },
		"doubts":           func() { w.Division.Doubts(21, reported) },
		"clone and accept": func() { h.must(w.Accept().Edit(h.event.Clone())) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}
