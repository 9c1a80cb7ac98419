package pairing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
)

// OptionValue is an option with what it is set to, for a form to show and
// change. Its zero values leave the option out.
type OptionValue struct {
	OptionInfo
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
	values := optionValues(m)
	for i := range values {
		if values[i].Name == byeOption.Name && d.Phantom {
			values[i].Default = phantomBye
		}
	}
	return values
}

func optionValues(m model.Method) []OptionValue {
	_, written, _ := readMethod(m.String())
	var values []OptionValue
	for _, option := range Info(m.Name).Options {
		v := OptionValue{OptionInfo: option}
		switch {
		case !written.has(option):
		case option.Kind == Switch:
			v.On = true
		case option.Kind == Choice:
			v.Chosen = written.choice(option)
		default:
			v.Numbers = written.series(option)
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
	return ParseMethod(text)
}

// Text returns the value as it is typed. It is empty for a Switch, or an option left out.
func (v OptionValue) Text() string {
	numbers := make([]string, len(v.Numbers))
	for i, n := range v.Numbers {
		numbers[i] = strconv.Itoa(n)
	}
	return v.Chosen + strings.Join(numbers, "/")
}

// SetText sets a Number or a Series to what was typed. Nothing, or the word that
// is its default, leaves it out.
func (v *OptionValue) SetText(text string) error {
	numbers, ok := v.readNumbers(text)
	if text = strings.TrimSpace(text); !ok && text != "" && !strings.EqualFold(text, v.Default) {
		return fmt.Errorf("“%s” needs %s, such as %s", v.Title, v.needs(), v.example())
	}
	v.Numbers = numbers
	return nil
}

// ChoiceTitles returns the Choices in a director's words.
func (o OptionInfo) ChoiceTitles() []string {
	titles := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		titles[i] = Title(model.MethodName(choice))
	}
	return titles
}

// Describe returns a method and its options in a director's words.
func Describe(m model.Method) string {
	var parts []string
	for _, v := range optionValues(m) {
		switch {
		case v.On:
			parts = append(parts, v.Title)
		case v.Chosen != "":
			parts = append(parts, v.Title+": "+v.ChoiceTitles()[slices.Index(v.Choices, v.Chosen)])
		case v.Numbers != nil:
			parts = append(parts, v.Title+": "+v.Text())
		}
	}
	if parts == nil {
		return Title(m.Name)
	}
	return fmt.Sprintf("%s (%s)", Title(m.Name), strings.Join(parts, "; "))
}

func (o OptionInfo) readNumbers(text string) (numbers []int, ok bool) {
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("/, ", r) }) {
		n, err := strconv.Atoi(part)
		if err != nil || n < o.least || n > o.most || o.Kind == Number && numbers != nil {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, numbers != nil
}

func (o OptionInfo) needs() string {
	if o.Kind == Series {
		return fmt.Sprintf("one or more numbers from %d to %d", o.least, o.most)
	}
	return fmt.Sprintf("a number from %d to %d", o.least, o.most)
}

func (o OptionInfo) example() string {
	if o.Kind == Series {
		return "3/3/5"
	}
	if _, ok := o.readNumbers(o.Default); ok {
		return o.Default
	}
	return "4"
}
