// Package director is what a director does, whichever front end asks. It says where
// things stand, and has the named changes to players, divisions, plans, prizes and
// the hall. Below it, setup starts an event and holds its settings, intake reviews a
// roster, draw pairs a round, and slips enters results.
//
// These packages read saved states, which nobody changes, and return values. So a
// slow function may run on any goroutine, and is abandoned by dropping its answer.
// To alter the event they return a Change, which is quick and is the only part to
// run under the file's write lock. A parameter named seen is the state that the
// director was looking at.
package director

import (
	"time"

	"wallchart/model"
	"wallchart/ui/internal/director/internal/change"
)

// Change is a named change, ready to save. Only these packages can make one.
type Change = change.Change

// DateOf returns the calendar day of a moment.
func DateOf(moment time.Time) model.Date { return model.Date(moment.Format(time.DateOnly)) }

// InDivision says which division the warnings are about, if there are several.
func InDivision(d *model.Division, warnings []string) []string {
	if len(d.Event().Divisions) == 1 {
		return warnings
	}
	placed := make([]string, len(warnings))
	for i, warning := range warnings {
		placed[i] = "division " + d.Name + ": " + warning
	}
	return placed
}

// GameOf returns a player's game in a round, or nil if there is no such game or round.
func GameOf(d *model.Division, round int, id model.PlayerID) *model.Game {
	if r := d.Round(round); r != nil {
		return r.GameOf(id)
	}
	return nil
}
