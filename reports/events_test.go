package reports

import (
	"os"
	"path/filepath"
	"testing"

	"wallchart/model/exchange"
)

func TestRealEventsPrint(t *testing.T) {
	folder := os.Getenv("WALLCHART_EVENTS")
	if folder == "" {
		t.Skip("set WALLCHART_EVENTS to a folder of real events")
	}
	files, err := filepath.Glob(filepath.Join(folder, "aupair", "*.tou"))
	if must(t, err); len(files) == 0 {
		t.Fatalf("there are no events in %s", folder)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			event, _, err := exchange.ReadEvent(file)
			must(t, err)
			text := printAndRead(t, event, sheetJob(StandingsSheet, WallChartSheet, CrossTableSheet, RatingsSheet)).text()
			for _, d := range event.Divisions {
				for _, p := range d.Players {
					wantText(t, text, surname(p.Name))
				}
			}
		})
	}
}
