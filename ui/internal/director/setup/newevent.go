package setup

import (
	"cmp"
	"slices"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/pairing/planning"
	"wallchart/reports/region"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// NewEvent is what a tournament starts from.
type NewEvent struct {
	Name string
	Now  time.Time
	// Settings replace the defaults, which follow the kind of event given here.
	Settings Values
	Entries  []entrants.Entry
	// Plan is for every division. With none, each gets a suggested one of so many
	// Rounds, or else of as many as fit in the Hours, or else of a length that suits it.
	Plan   model.Plan
	Rounds int
	// Hours may be left zero, for no limit and no timetable.
	Hours Hours
}

// Build returns the tournament, dated today, with at least one division.
func (e NewEvent) Build() (*model.Tournament, error) {
	t := model.New(e.Name)
	t.Start = director.DateOf(e.Now)
	t.Settings.Kind, t.Settings.TeamAverage, t.Settings.Currency = model.RatedOpen, true, region.Currency()
	fitting, err := e.Hours.Rounds()
	if err != nil {
		return nil, err
	}
	t.Settings.RoundsWanted = cmp.Or(e.Rounds, fitting)
	enter := director.ImportRoster(e.Entries, 0, &entrants.Merged{})
	if len(e.Entries) == 0 {
		enter = director.AddDivision(t.UnusedDivisionName())
	}
	if err := e.fill(t, enter); err != nil {
		return nil, err
	}
	times, err := e.Hours.timetable(e.Now, director.PlannedRounds(t))
	if err != nil {
		return nil, err
	}
	return t, t.SetTimetable(times)
}

// BuildLike returns a tournament that is Like an earlier one. If there are Entries, only they come.
// A division that they add has no plan, unless Plan is given.
func (e NewEvent) BuildLike(earlier *model.Tournament) (*model.Tournament, error) {
	listed := map[string]bool{}
	for _, entry := range e.Entries {
		listed[model.NameKey(entry.Player.Name)] = true
	}
	coming := slices.DeleteFunc(ReturningPlayers(earlier), func(r Returning) bool {
		return len(listed) > 0 && !listed[model.NameKey(r.Now.Name)]
	})
	t, err := Like(earlier, e.Name, director.DateOf(e.Now), coming)
	if err != nil {
		return nil, err
	}
	return t, e.fill(t, change.New("", func(t *model.Tournament) error {
		_, err := entrants.Merge(t, 0, e.Entries)
		return err
	}))
}

// fill gives a tournament that has not begun the event's Settings, then the players of enter, then the Plan.
func (e NewEvent) fill(t *model.Tournament, enter director.Change) error {
	err := enter.After(Set(e.Settings)).Apply(t)
	for i := 0; err == nil && len(e.Plan) > 0 && i < len(t.Divisions); i++ {
		err = planning.Set(t.Divisions[i], e.Plan)
	}
	return err
}
