package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Key names a setting, for the settings command and in the manual.
type Key string

// Group is the dialog that shows a setting. Its value is that dialog's title.
type Group string

// The groups. A setting that is Elsewhere has a control of its own on some screen, or none.
const (
	Details   Group = "Event details"
	Rules     Group = "Margins and rules"
	Ratings   Group = "Association and ratings"
	Printing  Group = "Paper, logo and round sheets"
	Public    Group = "What the public sees"
	Season    Group = "The season's dates and points"
	Customs   Group = "Handicaps and club customs"
	Fees      Group = "Limit and fees"
	Costs     Group = "Levy, costs and other income"
	Elsewhere Group = ""
)

// Setting is one choice that a director makes for a whole event.
type Setting struct {
	Key   Key
	Group Group
	// Help goes beside the field, and Blank shows in it while it is empty.
	Label, Help, Blank string
	// Defaults has the value for each kind of event that differs from model.New's.
	Defaults map[model.EventKind]string
	// Preset marks a setting that fills in others, so is set before them.
	Preset bool
	// OneEvent marks a setting that a new event like this one does not take.
	OneEvent bool
	// RatedOnly hides a setting from the dialogs of an unrated event.
	RatedOnly bool
	Field
}

// Values are settings as they are typed or listed.
type Values map[Key]string

// Settings returns the settings of a group, in order.
func (g Group) Settings() []Setting {
	return slices.DeleteFunc(Settings(), func(s Setting) bool { return s.Group != g })
}

// Named returns the settings with those keys, in the order given.
func Named(keys ...Key) []Setting {
	named := slices.DeleteFunc(Settings(), func(s Setting) bool { return !slices.Contains(keys, s.Key) })
	slices.SortFunc(named, func(a, b Setting) int { return slices.Index(keys, a.Key) - slices.Index(keys, b.Key) })
	return named
}

// ValuesOf returns every setting of an event.
func ValuesOf(t *model.Tournament) Values {
	values := Values{}
	for _, s := range Settings() {
		values[s.Key] = s.Get(t)
	}
	return values
}

// Set changes those settings and no others, except for what a Preset fills in. The rounds not played, the rulings
// and the seeding follow them.
func Set(values Values) director.Change {
	set := SetAlone(values)
	return change.New(set.Label(), func(t *model.Tournament) error {
		was, system := t.Settings, t.Sanction.System
		if err := set.Apply(t); err != nil {
			return err
		}
		t.FollowSettings(&was)
		for _, d := range t.Divisions {
			if t.Sanction.System != system {
				d.ChooseSeeding(true)
			}
		}
		return nil
	})
}

// SetAlone is Set for an event whose games are to stay as they are, such as one that is being converted.
func SetAlone(values Values) director.Change {
	label := "Settings"
	var groups []Group
	given := slices.DeleteFunc(Settings(), func(s Setting) bool {
		_, ok := values[s.Key]
		return !ok
	})
	for _, s := range given {
		groups = append(groups, s.Group)
	}
	groups = slices.Compact(groups)
	switch {
	case len(groups) == 1 && groups[0] != Elsewhere:
		label = string(groups[0])
	case len(given) == 1:
		label = given[0].Label
	}
	presets := slices.DeleteFunc(slices.Clone(given), func(s Setting) bool { return !s.Preset })
	rest := slices.DeleteFunc(given, func(s Setting) bool { return s.Preset })
	return change.New(label, func(t *model.Tournament) error {
		if len(presets)+len(rest) < len(values) {
			return fmt.Errorf("not all of %v are settings", slices.Sorted(maps.Keys(values)))
		}
		if len(values) > 0 {
			if privacy := &t.Settings.Privacy; t.SeemsForChildren() { // once it has a kind, it will not seem so
				privacy.ShortNames = cmp.Or(privacy.ShortNames, model.RuledYes)
			}
			t.Settings.Kind = kindOf(t) // or an older file's would follow the settings changed here
		}
		for _, s := range slices.Concat(presets, rest) {
			if err := s.set(t, model.CleanText(values[s.Key])); err != nil {
				return &ValueError{s, err}
			}
		}
		if slices.Contains(groups, Season) {
			return club.CheckRules(t.Season)
		}
		return nil
	})
}

// ValueError is a value that a setting cannot take.
type ValueError struct {
	Setting Setting
	Problem error
}

func (e *ValueError) Error() string { return e.Setting.Label + ": " + e.Problem.Error() }

// With returns an event as values would make it, only to be read: it shares its divisions with t.
func With(t *model.Tournament, values Values) (*model.Tournament, error) {
	trial := *t
	return &trial, SetAlone(values).Apply(&trial)
}

// SetLogo sets the picture at the head of each page. An empty one removes it.
func SetLogo(png []byte) director.Change {
	return change.New("Logo", func(t *model.Tournament) error {
		t.Stationery.Logo = png
		return nil
	})
}

// SetStationery saves values along with the logo and the sheets that “Print round”
// prints, each only if it differs from what was seen.
func SetStationery(seen *model.Tournament, values Values, logo []byte, sheets []model.SheetName) director.Change {
	if len(sheets) == 0 {
		return change.Refused(errors.New("tick at least one sheet for “Print round”"))
	}
	return change.New(string(Printing), func(t *model.Tournament) error {
		change.Merge(&t.Stationery.Logo, seen.Stationery.Logo, logo)
		change.Merge(&t.Stationery.RoundSheets, seen.Stationery.RoundSheets, sheets)
		return Set(values).Apply(t)
	})
}
