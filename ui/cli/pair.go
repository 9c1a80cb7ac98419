package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange/listings"
	"wallchart/model/store"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
)

type pairOptions struct {
	division, methodText string
	// method is nil to follow the plan.
	method *model.Method
	dryRun bool
	round  int
	as     choice[format]
}

func pairCommand() *cobra.Command {
	o := &pairOptions{}
	cmd := command("pair FILE [--method METHOD] [--dry-run [--round N]]", "Pair the next round and print its games", o.run)
	cmd.Flags().StringVar(&o.methodText, "method", "", "a `METHOD` such as \"australian apart\", in place of the plan's or past its end")
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "print the games and save nothing")
	roundFlag(cmd, &o.round, "with --dry-run, what that round would be, given the rounds before it")
	divisionFlag(cmd, &o.division)
	formatFlag(cmd, &o.as)
	return cmd
}

func (o *pairOptions) run(cmd *cobra.Command, args []string) error {
	if o.round != 0 && !o.dryRun {
		return errors.New("--round goes with --dry-run: only the next round can be paired and saved")
	}
	if cmd.Flags().Changed("method") {
		method, err := pairing.ParseMethod(o.methodText)
		if err != nil {
			return err
		}
		o.method = &method
	}
	var made draw.Drafts
	var saved *model.Tournament
	var err error
	if o.dryRun {
		if saved, err = read(cmd, args[0]); err == nil {
			made, err = o.draft(saved)
		}
	} else {
		err = withFile(cmd, args[0], func(f *store.File) (err error) {
			made, err = draw.SaveEach(cmd.Context(), f, o.draft)
			saved = f.Tournament()
			return err
		})
	}
	if err != nil {
		return err
	}
	var shown []*model.Division
	for _, passed := range made.Passed {
		warn(cmd, "not paired: "+passed.Error())
	}
	for _, w := range made.Paired {
		d := w.Division
		if !o.dryRun {
			d = saved.Division(d.ID)
		}
		shown = append(shown, fromRound(d, w.First))
		warn(cmd, director.InDivision(d, notesOn(w))...)
	}
	err = o.as.value.write(cmd.OutOrStdout(), listings.Games(shown, 1, 0))
	if err != nil && !o.dryRun {
		warn(cmd, "the round is paired and saved, but its games could not be printed: "+err.Error())
		return nil
	}
	return err
}

func (o *pairOptions) draft(t *model.Tournament) (draw.Drafts, error) {
	divisions, err := chooseDivisions(t, o.division)
	if err != nil {
		return draw.Drafts{}, err
	}
	return draw.Each(divisions, func(d *model.Division) (draw.Draft, error) {
		if o.round != 0 {
			return draw.Replay(d, o.round, o.method)
		}
		w, err := draw.Next(d, o.method)
		if errors.Is(err, draw.ErrPlanFinished) {
			err = fmt.Errorf("%w: to add a round, give --method", err)
		}
		return w, err
	})
}

// notesOn words a draft's notes, adding the flag or command that deals with each.
func notesOn(w draw.Draft) []string {
	var texts []string
	for _, note := range w.Notes() {
		text := note.String()
		switch note.(type) {
		case draw.NoPlan:
			text += " --method chooses another."
		case draw.NotPaired:
			text += " Give their games to the results command, or choose a --method."
		case draw.Clinched:
			text += fmt.Sprintf(" To apply it, pair this round with --method \"%s\".", w.GibsonMethod())
		}
		texts = append(texts, text)
	}
	return texts
}

// fromRound returns a copy of d to print, with no games before round first.
func fromRound(d *model.Division, first int) *model.Division {
	shown := *d
	shown.Rounds = slices.Concat(make([]model.Round, first-1), d.Rounds[first-1:])
	return &shown
}
