package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/director/setup"
)

type newOptions struct {
	roster, like, name, plan, division string
	bye                                int
	settings                           setup.Values
}

func newCommand() *cobra.Command {
	o := &newOptions{bye: model.New("").Settings.ByeMargin, settings: setup.Values{}}
	const usage = "new FILE --players ROSTER [--kind KIND] [--name TEXT] [--plan PLAN] [--bye MARGIN]"
	cmd := command(usage, "Make a tournament from a roster", o.run)
	flags := cmd.Flags()
	flags.StringVar(&o.roster, "players", "", "the `ROSTER`: a CSV file, a workbook, a list of names or a tournament")
	flags.StringVar(&o.like, "like", "", "an earlier `EVENT` whose settings, plans, prizes and players to take")
	flags.StringVar(&o.name, "name", "", "the tournament's name, as `TEXT` (default: the file's)")
	flags.StringVar(&o.plan, "plan", "", "a `PLAN` such as \"swiss 1, australian 6, koth 2\" (default: one is suggested)")
	flags.Var(number{&o.bye, 0}, "bye", "the spread won with a bye, and lost with an absence")
	divisionFlag(cmd, &o.division)
	settingFlag(cmd, o.settings, "kind", "the `KIND` of event, whose usual settings it takes")
	associationFlags(cmd, o.settings)
	return cmd
}

func (o *newOptions) run(cmd *cobra.Command, args []string) error {
	path := args[0]
	if !hasExtension(path, store.Extension) {
		return fmt.Errorf("a tournament's file name ends in %s, and %s does not", store.Extension, filepath.Base(path))
	}
	t, err := o.build(cmd, cmp.Or(o.name, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))))
	if err != nil {
		return err
	}
	if err := setup.JoinClub(t, clubfolder.New(filepath.Dir(path))); err != nil {
		return err
	}
	if cmd.Flags().Changed("bye") {
		setup.SetByeMargin(t, o.bye)
	}
	for _, d := range t.Divisions {
		// No command sets a plan later, so a division still short of players gets one too.
		if len(d.Plan) == 0 {
			d.Plan = planning.Suggest(len(d.Seeded()), 0)
		}
	}
	warn(cmd, setup.PlanDoubts(t)...)
	if err := create(path, t); err != nil {
		return err
	}
	say(cmd, "Made %s.", path)
	for _, d := range t.Divisions {
		say(cmd, "Division %s: %s; %s", d.Name, words.Count(len(d.Players), "player"), d.Plan)
	}
	sayPlaces(cmd, t)
	return nil
}

func (o *newOptions) build(cmd *cobra.Command, name string) (t *model.Tournament, err error) {
	event := setup.NewEvent{Name: name, Now: time.Now(), Settings: o.settings}
	if cmd.Flags().Changed("plan") {
		if event.Plan, err = planning.Parse(o.plan); err != nil {
			return nil, err
		}
	}
	if o.like != "" {
		return o.buildLike(cmd, event)
	} else if o.roster == "" {
		return nil, errors.New("a new tournament needs its players: add --players ROSTER")
	}
	if event.Entries, err = o.entries(cmd, model.New(name)); err != nil {
		return nil, err
	}
	for _, kind := range setup.Kinds() {
		if len(event.Plan) == 0 && o.settings["kind"] == string(kind.Name) {
			event.Hours = kind.Hours
		}
	}
	if t, err = event.Build(); err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(o.roster), err)
	}
	return t, nil
}

func (o *newOptions) buildLike(cmd *cobra.Command, event setup.NewEvent) (*model.Tournament, error) {
	earlier, err := read(cmd, o.like)
	if err == nil {
		err = keepDivision(earlier, o.division)
	}
	if err == nil && o.roster != "" {
		event.Entries, err = o.entries(cmd, earlier)
	}
	if err != nil {
		return nil, err
	}
	renewPreset(earlier, o.settings)
	return event.BuildLike(earlier)
}

// entries reads the roster of an event that starts from base. With --division it keeps
// that division's players and those who are in none.
func (o *newOptions) entries(cmd *cobra.Command, base *model.Tournament) ([]entrants.Entry, error) {
	roster, err := rosterfile.Read(o.roster)
	if err != nil {
		return nil, err
	}
	t, err := setup.With(base, o.settings)
	if err != nil {
		return nil, err
	}
	entries, warnings := roster.Entries()
	// Schools and teams are ranked by name, so their spellings must agree, and a form may have been sent twice.
	if t.Settings.Schools || t.Settings.TeamMatches || intake.IsForm(entries) {
		entries, warnings = review(cmd, t, roster, true), nil
	}
	warn(cmd, warnings...)
	where := ""
	if o.division != "" {
		where = " in division " + o.division
		for i := range entries {
			entries[i].Division = cmp.Or(entries[i].Division, o.division)
		}
		entries = slices.DeleteFunc(entries, func(e entrants.Entry) bool { return model.NameKey(e.Division) != model.NameKey(o.division) })
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("%s has no players%s", filepath.Base(o.roster), where)
	}
	return entries, nil
}
