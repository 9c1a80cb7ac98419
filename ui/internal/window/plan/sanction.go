package plan

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// ownRatings names, in the middle of a sentence, the kind of rating that is not WESPA's.
func ownRatings(d *model.Division) string {
	if kind := rating.OwnKind(d.Event()); kind != rating.Local {
		return string(kind)
	}
	return "local"
}

// EditSanction chooses the event's association, whose preset fills in other settings, and its rating system.
func (s *Screen) EditSanction() {
	seen := s.Event().Sanction
	systems := rating.Systems()
	systemAt := func(name model.RatingSystem) int {
		return max(0, slices.IndexFunc(systems, func(s rating.System) bool { return s.Name == name }))
	}
	sets, trust := kit.Hint(""), kit.Hint("")
	describe := func(i int) {
		text := words.Capital(systems[i].Checked) + "."
		if systems[i].Name != rating.Of(s.Event()).Name && i > 0 {
			text += " The ratings already entered will be taken as " + systems[i].Title + " ratings."
		}
		trust.Set(text)
	}
	system := kit.NewSelect(kit.Titles(systems, func(s rating.System) string { return s.Title }), systemAt(seen.System), describe)
	describe(system.SelectedIndex())
	explain := func(a director.Association) {
		if sets.Set("Choosing one sets the rating system, the file to submit, the paper and the bye margin."); a.Name != "" {
			sets.Set(fmt.Sprintf("It takes %s. Its preset is %s paper and byes of %d, which can be changed afterwards.", a.Takes.Title(), words.Capital(string(a.Paper)), a.Margin))
		}
	}
	association := parts.NewAssociationChoice(seen.Association, func(a director.Association) {
		explain(a)
		system.SetSelectedIndex(systemAt(a.System))
	})
	explain(association.Chosen())
	save := func() *kit.Work {
		preset, edited := association.Chosen(), seen
		edited.Association, edited.System = preset.Name, systems[system.SelectedIndex()].Name
		return s.Update("Association and ratings", func(t *model.Tournament) error {
			if preset.Name != seen.Association && preset.Name != "" {
				preset.Apply(t)
				t.Sanction.System = edited.System
			}
			director.Merge(&t.Sanction, seen, edited)
			return nil
		})
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Association and ratings", Width: 620, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(association.Row, kit.Field("", kit.AtLeast(0, 36, sets)),
			kit.Field("Rating system", system), kit.Field("", kit.AtLeast(0, 36, trust))),
	})
}
