package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/listings"
	"wallchart/reports"
	"wallchart/reports/paper"
)

func seasonCommand() *cobra.Command {
	var rules model.Season
	var division, output string
	var as choice[format]
	const usage = "season FOLDER [--best N] [--points LIST] [--from DATE] [--to DATE]"
	cmd := command(usage, "List a club's season, from a folder of events", func(cmd *cobra.Command, args []string) error {
		_, season, err := readSeason(cmd, args[0], rules, division)
		if err != nil {
			return err
		}
		if output == "" {
			return as.value.write(cmd.OutOrStdout(), listings.Season(season))
		}
		// The sheet is headed by the folder's name, as others are by their event's.
		t := model.New(clubfolder.New(args[0]).Name())
		if _, err := t.AddDivision(t.UnusedDivisionName()); err != nil {
			return err
		}
		return writePDF(cmd, output, t, paper.Job{Sheets: []model.SheetName{paper.ClubSheet}, Club: new(reports.Season(season))})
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

func readSeason(cmd *cobra.Command, folder string, rules model.Season, division string) (*club.Club, *club.Season, error) {
	if err := club.CheckRules(rules); err != nil {
		return nil, nil, err
	}
	c, err := readClub(cmd, clubfolder.New(folder))
	if err != nil {
		return nil, nil, err
	}
	season, err := c.Season(rules, division)
	if err != nil {
		return nil, nil, err
	}
	warn(cmd, season.Notes...)
	if len(season.Events) == 0 {
		warn(cmd, "no event falls between those dates")
	}
	return c, season, nil
}

func ladderCommand() *cobra.Command {
	var division string
	var as choice[format]
	cmd := command("ladder FOLDER", "List a club's ladder, from a folder of events", func(cmd *cobra.Command, args []string) error {
		c, err := readClub(cmd, clubfolder.New(args[0]))
		if err != nil {
			return err
		}
		ladder := c.Ladder(division)
		if len(ladder) == 0 && division != "" {
			return fmt.Errorf("no event of the club has a division named “%s”", division)
		}
		return as.value.write(cmd.OutOrStdout(), listings.Ladder(ladder))
	})
	divisionFlag(cmd, &division)
	formatFlag(cmd, &as)
	return cmd
}

// readClub reads a club's folder, and warns of any file left out and any names that may be one person.
func readClub(cmd *cobra.Command, folder *clubfolder.Folder) (*club.Club, error) {
	c, err := folder.Read(cmd.Context())
	if err != nil {
		return nil, err
	}
	warn(cmd, c.Notes...)
	for _, q := range c.Questions {
		warn(cmd, fmt.Sprint(q, " They are counted as two until that is answered in the window's club register."))
	}
	if len(c.Events) == 0 {
		return nil, errors.New("the folder has no .wallchart, .tou or tsh event with a played game")
	}
	return c, nil
}
