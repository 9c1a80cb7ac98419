package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/listings"
	"wallchart/model/prize"
	"wallchart/model/rating"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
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

func seasonCommand() *cobra.Command {
	var rules model.Season
	var division, output string
	var as choice[format]
	const usage = "season FOLDER [--best N] [--points LIST] [--from DATE] [--to DATE]"
	cmd := command(usage, "List a club's season, from a folder of events", func(cmd *cobra.Command, args []string) error {
		season, err := readSeason(cmd, args[0], rules, division)
		if err != nil {
			return err
		}
		if output == "" {
			return as.value.write(cmd.OutOrStdout(), listings.Season(season))
		}
		folder, err := filepath.Abs(args[0])
		if err != nil {
			return err
		}
		// The sheet is headed by the folder's name, as others are by their event's.
		t := model.New(filepath.Base(folder))
		if _, err := t.AddDivision(t.UnusedDivisionName()); err != nil {
			return err
		}
		return writePDF(cmd, output, t, paper.Job{Sheets: []model.SheetName{paper.SeasonSheet}, Season: season})
	})
	flags := cmd.Flags()
	flags.Var(number{&rules.Best, 1}, "best", "count each player's best so many events (default: all)")
	flags.StringVar(&rules.Points, "points", "", "a `LIST` of points by place, such as 10,8,6 (default: a point a win)")
	flags.StringVar((*string)(&rules.From), "from", "", "the first `DATE`, such as 2027-01-01")
	flags.StringVar((*string)(&rules.To), "to", "", "the last `DATE`")
	flags.StringVar(&output, "output", "", "save the table as a `PDF` instead")
	divisionFlag(cmd, &division)
	formatFlag(cmd, &as)
	return cmd
}

// readSeason reads a club's folder, and warns of any file left out and any names that may be one
// person.
func readSeason(cmd *cobra.Command, folder string, rules model.Season, division string) (*club.Season, error) {
	c, season, err := director.ReadSeason(cmd.Context(), clubfolder.New(folder), rules, division)
	if err != nil {
		return nil, err
	}
	warn(cmd, c.Notes...)
	for _, q := range c.Questions {
		warn(cmd, fmt.Sprint(q, " They are counted as two until that is answered in the window's club register."))
	}
	warn(cmd, season.Notes...)
	if len(c.Events) == 0 {
		return nil, errors.New("the folder has no .wallchart, .tou or tsh event with a played game")
	}
	if len(season.Events) == 0 {
		warn(cmd, "no event falls between those dates")
	}
	return season, nil
}
