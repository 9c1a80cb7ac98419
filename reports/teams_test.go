package reports

import (
	"testing"

	"wallchart/reports/internal/testevent"
)

func TestTeamsBracketThoseWhoDoNotCount(t *testing.T) {
	_, d := testevent.Small(t)
	for i, team := range []string{"Red", "Blue", "Blue", "Red"} {
		d.Players[i].Team = team
	}
	d.TeamBest = 1
	wantLines(t, lines(Teams(d, 2)),
		"1||Red|2–0|+60", "2||Blue|1–1|+150",
		"1st · Red", "|1|Ann|2–0|+60", "|4|Dan|(0–2)|(–250)", "2nd · Blue", "|3|Cat|1–1|+150", "|2|Ben|(1–1)|(+40)")
}

func TestSchoolsOfDifferentSizesAreRankedOnAverageWins(t *testing.T) {
	event, d := testevent.Schools(t)
	wantLines(t, lines(Teams(d, 2), "Rank", "School", "Average wins", "Players", "Won–lost")[:3], "1|Oak|1.33|3|4–2", "2|Elm|0.86|7|6–8", "1st · Oak")
	event.Settings.TeamAverage = false
	wantLines(t, lines(Teams(d, 2), "School")[:2], "Elm", "Oak")
}

func TestOverallTeamsSumTheDivisions(t *testing.T) {
	event, _ := testevent.Schools(t)
	older := testevent.AddDivision(t, event, "Kim", "Lee")
	older.Players[0].Club, older.Players[1].Club = "elm", "Oak"
	testevent.Record(t, older, 1, "Kim", 400, 300, "Lee")
	wantLines(t, lines(OverallTeams(event, 9), "School", "Average wins", "Players"), "Oak|1.00|4", "Elm|0.88|8")
}
