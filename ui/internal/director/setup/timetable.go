package setup

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Day is a day of play as a director types it.
type Day struct {
	Date model.Date
	// Rounds may be 0, for one round a time.
	Rounds int
	// Times are the starts of its first rounds, such as "9:30, 10:45, 12, 2pm".
	Times string
}

// Days returns the timetable by days.
func Days(t *model.Tournament) []Day {
	var days []Day
	for i, at := range t.Timetable {
		if i == 0 || at.Day != t.Timetable[i-1].Day {
			days = append(days, Day{Date: at.Day})
		}
		day := &days[len(days)-1]
		day.Rounds++
		if at.Start != "" {
			day.Times = strings.TrimPrefix(day.Times+", "+string(at.Start), ", ")
		}
	}
	for i, day := range days {
		if strings.Count(day.Times, ":") == day.Rounds {
			days[i].Rounds = 0
		}
	}
	return days
}

// DayAfter returns the next day, or none if the date is not one.
func DayAfter(date model.Date) model.Date {
	day, err := time.Parse(time.DateOnly, string(date))
	if err != nil {
		return ""
	}
	return director.DateOf(day.AddDate(0, 0, 1))
}

// SetDays replaces the timetable. A day with no rounds is left out.
func SetDays(days []Day) director.Change {
	return change.New("Timetable", func(t *model.Tournament) error {
		var times []model.RoundTime
		for _, day := range days {
			starts, err := parseTimes(day.Times)
			if err != nil {
				return err
			}
			rounds := cmp.Or(day.Rounds, len(starts))
			switch {
			case rounds == 0:
				continue
			case rounds < 0 || rounds > model.MaxRounds:
				return fmt.Errorf("a day has from 1 to %d rounds", model.MaxRounds)
			case rounds < len(starts):
				return fmt.Errorf("a day has %d start times, but its rounds are given as %d", len(starts), rounds)
			case len(times) > 0 && (day.Date == "" || times[0].Day == "" || day.Date == times[len(times)-1].Day):
				return errors.New("give each day a date of its own")
			}
			for _, start := range append(starts, make([]model.TimeOfDay, rounds-len(starts))...) {
				times = append(times, model.RoundTime{Day: day.Date, Start: start})
			}
		}
		return t.SetTimetable(times)
	})
}

// moveTimetable moves every round by as many days as the event's first day has moved.
func moveTimetable(_, t *event) error {
	from, fromErr := time.Parse(time.DateOnly, string(t.RoundTime(1).Day))
	to, toErr := time.Parse(time.DateOnly, string(t.Start))
	if fromErr != nil || toErr != nil {
		return nil
	}
	times := slices.Clone(t.Timetable)
	for i := range times {
		if day, err := time.Parse(time.DateOnly, string(times[i].Day)); err == nil {
			times[i].Day = director.DateOf(day.Add(to.Sub(from)))
		}
	}
	return t.SetTimetable(times)
}

var timeOfDay = regexp.MustCompile(`^(\d{1,2}?)(?:[:.h]?(\d\d))?\s*(?:([ap])\.?m\.?)?(?:[\s,;]+|$)`)

// parseTimes reads one day's start times, in order. A time with no am or pm is taken as afternoon if
// it is before 7 or before the previous time, unless it has a leading zero.
func parseTimes(text string) ([]model.TimeOfDay, error) {
	var times []model.TimeOfDay
	last := 7*60 - 1
	for text = strings.ToLower(model.CleanText(text)); text != ""; {
		m := timeOfDay.FindStringSubmatch(text)
		if m == nil {
			m = []string{strings.Fields(text)[0], "24", "", ""}
		}
		hour, _ := strconv.Atoi(m[1])
		minute, _ := strconv.Atoi(m[2])
		if hour > 23 || minute > 59 || m[3] != "" && (hour == 0 || hour > 12) {
			return nil, fmt.Errorf("“%s” is not a time such as 9:30, 14:15 or 2pm", strings.TrimRight(m[0], " ,;"))
		}
		switch {
		case m[3] == "a":
			hour %= 12
		case m[3] == "p", hour < 12 && m[1][0] != '0' && hour*60+minute < last:
			hour = hour%12 + 12
		}
		times, last = append(times, model.TimeOfDay(fmt.Sprintf("%02d:%02d", hour, minute))), hour*60+minute
		text = text[len(m[0]):]
	}
	return times, nil
}
