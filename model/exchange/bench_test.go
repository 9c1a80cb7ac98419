package exchange

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func benchmarkRead(b *testing.B, path string) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		_, _, err := ReadEvent(path)
		must(b, err)
	}
}

func BenchmarkReadRealTOU(b *testing.B) { benchmarkRead(b, realEvents(b, "aupair/causew16.tou")[0]) }

func BenchmarkReadEvent(b *testing.B) {
	for _, players := range []int{200, 2000} {
		event, _ := randomEvent(b, 1, players, 45)
		for _, ext := range []string{".tou", ".t", ".csv"} {
			path := filepath.Join(b.TempDir(), "event"+ext)
			_, err := WriteEvent(path, event, event.Divisions, today)
			must(b, err)
			b.Run(fmt.Sprintf("%s/%dx45", ext[1:], players), func(b *testing.B) { benchmarkRead(b, path) })
		}
	}
}

func BenchmarkRatingList(b *testing.B) {
	var text strings.Builder
	text.WriteString(wespaList)
	for i := range 10000 {
		text.WriteString(wespaRow("SGP", fictionalName(i), 500+i%1500))
	}
	path := tempFile(b, "latest.txt", text.String())
	list, _, err := ReadRatingList(path)
	must(b, err)
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			_, _, err := ReadRatingList(path)
			must(b, err)
		}
	})
	b.Run("complete", func(b *testing.B) {
		for b.Loop() {
			list.Complete("ka zu", 10) // matches nobody, so every name is tried
		}
	})
	b.Run("match", func(b *testing.B) {
		for b.Loop() {
			list.Match("Kalo Minupo")
		}
	})
}

func BenchmarkWorkbookFormattedToTheLastRow(b *testing.B) {
	path := formattedWorkbook(b, 1<<20)
	for b.Loop() {
		_, err := ReadRoster(path)
		must(b, err)
	}
}
