package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/words"
)

func listCommands() []*cobra.Command {
	const asOf = "as things stood after that round (default: now)"
	return []*cobra.Command{
		listCommand("players", "List the players", "the list is the same for every round",
			func(divisions []*model.Division, _ int) exchange.Listing { return exchange.Players(divisions) }),
		listCommand("games", "List the games", "only that round (default: all)",
			func(divisions []*model.Division, round int) exchange.Listing {
				return exchange.Games(divisions, round, round)
			}),
		listCommand("standings", "List the standings", asOf, exchange.Standings),
		listCommand("teams", "List the team standings", asOf, exchange.Teams),
		ratingsCommand(asOf),
	}
}

func listCommand(name, summary, roundUsage string, list func([]*model.Division, int) exchange.Listing) *cobra.Command {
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
