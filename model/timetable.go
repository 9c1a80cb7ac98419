package model

import (
	"fmt"
	"slices"
	"time"

	"wallchart/model/words"
)

// Date is a calendar day written YYYY-MM-DD, or empty when not known.
type Date string

// Check returns an error unless the date is a real day or empty.
func (d Date) Check() error {
	if d == "" {
		return nil
	}
	if _, err := time.Parse(time.DateOnly, string(d)); err != nil {
		return fmt.Errorf("“%s” is not a date: write it as year-month-day, such as 2027-03-14", d)
	}
	return nil
}

// TimeOfDay is written HH:MM on the 24-hour clock, or is empty when not known.
type TimeOfDay string

// RoundTime is when a round starts, in every division. Either part may be empty.
type RoundTime struct {
	Day   Date
	Start TimeOfDay
}

// RoundTime returns when round n starts.
func (t *Tournament) RoundTime(n int) RoundTime {
	if n < 1 || n > len(t.Timetable) {
		return RoundTime{}
	}
	return t.Timetable[n-1]
}

// When returns the start of round n as "09:30", or as "Sat 13 Mar, 09:30" in an event of several days. It is
// empty if the timetable does not say.
func (t *Tournament) When(n int) string {
	at := t.RoundTime(n)
	day, err := time.Parse(time.DateOnly, string(at.Day))
	if err != nil || !slices.ContainsFunc(t.Timetable, func(other RoundTime) bool { return other.Day != at.Day }) {
		return string(at.Start)
	}
	return words.Join(", ", day.Format("Mon 2 Jan"), string(at.Start))
}

// StartsDay reports whether round n is on a later day than the round before it.
func (t *Tournament) StartsDay(n int) bool {
	today, yesterday := t.RoundTime(n).Day, t.RoundTime(n-1).Day
	return yesterday != "" && today > yesterday
}

// SetTimetable gives the rounds their days and times, which must be in order. It also sets the event's first
// and last days from them.
func (t *Tournament) SetTimetable(times []RoundTime) error {
	if len(times) > MaxRounds {
		return fmt.Errorf("a timetable has at most %d rounds", MaxRounds)
	}
	var last RoundTime
	for i, at := range times {
		if err := at.Day.Check(); err != nil {
			return err
		}
		clock, err := time.Parse("15:04", string(at.Start))
		if at.Start != "" && (err != nil || clock.Format("15:04") != string(at.Start)) {
			return fmt.Errorf("“%s” is not a time such as 09:30", at.Start)
		}
		if at.Day < last.Day || at.Day == last.Day && at.Start != "" && at.Start <= last.Start {
			return fmt.Errorf("round %d must start after round %d", i+1, i)
		}
		last = at
	}
	t.Timetable = slices.Clone(times)
	if len(times) > 0 && times[0].Day != "" {
		t.Start, t.End = times[0].Day, last.Day
		if t.End == t.Start {
			t.End = ""
		}
	}
	return nil
}
