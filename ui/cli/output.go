package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/director/submit"
	"wallchart/ui/internal/web"
)

type printOptions struct {
	output, division, player string
	round                    int
	paper                    choice[model.Paper]
}

func printCommand() *cobra.Command {
	o := &printOptions{paper: choice[model.Paper]{words: []string{string(model.A4), string(model.A3), string(model.Letter)}}}
	cmd := command("print FILE SHEET --output PDF [--round N] [--player NAME] [--paper a4|a3|letter]", "Save a sheet as a PDF", o.run)
	cmd.Long = cmd.Short + ". SHEET is one of:\n"
	for _, sheet := range paper.Sheets() {
		cmd.Long += fmt.Sprintf("\n  %-13s %s", sheet.Name, sheet.Summary)
	}
	for _, table := range reports.ClubTables() {
		cmd.Long += fmt.Sprintf("\n  %-13s %s", strings.ToLower(table.Title), table.Summary)
	}
	cmd.Flags().StringVar(&o.output, "output", "", "the `PDF` to write or replace, or for treasurer an .xlsx workbook")
	cmd.Flags().StringVar(&o.player, "player", "", "for race, the `NAME` of the one player to chart (default: the leaders)")
	cmd.Flags().Var(&o.paper, "paper", "the paper size (default: the tournament's, or the region's)")
	roundFlag(cmd, &o.round, "the round to print (default: the round in play, or the latest results)")
	divisionFlag(cmd, &o.division)
	return cmd
}

func (o *printOptions) run(cmd *cobra.Command, args []string) error {
	if o.output == "" {
		return errors.New("say where the sheet goes: add --output PDF")
	}
	t, err := read(cmd, args[0])
	if err != nil {
		return err
	}
	if strings.EqualFold(args[1], string(paper.TreasurerSheet)) && hasExtension(o.output, ".xlsx") {
		if err = entries.WriteWorkbook(o.output, t); err == nil {
			say(cmd, "Wrote %s.", o.output)
		}
		return err
	}
	divisions, err := chooseDivisions(t, o.division)
	if err != nil {
		return err
	}
	job := paper.Job{Sheets: []model.SheetName{model.SheetName(strings.ToLower(args[1]))}, Round: o.round, Paper: o.paper.value}
	if o.division != "" {
		job.Divisions = []model.DivisionID{divisions[0].ID}
	}
	if o.player != "" && job.Sheets[0] != paper.RaceSheet {
		return errors.New("--player is for the race sheet alone")
	} else if o.player != "" {
		_, p, err := findPlayer(t, o.division, o.player)
		if err != nil {
			return err
		}
		job.Player = p.ID
	}
	h, err := readHall(args[0])
	if err != nil {
		return err
	}
	job.Links = web.Links(t, h)
	hasQRCodes := job.Sheets[0] == paper.PosterSheet || job.Sheets[0] == paper.ScoreCardsSheet && len(h.Codes) > 0
	if hasQRCodes && job.Links.Web == "" && h.Address == "" {
		warn(cmd, "the pages have not been served yet, so QR codes lead to "+job.Links.Hall+", which holds only on this network")
	}
	for _, table := range reports.ClubTables() {
		if strings.EqualFold(args[1], table.Title) {
			c, season, err := readSeason(cmd, filepath.Dir(args[0]), t.Season, o.division)
			if err != nil {
				return err
			}
			job.Sheets, job.Club = []model.SheetName{paper.ClubSheet}, new(table.Of(c, season))
		}
	}
	return writePDF(cmd, o.output, t, job)
}

func writePDF(cmd *cobra.Command, path string, t *model.Tournament, job paper.Job) error {
	if exchange.IsEvent(path) {
		return fmt.Errorf("%s is the name of an event, not of a PDF: choose another", filepath.Base(path))
	}
	var warnings []string
	err := exchange.WriteFile(path, func(w io.Writer) (err error) {
		warnings, err = paper.WritePDF(w, t, job)
		return err
	})
	if err != nil {
		return err
	}
	warn(cmd, warnings...)
	say(cmd, "Wrote %s.", path)
	return nil
}

func submitCommand() *cobra.Command {
	var division string
	cmd := command("submit FILE FOLDER", "Save the files for ratings, with a covering note", func(cmd *cobra.Command, args []string) error {
		t, err := read(cmd, args[0])
		if err != nil {
			return err
		}
		s := submit.Submission{Event: t, Today: director.DateOf(time.Now())}
		if s.Divisions, err = chooseDivisions(t, division); err != nil {
			return err
		}
		for _, path := range s.Paths(args[1]) {
			if err := exchange.CheckNotSource(args[0], path); err != nil {
				return err
			}
		}
		names, warnings, err := s.Write(args[1])
		if err != nil {
			return err
		}
		warn(cmd, warnings...)
		for _, name := range names {
			say(cmd, "Wrote %s.", filepath.Join(args[1], name))
		}
		return nil
	})
	divisionFlag(cmd, &division)
	return cmd
}

func convertCommand() *cobra.Command {
	var division string
	settings := setup.Values{}
	cmd := command("convert FROM TO", "Turn an event into another kind of file", func(cmd *cobra.Command, args []string) error {
		from, to := args[0], args[1]
		if err := exchange.CheckNotSource(from, to); err != nil {
			return err
		}
		readSource := readEvent
		if hasExtension(from, store.Extension) {
			readSource = read
		}
		t, err := readSource(cmd, from)
		if err != nil {
			return err
		}
		if err := keepDivision(t, division); err != nil {
			return err
		}
		renewPreset(t, settings)
		if err := setup.SetAlone(settings).Apply(t); err != nil {
			return err
		}
		if err := write(cmd, to, t); err != nil {
			return err
		}
		say(cmd, "Wrote %s.", to)
		return nil
	})
	cmd.Long = cmd.Short + `. The extensions choose the formats:

  .wallchart    a tournament, which is never overwritten
  .tou          AuPair, for the WESPA ratings officer
  .t            one tsh division
  FOLDER        a whole tsh event, as ABSP takes it; or name its config.tsh
  .tsh          by any other name, the one file that NASPA takes
  .js           tsh's live feed, tourney.js, with what the public may see
  .csv, .xlsx   the games
  .html         a web page (TO only)`
	divisionFlag(cmd, &division)
	associationFlags(cmd, settings)
	return cmd
}

// keepDivision removes every division but the one named, if one is.
func keepDivision(t *model.Tournament, name string) error {
	kept, err := chooseDivisions(t, name)
	if err != nil {
		return err
	}
	for _, d := range slices.Clone(t.Divisions) {
		if !slices.Contains(kept, d) {
			t.RemoveDivision(d.ID)
		}
	}
	return nil
}

func write(cmd *cobra.Command, path string, t *model.Tournament) error {
	done := sayIfSlow(cmd, "Writing "+filepath.Base(path))
	if hasExtension(path, store.Extension) {
		defer done()
		return create(path, t)
	}
	warnings, err := director.Export(path, t, t.Divisions, time.Now())
	done()
	warn(cmd, warnings...)
	return err
}
