package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/pairing"
)

type newOptions struct {
	roster, name, plan, division string
	bye                          int
}

func newCommand() *cobra.Command {
	o := &newOptions{bye: model.New("").Settings.ByeMargin}
	cmd := command("new FILE --players ROSTER [--name TEXT] [--plan PLAN] [--bye MARGIN]", "Make a tournament from a roster", o.run)
	flags := cmd.Flags()
	flags.StringVar(&o.roster, "players", "", "the `ROSTER`: a CSV file, a workbook or a list of names")
	flags.StringVar(&o.name, "name", "", "the tournament's name, as `TEXT` (default: the file's)")
	flags.StringVar(&o.plan, "plan", "", "a `PLAN` such as \"swiss 1, australian 6, koth 2\" (default: one is suggested)")
	flags.Var(number{&o.bye, 0}, "bye", "the spread won with a bye, and lost with an absence")
	divisionFlag(cmd, &o.division)
	return cmd
}

func (o *newOptions) run(cmd *cobra.Command, args []string) error {
	path := args[0]
	if !hasExtension(path, store.Extension) {
		return fmt.Errorf("a tournament's file name ends in %s, and %s does not", store.Extension, filepath.Base(path))
	}
	entries, err := o.entries(cmd)
	if err != nil {
		return err
	}
	t := model.New(cmp.Or(o.name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))))
	t.Settings.ByeMargin, t.Settings.AbsentMargin = o.bye, o.bye
	if _, err := exchange.MergeRoster(t, 0, entries); err != nil {
		return fmt.Errorf("%s: %w", filepath.Base(o.roster), err)
	}
	for _, d := range t.Divisions {
		if err := o.setPlan(cmd, d); err != nil {
			return err
		}
	}
	if err := create(path, t); err != nil {
		return err
	}
	say(cmd, "Made %s.", path)
	for _, d := range t.Divisions {
		say(cmd, "Division %s: %s; %s", d.Name, counted(len(d.Players), "player"), d.Plan)
	}
	return nil
}

// entries reads the roster. With --division it keeps that division's players and
// those who are in none.
func (o *newOptions) entries(cmd *cobra.Command) ([]exchange.Entry, error) {
	if o.roster == "" {
		return nil, errors.New("a new tournament needs its players: add --players ROSTER")
	}
	roster, err := exchange.ReadRoster(o.roster)
	if err != nil {
		return nil, err
	}
	entries, warnings := roster.Entries()
	warn(cmd, warnings...)
	where := ""
	if o.division != "" {
		where = " in division " + o.division
		for i := range entries {
			entries[i].Division = cmp.Or(entries[i].Division, o.division)
		}
		entries = slices.DeleteFunc(entries, func(e exchange.Entry) bool { return model.NameKey(e.Division) != model.NameKey(o.division) })
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s has no players%s", filepath.Base(o.roster), where)
	}
	return entries, nil
}

func (o *newOptions) setPlan(cmd *cobra.Command, d *model.Division) (err error) {
	plan := pairing.Suggest(len(d.Seeded()), 0)
	if cmd.Flags().Changed("plan") {
		if plan, err = pairing.ParsePlan(o.plan); err != nil {
			return err
		}
	}
	if err := pairing.SetPlan(d, plan); err != nil {
		return err
	}
	warn(cmd, inDivision(d, pairing.PlanWarnings(d, plan))...)
	return nil
}

// inDivision says which division the warnings are about, if there are several.
func inDivision(d *model.Division, warnings []string) []string {
	if len(d.Event().Divisions) == 1 {
		return warnings
	}
	placed := make([]string, len(warnings))
	for i, warning := range warnings {
		placed[i] = "division " + d.Name + ": " + warning
	}
	return placed
}
