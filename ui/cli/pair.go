package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/pairing"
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

// A draw is what one use of the command paired.
type draw struct {
	// shown has each division paired, with only its new rounds' games.
	shown    []*model.Division
	warnings []string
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
	var made draw
	pair := func(t *model.Tournament) (err error) {
		made, err = o.pair(t)
		return err
	}
	var err error
	if o.dryRun {
		var t *model.Tournament
		if t, err = read(cmd, args[0]); err == nil {
			err = pair(t)
		}
	} else {
		err = withFile(cmd, args[0], func(f *store.File) error { return f.Update(o.label(f.Tournament()), pair) })
	}
	if err != nil {
		return err
	}
	warn(cmd, made.warnings...)
	err = o.as.value.write(cmd.OutOrStdout(), exchange.Games(made.shown, 1, 0))
	if err != nil && !o.dryRun {
		warn(cmd, "the round is paired and saved, but its games could not be printed: "+err.Error())
		return nil
	}
	return err
}

// label names the step, with its round where that is the same for every division.
func (o *pairOptions) label(t *model.Tournament) string {
	divisions, _ := chooseDivisions(t, o.division)
	var rounds []int
	for _, d := range divisions {
		if round, _, planned := pairing.Next(d); planned || o.method != nil {
			rounds = append(rounds, round)
		}
	}
	label := "Pair the next round"
	if len(slices.Compact(rounds)) == 1 {
		label = fmt.Sprint("Pair round ", rounds[0])
	}
	if len(divisions) == 1 && len(t.Divisions) > 1 {
		label += ", division " + divisions[0].Name
	}
	return label
}

// pair pairs each division that can be, and notes the others. It fails if that
// is none, or if one is only waiting for results.
func (o *pairOptions) pair(t *model.Tournament) (made draw, err error) {
	divisions, err := chooseDivisions(t, o.division)
	if err != nil {
		return draw{}, err
	}
	if len(divisions) == 0 {
		return draw{}, errors.New("there is nobody to pair: the tournament has no players")
	}
	var skipped []error
	for _, d := range divisions {
		note, err := o.giveOmittedBye(d)
		if err != nil {
			return draw{}, err
		}
		made.warnings = append(made.warnings, note...)
		proposal, waiting, err := o.propose(d)
		if waiting {
			return draw{}, err
		}
		if err != nil {
			skipped = append(skipped, err)
			made.warnings = append(made.warnings, "not paired: "+err.Error())
			continue
		}
		first, last := proposal.First, proposal.First+len(proposal.Rounds)-1
		if o.round != 0 {
			d.Rounds, first, last = d.Rounds[:first-1], o.round, o.round
		}
		if err := proposal.Apply(d); err != nil {
			return draw{}, err
		}
		made.shown = append(made.shown, onlyRounds(d, first, last))
		made.warnings = append(made.warnings, inDivision(d, proposal.Warnings)...)
		if left := len(d.Unpaired(last)); left > 0 {
			made.warnings = append(made.warnings, fmt.Sprintf("round %d of division %s leaves %s to be paired by hand: "+
				"give their games to the results command, or choose a --method", last, d.Name, counted(left, "player")))
		}
	}
	if len(made.shown) == 0 {
		return draw{}, errors.Join(skipped...)
	}
	return made, nil
}

// giveOmittedBye completes a round whose results were all given but for the bye,
// so that the round paired is the one after it.
func (o *pairOptions) giveOmittedBye(d *model.Division) (note []string, err error) {
	n := len(d.Rounds)
	left, more := d.Unpaired(n), n < d.TotalRounds() || o.method != nil
	if o.round != 0 || n == 0 || len(left) != 1 || !more || d.Round(n).Count(model.Pending) > 0 || d.Round(n).Count(model.Played) == 0 {
		return nil, nil
	}
	return []string{fmt.Sprintf("%s had no game in round %d, and is given the bye", left[0].Name, n)}, d.GiveBye(n, left[0].ID)
}

// propose sets waiting when the round to pair fails with earlier games still open.
func (o *pairOptions) propose(d *model.Division) (proposal pairing.Proposal, waiting bool, err error) {
	round, _, planned := pairing.Next(d)
	switch {
	case o.round != 0:
		round = o.round
		proposal, err = pairing.Replay(d, round, o.method)
	case planned || o.method != nil:
		proposal, err = pairing.Propose(d, pairing.Request{Method: o.method})
	case len(d.Plan) == 0:
		method := pairing.CarryOn(d)
		proposal, err = pairing.Propose(d, pairing.Request{Method: &method})
		proposal.Warnings = append(proposal.Warnings, fmt.Sprintf("there is no plan, so round %d is paired by %s: --method chooses another", round, method))
	default:
		return proposal, false, fmt.Errorf("division %s has paired every round of its plan: to add a round, give --method", d.Name)
	}
	open := slices.ContainsFunc(d.Rounds[:min(round-1, len(d.Rounds))], func(r model.Round) bool { return r.Count(model.Pending) > 0 })
	return proposal, err != nil && open, err
}

// onlyRounds returns a copy of d to print, with no games outside rounds first to last.
func onlyRounds(d *model.Division, first, last int) *model.Division {
	shown := *d
	shown.Rounds = slices.Concat(make([]model.Round, first-1), d.Rounds[first-1:min(last, len(d.Rounds))])
	return &shown
}
