package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
)

func resultsCommand() *cobra.Command {
	var division string
	var correct bool
	cmd := command("results FILE RESULTS [--correct]", "Enter a file of results, all or nothing", func(cmd *cobra.Command, args []string) error {
		var before, after *model.Tournament
		var games int
		var warnings []exchange.Warning
		source := model.CleanText(filepath.Base(args[1]))
		err := update(cmd, args[0], "Results from "+source, func(t *model.Tournament) (err error) {
			before, after = t.Clone(), t
			games, warnings, err = exchange.ImportResults(t, args[1], division, correct)
			return err
		})
		if errors.Is(err, model.ErrHasResult) && !correct {
			return fmt.Errorf("%w. To change it, add --correct", err)
		} else if err != nil {
			return err
		}
		warn(cmd, warnings...)
		say(cmd, "Took %s from %s.", words.Count(games, "game"), source)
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
		if effect := director.EffectOf(before.Division(d.ID), d); effect.Impact >= director.AlreadyPlayed {
			warn(cmd, fmt.Sprintf("round %d of division %s would now be paired differently. Its pairings stand as posted: "+
				"see the others with pair --dry-run --round %[1]d, or pair it again in the window", effect.Round, d.Name))
		}
	}
}
