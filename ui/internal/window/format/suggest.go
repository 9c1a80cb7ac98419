package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// suggestion is the form that offers a plan.
type suggestion struct {
	// scopes are the division in view, and then every division that has yet to begin.
	scopes         [2][]*model.Division
	scope, style   *kit.Select
	rounds, bestOf *kit.Entry
	bestOfRow      fyne.CanvasObject
	preview        *kit.Text
	dialog         *kit.Dialog
}

// Suggest offers a plan for the field, in this division or in all.
func (s *Screen) Suggest() {
	d := s.Division()
	s.Show()
	if len(d.Rounds) > 0 {
		kit.Tell(s.Window(), "Play has begun",
			"A plan is suggested before round 1. The stages still to come can be edited, and more added.")
		return
	}
	waiting := slices.DeleteFunc(slices.Clone(s.Event().Divisions), func(d *model.Division) bool { return len(d.Rounds) > 0 || len(d.Seeded()) < 2 })
	f := &suggestion{
		scopes: [2][]*model.Division{{d}, waiting}, bestOf: kit.NewEntry("1", ""),
		rounds:  kit.NewNumberEntry(cmp.Or(director.MainRounds(d), s.Event().Settings.RoundsWanted), ""),
		preview: kit.NewText("", kit.Style{Fit: kit.Wrap, Bold: true, Tone: kit.Accent}),
	}
	styles := kit.Titles(pairing.Methods(), func(m pairing.MethodInfo) string { return m.Title + " throughout" })
	f.style = kit.NewSelect(append([]string{"Whatever suits the field"}, styles...), 0, func(int) { f.restyle() })
	f.scope = kit.NewSelect([]string{kit.Clip(parts.DivisionTitle(d)), "All divisions"}, 0, func(int) { f.show() })
	f.rounds.OnChanged, f.bestOf.OnChanged = func(string) { f.show() }, func(string) { f.restyle() }
	f.bestOfRow = kit.NumberField("Best of", f.bestOf, "The games in each match. 1/3/5 gives each level its own.")
	scopeRow := kit.Field("For", f.scope)
	kit.SetVisible(scopeRow, len(waiting) > 1)
	f.restyle()
	use := func() (director.Change, error) {
		plans, err := f.plans()
		if err != nil {
			return director.Change{}, err
		}
		return director.UsePlans(f.divisions(), plans), nil
	}
	f.dialog = parts.Form{Title: "A plan for " + words.Count(len(d.Seeded()), "player"), Button: "Use this plan", Width: 620, Change: use}.Show(s,
		kit.NumberField("Rounds", f.rounds, "Leave it blank to have the number suggested too."),
		kit.Field("Method", f.style), f.bestOfRow, scopeRow, kit.Field("Plan", kit.AtLeast(0, 44, f.preview)))
}

func (f *suggestion) divisions() []*model.Division { return f.scopes[f.scope.SelectedIndex()] }

func (f *suggestion) method() (method model.Method) {
	if i := f.style.SelectedIndex(); i > 0 {
		method.Name = pairing.Methods()[i-1].Name
	}
	return method
}

// restyle leaves the length of a knock-out to follow from the field and its matches.
func (f *suggestion) restyle() {
	isKnockout := f.method().Name != "" && pairing.Qualifiers(f.method()) > 2
	if kit.SetVisible(f.bestOfRow, isKnockout); isKnockout {
		f.rounds.Replace("")
	}
	f.show()
}

func (f *suggestion) plans() (plans []model.Plan, err error) {
	method := f.method()
	rounds, err := parts.RoundsIn(f.rounds)
	if games := strings.Join(strings.Fields(f.bestOf.Text), ""); err == nil && f.bestOfRow.Visible() && games != "" {
		method, err = pairing.ParseMethod(fmt.Sprint(method.Name, " best-of=", games))
	}
	for _, d := range f.divisions() {
		if len(d.Seeded()) < 2 {
			err = errors.New("add at least two players first")
		}
		if err != nil {
			return nil, err
		}
		var plan model.Plan
		plan, err = director.SuggestPlan(d, method, rounds)
		plans = append(plans, plan)
	}
	return plans, err
}

func (f *suggestion) show() {
	if plans, err := f.plans(); err != nil {
		f.preview.SetToned(kit.Sentence(err.Error()), kit.Caution)
	} else {
		lines := kit.Titles(plans, func(plan model.Plan) string { return kit.Sentence(parts.DescribePlan(plan)) })
		for i := 0; len(plans) > 1 && i < len(plans); i++ {
			lines[i] = parts.DivisionTitle(f.divisions()[i]) + ": " + lines[i]
		}
		const most = 6
		f.preview.SetToned(words.Join("\n", strings.Join(lines[:min(len(lines), most)], "\n"), words.When(len(lines) > most, "And so on.")), kit.Accent)
	}
	if f.dialog != nil {
		f.dialog.Refit()
	}
}
