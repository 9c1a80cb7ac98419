package setup_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
)

func TestRoundsFitTheHoursAndTheTimetableEndsInTime(t *testing.T) {
	now := time.Date(2027, 3, 13, 8, 0, 0, 0, time.UTC)
	rapid.Check(t, func(t *rapid.T) {
		minutes := func(least, most int, name string) time.Duration {
			return time.Duration(rapid.IntRange(least, most).Draw(t, name)) * time.Minute
		}
		h := setup.Hours{Days: rapid.IntRange(1, 4).Draw(t, "days"), Length: minutes(90, 720, "length"), Round: minutes(20, 90, "round"), Start: "9"}
		event, err := setup.NewEvent{Name: "Cup", Now: now, Hours: h}.Build()
		if err != nil {
			t.Fatal(err)
		}
		rounds := event.Settings.RoundsWanted
		last := event.RoundTime(rounds)
		begins, err := time.Parse("15:04", string(last.Start))
		used := time.Duration(begins.Hour()-9)*time.Hour + time.Duration(begins.Minute())*time.Minute + h.Round
		if err != nil || used > h.Length || used != h.Playing(rounds/h.Days) || h.Length-used >= h.Round+setup.Break {
			t.Fatalf("%d rounds end %v into a day of %v (%v)", rounds, used, h.Length, err)
		}
		if want := director.DateOf(now.AddDate(0, 0, h.Days-1)); last.Day != want || len(event.Timetable) != rounds {
			t.Fatalf("the timetable has %d of %d rounds, and ends on %s", len(event.Timetable), rounds, last.Day)
		}
	})
}

func TestHoursThatCannotWorkSayWhy(t *testing.T) {
	for want, h := range map[string]setup.Hours{
		"not time enough": {Days: 1, Length: time.Minute, Round: time.Hour},
		"5 to 600":        {Days: 1},
		"after midnight":  {Days: 1, Length: 3 * time.Hour, Round: time.Hour, Start: "11pm"},
		"not a time":      {Days: 1, Length: time.Hour, Round: time.Hour, Start: "dawn"},
	} {
		if _, err := (setup.NewEvent{Name: "Cup", Hours: h}).Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
