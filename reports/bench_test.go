package reports

import (
	"io"
	"runtime"
	"testing"

	"wallchart/model"
)

// benchmarkJob also reports all the memory that the process has taken from the system.
func benchmarkJob(b *testing.B, event *model.Tournament, job Job) {
	b.ReportAllocs()
	for b.Loop() {
		_, err := WritePDF(io.Discard, event, job)
		must(b, err)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

func BenchmarkRoundSheets200Players(b *testing.B) {
	event, _ := midEvent(b, fictionalNames(200), 20)
	benchmarkJob(b, event, sheetJob(StandingsSheet, PairingsSheet, AlphabeticalSheet, SlipsSheet))
}

func BenchmarkWallChartAndCards1000Players30Rounds(b *testing.B) {
	event, d := midEvent(b, fictionalNames(1000), 29)
	playRound(b, d, 30)
	benchmarkJob(b, event, sheetJob(WallChartSheet, ScoreCardsSheet))
}

func BenchmarkWebPage1000Players30Rounds(b *testing.B) {
	event, _ := midEvent(b, fictionalNames(1000), 29)
	b.ReportAllocs()
	for b.Loop() {
		must(b, WriteHTML(io.Discard, event, printTime))
	}
}

func BenchmarkTables200Players45Rounds(b *testing.B) {
	_, d := midEvent(b, fictionalNames(200), 44)
	b.Run("standings", func(b *testing.B) {
		for b.Loop() {
			Standings(d, 44)
		}
	})
	b.Run("wallchart", func(b *testing.B) {
		for b.Loop() {
			WallChart(d, 44, true)
		}
	})
}
