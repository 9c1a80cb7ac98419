package format

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// EndEarly cuts the plan short at the round being played, in this division or in all.
func (s *Screen) EndEarly() {
	d := s.Division()
	rounds := director.Endings(d)
	switch {
	case len(d.Rounds) == 0:
		kit.Tell(s.Window(), "Nothing is paired yet", "To play fewer rounds, change the plan on the Format screen.")
		return
	case len(rounds) == 0:
		kit.Tell(s.Window(), "This is the last round", "The plan already ends here.")
		return
	}
	notes := kit.Paragraph("")
	round, all := director.LikeliestEnding(d), len(d.Event().Divisions) > 1
	divisions := func() []*model.Division {
		if all {
			return d.Event().Divisions
		}
		return []*model.Division{d}
	}
	describe := func() {
		var lines []string
		for _, each := range divisions() {
			if cost := strings.Join(director.EndingNotes(each, rounds[round]), " "); cost != "" && all {
				lines = append(lines, parts.DivisionTitle(each)+": "+cost)
			} else if cost != "" {
				lines = append(lines, cost)
			}
		}
		notes.Set(strings.Join(append(lines, "The standings after that round are final. Undo brings everything back."), "\n"))
	}
	describe()
	form := kit.Down(kit.Field("Last round", kit.NewSelect(kit.Titles(rounds, func(n int) string { return words.Capital(words.Span("round", n, n)) }), round, func(i int) {
		round = i
		describe()
	})))
	if all {
		form.Add(kit.Field("For", kit.NewSelect([]string{"All divisions", parts.DivisionTitle(d)}, 0, func(i int) {
			all = i == 0
			describe()
		})))
	}
	form.Add(kit.Grow(container.NewVScroll(kit.Down(notes))))
	kit.Show(s.Window(), kit.Spec{Title: "End early", Width: 620, Height: 320, Content: form, Actions: []kit.Action{{Label: "End there", Start: func() *kit.Work {
		return s.Save(director.EndAfter(divisions(), rounds[round])).Then(func() { s.Say(fmt.Sprintf("Round %d is now the last", rounds[round])) })
	}}}})
}
