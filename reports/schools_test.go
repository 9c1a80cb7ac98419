package reports

import (
	"testing"

	"wallchart/model/prize"
	"wallchart/reports/internal/testevent"
)

func TestEachSchoolGetsItsOwnResults(t *testing.T) {
	event, d := testevent.Schools(t)
	prize.AddUsual(event, d)
	tables := ClubResults(event, event.Divisions)
	if len(tables) != 2 || tables[0].Title != "Elm" || tables[1].Subtitle != "Final results · 1st school" {
		t.Fatalf("%+v", tables)
	}
	wantLines(t, lines(*tables[1]), "Division A · 10 players · 1st of 2 schools",
		"1st|Ann|2–0|+199|400|1st place; High game", "4th|Ben|1–1|+11|390|", "5th|Cat|1–1|+9|390|")
}
