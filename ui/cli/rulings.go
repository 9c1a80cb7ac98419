package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/director"
)

// reinstated is the word for lifting a ruling.
const reinstated model.RulingKind = "reinstated"

type ruleOptions struct {
	division, scores string
	spread           int
	ruling           model.Ruling
}

func ruleCommand() *cobra.Command {
	o := &ruleOptions{}
	cmd := command("rule FILE NAME RULING [--round N] [--scores OWN,THEIRS] [--reason TEXT]", "Record a ruling, or lift one", o.run)
	cmd.Long = cmd.Short + `. RULING is one of:

  time, resigned   lost on time, or resigned: give the scores as played
  forfeit          lost without playing
  warning          changes nothing, unless it has a --margin
  disqualified     thrown out: with --round, that round's game had begun
  reinstated       lifts a disqualification, or with --round a ruling of that round`
	roundFlag(cmd, &o.ruling.Round, "the round (default: the one that the player is in)")
	cmd.Flags().StringVar(&o.scores, "scores", "", "the scores as played, `OWN,THEIRS` (default: those entered)")
	cmd.Flags().Var(number{&o.spread, 1}, "margin", "the spread that a warning takes away, or that a forfeit is lost by")
	cmd.Flags().StringVar(&o.ruling.Reason, "reason", "", "a private `TEXT` for the incident log")
	divisionFlag(cmd, &o.division)
	return cmd
}

func (o *ruleOptions) run(cmd *cobra.Command, args []string) error {
	kind := choice[model.RulingKind]{}
	for _, k := range append(model.RulingKinds(), reinstated) {
		kind.words = append(kind.words, string(k))
	}
	if err := kind.Set(args[2]); err != nil {
		return fmt.Errorf("“%s” is not a ruling: %w", args[2], err)
	}
	o.ruling.Kind, o.ruling.Spread = kind.value, -o.spread
	if err := o.readScores(cmd); err != nil {
		return err
	}
	var before *model.Tournament
	var done string
	after, err := save(cmd, args[0], func(seen *model.Tournament) (change director.Change, err error) {
		d, p, err := findPlayer(seen, o.division, args[1])
		if err != nil {
			return change, err
		}
		before, o.ruling.Player = seen, p.ID
		if kind.value == reinstated {
			change, done, err = o.lift(d)
		} else {
			change, done, err = o.record(d)
		}
		return change, err
	})
	if err != nil {
		return err
	}
	say(cmd, "%s", done)
	warnOfPostedRounds(cmd, before, after, false)
	return nil
}

func (o *ruleOptions) readScores(cmd *cobra.Command) error {
	if o.ruling.Played = cmd.Flags().Changed("scores"); !o.ruling.Played {
		return nil
	}
	own, theirs, _ := strings.Cut(o.scores, ",")
	for i, text := range []string{own, theirs} {
		var err error
		if o.ruling.Scores[i], err = strconv.Atoi(strings.TrimSpace(text)); err != nil {
			return fmt.Errorf("“%s” is not two scores: write the player's own and then the opponent's, such as 420,380", o.scores)
		}
	}
	return nil
}

func (o *ruleOptions) record(d *model.Division) (change director.Change, done string, err error) {
	r := o.ruling
	if r.Round == 0 {
		if r.Round, err = director.RoundBeyondDoubt(d, r); err != nil {
			return change, "", fmt.Errorf("%w: say which with --round", err)
		}
	}
	effect, err := director.Preview(d, r)
	when := words.When(r.Kind != model.Disqualified && r.Round > 0, fmt.Sprint(" in round ", r.Round))
	return director.Rule(d, r), fmt.Sprintf("%s %s%s. %s", d.NameOf(r.Player), r.Kind.Past(), when, effect), err
}

func (o *ruleOptions) lift(d *model.Division) (change director.Change, done string, err error) {
	name, round := d.NameOf(o.ruling.Player), o.ruling.Round
	rulings := director.RulingsOn(d, o.ruling.Player, round)
	i := slices.IndexFunc(rulings, func(r model.Ruling) bool { return r.Kind == model.Disqualified })
	switch {
	case o.ruling.Played || o.spread != 0:
		return change, "", errors.New("a ruling is lifted without --scores or --margin")
	case len(rulings) == 0:
		return change, "", fmt.Errorf("%s has no ruling to lift%s", name, words.When(round != 0, fmt.Sprint(" in round ", round)))
	case i < 0 && round == 0 && rulings[0].Round != rulings[len(rulings)-1].Round:
		return change, "", fmt.Errorf("%s has rulings in several rounds: say which to lift with --round", name)
	}
	r := rulings[max(i, 0)]
	when := words.When(r.Kind != model.Disqualified, fmt.Sprint(" in round ", r.Round))
	return director.Lift(d, r), fmt.Sprintf("Lifted for %s: %s%s.", name, strings.ToLower(reports.RulingTitle(r)), when), nil
}
