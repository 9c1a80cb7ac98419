package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/director/setup"
)

func importCommand() *cobra.Command {
	var division string
	var overrule bool
	cmd := command("import FILE ROSTER [--overrule]", "Add and update players from a roster", func(cmd *cobra.Command, args []string) error {
		roster, err := rosterfile.Read(args[1])
		if err != nil {
			return err
		}
		var merged entrants.Merged
		var before *model.Tournament
		t, err := save(cmd, args[0], func(seen *model.Tournament) (director.Change, error) {
			before = seen
			entries := review(cmd, seen, roster, overrule)
			into, err := placeTheRest(seen, entries, division)
			if len(entries) == 0 {
				err = fmt.Errorf("%s has no players", filepath.Base(args[1]))
			}
			if err != nil {
				return director.Change{}, err
			}
			return setup.AsMembers(director.ImportRoster(entries, into, &merged), seen, clubfolder.New(filepath.Dir(args[0])))
		})
		if err != nil {
			return err
		}
		say(cmd, "Added %s, updated %d, and left %d unchanged.", words.Count(merged.Added, "player"), merged.Updated, merged.Unchanged)
		sayPlaces(cmd, t)
		warn(cmd, merged.Notes...)
		warn(cmd, setup.PlanDoubts(t)...)
		for _, d := range t.Divisions {
			was := before.Division(d.ID)
			if was == nil {
				say(cmd, "New division %s: %s", d.Name, words.Join("; ", words.Count(len(d.Players), "player"), d.Plan.String()))
			} else if len(was.Rounds) > 0 {
				// Newcomers follow the others in a division that has been paired.
				for _, p := range d.Players[min(len(was.Players), len(d.Players)):] {
					tellArrival(cmd, was, d, &p)
				}
			}
		}
		return nil
	})
	cmd.Flags().StringVar(&division, "division", "", "the `NAME` of the division for newcomers whom the roster puts in none")
	cmd.Flags().BoolVar(&overrule, "overrule", false, "where you and a sign-up form have both changed something, take the form's")
	return cmd
}

// review reads a roster as the window's preview does before anything is ticked, and
// warns of what it mended and what it left.
func review(cmd *cobra.Command, t *model.Tournament, roster *rosterfile.Roster, overrule bool) []entrants.Entry {
	r := intake.New(t, roster)
	r.Choose(intake.Overrule, overrule)
	found := r.Findings()
	for _, offer := range found.Offers {
		switch {
		case offer.Topic == intake.Overrule:
			warn(cmd, offer.Text+words.When(overrule, " The file's are taken.")+words.When(!overrule, " To take the file's, add --overrule."))
		case offer.Taken:
			warn(cmd, "mended: "+offer.Text)
		default:
			warn(cmd, "left as two: "+offer.Text)
		}
	}
	warn(cmd, found.Warnings...)
	return found.Entries
}

// placeTheRest returns the division for entries that name none, where the window would ask
// or take the one in view. A division that is named is written into them, so that it holds for those who wait too.
func placeTheRest(t *model.Tournament, entries []entrants.Entry, name string) (model.DivisionID, error) {
	unplaced := intake.WithoutDivision(t, entries)
	named := func(e entrants.Entry) bool { return model.NameKey(e.Division) == model.NameKey(name) }
	switch d := t.DivisionNamed(name); {
	case d != nil || name != "" && slices.ContainsFunc(entries, named):
		d = cmp.Or(d, &model.Division{Name: name}) // only the roster has it yet
		for _, i := range unplaced {
			entries[i].Division = d.Name
		}
		return d.ID, nil
	case name == "" && len(unplaced) > 0 && (len(t.Divisions) > 1 || intake.NamesDivisions(entries)):
		e := entries[unplaced[0]]
		return 0, fmt.Errorf("line %d: %s has no division: give one in the roster, or with --division", e.Line, e.Player.Name)
	case name != "":
		_, err := chooseDivisions(t, name)
		return 0, err
	case len(t.Divisions) == 1:
		return t.Divisions[0].ID, nil
	}
	return 0, nil
}
