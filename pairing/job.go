package pairing

import (
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// job is everything that a method needs to know.
type job struct {
	d        *model.Division
	settings *model.Settings
	players  map[model.PlayerID]*model.Player
	// present reports whether a player is to be paired in a round.
	present func(p *model.Player, round int) bool

	round   int
	method  model.Method
	options options
	// first and last bound the stage. last is 0 if the plan does not give it.
	first, last int

	keep []model.Game
	// taken are the players who already have their game in this round.
	taken  map[model.PlayerID]bool
	groups [][]model.PlayerID
	// past is filled by pastOf.
	past map[model.PlayerID][]pastRound

	warnings []string
}

func jobFor(d *model.Division, round int, override *model.Method) (*job, error) {
	if round < 1 || round > len(d.Rounds)+1 {
		return nil, fmt.Errorf("there is no round %d: the next round of division %s is %d", round, d.Name, len(d.Rounds)+1)
	}
	if round > model.MaxRounds {
		return nil, fmt.Errorf("a division plays at most %d rounds", model.MaxRounds)
	}
	m, ok := methodOf(d, round)
	if override != nil {
		m = *override
	} else if !ok {
		return nil, finishedError(d)
	}
	j := &job{
		d: d, settings: &d.Event().Settings, players: d.PlayersByID(), present: d.Available,
		round: round, first: round, taken: map[model.PlayerID]bool{},
	}
	var err error
	if j.method, j.options, err = readMethod(m.String()); err != nil {
		return nil, err
	}
	j.keepApart()
	j.findStage()
	return j, nil
}

func finishedError(d *model.Division) error {
	if len(d.Plan) == 0 {
		return fmt.Errorf("division %s has no plan yet: give it one, or choose a method for this round", d.Name)
	}
	if match, ok := d.FinalMatch(len(d.Rounds)); ok && match.Decided {
		return fmt.Errorf("the final of division %s is decided: to play on, lengthen the plan or choose a method for another round", d.Name)
	}
	return fmt.Errorf("division %s has paired the whole of its plan, %s: to play on, lengthen the plan or choose a method for another round",
		d.Name, words.Count(len(d.Rounds), "round"))
}

// findStage takes the stage from the plan, or else from the rounds themselves.
func (j *job) findStage() {
	if stage, first, ok := planAsPlayed(j.d).StageOf(j.round); ok && stage.Method.Name == j.method.Name {
		j.first, j.last = first, first+stage.Rounds-1
		return
	}
	for _, r := range []*model.Round{j.d.Round(j.round), j.d.Round(j.round - 1)} {
		if r != nil && r.Method.Name == j.method.Name && r.Block.Last() >= j.round {
			j.first, j.last = r.Block.First, r.Block.Last()
			return
		}
	}
	// A schedule that the plan does not know carries on from rounds entered by hand.
	for Info(j.method.Name).Scheduled && j.first > 1 && j.d.Round(j.first-1).Method.Name == model.Manual {
		j.first--
	}
}

func (j *job) setKeep(keep []model.Game) error {
	for i := range keep {
		g := &keep[i]
		if g.Paired() != (g.IsMeeting() || g.Outcome == model.Forfeit) {
			return fmt.Errorf("a game to keep cannot have the outcome “%s” with those players", g.Outcome)
		}
		for seat, s := range g.Seats {
			switch {
			case seat == 1 && !g.Paired():
			case j.players[s.Player] == nil:
				return fmt.Errorf("a game to keep has a player who is not in division %s", j.d.Name)
			case j.taken[s.Player]:
				return fmt.Errorf("%s is in the games to keep twice", j.name(s.Player))
			default:
				j.taken[s.Player] = true
			}
		}
	}
	j.keep = keep
	return nil
}

func (j *job) name(id model.PlayerID) string { return j.players[id].Name }

func (j *job) warn(format string, args ...any) {
	j.warnings = append(j.warnings, fmt.Sprintf(format, args...))
}

// run has the method make its games, and completes each round around them.
func (j *job) run() (Proposal, error) {
	m, _ := methodNamed(j.method.Name)
	rounds, err := m.pair(j)
	if err != nil {
		return Proposal{}, err
	}
	scratch := *j.d
	scratch.Rounds = slices.Concat(j.d.Rounds[:j.round-1], rounds)
	seeded := j.d.Seeded()
	for n := j.round; n <= len(scratch.Rounds); n++ {
		r := scratch.Round(n)
		made := r.Games
		r.Method, r.Games = j.method, make([]model.Game, 0, len(made)+len(j.keep))
		if n == j.round {
			addKept(r, j.keep)
		}
		r.Add(made...)
		r.Add(j.absences(r, n, seeded)...)
		scratch.Arrange(n)
	}
	return Proposal{First: j.round, Rounds: scratch.Rounds[j.round-1:], Warnings: j.warnings}, nil
}

// addKept adds games with their own IDs, where they have them.
func addKept(r *model.Round, keep []model.Game) {
	var fresh []model.Game
	ids := map[model.GameID]bool{}
	for _, g := range keep {
		if g.Reason == "" && g.Outcome == model.Pending {
			g.ByHand, g.Reason = true, "The director paired this by hand."
		}
		if g.ID < 1 || ids[g.ID] {
			fresh = append(fresh, g)
		} else {
			r.Games, ids[g.ID] = append(r.Games, g), true
		}
	}
	r.Add(fresh...)
}

// absences returns one for each player whom a round leaves out. A round paired
// by hand leaves out only those who are away.
func (j *job) absences(r *model.Round, n int, seeded []*model.Player) []model.Game {
	seated := attendance(r)
	var games []model.Game
	for _, p := range seeded {
		if _, ok := seated[p.ID]; !ok && (j.method.Name != model.Manual || !j.present(p, n)) {
			g := j.settings.NewAbsence(p.ID)
			g.Reason = j.whyAway(p, n)
			games = append(games, g)
		}
	}
	return games
}

func (j *job) whyAway(p *model.Player, n int) string {
	switch {
	case j.present(p, n):
		return p.Name + " has no place in this schedule."
	case p.Withdrawn:
		return p.Name + " has withdrawn."
	case slices.Contains(p.RoundsOff, n):
		return p.Name + " has this round off."
	case j.d.CheckIn && !p.CheckedIn:
		return p.Name + " has not checked in."
	}
	return p.Name + " was not there for this round."
}

// needResults refuses to go on while a round up to last has a game open.
func (j *job) needResults(last int) error {
	for n := 1; n <= last; n++ {
		var open []string
		for i := range j.d.Round(n).Games {
			if g := &j.d.Round(n).Games[i]; g.Outcome == model.Pending && g.Table == 0 {
				open = append(open, g.Describe(j.name))
			} else if g.Outcome == model.Pending {
				open = append(open, fmt.Sprintf("table %d (%s)", g.Table, g.Describe(j.name)))
			}
		}
		if open != nil {
			return fmt.Errorf("round %d of division %s cannot be paired yet: round %d has no result for %s",
				j.round, j.d.Name, n, words.ShortList(open))
		}
	}
	return nil
}

// attending returns, in seed order, those present in any of the rounds from this one to last.
func (j *job) attending(last int) []*model.Player {
	return slices.DeleteFunc(j.d.Seeded(), func(p *model.Player) bool { return !j.attends(p, last) })
}

func (j *job) attends(p *model.Player, last int) bool {
	for n := j.round; n <= last; n++ {
		if j.present(p, n) {
			return true
		}
	}
	return false
}

// needPlayers refuses a field too small to pair.
func (j *job) needPlayers(n int) error {
	if n >= 2 || len(j.keep) > 0 {
		return nil
	}
	return j.tooFewError(n)
}

func (j *job) tooFewError(n int) error {
	text := fmt.Sprintf("division %s has %s for round %d, and pairing needs at least 2", j.d.Name, words.Count(n, "player"), j.round)
	if j.d.CheckIn {
		text += ": only those who have checked in are paired"
	}
	return errors.New(text)
}
