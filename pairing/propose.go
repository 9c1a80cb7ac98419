package pairing

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

// Request says what to pair. The zero Request is the next round, by the plan.
type Request struct {
	// Round 0 is the round that Next names. One already paired is paired again
	// from the rounds before it and today's attendance, by its own method unless
	// Method is set. A fixed schedule is then drawn afresh from its first round,
	// or from this one if there are games to keep.
	Round int
	// Method overrides the plan for this round, or adds a round past its end. A
	// method with a fixed schedule runs for one cycle or segment.
	Method *model.Method
	// Keep are games that stay as they are. The method pairs the rest.
	Keep []model.Game
	// Groups are the director's groups for a new progressive segment, top first.
	Groups [][]model.PlayerID
}

// Propose pairs a round, or all the rounds of a fixed schedule. It never changes d: Apply does that.
func Propose(d *model.Division, r Request) (Proposal, error) {
	round, keep := r.Round, r.Keep
	next, _, _ := Next(d)
	switch paired := d.Round(round); {
	case round == 0:
		round, keep = next, withGamesOf(d.Round(next), keep)
	case round == next+1 && next == len(d.Rounds):
		return Proposal{}, unpairedError(d, next)
	case paired != nil && paired.Block.Scheduled && len(keep) == 0 && (r.Method == nil || Info(r.Method.Name).Scheduled):
		round = paired.Block.First
	}
	in, err := newInput(d, round, r.Method)
	if err != nil {
		return Proposal{}, err
	}
	if len(r.Groups) > 0 && !Info(in.Method.Name).Grouped {
		return Proposal{}, fmt.Errorf("round %d is not part of a progressive round robin, so it has no groups", round)
	}
	in.Groups = r.Groups
	if err := in.SetKeep(keep); err != nil {
		return Proposal{}, err
	}
	p, err := run(in)
	if last := p.First + len(p.Rounds) - 1; err == nil && last < len(d.Rounds) {
		p.Warnings = append(p.Warnings, fmt.Sprintf("Accepting this removes the %s paired after round %d.",
			words.Count(len(d.Rounds)-last, "round"), last))
	}
	return p, err
}

// Replay shows what one round would be, given the rounds before it and the
// players who were really there for it. A nil method is the round's own, or the
// plan's if the round was paired by hand or is yet to be.
func Replay(d *model.Division, round int, method *model.Method) (Proposal, error) {
	p, err := replay(d, round, method)
	p.Rounds = p.Rounds[:min(1, len(p.Rounds))]
	return p, err
}

// replay is Replay for all the rounds that the method makes at once.
func replay(d *model.Division, round int, method *model.Method) (Proposal, error) {
	if round == 0 {
		round, _, _ = Next(d)
	}
	in, err := newInput(d, round, method)
	if err != nil {
		return Proposal{}, err
	}
	attended := map[int]map[model.PlayerID]bool{}
	in.Present = func(p *model.Player, n int) bool {
		if attended[n] == nil {
			attended[n] = input.Attendance(d.Round(n))
		}
		// Resting during a playoff says nothing of who was in the hall.
		there, known := attended[n][p.ID]
		if known && (there || len(d.Round(n).Levels) == 0 && !othersAreResting(d.Round(n).Method)) {
			return there && !p.StandBy
		}
		return d.Available(p, n)
	}
	return run(in)
}

func run(in *input.Input) (Proposal, error) {
	m := Info(in.Method.Name)
	if m.pair == nil {
		m.pair = m.rule.Round
	}
	rounds, err := m.pair(in)
	if err != nil {
		return Proposal{}, err
	}
	return Proposal{First: in.Round, Rounds: in.Complete(rounds), Warnings: in.Warnings}, nil
}

// withGamesOf adds to keep those games of a partly paired round that have none of its players.
func withGamesOf(r *model.Round, keep []model.Game) []model.Game {
	if r == nil {
		return keep
	}
	kept := model.Round{Games: keep}
	return append(slices.DeleteFunc(slices.Clone(r.Games), func(g model.Game) bool {
		return kept.GameOf(g.Seats[0].Player) != nil || g.Paired() && kept.GameOf(g.Seats[1].Player) != nil
	}), keep...)
}

func unpairedError(d *model.Division, round int) error {
	var names []string
	for _, p := range d.Unpaired(round) {
		names = append(names, p.Name)
	}
	return fmt.Errorf("round %d of division %s has no game yet for %s: finish pairing it first",
		round, d.Name, words.ShortList(names))
}

// newInput returns the input for a round, by its own method unless there is an override.
func newInput(d *model.Division, round int, override *model.Method) (*input.Input, error) {
	if d.DropsIn() {
		return nil, fmt.Errorf("division %s is a drop-in evening, which has no rounds to pair", d.Name)
	}
	if round < 1 || round > len(d.Rounds)+1 {
		return nil, fmt.Errorf("there is no round %d: the next round of division %s is %d",
			round, d.Name, len(d.Rounds)+1)
	}
	if round > model.MaxRounds {
		return nil, fmt.Errorf("a division plays at most %d rounds", model.MaxRounds)
	}
	setup := raceSetup(d)
	m, ok := input.MethodOf(d, setup.Plan, round)
	if override != nil {
		m = *override
	} else if !ok {
		return nil, finishedError(d)
	}
	m, values, err := readMethod(m.String())
	if err != nil {
		return nil, err
	}
	in := &input.Input{
		Div: d, Settings: &d.Event().Settings, Players: d.PlayersByID(), Setup: setup, Present: d.Available,
		Round: round, Method: m, Options: values, First: round, Taken: map[model.PlayerID]bool{},
	}
	if in.Settings.KeepApart {
		// The round records the option only if its method takes it, but a playoff's other players obey it too.
		values[option.Apart.Name] = ""
		in.Method.Options = values.Write(Info(m.Name).Options)
	}
	if override == nil && Info(m.Name).takes(option.Opening) && joinsOpening(d, round) {
		values[option.Opening.Name] = option.InGroups
		in.Method.Options = values.Write(Info(m.Name).Options)
	}
	findStage(in)
	return in, nil
}

// joinsOpening reports whether a round not yet paired belongs to an opening in groups that another stage asks for.
func joinsOpening(d *model.Division, round int) bool {
	if d.Round(round) != nil {
		return false
	}
	for n := 2; round == 1 && n <= option.OpeningRounds; n++ {
		if stage, _, _ := d.Plan.StageOf(n); OptionsOf(stage.Method).OpensInGroups(n) {
			return true
		}
	}
	return round > 1 && OptionsOf(d.Round(round-1).Method).OpensInGroups(round)
}

func finishedError(d *model.Division) error {
	const remedy = "to play on, lengthen the plan or choose a method for another round"
	if len(d.Plan) == 0 {
		return fmt.Errorf("division %s has no plan yet: give it one, or choose a method for this round", d.Name)
	}
	if match, ok := standing.FinalMatch(d, len(d.Rounds)); ok && match.Decided {
		return fmt.Errorf("the final of division %s is decided: %s", d.Name, remedy)
	}
	return fmt.Errorf("division %s has paired the whole of its plan, %s: %s",
		d.Name, words.Count(len(d.Rounds), "round"), remedy)
}

// findStage sets the stage's first and last rounds from the plan, or else from the rounds themselves.
func findStage(in *input.Input) {
	if stage, first, ok := in.Setup.Plan.StageOf(in.Round); ok && stage.Method.Name == in.Method.Name {
		in.First, in.Last = first, first+stage.Rounds-1
		return
	}
	for _, r := range []*model.Round{in.Div.Round(in.Round), in.Div.Round(in.Round - 1)} {
		if r != nil && r.Method.Name == in.Method.Name && r.Block.Last() >= in.Round {
			in.First, in.Last = r.Block.First, r.Block.Last()
			return
		}
	}
	// A schedule that the plan does not know carries on from rounds entered by hand.
	for Info(in.Method.Name).Scheduled && in.First > 1 && in.Div.Round(in.First-1).Method.Name == model.Manual {
		in.First--
	}
}
