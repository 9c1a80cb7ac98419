package reports

import (
	"strings"
	"testing"

	"wallchart/reports/internal/testevent"
)

func TestStatistics(t *testing.T) {
	_, d := testevent.Small(t)
	testevent.Record(t, d, 3, "Ann", 350, 350, "Dan")
	got := strings.Join(lines(Statistics(d, 3)), "\n")
	wantText(t, got, "Games played|5|", "Games tied|1|", "Points scored|3890|", "Average score|389|", "Average winning score|438|", "Average losing score|360|",
		"High game|500|Cat 500–300 Dan, round 1", "High loss|400|Cat 400–450 Ann, round 2", "Low win|400|Ann", "Most points in a game|850|Ann",
		"Biggest win|200|Cat", "Narrowest win|10|Ann", "Best average score|450|Cat", "Most wins in a row|2|Ann")
	if strings.Contains(got, "High word") || len(Statistics(d, 0).Rows) > 0 {
		t.Error("a line with nothing to say is listed")
	}
}
