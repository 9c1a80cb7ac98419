package setup

import (
	"errors"
	"fmt"
	"time"

	"wallchart/model"
	"wallchart/ui/internal/director"
)

// A day of longDay or more has a Break halfway.
const (
	longDay = 5 * time.Hour
	Break   = 45 * time.Minute
)

// Hours is how much time an event has.
type Hours struct {
	Days int
	// Length is the time there is each day, or 0 for as long as it takes.
	Length time.Duration
	// Round runs from the start of one round to the start of the next.
	Round time.Duration
	// Start is when each day begins, as typed. With none the rounds get no times.
	Start string
}

// Rounds returns how many rounds fit, or 0 if time is no limit.
func (h Hours) Rounds() (int, error) {
	switch {
	case h == Hours{}:
		return 0, nil
	case h.Days < 1 || h.Days > 31:
		return 0, errors.New("an event lasts from 1 to 31 days")
	case h.Round < 5*time.Minute || h.Round > 10*time.Hour:
		return 0, errors.New("a round takes from 5 to 600 minutes")
	case h.Length < 0 || h.Length > 24*time.Hour:
		return 0, errors.New("a day has at most 24 hours")
	case h.Length == 0:
		return 0, nil
	case h.Length < h.Round:
		return 0, errors.New("that is not time enough for one round")
	}
	daily := int(h.Length / h.Round)
	for daily > 1 && h.Playing(daily) > h.Length {
		daily--
	}
	return min(daily*h.Days, model.MaxRounds), nil
}

// HasBreak reports whether a day of so many rounds stops halfway.
func (h Hours) HasBreak(rounds int) bool {
	return rounds > 1 && time.Duration(rounds)*h.Round+Break > longDay-h.Round && (h.Length == 0 || h.Length >= longDay)
}

// Playing returns how long a day of so many rounds takes, with its break.
func (h Hours) Playing(rounds int) time.Duration {
	length := time.Duration(rounds) * h.Round
	if h.HasBreak(rounds) {
		length += Break
	}
	return length
}

// Daily shares rounds among the days, the earlier days taking any odd ones.
func (h Hours) Daily(rounds int) []int {
	var daily []int
	for days := min(h.Days, rounds); days > 0; days-- {
		today := (rounds + days - 1) / days
		daily, rounds = append(daily, today), rounds-today
	}
	return daily
}

// Begins returns the moment of Start on a day, or with no Start that moment itself.
func (h Hours) Begins(day time.Time) (time.Time, error) {
	times, err := parseTimes(h.Start)
	if err != nil || len(times) == 0 {
		return day, err
	}
	if len(times) > 1 {
		return day, errors.New("give one starting time: the other rounds follow from it")
	}
	return time.ParseInLocation("2006-01-02 15:04", string(director.DateOf(day))+" "+string(times[0]), day.Location())
}

// timetable gives each round its day and start. It is empty for an event of one day with no Start.
func (h Hours) timetable(first time.Time, rounds int) ([]model.RoundTime, error) {
	timed := model.CleanText(h.Start) != ""
	var times []model.RoundTime
	for day, daily := range h.Daily(rounds) {
		at, err := h.Begins(first.AddDate(0, 0, day))
		if err != nil || !timed && h.Days == 1 {
			return nil, err
		}
		date := director.DateOf(at)
		for n := range daily {
			if n == (daily+1)/2 && h.HasBreak(daily) {
				at = at.Add(Break)
			}
			round := model.RoundTime{Day: date}
			if timed && director.DateOf(at) != date {
				return nil, fmt.Errorf("round %d would start after midnight: start earlier, or play fewer rounds", len(times)+1)
			} else if timed {
				round.Start = model.TimeOfDay(at.Format("15:04"))
			}
			times, at = append(times, round), at.Add(h.Round)
		}
	}
	return times, nil
}
