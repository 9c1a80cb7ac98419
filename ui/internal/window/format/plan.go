package format

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// AddStage asks for a stage to end the plan.
func (s *Screen) AddStage() {
	s.Show()
	s.editStage(len(s.Division().Plan))
}

// editStage edits the stage at an index of the plan, or adds one at its end.
func (s *Screen) editStage(index int) {
	d := s.Division()
	stage, title := model.Stage{Method: model.Method{Name: "koth"}, Rounds: 1}, "Add a stage"
	if index < len(d.Plan) {
		stage, title = d.Plan[index], "Edit stage"
	}
	form, rounds := parts.NewMethodForm(d, d.Plan[:index].Rounds()+1, stage.Method), kit.NewEntry(strconv.Itoa(stage.Rounds), "")
	players := len(d.Seeded())
	save := func() (director.Change, error) {
		method, methodErr := form.Method()
		n, roundsErr := parts.RoundsIn(rounds)
		return director.SetStage(d, index, model.Stage{Method: method, Rounds: n}), cmp.Or(methodErr, roundsErr)
	}
	hint := ""
	if players >= 2 {
		hint = fmt.Sprintf("For comparison, a full round robin of %s takes %s.",
			words.Count(players, "player"), words.Count(players-1+players%2, "round"))
	}
	form.Dialog = parts.Form{Title: title, Width: 780, Height: 640, Change: save}.Show(s,
		form.Head, kit.NumberField("Rounds", rounds, hint), kit.Rule(kit.Line, 1), kit.Grow(form.Options))
}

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
	round, divisions := director.LikeliestEnding(d), d.Event().Divisions
	describe := func() {
		var lines []string
		for _, each := range divisions {
			cost := strings.Join(director.EndingNotes(each, rounds[round]), " ")
			if cost != "" && len(divisions) > 1 {
				cost = parts.DivisionTitle(each) + ": " + cost
			}
			lines = append(lines, cost)
		}
		lines = append(lines, "The standings after that round are final. Undo brings everything back.")
		notes.Set(words.Join("\n", lines...))
	}
	describe()
	titles := kit.Titles(rounds, func(n int) string { return fmt.Sprint("Round ", n) })
	form := kit.Down(kit.Field("Last round", kit.NewSelect(titles, round, func(i int) {
		round = i
		describe()
	})))
	if len(divisions) > 1 {
		scopes := [][]*model.Division{divisions, {d}}
		form.Add(kit.Field("For", kit.NewSelect([]string{"All divisions", parts.DivisionTitle(d)}, 0, func(i int) {
			divisions = scopes[i]
			describe()
		})))
	}
	end := func() (director.Change, error) { return director.EndAfter(divisions, rounds[round]), nil }
	ended := func() { s.Say(fmt.Sprintf("Round %d is now the last", rounds[round])) }
	parts.Form{Title: "End early", Button: "End there", Width: 620, Height: 320, Change: end, Saved: ended}.Show(s,
		form, kit.Grow(container.NewVScroll(kit.Down(notes))))
}
