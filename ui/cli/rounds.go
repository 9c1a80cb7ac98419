package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/slips"
)

type pairOptions struct {
	division, methodText string
	// method is nil to follow the plan.
	method *model.Method
	dryRun bool
	round  int
	as     choice[format]
	// club reads the event's folder, for an evening that is paired by it.
	club func() (*club.Club, error)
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
	o.club = sync.OnceValues(func() (*club.Club, error) { return clubfolder.New(filepath.Dir(args[0])).Read(cmd.Context()) })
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
	if errors.Is(err, slips.ErrWaiting) {
		return fmt.Errorf("%w: see wallchart inbox", err)
	} else if err != nil {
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
		if d.DropsIn() {
			shown = append(shown, onlyGames(d, *w.Started))
			warn(cmd, director.InDivision(d, waiting(d))...)
			continue
		}
		shown = append(shown, withoutRests(fromRound(d, w.First)))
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
		if d.DropsIn() && (o.method == nil || o.method.Name == model.DropIn) {
			return draw.Free(d, o.club)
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

// onlyGames returns a copy of d to print, with no games but those.
func onlyGames(d *model.Division, games []model.Fixture) *model.Division {
	shown := *d
	shown.Rounds = make([]model.Round, len(d.Rounds))
	for _, game := range games {
		if _, g, err := game.In(d.Event()); err == nil {
			shown.Round(game.Round).Games = append(shown.Round(game.Round).Games, *g)
		}
	}
	return &shown
}

func waiting(d *model.Division) (notes []string) {
	for _, p := range pairing.Pairable(d) {
		notes = append(notes, p.Name+" waits for the next to finish or arrive")
	}
	return notes
}

func resultsCommand() *cobra.Command {
	var division string
	var correct bool
	const usage = "results FILE RESULTS [--correct]"
	cmd := command(usage, "Enter a file of results, all or nothing", func(cmd *cobra.Command, args []string) error {
		var before *model.Tournament
		var report slips.Imported
		source := model.CleanText(filepath.Base(args[1]))
		after, err := save(cmd, args[0], func(seen *model.Tournament) (director.Change, error) {
			before = seen
			file, err := resultfile.Read(args[1])
			return slips.Import(source, file, division, correct, &report), err
		})
		if errors.Is(err, model.ErrHasResult) && !correct {
			return fmt.Errorf("%w. To change it, add --correct", err)
		} else if err != nil {
			return err
		}
		warn(cmd, report.Warnings...)
		say(cmd, "Took %s from %s.", words.Count(report.Games, "game"), source)
		if report.SetAside > 0 {
			say(cmd, "Set %s aside: see wallchart inbox.", words.Count(report.SetAside, "game"))
		}
		if correct {
			warnOfPostedRounds(cmd, before, after, true)
		}
		return nil
	})
	cmd.Flags().BoolVar(&correct, "correct", false, "change results that are already recorded")
	divisionFlag(cmd, &division)
	return cmd
}

// warnOfPostedRounds says what a correction means for rounds already paired. evenPlayed includes those that are over.
func warnOfPostedRounds(cmd *cobra.Command, before, after *model.Tournament, evenPlayed bool) {
	for _, d := range after.Divisions {
		if effect := slips.EffectOf(before.Division(d.ID), d); effect.Qualified != "" {
			warn(cmd, director.InDivision(d, []string{effect.Qualified})...)
		} else if effect.Impact == slips.WouldDiffer || effect.Impact == slips.AlreadyPlayed && evenPlayed {
			warn(cmd, fmt.Sprintf("round %d of division %s would now be paired differently. Its pairings stand as posted: "+
				"see the others with pair --dry-run --round %[1]d, or pair it again in the window", effect.Round, d.Name))
		}
	}
}

func undoCommand() *cobra.Command {
	return command("undo FILE", "Take back the last change", func(cmd *cobra.Command, args []string) error {
		return withFile(cmd, args[0], func(f *store.File) error {
			label, err := f.Undo(store.Anyone)
			if err == nil {
				say(cmd, "Undone: %s", label)
			}
			return err
		})
	})
}

// withoutRests returns a copy whose rounds leave out reserves, and those who sit out a match, who are not absent.
func withoutRests(d *model.Division) *model.Division {
	playing := *d
	playing.Rounds = slices.Clone(d.Rounds)
	for i, r := range d.Rounds {
		playing.Rounds[i].Games = slices.DeleteFunc(slices.Clone(r.Games), func(g model.Game) bool { return r.IsRestByDesign(&g) })
	}
	return &playing
}
