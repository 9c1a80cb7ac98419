package pairing

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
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

// Proposal is a round, or the rounds of a fixed schedule, for the director to
// look over. Its games have their reasons, starts and tables.
type Proposal struct {
	First    int
	Rounds   []model.Round
	Warnings []string
}

// Propose pairs a round, or a whole stage or segment where the schedule is
// fixed. It never changes d: Apply does that.
func Propose(d *model.Division, r Request) (Proposal, error) {
	j, err := newJob(d, r)
	if err != nil {
		return Proposal{}, err
	}
	p, err := j.run()
	if last := p.First + len(p.Rounds) - 1; err == nil && last < len(d.Rounds) {
		p.Warnings = append(p.Warnings, fmt.Sprintf("Accepting this removes the %s paired after round %d.", words.Count(len(d.Rounds)-last, "round"), last))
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

func replay(d *model.Division, round int, method *model.Method) (Proposal, error) {
	if round == 0 {
		round, _, _ = Next(d)
	}
	j, err := jobFor(d, round, method)
	if err != nil {
		return Proposal{}, err
	}
	attended := map[int]map[model.PlayerID]bool{}
	j.present = func(p *model.Player, n int) bool {
		if attended[n] == nil {
			attended[n] = attendance(d.Round(n))
		}
		// Resting during a playoff says nothing of who was in the hall.
		if there, known := attended[n][p.ID]; known && (there || len(d.Round(n).Levels) == 0 && !othersAreResting(d.Round(n).Method)) {
			return there && !p.StandBy
		}
		return d.Available(p, n)
	}
	return j.run()
}

// attendance says of each player with a game in a round whether they were paired.
func attendance(r *model.Round) map[model.PlayerID]bool {
	there := map[model.PlayerID]bool{}
	if r != nil {
		for i := range r.Games {
			g := &r.Games[i]
			for _, seat := range g.Seats {
				there[seat.Player] = g.Outcome != model.Absent
			}
		}
	}
	return there
}

func newJob(d *model.Division, r Request) (*job, error) {
	round, keep := r.Round, r.Keep
	next, _, _ := Next(d)
	switch paired := d.Round(round); {
	case round == 0:
		round = next
		keep = withGamesOf(d.Round(round), keep)
	case round == next+1 && next == len(d.Rounds):
		return nil, unpairedError(d, next)
	case paired != nil && paired.Block.Scheduled && len(keep) == 0 && (r.Method == nil || Info(r.Method.Name).Scheduled):
		round = paired.Block.First
	}
	j, err := jobFor(d, round, r.Method)
	if err != nil {
		return nil, err
	}
	if j.groups = r.Groups; len(r.Groups) > 0 && !Info(j.method.Name).Grouped {
		return nil, fmt.Errorf("round %d is not part of a progressive round robin, so it has no groups", round)
	}
	return j, j.setKeep(keep)
}

// withGamesOf adds to keep the games of a partly paired round that do not clash with it.
func withGamesOf(r *model.Round, keep []model.Game) []model.Game {
	if r == nil {
		return keep
	}
	seated := attendance(&model.Round{Games: keep})
	delete(seated, 0)
	var games []model.Game
	for _, g := range r.Games {
		_, first := seated[g.Seats[0].Player]
		_, second := seated[g.Seats[1].Player]
		if !first && !second {
			games = append(games, g)
		}
	}
	return append(games, keep...)
}

func unpairedError(d *model.Division, round int) error {
	var names []string
	for _, p := range d.Unpaired(round) {
		names = append(names, p.Name)
	}
	return fmt.Errorf("round %d of division %s has no game yet for %s: finish pairing it first", round, d.Name, words.ShortList(names))
}
