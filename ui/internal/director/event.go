package director

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/pairing"
	"wallchart/reports"
)

// DateOf returns the calendar day of a moment.
func DateOf(moment time.Time) model.Date { return model.Date(moment.Format(time.DateOnly)) }

// NewEvent is what a tournament starts from.
type NewEvent struct {
	Name    string
	Now     time.Time
	Entries []exchange.Entry
	// Plan is for every division. With none, each that has a field gets a
	// suggested one, of so many Rounds unless that is 0.
	Plan   model.Plan
	Rounds int
}

// Build returns the tournament, dated today, with at least one division.
func (e NewEvent) Build() (*model.Tournament, error) {
	t := model.New(e.Name)
	t.Start = DateOf(e.Now)
	t.Settings.TeamAverage, t.Settings.Currency = true, reports.LocalCurrency()
	if len(e.Entries) == 0 {
		if _, err := t.AddDivision(t.UnusedDivisionName()); err != nil {
			return nil, err
		}
	} else if _, err := exchange.MergeRoster(t, 0, e.Entries); err != nil {
		return nil, err
	}
	for i := 0; i < len(t.Divisions) && len(e.Plan) > 0; i++ {
		if err := pairing.SetPlan(t.Divisions[i], e.Plan); err != nil {
			return nil, err
		}
	}
	return t, SuggestMissingPlans(t, e.Rounds)
}

// Export writes divisions as the path's extension says, and returns what that
// format could not hold. A web page always has the whole event.
func Export(path string, t *model.Tournament, divisions []*model.Division, now time.Time) ([]exchange.Warning, error) {
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".html" || extension == ".htm" {
		return nil, exchange.WriteFile(path, func(w io.Writer) error { return reports.WriteHTML(w, t, now) })
	}
	return exchange.WriteEvent(path, t, divisions, DateOf(now))
}

// ReadyToRate says what keeps the divisions' file from the ratings officer, given
// what exchange.CheckTOU found in them.
func ReadyToRate(divisions []*model.Division, problems []exchange.Problem) error {
	if len(divisions) == 0 {
		return errors.New("tick at least one division that has played")
	}
	if slices.ContainsFunc(problems, func(p exchange.Problem) bool { return p.Blocking }) {
		return errors.New("first deal with each line marked “Must mend”, or untick its division")
	}
	return nil
}

// EditDetails saves what the director changed of an event's name, days and
// settings. A timetable moves with the first day.
func EditDetails(seen *model.Tournament, edited model.Tournament) Change {
	return Change{"Event details", func(t *model.Tournament) error {
		from, fromErr := time.Parse(time.DateOnly, string(t.RoundTime(1).Day))
		Merge(t, *seen, edited)
		to, toErr := time.Parse(time.DateOnly, string(t.Start))
		if edited.Start == seen.Start || fromErr != nil || toErr != nil {
			return nil
		}
		times := slices.Clone(t.Timetable)
		for i := range times {
			if day, err := time.Parse(time.DateOnly, string(times[i].Day)); err == nil {
				times[i].Day = DateOf(day.Add(to.Sub(from)))
			}
		}
		return t.SetTimetable(times)
	}}
}
