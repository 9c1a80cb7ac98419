// Package director is what a director does, whichever front end asks: see where
// things stand, pair a round, enter and correct results, start and export an event.
//
// Its functions read saved states, which nobody changes, and return values. So a
// slow one may run on any goroutine, and is abandoned by dropping its answer. To
// alter the tournament they return a Change, which is quick and is the only part
// to run under the file's write lock.
package director

import (
	"errors"
	"reflect"

	"wallchart/model"
)

// ErrChanged marks a Change refused because what it was based on has changed.
var ErrChanged = errors.New("nothing was saved")

var errDivisionGone = errors.New("that division has been removed")

// Change is one step of the history, as File.Update takes it.
type Change struct {
	Label string
	Edit  func(*model.Tournament) error
}

// In returns a Change to one division. The label names it if there are several.
func In(d *model.Division, label string, edit func(*model.Division) error) Change {
	if len(d.Event().Divisions) > 1 {
		label += " (" + d.Name + ")"
	}
	return Change{label, func(t *model.Tournament) error {
		now := t.Division(d.ID)
		if now == nil {
			return errDivisionGone
		}
		return edit(now)
	}}
}

// Together makes one step of several changes.
func Together(label string, changes ...Change) Change {
	return Change{label, func(t *model.Tournament) error {
		for _, c := range changes {
			if err := c.Edit(t); err != nil {
				return err
			}
		}
		return nil
	}}
}

// Merge copies into now the fields in which edited differs from seen, so that a
// dialog leaves alone what others changed while it was open. It looks into nested
// structs, and takes a list as one field.
func Merge[T any](now *T, seen, edited T) {
	merge(reflect.ValueOf(now).Elem(), reflect.ValueOf(seen), reflect.ValueOf(edited))
}

func merge(now, seen, edited reflect.Value) {
	switch {
	case !now.CanSet():
	case now.Kind() == reflect.Struct:
		for i := range now.NumField() {
			merge(now.Field(i), seen.Field(i), edited.Field(i))
		}
	case now.Kind() == reflect.Slice && seen.Len()+edited.Len() == 0:
	case !reflect.DeepEqual(seen.Interface(), edited.Interface()):
		now.Set(edited)
	}
}

// scratch returns a copy of a division, in a copy of its tournament, that may be edited.
func scratch(d *model.Division) *model.Division { return d.Event().Clone().Division(d.ID) }

func namesIn(d *model.Division) func(model.PlayerID) string {
	return func(id model.PlayerID) string {
		if p := d.Player(id); p != nil {
			return p.Name
		}
		return "nobody"
	}
}
