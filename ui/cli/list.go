package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange/listings"
	"wallchart/model/prize"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/director"
)

func listCommands() []*cobra.Command {
	const asOf = "as things stood after that round (default: now)"
	return []*cobra.Command{
		listCommand("players", "List the players", "the list is the same for every round",
			func(divisions []*model.Division, _ int) listings.Listing { return listings.Players(divisions) }),
		listCommand("games", "List the games", "only that round (default: all)",
			func(divisions []*model.Division, round int) listings.Listing {
				return listings.Games(divisions, round, round)
			}),
		listCommand("standings", "List the standings", asOf, listings.Standings),
		listCommand("teams", "List the team standings", asOf, listings.Teams),
		ratingsCommand(asOf), prizesCommand(),
	}
}

func listCommand(name, summary, roundUsage string, list func([]*model.Division, int) listings.Listing) *cobra.Command {
	var division string
	var round int
	var as choice[format]
	cmd := command(name+" FILE [--round N]", summary, func(cmd *cobra.Command, args []string) error {
		t, err := read(cmd, args[0])
		if err != nil {
			return err
		}
		divisions, err := chooseDivisions(t, division)
		if err != nil {
			return err
		}
		paired := 0
		for _, d := range divisions {
			paired = max(paired, len(d.Rounds))
		}
		if round > paired {
			return fmt.Errorf("round %d is not paired: the tournament has %s so far", round, words.Count(paired, "round"))
		}
		return as.value.write(cmd.OutOrStdout(), list(divisions, round))
	})
	roundFlag(cmd, &round, roundUsage)
	divisionFlag(cmd, &division)
	formatFlag(cmd, &as)
	return cmd
}

func prizesCommand() *cobra.Command {
	var division string
	var as choice[format]
	cmd := command("prizes FILE", "List the prizes and their winners", func(cmd *cobra.Command, args []string) error {
		t, err := read(cmd, args[0])
		if err != nil {
			return err
		}
		divisions, err := chooseDivisions(t, division)
		if err != nil {
			return err
		}
		if len(t.Prizes) == 0 {
			warn(cmd, "no prizes are listed, so these are the usual ones")
			prize.AddUsual(t, t.Divisions...)
		}
		if !reports.AllOver(divisions) {
			warn(cmd, "games are still to be played, so these are the winners as things stand")
		}
		return as.value.write(cmd.OutOrStdout(), listings.Prizes(t, divisions))
	})
	divisionFlag(cmd, &division)
	formatFlag(cmd, &as)
	return cmd
}

func ratingsCommand(roundUsage string) *cobra.Command {
	var system choice[model.RatingSystem]
	var cmd *cobra.Command
	cmd = listCommand("ratings", "List the estimated ratings", roundUsage, func(divisions []*model.Division, round int) listings.Listing {
		for i, d := range divisions {
			sanction := &d.Event().Sanction
			sanction.System = cmp.Or(system.value, sanction.System)
			if chosen := rating.Of(d.Event()); sanction.System != "" {
				if i == 0 && chosen.Unchecked {
					warn(cmd, fmt.Sprintf("the %s system is %s", chosen.Title, chosen.Checked))
				}
				warn(cmd, director.InDivision(d, chosen.Assumptions(d, cmp.Or(round, len(d.Rounds))))...)
			}
		}
		return listings.Ratings(divisions, round)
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
