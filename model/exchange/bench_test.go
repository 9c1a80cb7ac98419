package exchange_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/modeltest"
	"wallchart/model/store"
)

func benchmarkRead(b *testing.B, path string) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		_, _, err := exchange.ReadEvent(path)
		modeltest.Must(b, err)
	}
}

func BenchmarkReadRealTOU(b *testing.B) { benchmarkRead(b, realEvents(b, "aupair/causew16.tou")[0]) }

func BenchmarkReadEvent(b *testing.B) {
	for _, players := range []int{200, 2000} {
		event, _ := randomEvent(b, 1, players, 45)
		for _, ext := range []string{".tou", ".t", ".csv"} {
			path := filepath.Join(b.TempDir(), "event"+ext)
			_, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
			modeltest.Must(b, err)
			b.Run(fmt.Sprintf("%s/%dx45", ext[1:], players), func(b *testing.B) { benchmarkRead(b, path) })
		}
	}
}

func BenchmarkRatingList(b *testing.B) {
	var content strings.Builder
	content.WriteString(wespaHeader)
	for i := range 10000 {
		content.WriteString(wespaRow("SGP", fictionalName(i), 500+i%1500))
	}
	path := filetest.TempFile(b, "latest.txt", content.String())
	list, _, err := ratinglist.Read(path)
	modeltest.Must(b, err)
	b.Run("read", func(b *testing.B) {
		for b.Loop() {
			_, _, err := ratinglist.Read(path)
			modeltest.Must(b, err)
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
		_, err := rosterfile.Read(path)
		modeltest.Must(b, err)
	}
}

// BenchmarkClubFolder opens events of 30 players and 6 rounds, with ten people in the club for each event.
func BenchmarkClubFolder(b *testing.B) {
	for _, events := range []int{200, 2000} {
		b.Run(fmt.Sprint(events, "events"), func(b *testing.B) {
			folder, random := b.TempDir(), rand.New(rand.NewPCG(1, 2))
			names := make([]string, 10*events)
			for i := range names {
				for letter := range 6 {
					names[i] += string("bdfgklmnprstvz"[random.IntN(14)]) + string("aeiou"[random.IntN(5)]) + map[int]string{1: " "}[letter]
				}
			}
			for i := range events {
				event, d := randomEvent(b, uint64(i), 30, 6)
				event.Start = model.Date(time.Date(2020, 1, i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly))
				for p := range d.Players {
					d.Players[p].Name, d.Players[p].Rating = names[(10*i+p)%len(names)], 1000+random.IntN(1000)
				}
				file, err := store.Create(filepath.Join(folder, fmt.Sprint(i, store.Extension)), event)
				modeltest.Must(b, err)
				modeltest.Must(b, file.Close())
			}
			for b.Loop() {
				c, err := clubfolder.New(folder).Read(b.Context())
				modeltest.Must(b, err)
				if len(c.Events) != events || len(c.People) < 9*events {
					b.Fatalf("read %d events and %d people", len(c.Events), len(c.People))
				}
			}
		})
	}
}
