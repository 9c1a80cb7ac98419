// Package option reads the options of a pairing method, such as "lag=1 apart",
// and defines those that several methods share.
package option

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// Kind is how an option is written.
type Kind int

// The kinds of option.
const (
	Switch Kind = iota // a bare word
	Number             // name=N
	Choice             // name=one of its Choices
	Series             // name=N/N/N, of any length
)

// Option describes an option to the director.
type Option struct {
	Name           string
	Title, Summary string
	Kind           Kind
	// Default is the value of an option that is left out. It is a word, such as
	// "everyone", for a Number that is then worked out from the event.
	Default string
	Choices []string
	// Least and Most bound a Number, and each number of a Series.
	Least, Most int
}

// PhantomBye is the choice of Bye that adds a phantom player to an odd field.
const PhantomBye = "phantom"

// InGroups is the choice of Opening that plays the event's first OpeningRounds in groups.
const (
	InGroups      = "groups"
	OpeningRounds = 3
)

// The options that the methods leave to the packages draw and league.
var (
	Lookahead = Option{Name: "lookahead", Title: "Look ahead",
		Summary: "Choose a draw that leaves the stage's later rounds free of repeats."}
	Repeats = Option{Name: "repeats", Title: "Repeats allowed", Kind: Number, Default: "0", Most: model.MaxRounds,
		Summary: "This many earlier meetings do not count against a pair."}
	Since = Option{Name: "since", Title: "Count meetings from round", Kind: Number, Default: "1",
		Least: 1, Most: model.MaxRounds, Summary: "Meetings before this round are forgotten."}
	Lag = Option{Name: "lag", Title: "Rounds of lag", Kind: Number, Default: "0", Most: model.MaxRounds,
		Summary: "With 1, pair from the standings a round earlier, so that nobody waits for the slowest game."}
	NoRematch = Option{Name: "no-rematch", Title: "No rematches",
		Summary: "No pair meets in two rounds running, even where repeats are allowed."}
	Apart = Option{Name: "apart", Title: "Keep teams, clubs or schools apart",
		Summary: "Players of one team or club meet only when nothing else is possible."}
	Gibson = Option{Name: "gibson", Title: "Gibson rule",
		Summary: "A leader who has clinched takes the bye, or plays someone out of the prizes."}
	Bye = Option{Name: "bye", Title: "Bye", Kind: Choice, Default: "lowest", Choices: []string{"lowest", PhantomBye},
		Summary: "Give it to the lowest-placed who has sat out least, or to whoever is paired with a phantom player."}
	Opening = Option{Name: "opening", Title: "First three rounds", Kind: Choice, Default: "standings", Choices: []string{"standings", InGroups},
		Summary: "In groups: round robins of four, one from each quarter of the seeding. Nobody waits, and the top seeds do not meet."}
	BackToBack = Option{Name: "back-to-back", Title: "Back to back",
		Summary: "In a repeated round robin, each pair plays its games in a row."}
)

// ReadNumbers reads the value of a Number or a Series, and reports whether it is valid.
func (o Option) ReadNumbers(text string) (numbers []int, ok bool) {
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("/, ", r) }) {
		n, err := strconv.Atoi(part)
		if err != nil || n < o.Least || n > o.Most || o.Kind == Number && numbers != nil {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, numbers != nil
}

// Expects says what a Number or a Series accepts, with an example, for an error message.
func (o Option) Expects() (what, example string) {
	bounds := fmt.Sprintf("from %d to %d", o.Least, o.Most)
	if o.Kind == Series {
		return "one or more numbers " + bounds, "3/3/5"
	}
	if _, ok := o.ReadNumbers(o.Default); ok {
		return "a number " + bounds, o.Default
	}
	return "a number " + bounds, "4"
}

// WriteNumbers returns the standard spelling of a Number or a Series, such as "3/3/5".
func WriteNumbers(numbers []int) string { return strings.ReplaceAll(words.Numbers(numbers), ", ", "/") }

// Values are the options that were written, by name. A Switch has the value "".
type Values map[string]string

// Has reports whether an option was written.
func (v Values) Has(o Option) bool {
	_, ok := v[o.Name]
	return ok
}

// Choice returns an option's value as text, or its default.
func (v Values) Choice(o Option) string {
	if v.Has(o) {
		return v[o.Name]
	}
	return o.Default
}

// OpensInGroups reports whether a round is one of an opening in groups.
func (v Values) OpensInGroups(round int) bool {
	return round <= OpeningRounds && v.Choice(Opening) == InGroups
}

// Number returns the value of a Number. It is 0 where the default is worked out from the event.
func (v Values) Number(o Option) int {
	n, _ := strconv.Atoi(v.Choice(o))
	return n
}

// Series returns the numbers of a Series, or the one of a Number.
func (v Values) Series(o Option) []int {
	numbers, _ := o.ReadNumbers(v.Choice(o)) // checked when it was read
	return numbers
}

// Read adds one word, such as "lag=1", if it is one of the options that the method offers.
func (v Values) Read(method model.MethodName, offered []Option, word string) error {
	name, value, hasValue := strings.Cut(word, "=")
	i := slices.IndexFunc(offered, func(o Option) bool { return o.Name == name })
	if i < 0 {
		return unknownOption(method, offered, word)
	}
	switch o := offered[i]; {
	case v.Has(o):
		return fmt.Errorf("the option %s is given twice", name)
	case o.Kind == Switch && hasValue:
		return fmt.Errorf("the option %s takes no value: write just “%s”", name, name)
	case o.Kind == Choice && !slices.Contains(o.Choices, value):
		return fmt.Errorf("“%s” is not a choice: %s can be %s", word, name, words.List(o.Choices, "or"))
	case o.Kind == Number || o.Kind == Series:
		numbers, ok := o.ReadNumbers(value)
		if !ok {
			what, example := o.Expects()
			return fmt.Errorf("“%s” needs %s, as in %s=%s", word, what, name, example)
		}
		value = WriteNumbers(numbers)
	}
	v[name] = value
	return nil
}

func unknownOption(method model.MethodName, offered []Option, word string) error {
	var names []string
	for _, o := range offered {
		names = append(names, o.Name)
	}
	if names == nil {
		return fmt.Errorf("“%s” is not an option of %s, which has none", word, method)
	}
	return fmt.Errorf("“%s” is not an option of %s, which takes %s", word, method, words.List(names, "and"))
}

// Write returns the values in their standard spelling, in the order of the options offered.
func (v Values) Write(offered []Option) model.MethodOptions {
	var written []string
	for _, o := range offered {
		if v.Has(o) {
			written = append(written, strings.TrimSuffix(o.Name+"="+v[o.Name], "="))
		}
	}
	return model.MethodOptions(strings.Join(written, " "))
}
