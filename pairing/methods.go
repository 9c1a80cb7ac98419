// Package pairing turns a division into a proposal for its next games, each with its reason, the
// same on every machine. Each method has a file of its own, and is listed in methods.go.
package pairing

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/draw"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/schedule"
	"wallchart/pairing/option"
)

// methods are in the order in which to offer them. The list is filled by init because the methods refer to it.
var methods []MethodInfo

func init() {
	methods = []MethodInfo{
		roundRobin, kingOfTheHill, australian, swiss, contenders, progressive, random,
		teamRoundRobin, teamMatches, knockout, final, manual, dropIn,
	}
}

// MethodInfo is a pairing method: how it is described to the director, and how it pairs.
type MethodInfo struct {
	Name           model.MethodName
	Title, Summary string
	Options        []option.Option
	// Scheduled marks a method that fixes several rounds at once.
	Scheduled bool
	// Grouped marks a method that plays, and places, in groups.
	Grouped bool
	// Playoff marks a method whose players qualify for it, and which settles their places.
	Playoff bool
	// ByTeams marks a method that needs a team for every player.
	ByTeams bool

	// A method has either a rule, to pair one round from the standings, or pair,
	// which makes the games of one round or of a whole fixed schedule. The rest is optional.
	rule draw.Rule
	pair func(*input.Input) ([]model.Round, error)
	// checkOptions refuses options that contradict each other.
	checkOptions func(option.Values) error
	// check says what the director should know about a stage, or why it cannot work.
	check func(Stage) (warnings []string, err error)
	// roundsRead returns the rounds whose results round n is paired from, if not those of the standings.
	roundsRead func(d *model.Division, n int, o option.Values) (first, last int)
	// length, which a Playoff needs, returns how many of the rounds planned from round first it took.
	length func(d *model.Division, first, planned int) int
}

// standingsOptions returns a method's own options, followed by those of every method that pairs from the standings.
func standingsOptions(own ...option.Option) []option.Option {
	return append(own, option.Lag, option.NoRematch, option.Apart, option.Gibson, option.Bye, option.Opening)
}

// Methods lists the methods in the order in which to offer them.
func Methods() []MethodInfo { return slices.Clone(methods) }

// Info returns the method with a name. One that is unknown has only that name, which is also its title.
func Info(name model.MethodName) MethodInfo {
	for i := range methods {
		if methods[i].Name == name {
			return methods[i]
		}
	}
	return MethodInfo{Name: name, Title: string(name)}
}

// Title returns a method's name in a director's words, or name itself if unknown.
func Title(name model.MethodName) string { return Info(name).Title }

func (m MethodInfo) takes(wanted option.Option) bool {
	return slices.ContainsFunc(m.Options, func(o option.Option) bool { return o.Name == wanted.Name })
}

// ParseMethod reads a method, such as "australian lookahead apart", and returns it in the standard spelling.
func ParseMethod(text string) (model.Method, error) {
	m, _, err := readMethod(text)
	return m, err
}

// OptionsOf returns the options written in a method, or none if they cannot be read.
func OptionsOf(m model.Method) option.Values {
	_, values, _ := readMethod(m.String())
	return values
}

func readMethod(text string) (model.Method, option.Values, error) {
	fields := strings.Fields(strings.ToLower(text))
	if len(fields) == 0 {
		return model.Method{}, nil, errors.New("name a pairing method: " + methodNames())
	}
	m, values := Info(model.MethodName(fields[0])), option.Values{}
	if m.pair == nil && m.rule.Pair == nil {
		return model.Method{}, nil, fmt.Errorf("“%s” is not a pairing method: choose %s", fields[0], methodNames())
	}
	for _, word := range fields[1:] {
		if err := values.Read(m.Name, m.Options, word); err != nil {
			return model.Method{}, nil, err
		}
	}
	if m.checkOptions != nil {
		if err := m.checkOptions(values); err != nil {
			return model.Method{}, nil, err
		}
	}
	return model.Method{Name: m.Name, Options: values.Write(m.Options)}, values, nil
}

func methodNames() string {
	var names []string
	for _, m := range methods {
		names = append(names, string(m.Name))
	}
	return words.List(names, "or")
}

// Describe returns a method and its options in a director's words.
func Describe(m model.Method) string {
	var parts []string
	info, values := Info(m.Name), OptionsOf(m)
	for _, o := range info.Options {
		if values.Has(o) {
			// A value that names a method is shown by its title, and any other as it is.
			parts = append(parts, words.Join(": ", o.Title, Title(model.MethodName(values.Choice(o)))))
		}
	}
	if parts == nil {
		return info.Title
	}
	return fmt.Sprintf("%s (%s)", info.Title, strings.Join(parts, "; "))
}

// Stage is a stage of a plan, for its method to check before it is paired.
type Stage struct {
	// Div and Players are nil where the field is not known yet.
	Div         *model.Division
	Players     []*model.Player
	Method      MethodInfo
	Options     option.Values
	First, Last int
	EndsPlan    bool
}

func (s Stage) rounds() int { return s.Last - s.First + 1 }

// Check says what the director should know about the stage, or why it cannot work.
// The warnings mean nothing until the field is known.
func (s Stage) Check() (warnings []string, err error) {
	if s.Method.check != nil {
		warnings, err = s.Method.check(s)
	}
	if s.Options.OpensInGroups(1) && s.First > option.OpeningRounds {
		warnings = append(warnings, "an opening in groups is for rounds 1 to 3, so does nothing here")
	}
	return warnings, err
}

// cycleWarnings warns if the stage is not a whole number of cycles. who is the field, such as "8 players".
func (s Stage) cycleWarnings(who string, length int) []string {
	switch rounds := s.rounds(); {
	case rounds < length:
		return []string{fmt.Sprintf("%s need %d rounds, not %d, so some will not meet", who, length, rounds)}
	case rounds%length != 0:
		return []string{fmt.Sprintf("%s take %d rounds to meet once, so some will meet more often than others", who, length)}
	}
	return nil
}

// checkRepeats warns if a method that avoids repeats will, or may, be forced into them.
func checkRepeats(s Stage) (warnings []string, err error) {
	n, since, cycle := len(s.Players), s.Options.Number(option.Since), schedule.CycleLength(len(s.Players))
	enough := cycle * (s.Options.Number(option.Repeats) + 1)
	couldLookAhead := s.Method.takes(option.Lookahead) && !s.Options.Has(option.Lookahead)
	switch counted := s.Last - since + 1; {
	case counted > enough:
		last := since + enough - 1
		warnings = []string{fmt.Sprintf("%d players run out of opponents after round %d, so there will be repeats", n, last)}
	case couldLookAhead && n > 4 && s.Last > s.First && counted-enough+cycle > n/2:
		warnings = append(warnings, fmt.Sprintf(
			"%d players may be cornered into a repeat over so many rounds, which looking ahead would avoid", n))
	}
	return warnings, nil
}
