package ui

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

var ratingFiles = desktop.Filter{Description: "Rating lists", Extensions: []string{"txt", "dat", "csv", "xlsx"}}

// ratingList returns the list last chosen, reading it on first use, or nil.
func (s *shell) ratingList() *exchange.RatingList {
	prefs := s.app.Preferences()
	if path := prefs.String(prefRatingList); s.ratings == nil && path != "" {
		var err error
		if s.ratings, _, err = exchange.ReadRatingList(path); err != nil {
			prefs.RemoveValue(prefRatingList)
			s.say("The rating list is no longer in use: " + err.Error())
		}
	}
	return s.ratings
}

func (s *shell) chooseRatingList() {
	s.chooseFile("Choose a rating list", ratingFiles, s.useRatingList)
}

func (s *shell) useRatingList(path string) {
	list, warnings, err := exchange.ReadRatingList(path)
	if s.complain("That rating list cannot be read", err); err != nil {
		return
	}
	s.ratings = list
	s.app.Preferences().SetString(prefRatingList, path)
	s.say("Names now complete from a list of " + count(list.Len(), "player"))
	if slices.ContainsFunc(s.event().Divisions, func(d *model.Division) bool { return len(d.Players) > 0 }) {
		s.fillRatings()
	}
	if len(warnings) > 0 {
		s.showNotes("The rating list is in use", "These lines of it were doubtful.", warningTexts(warnings))
	}
}

func takeRating(p *model.Player, list *exchange.RatingList, rated exchange.Rated) {
	if list.IsWESPA() {
		p.WESPARating = rated.Rating
	} else {
		p.Rating = rated.Rating
	}
	p.Country = cmp.Or(p.Country, rated.Country)
}

// fillRatings takes exact matches from the list, and offers near ones without assuming any.
func (s *shell) fillRatings() {
	list := s.ratingList()
	if list == nil {
		s.chooseRatingList()
		return
	}
	matched, missing, questions := map[model.PlayerID]exchange.Rated{}, 0, kit.Down()
	for _, d := range s.event().Divisions {
		for _, p := range d.Players {
			exact, near := list.Match(p.Name)
			switch {
			case exact != nil:
				matched[p.ID] = *exact
			case len(near) == 0:
				missing++
			default:
				options := kit.Titles(near, func(r exchange.Rated) string { return fmt.Sprintf("%s · %s · %d", r.Name, r.Country, r.Rating) })
				questions.Add(kit.Field(p.Name, kit.NewSelect(append([]string{"None of those offered"}, options...), 0, func(i int) {
					if delete(matched, p.ID); i > 0 {
						matched[p.ID] = near[i-1]
					}
				})))
			}
		}
	}
	spec := kit.Spec{Title: "Fill in ratings", Width: 660, Actions: []kit.Action{{Label: "Fill in", Run: func() error {
		return s.update("Ratings from the list", func(t *model.Tournament) error { return applyRatings(t, list, matched) })
	}}}}
	text := fmt.Sprintf("In the list: %s. Not in it: %d.", count(len(matched), "player"), missing)
	spec.Content = kit.Paragraph(text)
	if len(questions.Objects) > 0 {
		spec.Height = float32(200 + 42*len(questions.Objects))
		spec.Content = kit.Down(kit.Paragraph(text+" These have a near match, which is used only if you choose it."), kit.Grow(container.NewVScroll(questions)))
	}
	kit.Show(s.win, spec)
}

func applyRatings(t *model.Tournament, list *exchange.RatingList, matched map[model.PlayerID]exchange.Rated) error {
	for _, d := range t.Divisions {
		for _, p := range slices.Clone(d.Players) {
			if rated, ok := matched[p.ID]; ok {
				takeRating(&p, list, rated)
				if err := d.EditPlayer(p); err != nil {
					return err
				}
			}
		}
		d.SeedByOnlyRating()
	}
	return nil
}
