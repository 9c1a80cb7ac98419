package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
)

func addCommand() *cobra.Command {
	var division, team string
	var rating int
	cmd := command("add FILE NAME [--rating N]", "Add a late entrant, whose missed rounds are losses", func(cmd *cobra.Command, args []string) error {
		var d *model.Division
		var ids []model.PlayerID
		err := update(cmd, args[0], "Add "+model.CleanText(args[1]), func(t *model.Tournament) (err error) {
			if d, err = divisionToJoin(t, division); err == nil {
				ids, err = d.AddPlayers(model.Player{Name: args[1], Rating: rating, Team: team})
			}
			return err
		})
		if err != nil {
			return err
		}
		p := d.Player(ids[0])
		say(cmd, "Added %s to division %s as number %d.", p.Name, d.Name, p.Number)
		if choices := d.LeftOut(p.ID); choices != "" {
			warn(cmd, choices)
		} else if a := director.ArrivalOf(d, p.ID); a.Partner != nil {
			say(cmd, "%s has no opponent in round %d either. If they play, give their game to the results command, with --correct.", a.Partner.Name, a.Round)
		}
		if n := director.ArrivalOf(d, p.ID).PairedAhead; n != 0 {
			say(cmd, "Round %d is already paired, so %s is absent from it unless it is paired again.", n, p.Name)
		}
		return nil
	})
	cmd.Flags().Var(number{&rating, 0}, "rating", "the player's rating (default: unrated)")
	cmd.Flags().StringVar(&team, "team", "", "the `NAME` of the player's team")
	cmd.Flags().StringVar(&division, "division", "", "the `NAME` of the division to join, if there are several")
	return cmd
}

func divisionToJoin(t *model.Tournament, name string) (*model.Division, error) {
	divisions, err := chooseDivisions(t, name)
	switch {
	case err != nil:
		return nil, err
	case len(divisions) == 0:
		return t.AddDivision(t.UnusedDivisionName())
	case len(divisions) > 1:
		return nil, fmt.Errorf("say with --division which to join: %s", namesOf(divisions))
	}
	return divisions[0], nil
}

func withdrawCommand() *cobra.Command {
	var division string
	cmd := command("withdraw FILE NAME", "Take a player out of the rounds to come", func(cmd *cobra.Command, args []string) error {
		var report []string
		err := update(cmd, args[0], "Withdraw "+model.CleanText(args[1]), func(t *model.Tournament) error {
			d, p, err := findPlayer(t, division, args[1])
			if err == nil {
				report, err = withdraw(d, p)
			}
			return err
		})
		if err != nil {
			return err
		}
		for _, line := range report {
			say(cmd, "%s", line)
		}
		return nil
	})
	divisionFlag(cmd, &division)
	return cmd
}

// withdraw withdraws a player and says which open games became forfeits.
func withdraw(d *model.Division, p *model.Player) ([]string, error) {
	report := []string{fmt.Sprintf("Withdrew %s from division %s.", p.Name, d.Name)}
	before := d.Event().Clone().Division(d.ID)
	if err := d.Withdraw(p.ID); err != nil {
		return nil, err
	}
	for _, slip := range director.Forfeits(before, d, p.ID) {
		g := d.Round(slip.Round).GameOf(p.ID)
		report = append(report, fmt.Sprintf("%s: the game with %s is now a forfeit.", words.Capital(director.Place(slip.Round, g)), d.Player(slip.Players[1]).Name))
	}
	return report, nil
}

func findPlayer(t *model.Tournament, division, name string) (*model.Division, *model.Player, error) {
	divisions, err := chooseDivisions(t, division)
	if err != nil {
		return nil, nil, err
	}
	homes := slices.DeleteFunc(slices.Clone(divisions), func(d *model.Division) bool {
		p := d.PlayerNamed(name)
		return p == nil || p.Visitor && division == ""
	})
	switch {
	case len(homes) > 1:
		return nil, nil, fmt.Errorf("there is a %s in each of divisions %s: say which with --division", name, namesOf(homes))
	case len(homes) == 1:
		return homes[0], homes[0].PlayerNamed(name), nil
	case division != "":
		return nil, nil, fmt.Errorf("division %s has no player named “%s”", divisions[0].Name, name)
	}
	return nil, nil, fmt.Errorf("the tournament has no player named “%s”", name)
}
