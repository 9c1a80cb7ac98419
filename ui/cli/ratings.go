package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/rating"
)

func ratingsCommand(roundUsage string) *cobra.Command {
	var system choice[model.RatingSystem]
	var cmd *cobra.Command
	cmd = listCommand("ratings", "List the estimated ratings", roundUsage, func(divisions []*model.Division, round int) exchange.Listing {
		for i, d := range divisions {
			sanction := &d.Event().Sanction
			sanction.System = cmp.Or(system.value, sanction.System)
			if chosen := rating.Of(d.Event()); sanction.System != "" {
				if i == 0 && chosen.Unchecked {
					warn(cmd, fmt.Sprintf("the %s system is %s", chosen.Title, chosen.Checked))
				}
				warn(cmd, inDivision(d, chosen.Assumptions(d, cmp.Or(round, len(d.Rounds))))...)
			}
		}
		return exchange.Ratings(divisions, round)
	})
	cmd.Use += " [--system NAME]"
	cmd.Long = cmd.Short + ". The systems are:\n"
	for _, s := range rating.Systems() {
		system.words = append(system.words, string(s.Name))
		cmd.Long += fmt.Sprintf("\n  %-11s %s", s.Name, s.Checked)
	}
	cmd.Flags().Var(&system, "system", "the rating system (default: the event's, or sa)")
	return cmd
}
