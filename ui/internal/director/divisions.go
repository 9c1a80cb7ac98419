package director

import (
	"cmp"
	"errors"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/words"
	"wallchart/ui/internal/director/internal/change"
)

// AddDivision adds an empty division.
func AddDivision(name string) Change {
	return change.New("Add division "+name, func(t *model.Tournament) error {
		_, err := t.AddDivision(name)
		return err
	})
}

// RemoveDivision removes a division with its players, games and prizes.
func RemoveDivision(seen *model.Division) Change {
	return change.New("Remove division "+seen.Name, func(t *model.Tournament) error {
		for _, p := range cmp.Or(t.Division(seen.ID), &model.Division{}).Players {
			if err := booking.CheckRemovable(t, &p); err != nil {
				return err
			}
		}
		t.RemoveDivision(seen.ID)
		return nil
	})
}

// DivisionSettings are the choices that a division makes for itself, as in model.Division.
type DivisionSettings struct {
	Name                 string
	FirstTable, TeamBest int
	// PrizePlaces is nil to follow the prize list.
	PrizePlaces *int
	SeedByWESPA bool
}

// EditDivision saves the settings in which edited differs from the division as seen.
func EditDivision(seen *model.Division, edited DivisionSettings) Change {
	return change.In(seen, "Division settings", func(d *model.Division) error {
		change.Merge(&d.FirstTable, seen.FirstTable, edited.FirstTable)
		change.Merge(&d.TeamBest, seen.TeamBest, edited.TeamBest)
		switch places, own := edited.PrizePlaces, seen.HasOwnPrizePlaces(); {
		case places == nil && own:
			d.FollowPrizeList()
		case places != nil && (!own || *places != seen.PrizePlaces):
			d.SetPrizePlaces(*places)
		}
		if edited.SeedByWESPA != seen.SeedByWESPA {
			d.SetSeedByWESPA(edited.SeedByWESPA)
		}
		if edited.Name == seen.Name {
			return nil
		}
		return d.Rename(edited.Name)
	})
}

// Cut is a way to split a field. Each division but the last, which takes the rest,
// has a value: its size or, with ByRating, its lowest rating.
type Cut struct {
	ByRating bool
	Values   []int
}

// MostParts returns how many divisions a field can be split into, which is under 2 if it cannot be.
func MostParts(d *model.Division) int {
	if len(d.Rounds) > 0 {
		return 0
	}
	return min(8, len(d.Seeded())/2)
}

// EvenCut suggests parts of near-equal, even sizes, so that few have a bye.
func EvenCut(d *model.Division, parts int, byRating bool) Cut {
	cut, seeded, above := Cut{ByRating: byRating}, d.Seeded(), 0
	for left := parts; left > 1; left-- {
		value := max(2, ((len(seeded)-above)/left+1)/2*2)
		above = min(above+value, len(seeded))
		if byRating {
			value = d.SeedRating(seeded[above-1])
		}
		cut.Values = append(cut.Values, value)
	}
	return cut
}

// Sizes returns the size of each division that the cut makes of a field, top first.
func (c Cut) Sizes(d *model.Division) ([]int, error) {
	rest := len(d.Seeded())
	for _, size := range c.Values {
		rest -= size
	}
	sizes := append(slices.Clone(c.Values), rest)
	if c.ByRating {
		sizes = d.SizesAtCutoffs(c.Values)
	}
	if slices.Min(sizes) < 1 {
		return nil, errors.New("that would leave a division with no players")
	}
	return sizes, nil
}

// Split cuts a division into several, each with a plan that suits its size and is as long as before.
func Split(seen *model.Division, cut Cut) Change {
	sizes, err := cut.Sizes(seen)
	if err != nil {
		return change.Refused(err)
	}
	return change.In(seen, "Split into "+words.Count(len(sizes), "division"), func(d *model.Division) error {
		rounds := cmp.Or(MainRounds(d), d.Event().Settings.RoundsWanted)
		if _, err := d.Split(sizes); err != nil {
			return err
		}
		return suggestMissingPlans(d.Event(), rounds)
	})
}
