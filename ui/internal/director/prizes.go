package director

import (
	"slices"

	"wallchart/model"
	"wallchart/model/prize"
)

// EditPrizes refuses a list that has changed since it was seen, as edits go by position.
func EditPrizes(seen []model.Prize, edit func([]model.Prize) []model.Prize) func(*model.Tournament) error {
	return func(t *model.Tournament) error {
		if !slices.Equal(seen, t.Prizes) {
			return changed("the prizes were changed")
		}
		t.Prizes = edit(t.Prizes)
		return nil
	}
}

// WithoutPrizes returns the divisions that have players but no prize of their own.
func WithoutPrizes(t *model.Tournament) []*model.Division {
	return slices.DeleteFunc(slices.Clone(t.Divisions), func(d *model.Division) bool {
		return len(d.Players) < 2 || slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return p.Division == d.ID })
	})
}

// LackingPrizes returns the divisions that get the usual prizes when the event is
// finished: all, if it lists no prize or, for schools, none for a place.
func LackingPrizes(t *model.Tournament) []*model.Division {
	if slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return !t.Settings.Schools || p.Kind == model.PlacePrize }) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.Divisions), func(d *model.Division) bool { return len(d.Players) < 2 })
}

// WithUsualPrizes adds to a list those usual prizes of the divisions that it lacks.
func WithUsualPrizes(prizes []model.Prize, divisions []*model.Division) []model.Prize {
	listed := model.Tournament{Prizes: prizes}
	prize.AddUsual(&listed, divisions...)
	return listed.Prizes
}
