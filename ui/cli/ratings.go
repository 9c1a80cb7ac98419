package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/rating"
	"wallchart/ui/internal/director"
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

// sanctionFlags say who rates an event.
type sanctionFlags struct {
	association              choice[model.Association]
	directorID, tournamentID string
}

func (f *sanctionFlags) add(cmd *cobra.Command) {
	for _, a := range director.Associations() {
		f.association.words = append(f.association.words, string(a.Name))
	}
	cmd.Flags().Var(&f.association, "association", "set its rating system, paper and bye margin")
	cmd.Flags().StringVar(&f.directorID, "director-id", "", "the association's `ID` for the director")
	cmd.Flags().StringVar(&f.tournamentID, "tournament-id", "", "the association's `ID` for the event")
}

func (f *sanctionFlags) apply(t *model.Tournament) {
	if a, err := director.AssociationNamed(f.association.value); err == nil {
		a.Apply(t)
	}
	t.Sanction.DirectorID = cmp.Or(model.CleanText(f.directorID), t.Sanction.DirectorID)
	t.Sanction.TournamentID = cmp.Or(model.CleanText(f.tournamentID), t.Sanction.TournamentID)
}
