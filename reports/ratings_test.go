package reports

import (
	"testing"

	"wallchart/reports/internal/testevent"
)

func TestRatings(t *testing.T) {
	_, d := testevent.New(t, "Ann", "Ben")
	d.Players[0].Rating, d.Players[1].Rating = 1500, 1500
	testevent.Record(t, d, 1, "Ann", 300, 400, "Ben")
	wantLines(t, lines(Ratings(d, 1), "Name", "Expected", "Old", "New", "Change"), "Ben|0.5|1500|1510|+10", "Ann|0.5|1500|1490|–10")
}
