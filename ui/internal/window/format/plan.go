package format

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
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

// Suggest offers a plan for the field.
func (s *Screen) Suggest() {
	d := s.Division()
	s.Show()
	if len(d.Rounds) > 0 {
		kit.Tell(s.Window(), "Play has begun",
			"A plan is suggested before round 1. The stages still to come can be edited, and more added.")
		return
	}
	players := len(d.Seeded())
	rounds := kit.NewNumberEntry(cmp.Or(director.MainRounds(d), s.Event().Settings.RoundsWanted), "")
	preview := kit.NewText("", kit.Style{Fit: kit.Wrap, Bold: true, Tone: kit.Accent})
	methods := pairing.Methods()
	styles := append([]string{"Whatever suits the field"},
		kit.Titles(methods, func(m pairing.MethodInfo) string { return m.Title + " throughout" })...)
	style := kit.NewSelect(styles, 0, func(int) { rounds.OnChanged("") })
	suggest := func() (model.Plan, error) {
		n, err := parts.RoundsIn(rounds)
		if players < 2 {
			err = errors.New("add at least two players first")
		}
		if err != nil {
			return nil, err
		}
		var method model.MethodName
		if i := style.SelectedIndex(); i > 0 {
			method = methods[i-1].Name
		}
		return director.SuggestPlan(d, method, n)
	}
	rounds.OnChanged = func(string) {
		if suggested, err := suggest(); err != nil {
			preview.SetToned(kit.Sentence(err.Error()), kit.Caution)
		} else {
			preview.SetToned(kit.Sentence(parts.DescribePlan(suggested)), kit.Accent)
		}
	}
	rounds.OnChanged("")
	use := func() (director.Change, error) {
		suggested, err := suggest()
		return director.UsePlan(d, suggested), err
	}
	parts.Form{Title: "A plan for " + words.Count(players, "player"), Button: "Use this plan", Width: 620, Change: use}.Show(s,
		kit.NumberField("Rounds", rounds, "Leave it blank to have the number suggested too."),
		kit.Field("Method", style), kit.Field("Plan", kit.AtLeast(0, 44, preview)))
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
