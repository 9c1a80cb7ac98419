package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
)

func lineUpCommand() *cobra.Command {
	var division string
	var l director.LineUp
	const usage = "lineup FILE TEAM [NAME...] [--round N] [--once]"
	cmd := command(usage, "Give a team's order of boards, or with no names show it", func(cmd *cobra.Command, args []string) error {
		t, err := read(cmd, args[0])
		if err != nil {
			return err
		}
		d, err := divisionOfTeam(t, division, args[1])
		if err != nil {
			return err
		}
		l.Team, l.Round = d.Team(args[1]).Name, cmp.Or(l.Round, director.LineUpRound(d, args[1]))
		for _, name := range args[2:] {
			p := d.PlayerNamed(name)
			if p == nil {
				return fmt.Errorf("division %s has no player named “%s” (put quotes round each name)", d.Name, name)
			}
			l.Order = append(l.Order, p.ID)
		}
		if l.Order != nil {
			t, err = save(cmd, args[0], func(*model.Tournament) (director.Change, error) { return director.SetLineUps(d, l), nil })
			if err != nil {
				return err
			}
			d = t.Division(d.ID)
		}
		say(cmd, "%s, round %d:", l.Team, l.Round)
		team := d.LineUpIn(l.Round, l.Team)
		for i, duty := range director.Duties(d, l.Round, team.Players, pairing.Boards(d, l.Round)) {
			say(cmd, "  %-9s %s", duty, team.Players[i].Name)
		}
		return nil
	})
	roundFlag(cmd, &l.Round, "the first round that it holds for (default: the team's next)")
	cmd.Flags().BoolVar(&l.Once, "once", false, "for that round only, which must be paired")
	divisionFlag(cmd, &division)
	return cmd
}

func divisionOfTeam(t *model.Tournament, division, team string) (*model.Division, error) {
	divisions, err := chooseDivisions(t, division)
	if err != nil {
		return nil, err
	}
	var homes []*model.Division
	for _, d := range divisions {
		if d.Team(team).Players != nil {
			homes = append(homes, d)
		}
	}
	switch len(homes) {
	case 0:
		return nil, fmt.Errorf("there is no team named “%s”: wallchart teams lists them", team)
	case 1:
		return homes[0], nil
	}
	return nil, fmt.Errorf("%s has players in each of divisions %s: say which with --division", team, namesOf(homes))
}
