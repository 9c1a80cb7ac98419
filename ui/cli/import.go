package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/intake"
)

func importCommand() *cobra.Command {
	var division string
	cmd := command("import FILE ROSTER", "Add and update players from a roster", func(cmd *cobra.Command, args []string) error {
		roster, err := exchange.ReadRoster(args[1])
		if err != nil {
			return err
		}
		var merged exchange.Merged
		_, err = save(cmd, args[0], func(seen *model.Tournament) (change director.Change, err error) {
			entries := review(cmd, seen, roster)
			into, err := divisionForTheRest(seen, entries, division)
			if len(entries) == 0 {
				err = fmt.Errorf("%s has no players", filepath.Base(args[1]))
			}
			return director.ImportRoster(entries, into, &merged), err
		})
		if err == nil {
			say(cmd, "Added %s, updated %d, and left %d unchanged.", words.Count(merged.Added, "player"), merged.Updated, merged.Unchanged)
		}
		return err
	})
	cmd.Flags().StringVar(&division, "division", "", "the `NAME` of the division for newcomers whom the roster puts in none")
	return cmd
}

// review reads a roster as the window's preview does before anything is ticked, and
// warns of what it mended and what it left.
func review(cmd *cobra.Command, t *model.Tournament, roster *exchange.Roster) []exchange.Entry {
	found := intake.New(t, roster).Findings()
	for _, offer := range found.Offers {
		if offer.Taken {
			warn(cmd, "mended: "+offer.Text)
		} else {
			warn(cmd, "left as two: "+offer.Text)
		}
	}
	warn(cmd, found.Warnings...)
	return found.Entries
}

// divisionForTheRest returns the division for entries that name none, where the window would ask or take the one in view.
func divisionForTheRest(t *model.Tournament, entries []exchange.Entry, name string) (model.DivisionID, error) {
	divisions, err := chooseDivisions(t, name)
	unplaced := intake.WithoutDivision(t, entries)
	if name == "" && len(unplaced) > 0 && (len(divisions) > 1 || intake.NamesDivisions(entries)) {
		e := entries[unplaced[0]]
		err = fmt.Errorf("line %d: %s has no division: give one in the roster, or with --division", e.Line, e.Player.Name)
	}
	if len(divisions) != 1 {
		return 0, err
	}
	return divisions[0].ID, err
}
