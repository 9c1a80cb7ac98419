package reports

import (
	"testing"

	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

func TestCrossTableOfRoundsEnteredByHand(t *testing.T) {
	_, d := testevent.Small(t)
	testevent.Record(t, d, 3, "Ann", 400, 400, "Dan")
	testevent.Record(t, d, 3, "Ben", 400, -10, "Cat")
	testevent.Record(t, d, 4, "Ann", 400, 300, "Ben")
	rr, err := findRoundRobin(d, 4)
	modeltest.Must(t, err)
	wantLines(t, lines(crossTable(d, rr, rr.last))[:2],
		"1|Ann|2.5–0.5 / +60|×|400–390 / +10|450–400 / +50|400–400 / 0",
		"2|Ben|2–1 / +450|390–400 / –10|×|400:–10 / +410|400–350 / +50")
	wantLines(t, lines(crossTable(d, rr, 1))[:1], "1|Ann|1–0 / +10|×|400–390 / +10|R2|R3")
	schedule, err := Schedule(d, 4)
	modeltest.Must(t, err)
	wantLines(t, lines(schedule)[2:3], "3|Cat|#4 / table 2|#1 / table 1|#2 / table 2")
}
