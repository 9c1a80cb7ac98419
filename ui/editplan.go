package ui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

func (s *shell) changePlan(label string, edit func(model.Plan) model.Plan) error {
	seen := s.division().Plan
	return s.updateIn(s.shown, label, func(d *model.Division) error {
		if !slices.Equal(seen, d.Plan) {
			return errChangedMeanwhile
		}
		plan := edit(slices.Clone(d.Plan))
		if len(plan) == 0 && len(d.Rounds) == 0 {
			d.Plan = nil
			return nil
		}
		return pairing.SetPlan(d, plan)
	})
}

func (s *shell) addStage() {
	s.frame.show(formatTab)
	s.editStage(len(s.division().Plan))
}

// editStage edits the stage at an index of the plan, or adds one at its end.
func (s *shell) editStage(index int) {
	d := s.division()
	stage, title := model.Stage{Method: model.Method{Name: "koth"}, Rounds: 1}, "Add a stage"
	if index < len(d.Plan) {
		stage, title = d.Plan[index], "Edit stage"
	}
	form, rounds := newMethodForm(d, stage.Method), kit.NewEntry(strconv.Itoa(stage.Rounds), "")
	players := len(d.Seeded())
	save := func() error {
		method, err := form.method()
		if err != nil {
			return err
		}
		n, err := roundsIn(rounds)
		if err != nil {
			return err
		}
		return s.changePlan(title, func(p model.Plan) model.Plan {
			if index < len(p) {
				return slices.Replace(p, index, index+1, model.Stage{Method: method, Rounds: n})
			}
			// Rounds paired past the end of the plan come before the new stage.
			if extra := len(d.Rounds) - p.Rounds(); extra > 0 {
				p = append(p, model.Stage{Method: model.Method{Name: model.Manual}, Rounds: extra})
			}
			return append(p, model.Stage{Method: method, Rounds: n})
		})
	}
	hint := ""
	if players >= 2 {
		hint = fmt.Sprintf("For comparison, a full round robin of %s takes %s.", count(players, "player"), count(players-1+players%2, "round"))
	}
	form.dialog = kit.Show(s.win, kit.Spec{
		Title: title, Width: 780, Height: 640, Actions: []kit.Action{{Label: "Save", Run: save}},
		Content: kit.Down(form.head, kit.NumberField("Rounds", rounds, hint), kit.Rule(kit.Line, 1), kit.Grow(form.options)),
	})
}

func (s *shell) suggestPlan() {
	d := s.division()
	s.frame.show(formatTab)
	if len(d.Rounds) > 0 {
		kit.Tell(s.win, "Play has begun", "A plan is suggested before round 1. The stages still to come can be edited, and more added.")
		return
	}
	players := len(d.Seeded())
	rounds := kit.NewNumberEntry(cmp.Or(d.Plan.Rounds(), s.frame.roundsWanted), "")
	preview := kit.NewText("", kit.Style{Fit: kit.Wrap, Bold: true, Tone: kit.Accent})
	methods := pairing.Methods()
	styles := append([]string{"Whatever suits the field"}, kit.Titles(methods, func(m pairing.MethodInfo) string { return m.Title + " throughout" })...)
	style := kit.NewSelect(styles, 0, func(int) { rounds.OnChanged("") })
	suggest := func() (model.Plan, error) {
		n, err := roundsIn(rounds)
		if players < 2 {
			err = errors.New("add at least two players first")
		}
		if err != nil {
			return nil, err
		}
		plan := pairing.Suggest(players, n)
		switch i := style.SelectedIndex(); {
		case i <= 0:
			return plan, nil
		case n == 0:
			return planNear(d, methods[i-1].Name, plan.Rounds())
		default:
			return planOf(methods[i-1].Name, n)
		}
	}
	rounds.OnChanged = func(string) {
		if plan, err := suggest(); err != nil {
			preview.SetToned(kit.Sentence(err.Error()), kit.Caution)
		} else {
			preview.SetToned(kit.Sentence(describePlan(plan)), kit.Accent)
		}
	}
	rounds.OnChanged("")
	kit.Show(s.win, kit.Spec{
		Title: "A plan for " + count(players, "player"), Width: 620,
		Content: kit.Down(kit.NumberField("Rounds", rounds, "Leave it blank to have the number suggested too."),
			kit.Field("Method", style), kit.Field("Plan", kit.AtLeast(0, 44, preview))),
		Actions: []kit.Action{{Label: "Use this plan", Run: func() error {
			plan, err := suggest()
			if err != nil {
				return err
			}
			return s.changePlan("Use the suggested plan", func(model.Plan) model.Plan { return plan })
		}}},
	})
}

func planOf(method model.MethodName, rounds int) (model.Plan, error) {
	return pairing.ParsePlan(fmt.Sprint(method, " ", rounds))
}

// planNear returns a plan of one method, of the length nearest to rounds that suits it and the field.
func planNear(d *model.Division, method model.MethodName, rounds int) (model.Plan, error) {
	for off := range 2 * rounds {
		for _, n := range [...]int{rounds + off, rounds - off} {
			if plan, err := planOf(method, n); err == nil && len(pairing.PlanWarnings(d, plan)) == 0 {
				return plan, nil
			}
		}
	}
	return planOf(method, rounds)
}
