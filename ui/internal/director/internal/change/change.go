// Package change makes the changes that package director and those below it hand
// out. It is internal to them, so a front end can save a change but not write one.
package change

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/hall"
	"wallchart/model/store"
)

// ErrStale marks a change that was refused because what it was based on has changed.
var ErrStale = errors.New("nothing was saved")

// ErrDivisionGone is the answer to a change to a division that no longer exists.
var ErrDivisionGone = errors.New("that division has been removed")

// Change is something to save, all or nothing. A change to the tournament is one
// step of its history.
type Change struct {
	label string
	edit  func(*model.Tournament) error
	// write takes the place of edit for what is kept outside the history.
	write func(*store.File) error
	// checks may refuse the edit for what is in the inbox.
	checks []Check
}

// Check looks at the file just before a change is saved, and may refuse it.
type Check func(*model.Tournament, *hall.State) error

// Checked returns c, to be saved only if check allows.
func Checked(c Change, check Check) Change {
	c.checks = append(slices.Clip(c.checks), check)
	return c
}

// New returns a change to the tournament.
func New(label string, edit func(*model.Tournament) error) Change {
	return Change{label: label, edit: edit}
}

// LabelIn adds a division's name to a label, if there are several.
func LabelIn(d *model.Division, label string) string {
	if len(d.Event().Divisions) > 1 {
		return label + " (" + d.Name + ")"
	}
	return label
}

// In returns a change to one division.
func In(seen *model.Division, label string, edit func(*model.Division) error) Change {
	return New(LabelIn(seen, label), func(t *model.Tournament) error {
		if d := t.Division(seen.ID); d != nil {
			return edit(d)
		}
		return ErrDivisionGone
	})
}

// Together makes one step of several changes to the tournament.
func Together(label string, changes ...Change) Change {
	all := New(label, func(t *model.Tournament) error {
		for _, c := range changes {
			if err := c.edit(t); err != nil {
				return err
			}
		}
		return nil
	})
	for _, c := range changes {
		all.checks = append(all.checks, c.checks...)
	}
	return all
}

// Refused returns a change that fails with err.
func Refused(err error) Change { return New("", func(*model.Tournament) error { return err }) }

// ToAll returns a change that makes its own steps, and may change the hall with them.
func ToAll(work func(*store.Writer) error) Change {
	return Change{write: func(f *store.File) error { return f.UpdateAll(work) }}
}

// ToHall returns a change to the codes, inbox or settings for phones, which cannot be undone.
func ToHall(edit func(*model.Tournament, *hall.State) error) Change {
	return Change{write: func(f *store.File) error { return f.UpdateHall(edit) }}
}

// ToClock returns a change to the round clock, which cannot be undone.
func ToClock(clock store.Clock) Change {
	return Change{write: func(f *store.File) error { return f.SetClock(clock) }}
}

// EraseContacts returns the change that does that, which cannot be undone.
func EraseContacts() Change { return Change{write: (*store.File).EraseContacts} }

// Label is what History and Undo call the change.
func (c Change) Label() string { return c.label }

// After returns one step, with c's label, that makes first and then c.
func (c Change) After(first Change) Change { return Together(c.label, first, c) }

// Apply makes a change to a tournament that is not saved, such as a copy for a preview.
func (c Change) Apply(t *model.Tournament) error { return c.edit(t) }

// Save makes the change in a file. A step is not saved if ctx has ended by then.
func (c Change) Save(ctx context.Context, f *store.File, author store.Author) error {
	if c.write != nil {
		return c.write(f)
	}
	return f.UpdateAs(author, c.label, func(t *model.Tournament) error {
		for _, check := range c.checks {
			if err := check(t, f.Hall()); err != nil {
				return err
			}
		}
		if err := c.edit(t); err != nil {
			return err
		}
		if err := booking.FillPlaces(f.Tournament(), t); err != nil {
			return err
		}
		t.GiveHandicaps() // any change may have made a game, or altered a rating
		return ctx.Err()
	})
}

// Stale returns an ErrStale that says what happened meanwhile.
func Stale(format string, args ...any) error {
	return fmt.Errorf("%s meanwhile, so %w", fmt.Sprintf(format, args...), ErrStale)
}

// Merge copies into now the fields in which edited differs from seen, so that a
// dialog leaves alone what others changed while it was open. It looks into nested
// structs, and takes a list as one field.
func Merge[T any](now *T, seen, edited T) {
	merge(reflect.ValueOf(now).Elem(), reflect.ValueOf(seen), reflect.ValueOf(edited))
}

func merge(now, seen, edited reflect.Value) {
	if now.Kind() == reflect.Struct {
		for i := range now.NumField() {
			merge(now.Field(i), seen.Field(i), edited.Field(i))
		}
	} else if !reflect.DeepEqual(seen.Interface(), edited.Interface()) {
		now.Set(edited)
	}
}

// Scratch returns a copy of a division, in a copy of its tournament, that may be edited.
func Scratch(d *model.Division) *model.Division { return d.Event().Clone().Division(d.ID) }
