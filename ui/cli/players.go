package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/director/setup"
)

func addCommand() *cobra.Command {
	var division, team string
	var rating int
	const usage = "add FILE NAME [--rating N]"
	cmd := command(usage, "Add a player, early or late", func(cmd *cobra.Command, args []string) error {
		var before *model.Division
		t, err := save(cmd, args[0], func(seen *model.Tournament) (_ director.Change, err error) {
			if before, err = divisionToJoin(seen, division); err != nil {
				return director.Change{}, err
			}
			return setup.AsMembers(director.AddPlayer(seen, before.ID, model.Player{Name: args[1], Team: team}, rating), seen, clubfolder.New(filepath.Dir(args[0])))
		})
		if err != nil {
			return err
		}
		d := cmp.Or(t.Division(before.ID), t.Divisions[0])
		p := d.PlayerNamed(args[1])
		if p == nil {
			b, err := findEntry(t, "", args[1])
			say(cmd, "The event is full, so %s is %s.", model.CleanText(args[1]), b.Standing())
			return err
		}
		if before.Player(p.ID) != nil {
			say(cmd, "%s has come back.", p.Name)
			return nil
		}
		say(cmd, "Added %s to division %s as number %d.", p.Name, d.Name, p.Number)
		tellArrival(cmd, before, d, p)
		return nil
	})
	cmd.Flags().Var(number{&rating, 0}, "rating", "the player's rating (default: unrated)")
	cmd.Flags().StringVar(&team, "team", "", "the `NAME` of the player's team")
	cmd.Flags().StringVar(&division, "division", "", "the `NAME` of the division to join, if there are several")
	return cmd
}

// tellArrival says what a late entry leaves for the director to do.
func tellArrival(cmd *cobra.Command, before, d *model.Division, p *model.Player) {
	a := director.ArrivalOf(before, d, p.ID)
	if a.NoPlace != "" {
		warn(cmd, a.NoPlace)
	} else if a.Partner != nil {
		say(cmd, "%s has no opponent in round %d either. If they play %s, give the game to the results command, with --correct.",
			a.Partner.Name, a.Round, p.Name)
	}
	if a.PartnerAhead != nil {
		say(cmd, "Round %d is already paired, and %s has no opponent in it. For them to play %s, give that pairing to the results command, with --correct.",
			a.PairedAhead, a.PartnerAhead.Name, p.Name)
	} else if a.PairedAhead != 0 {
		say(cmd, "Round %d is already paired, so %s is absent from it unless it is paired again.", a.PairedAhead, p.Name)
	}
}

// divisionToJoin returns an empty division, with the ID 0, if there is none to join.
func divisionToJoin(t *model.Tournament, name string) (*model.Division, error) {
	divisions, err := chooseDivisions(t, name)
	if len(divisions) == 1 {
		return divisions[0], nil
	} else if len(divisions) > 1 {
		err = fmt.Errorf("say with --division which to join: %s", namesOf(divisions))
	}
	return &model.Division{}, err
}

func withdrawCommand() *cobra.Command {
	var division string
	var reseat bool
	cmd := command("withdraw FILE NAME [--reseat]", "Take a player out of the rounds to come", func(cmd *cobra.Command, args []string) error {
		var before *model.Division
		var p *model.Player
		var games []director.Reseating
		t, err := save(cmd, args[0], func(seen *model.Tournament) (change director.Change, err error) {
			if before, p, err = findPlayer(seen, division, args[1]); err != nil {
				if b, missing := findEntry(seen, division, args[1]); missing == nil && !b.Seated {
					p, change, err = b.Player, entries.Cancel(b), nil
				}
				return change, err
			}
			if games = director.Reseatings(before, p.ID, 0); reseat {
				return director.Reseated(before, p, games, director.Withdraw(before, p)), nil
			}
			return director.Withdraw(before, p), nil
		})
		if err != nil {
			return err
		}
		if t.Reserve(p.ID) != nil {
			held := booking.ByID(t)[p.ID].Held()
			say(cmd, "Cancelled the entry of %s.%s", p.Name, words.When(held > 0, " They have paid "+money.Text(t, held)+", which is not yet refunded."))
			return nil
		}
		d := t.Division(before.ID)
		if d.DropsIn() {
			say(cmd, "%s has gone.%s", p.Name, words.When(len(director.OpenRounds(d, p.ID)) > 0, " Their game still waits for its result."))
			return nil
		}
		say(cmd, "Withdrew %s from division %s.", p.Name, d.Name)
		for _, n := range director.Forfeited(before, d, p.ID) {
			g := d.Round(n).GameOf(p.ID)
			say(cmd, "%s: the game with %s is now a forfeit.", words.Capital(d.Place(n, g)), d.Player(g.Opponent(p.ID)).Name)
		}
		for _, game := range games {
			if reseat {
				say(cmd, "%s.", game)
			} else {
				say(cmd, "%s has no opponent either. Undo this and add --reseat, and %s.", game.Partner.Name, game)
			}
		}
		return nil
	})
	cmd.Flags().BoolVar(&reseat, "reseat", false, "give their opponent the player with the bye, or a stand-by, in place of a forfeit")
	divisionFlag(cmd, &division)
	return cmd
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
		if director.IsPastTheEnd(d, l.Round) {
			return fmt.Errorf("there is no round %d: the last is %d", l.Round, d.TotalRounds())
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
		} else if director.IsPastTheEnd(d, l.Round) {
			l.Round = d.TotalRounds()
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
