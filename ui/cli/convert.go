package cli

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
)

func convertCommand() *cobra.Command {
	var division string
	settings := setup.Values{}
	cmd := command("convert FROM TO", "Turn an event into another kind of file", func(cmd *cobra.Command, args []string) error {
		from, to := args[0], args[1]
		if err := checkNotSource(from, to); err != nil {
			return err
		}
		readSource := readEvent
		if hasExtension(from, store.Extension) {
			readSource = read
		}
		t, err := readSource(cmd, from)
		if err != nil {
			return err
		}
		if err := keepDivision(t, division); err != nil {
			return err
		}
		renewPreset(t, settings)
		if err := setup.Set(settings).Apply(t); err != nil {
			return err
		}
		if err := write(cmd, to, t); err != nil {
			return err
		}
		say(cmd, "Wrote %s.", to)
		return nil
	})
	cmd.Long = cmd.Short + `. The extensions choose the formats:

  .wallchart    a tournament, which is never overwritten
  .tou          AuPair, for the WESPA ratings officer
  .t            one tsh division
  FOLDER        a whole tsh event, as ABSP takes it; or name its config.tsh
  .tsh          by any other name, the one file that NASPA takes
  .csv, .xlsx   the games
  .html         a web page (TO only)`
	divisionFlag(cmd, &division)
	associationFlags(cmd, settings)
	return cmd
}

// keepDivision removes every division but the one named, if one is.
func keepDivision(t *model.Tournament, name string) error {
	kept, err := chooseDivisions(t, name)
	if err != nil {
		return err
	}
	for _, d := range slices.Clone(t.Divisions) {
		if !slices.Contains(kept, d) {
			t.RemoveDivision(d.ID)
		}
	}
	return nil
}

func write(cmd *cobra.Command, path string, t *model.Tournament) error {
	if hasExtension(path, store.Extension) {
		return create(path, t)
	}
	warnings, err := director.Export(path, t, t.Divisions, time.Now())
	warn(cmd, warnings...)
	return err
}
