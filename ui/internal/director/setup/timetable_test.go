package setup_test

import (
	"testing"

	"wallchart/model/modeltest"
	"wallchart/ui/internal/director/internal/directortest"
	"wallchart/ui/internal/director/setup"
)

func TestTimetableAsTyped(t *testing.T) {
	h := directortest.New(t, "swiss 9", 8)
	h.Do(setup.SetDays([]setup.Day{{Date: "2027-03-13", Rounds: 0, Times: "9.30 1045, 12; 1:30, 3 PM"}, {}, {Date: "2027-03-14", Rounds: 3, Times: "06:45, 14h15"}}))
	for n, when := range map[int]string{1: "Sat 13 Mar, 09:30", 2: "Sat 13 Mar, 10:45", 3: "Sat 13 Mar, 12:00", 4: "Sat 13 Mar, 13:30",
		5: "Sat 13 Mar, 15:00", 6: "Sun 14 Mar, 06:45", 7: "Sun 14 Mar, 14:15", 8: "Sun 14 Mar", 9: ""} {
		modeltest.Equal(h, h.Event.When(n), when)
		modeltest.Equal(h, h.Event.StartsDay(n), n == 6)
	}
	modeltest.Equal(h, h.Event.End, "2027-03-14")
	modeltest.Equal(h, setup.Days(h.Event)[1], setup.Day{Date: "2027-03-14", Rounds: 3, Times: "06:45, 14:15"})
	for problem, days := range map[string][]setup.Day{
		"“noon” is not a time":             {{Times: "9, noon"}},
		"“25:00” is not a time":            {{Times: "25:00"}},
		"round 2 must start after round 1": {{Times: "3pm, 2pm"}},
		"a date of its own":                {{Rounds: 2}, {Rounds: 2}},
		"“13/3” is not a date":             {{Date: "13/3", Rounds: 1, Times: ""}},
		"2 start times":                    {{Date: "", Rounds: 1, Times: "9, 10"}},
	} {
		h.WantIn(h.Try(setup.SetDays(days)), problem)
	}
	h.Do(setup.SetDays([]setup.Day{{Times: "7pm 8"}}))
	modeltest.Equal(h, h.Event.When(2), "20:00")
}
