package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

func resultsCommand() *cobra.Command {
	var division string
	var correct bool
	const usage = "results FILE RESULTS [--correct]"
	cmd := command(usage, "Enter a file of results, all or nothing", func(cmd *cobra.Command, args []string) error {
		var before *model.Tournament
		var report slips.Imported
		source := model.CleanText(filepath.Base(args[1]))
		after, err := save(cmd, args[0], func(seen *model.Tournament) (director.Change, error) {
			before = seen
			file, err := resultfile.Read(args[1])
			return slips.Import(source, file, division, correct, &report), err
		})
		if errors.Is(err, model.ErrHasResult) && !correct {
			return fmt.Errorf("%w. To change it, add --correct", err)
		} else if err != nil {
			return err
		}
		warn(cmd, report.Warnings...)
		say(cmd, "Took %s from %s.", words.Count(report.Games, "game"), source)
		if correct {
			warnOfPostedRounds(cmd, before, after)
		}
		return nil
	})
	cmd.Flags().BoolVar(&correct, "correct", false, "change results that are already recorded")
	divisionFlag(cmd, &division)
	return cmd
}

func warnOfPostedRounds(cmd *cobra.Command, before, after *model.Tournament) {
	for _, d := range after.Divisions {
		if effect := slips.EffectOf(before.Division(d.ID), d); effect.Impact >= slips.AlreadyPlayed {
			warn(cmd, fmt.Sprintf("round %d of division %s would now be paired differently. Its pairings stand as posted: "+
				"see the others with pair --dry-run --round %[1]d, or pair it again in the window", effect.Round, d.Name))
		}
	}
}

func undoCommand() *cobra.Command {
	return command("undo FILE", "Take back the last change", func(cmd *cobra.Command, args []string) error {
		return withFile(cmd, args[0], func(f *store.File) error {
			label, err := f.Undo(store.Anyone)
			if err == nil {
				say(cmd, "Undone: %s", label)
			}
			return err
		})
	})
}
