package planning

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/pairing/option"
)

// OptionValue is an option with its value, for a form to change. With no value it is left out.
type OptionValue struct {
	option.Option
	// On is the value of a Switch.
	On bool
	// Numbers are the value of a Series, or the one value of a Number.
	Numbers []int
	// Chosen is the value of a Choice.
	Chosen string
}

// OptionValues returns every option that a method takes, in the order in which
// to offer them, with its value in m and its default in the division.
func OptionValues(d *model.Division, m model.Method) []OptionValue {
	written := pairing.OptionsOf(m)
	var values []OptionValue
	for _, o := range pairing.Info(m.Name).Options {
		v := OptionValue{Option: o}
		if o.Name == option.Bye.Name && d.Phantom {
			v.Default = option.PhantomBye
		}
		switch {
		case !written.Has(o):
		case o.Kind == option.Switch:
			v.On = true
		case o.Kind == option.Choice:
			v.Chosen = written.Choice(o)
		default:
			v.Numbers = written.Series(o)
		}
		values = append(values, v)
	}
	return values
}

// MethodWith returns a method with these values, or says what is wrong with them.
func MethodWith(name model.MethodName, values []OptionValue) (model.Method, error) {
	text := string(name)
	for _, v := range values {
		if v.On {
			text += " " + v.Name
		} else if v.Text() != "" {
			text += " " + v.Name + "=" + v.Text()
		}
	}
	return pairing.ParseMethod(text)
}

// Text returns the value as it is typed. It is empty for a Switch, or an option left out.
func (v OptionValue) Text() string { return v.Chosen + option.WriteNumbers(v.Numbers) }

// SetText sets a Number or a Series to what was typed. Nothing, or its default word, leaves it out.
func (v *OptionValue) SetText(text string) error {
	numbers, ok := v.ReadNumbers(text)
	text = strings.TrimSpace(text)
	if !ok && text != "" && !strings.EqualFold(text, v.Default) {
		what, example := v.Expects()
		return fmt.Errorf("“%s” needs %s, such as %s", v.Title, what, example)
	}
	v.Numbers = numbers
	return nil
}

// ChoiceTitles returns the Choices in a director's words.
func (v OptionValue) ChoiceTitles() []string {
	titles := make([]string, len(v.Choices))
	for i, choice := range v.Choices {
		titles[i] = pairing.Title(model.MethodName(choice))
	}
	return titles
}
