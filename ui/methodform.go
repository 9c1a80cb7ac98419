package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// methodForm chooses a method and its options, each with a line of explanation.
type methodForm struct {
	head, options fyne.CanvasObject
	dialog        *kit.Dialog
	choice        *kit.Select
	summary       *kit.Text
	rows          *fyne.Container
	// phantom is set where the division's byes go to a phantom unless told otherwise.
	phantom bool
	// words give each option as the commands take it, or nothing when it is left alone.
	words []func() string
}

func newMethodForm(d *model.Division, current model.Method) *methodForm {
	methods := pairing.Methods()
	f := &methodForm{phantom: d.Phantom, summary: kit.Paragraph(""), rows: kit.Down()}
	chosen := max(0, slices.IndexFunc(methods, func(m pairing.MethodInfo) bool { return m.Name == current.Name }))
	f.choice = kit.NewSelect(kit.Titles(methods, func(m pairing.MethodInfo) string { return m.Title }), chosen, func(i int) {
		f.build(methods[i], "")
		f.dialog.Report(nil)
	})
	f.head = kit.Down(kit.Field("Method", f.choice), kit.Field("", kit.AtLeast(0, 40, f.summary)))
	f.options = container.NewVScroll(f.rows)
	f.build(methods[chosen], current.Options)
	return f
}

func optionValues(options model.MethodOptions) map[string]string {
	values := map[string]string{}
	for _, word := range strings.Fields(string(options)) {
		name, value, _ := strings.Cut(word, "=")
		values[name] = value
	}
	return values
}

func (f *methodForm) build(method pairing.MethodInfo, options model.MethodOptions) {
	f.summary.Set(method.Summary)
	f.rows.Objects, f.words = nil, nil
	values := optionValues(options)
	for _, option := range method.Options {
		value, given := values[option.Name]
		if option.Name == "bye" && f.phantom {
			option.Default = "phantom"
		}
		var control fyne.CanvasObject
		var read func() string
		switch option.Kind {
		case pairing.Switch:
			check := kit.NewCheck("", given, nil)
			control, read = check, func() string { return map[bool]string{true: option.Name}[check.Checked] }
		case pairing.Number:
			entry := kit.NewEntry(value, option.Default)
			control, read = entry, func() string { return valued(option.Name, strings.TrimSpace(entry.Text)) }
		case pairing.Choice:
			list := kit.NewSelect(option.Choices, slices.Index(option.Choices, cmp.Or(value, option.Default)), func(i int) { value = option.Choices[i] })
			control, read = list, func() string { return valued(option.Name, value) }
		}
		f.words = append(f.words, read)
		f.rows.Objects = append(f.rows.Objects, kit.Field(option.Title, kit.Across(
			container.NewCenter(kit.AtLeast(130, 0, control)), kit.Grow(kit.Hint(option.Summary)))))
	}
	f.options.Refresh()
}

func valued(name, value string) string {
	if value == "" {
		return ""
	}
	return name + "=" + value
}

func (f *methodForm) method() (model.Method, error) {
	words := []string{string(pairing.Methods()[f.choice.SelectedIndex()].Name)}
	for _, word := range f.words {
		words = append(words, word())
	}
	return pairing.ParseMethod(strings.Join(words, " "))
}

func methodInfo(name model.MethodName) pairing.MethodInfo {
	for _, m := range pairing.Methods() {
		if m.Name == name {
			return m
		}
	}
	return pairing.MethodInfo{Name: name, Title: string(name)}
}

// describeMethod returns a method and its options in a director's words.
func describeMethod(method model.Method) string {
	info, values := methodInfo(method.Name), optionValues(method.Options)
	var options []string
	for _, option := range info.Options {
		if value, given := values[option.Name]; given && value == "" {
			options = append(options, option.Title)
		} else if given {
			options = append(options, option.Title+": "+value)
		}
	}
	if len(options) == 0 {
		return info.Title
	}
	return fmt.Sprintf("%s (%s)", info.Title, strings.Join(options, "; "))
}

func describePlan(plan model.Plan) string {
	return strings.Join(kit.Titles(plan, func(s model.Stage) string {
		return pairing.Title(s.Method.Name) + " for " + count(s.Rounds, "round")
	}), ", then ")
}
