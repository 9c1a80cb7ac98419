package pairing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// OptionKind is how an option is written.
type OptionKind int

// The kinds: a Switch is a bare word, a Number is name=N, a Choice is
// name=one of its Choices, and a Series is name=N/N/N, of any length.
const (
	Switch OptionKind = iota
	Number
	Choice
	Series
)

// OptionInfo describes an option to the director.
type OptionInfo struct {
	Name           string
	Title, Summary string
	Kind           OptionKind
	// Default is the value of an option that is left out. It is a word, such as
	// "everyone", for a Number that is then worked out from the event.
	Default string
	Choices []string

	least, most int
}

const (
	phantomBye = "phantom"
	othersRest = "rest"
)

var (
	lookaheadOption = OptionInfo{Name: "lookahead", Title: "Look ahead",
		Summary: "Choose a draw that leaves the stage's later rounds free of repeats."}
	repeatsOption = OptionInfo{Name: "repeats", Title: "Repeats allowed", Kind: Number, Default: "0", most: model.MaxRounds,
		Summary: "This many earlier meetings do not count against a pair."}
	sinceOption = OptionInfo{Name: "since", Title: "Count meetings from round", Kind: Number, Default: "1", least: 1, most: model.MaxRounds,
		Summary: "Meetings before this round are forgotten."}
	lagOption = OptionInfo{Name: "lag", Title: "Rounds of lag", Kind: Number, Default: "0", most: model.MaxRounds,
		Summary: "With 1, pair from the standings a round earlier, so that nobody waits for the slowest game."}
	noRematchOption = OptionInfo{Name: "no-rematch", Title: "No rematches",
		Summary: "No pair meets in two rounds running, even where repeats are allowed."}
	apartOption = OptionInfo{Name: "apart", Title: "Keep teams, clubs or schools apart",
		Summary: "Players of one team or club meet only when nothing else is possible."}
	gibsonOption = OptionInfo{Name: "gibson", Title: "Gibson rule",
		Summary: "A leader who has clinched takes the bye, or plays someone out of the prizes."}
	byeOption = OptionInfo{Name: "bye", Title: "Bye", Kind: Choice, Default: "lowest", Choices: []string{"lowest", phantomBye},
		Summary: "Give it to the lowest-placed who has sat out least, or to whoever is paired with a phantom player."}
	backToBackOption = OptionInfo{Name: "back-to-back", Title: "Back to back",
		Summary: "In a repeated round robin, each pair plays its games in a row."}
	groupOption = OptionInfo{Name: "group", Title: "Group size", Kind: Number, Default: "4", least: 2, most: model.MaxRounds,
		Summary: "The number of players in a group."}
	moveOption = OptionInfo{Name: "move", Title: "Players up and down", Kind: Number, Default: "2", most: model.MaxRounds,
		Summary: "How many of each group go up, and how many down, after a segment: at most half a group."}
	othersOption = OptionInfo{Name: "others", Title: "The other players", Kind: Choice, Default: othersRest,
		Choices: []string{othersRest, string(koth), string(australian), string(swiss)},
		Summary: "They rest while the matches are played, or play on by another method."}
)

// options are the values that were written, by name. A Switch has the value "".
type options map[string]string

func (o options) has(option OptionInfo) bool {
	_, ok := o[option.Name]
	return ok
}

func (o options) choice(option OptionInfo) string {
	if o.has(option) {
		return o[option.Name]
	}
	return option.Default
}

func (o options) number(option OptionInfo) int {
	n, _ := strconv.Atoi(o.choice(option)) // 0 for a default that is worked out
	return n
}

func (o options) series(option OptionInfo) []int {
	numbers, _ := option.readNumbers(o.choice(option)) // checked when it was read
	return numbers
}

// ParseMethod reads a method and its options, such as "australian lookahead
// apart". The options come back in one fixed order and spelling.
func ParseMethod(text string) (model.Method, error) {
	m, _, err := readMethod(text)
	return m, err
}

func readMethod(text string) (model.Method, options, error) {
	fields := strings.Fields(strings.ToLower(text))
	if len(fields) == 0 {
		return model.Method{}, nil, errors.New("name a pairing method: " + methodChoices())
	}
	m, ok := methodNamed(model.MethodName(fields[0]))
	if !ok {
		return model.Method{}, nil, fmt.Errorf("“%s” is not a pairing method: choose %s", fields[0], methodChoices())
	}
	values := options{}
	for _, word := range fields[1:] {
		if err := values.read(m.MethodInfo, word); err != nil {
			return model.Method{}, nil, err
		}
	}
	if group, move := values.number(groupOption), values.number(moveOption); values.has(moveOption) && 2*move > group {
		return model.Method{}, nil, fmt.Errorf("move=%d is more than half a group of %d", move, group)
	}
	var written []string
	for _, option := range m.Options {
		if values.has(option) {
			written = append(written, strings.TrimSuffix(option.Name+"="+values[option.Name], "="))
		}
	}
	return model.Method{Name: m.Name, Options: model.MethodOptions(strings.Join(written, " "))}, values, nil
}

func (o options) read(m MethodInfo, word string) error {
	name, value, hasValue := strings.Cut(word, "=")
	i := slices.IndexFunc(m.Options, func(option OptionInfo) bool { return option.Name == name })
	if i < 0 {
		return unknownOption(m, word)
	}
	option := m.Options[i]
	if o.has(option) {
		return fmt.Errorf("the option %s is given twice", name)
	}
	switch option.Kind {
	case Switch:
		if hasValue {
			return fmt.Errorf("the option %s takes no value: write just “%s”", name, name)
		}
	case Number, Series:
		numbers, ok := option.readNumbers(value)
		if !ok {
			return fmt.Errorf("“%s” needs %s, as in %s=%s", word, option.needs(), name, option.example())
		}
		value = OptionValue{Numbers: numbers}.Text()
	case Choice:
		if !slices.Contains(option.Choices, value) {
			return fmt.Errorf("“%s” is not a choice: %s can be %s", word, name, words.List(option.Choices, "or"))
		}
	}
	o[name] = value
	return nil
}

func unknownOption(m MethodInfo, word string) error {
	var names []string
	for _, option := range m.Options {
		names = append(names, option.Name)
	}
	if names == nil {
		return fmt.Errorf("“%s” is not an option of %s, which has none", word, m.Name)
	}
	return fmt.Errorf("“%s” is not an option of %s, which takes %s", word, m.Name, words.List(names, "and"))
}

func methodChoices() string {
	var names []string
	for _, m := range methods {
		names = append(names, string(m.Name))
	}
	return words.List(names, "or")
}
