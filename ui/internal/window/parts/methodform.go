package parts

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/pairing/option"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// MethodForm chooses a method and its options, each with a line of explanation.
type MethodForm struct {
	Head, Options fyne.CanvasObject
	// Dialog is the one that shows the form.
	Dialog *kit.Dialog

	division *model.Division
	name     model.MethodName
	values   []planning.OptionValue
	// typed has the field of each option that is typed in.
	typed map[*planning.OptionValue]*kit.Entry
	// turnOn sets a switch or a choice, by the name of its option.
	turnOn  map[string]func(value string)
	first   int
	summary *kit.Text
	rows    *fyne.Container
}

// NewMethodForm returns a form that starts at a method, for the rounds from first on.
func NewMethodForm(d *model.Division, first int, current model.Method) *MethodForm {
	methods := pairing.Methods()
	f := &MethodForm{division: d, first: first, summary: kit.Paragraph(""), rows: kit.Down()}
	chosen := max(0, slices.IndexFunc(methods, func(m pairing.MethodInfo) bool { return m.Name == current.Name }))
	choice := kit.NewSelect(kit.Titles(methods, func(m pairing.MethodInfo) string { return m.Title }), chosen, func(i int) {
		f.build(model.Method{Name: methods[i].Name})
		f.Dialog.Report(nil)
	})
	f.Head = kit.Down(kit.Field("Method", choice), kit.Field("", kit.AtLeast(0, 40, f.summary)))
	f.Options = container.NewVScroll(f.rows)
	f.build(model.Method{Name: methods[chosen].Name, Options: current.Options})
	return f
}

func (f *MethodForm) build(method model.Method) {
	f.summary.Set(pairing.Info(method.Name).Summary)
	f.name, f.values, f.typed = method.Name, planning.OptionValues(f.division, method), map[*planning.OptionValue]*kit.Entry{}
	f.rows.Objects, f.turnOn = nil, map[string]func(string){}
	for i := range f.values {
		v := &f.values[i]
		f.rows.Objects = append(f.rows.Objects, kit.Field(v.Title, kit.Across(
			container.NewCenter(kit.AtLeast(130, 0, f.control(v))), kit.Grow(kit.Hint(v.Summary)))))
	}
	f.Options.Refresh()
}

func (f *MethodForm) control(v *planning.OptionValue) fyne.CanvasObject {
	switch v.Kind {
	case option.Switch:
		check := kit.NewCheck("", v.On, func(on bool) { v.On = on })
		f.turnOn[v.Name] = func(string) { check.SetChecked(true) }
		return check
	case option.Choice:
		choice := kit.NewSelect(v.ChoiceTitles(), slices.Index(v.Choices, cmp.Or(v.Chosen, v.Default)),
			func(i int) { v.Chosen = v.Choices[i] })
		f.turnOn[v.Name] = func(value string) { choice.SetSelectedIndex(slices.Index(v.Choices, value)) }
		return choice
	default:
		f.typed[v] = kit.NewEntry(v.Text(), v.Default)
		f.typed[v].OnChanged = func(text string) {
			was := *v
			if v.SetText(text) != nil {
				return
			}
			for name, value := range director.TurnedOnWith(f.division, f.first, was, *v) {
				f.turnOn[name](value)
			}
		}
		return f.typed[v]
	}
}

// Method returns the method as the form now has it.
func (f *MethodForm) Method() (model.Method, error) {
	for v, entry := range f.typed {
		if err := v.SetText(entry.Text); err != nil {
			return model.Method{}, err
		}
	}
	return planning.MethodWith(f.name, f.values)
}
