package format

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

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
	form, rounds := parts.NewMethodForm(d, stage.Method), kit.NewEntry(strconv.Itoa(stage.Rounds), "")
	players := len(d.Seeded())
	save := func() *kit.Work {
		method, err := form.Method()
		if err != nil {
			return kit.Ended(err)
		}
		n, err := parts.RoundsIn(rounds)
		if err != nil {
			return kit.Ended(err)
		}
		return s.Save(director.SetStage(d, index, model.Stage{Method: method, Rounds: n}))
	}
	hint := ""
	if players >= 2 {
		hint = fmt.Sprintf("For comparison, a full round robin of %s takes %s.", words.Count(players, "player"), words.Count(players-1+players%2, "round"))
	}
	form.Dialog = kit.Show(s.Window(), kit.Spec{
		Title: title, Width: 780, Height: 640, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(form.Head, kit.NumberField("Rounds", rounds, hint), kit.Rule(kit.Line, 1), kit.Grow(form.Options)),
	})
}

// Suggest offers a plan for the field.
func (s *Screen) Suggest() {
	d := s.Division()
	s.Show()
	if len(d.Rounds) > 0 {
		kit.Tell(s.Window(), "Play has begun", "A plan is suggested before round 1. The stages still to come can be edited, and more added.")
		return
	}
	players := len(d.Seeded())
	rounds := kit.NewNumberEntry(cmp.Or(d.Plan.Rounds(), s.Event().Settings.RoundsWanted), "")
	preview := kit.NewText("", kit.Style{Fit: kit.Wrap, Bold: true, Tone: kit.Accent})
	methods := pairing.Methods()
	styles := append([]string{"Whatever suits the field"}, kit.Titles(methods, func(m pairing.MethodInfo) string { return m.Title + " throughout" })...)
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
		if plan, err := suggest(); err != nil {
			preview.SetToned(kit.Sentence(err.Error()), kit.Caution)
		} else {
			preview.SetToned(kit.Sentence(parts.DescribePlan(plan)), kit.Accent)
		}
	}
	rounds.OnChanged("")
	kit.Show(s.Window(), kit.Spec{
		Title: "A plan for " + words.Count(players, "player"), Width: 620,
		Content: kit.Down(kit.NumberField("Rounds", rounds, "Leave it blank to have the number suggested too."),
			kit.Field("Method", style), kit.Field("Plan", kit.AtLeast(0, 44, preview))),
		Actions: []kit.Action{{Label: "Use this plan", Start: func() *kit.Work {
			plan, err := suggest()
			if err != nil {
				return kit.Ended(err)
			}
			return s.Save(director.UsePlan(d, plan))
		}}},
	})
}
