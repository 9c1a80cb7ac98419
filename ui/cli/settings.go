package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/listings"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
)

func settingsCommand() *cobra.Command {
	var as choice[format]
	const usage = "settings FILE [KEY=VALUE...]"
	cmd := command(usage, "List the settings, or change some in one step", func(cmd *cobra.Command, args []string) error {
		given, err := parseSettings(args[1:])
		if err != nil {
			return err
		}
		var t *model.Tournament
		var before setup.Values
		if len(given) == 0 {
			t, err = read(cmd, args[0])
		} else {
			t, err = save(cmd, args[0], func(seen *model.Tournament) (director.Change, error) {
				before = setup.ValuesOf(seen)
				return setup.Set(given), nil
			})
		}
		if bad, ok := errors.AsType[*setup.ValueError](err); ok {
			return fmt.Errorf("%s: %w", bad.Setting.Key, bad.Problem)
		} else if err != nil {
			return err
		}
		if _, asked := given["entry-limit"]; asked && booking.Room(t) < 0 {
			warn(cmd, "nobody loses their place, so the event has "+reports.PlacesLine(t, false))
		}
		var rows [][]string
		for _, s := range setup.Settings() {
			if _, asked := given[s.Key]; before == nil || asked || s.Get(t) != before[s.Key] {
				rows = append(rows, []string{string(s.Key), s.Get(t)})
			}
		}
		return as.value.write(cmd.OutOrStdout(), listings.OfText(rows, "key", "value"))
	})
	cmd.Long = cmd.Short + ". The keys are:\n"
	for _, s := range setup.Settings() {
		cmd.Long += fmt.Sprintf("\n  %-17s %s", s.Key, words.Join(". ", s.Label, strings.Join(choicesOf(s), "|"), s.Help))
	}
	formatFlag(cmd, &as)
	return cmd
}

func parseSettings(args []string) (setup.Values, error) {
	values := setup.Values{}
	for _, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		key := setup.Key(strings.ToLower(strings.TrimSpace(name)))
		switch _, twice := values[key]; {
		case !ok:
			return nil, fmt.Errorf("write “%s” as KEY=VALUE, with quotes round anything with a space in it", arg)
		case len(setup.Named(key)) == 0:
			return nil, fmt.Errorf("there is no setting “%s”: wallchart settings --help lists them", name)
		case twice:
			return nil, fmt.Errorf("%s is given twice", key)
		}
		values[key] = value
	}
	return values, nil
}

func choicesOf(s setup.Setting) (values []string) {
	if s.Type == setup.YesOrNo {
		return []string{setup.Yes, setup.No}
	}
	for _, c := range s.Choices {
		values = append(values, c.Value)
	}
	return values
}

// settingFlag adds a flag that is named for a setting, and puts what it is given in values.
// A blank counts as not given.
func settingFlag(cmd *cobra.Command, values setup.Values, key setup.Key, usage string) {
	setting := setup.Named(key)[0]
	usage = words.Join(": ", usage, words.List(choicesOf(setting), "or"))
	cmd.Flags().Func(string(key), usage, func(value string) error {
		trial, err := setup.With(model.New(""), setup.Values{key: value})
		if setting.Get(trial) != "" {
			values[key] = setting.Get(trial)
		}
		return err
	})
}

// associationFlags say who rates an event.
func associationFlags(cmd *cobra.Command, values setup.Values) {
	settingFlag(cmd, values, "association", "the `NAME` of a preset for the rating system, paper and bye margin")
	settingFlag(cmd, values, "director-id", "the association's `ID` for the director")
	settingFlag(cmd, values, "tournament-id", "the association's `ID` for the event")
}

// renewPreset has --association fill in its preset even where t already has that association.
func renewPreset(t *model.Tournament, values setup.Values) {
	if values["association"] != "" {
		t.Sanction.Association = ""
	}
}
