// Package input holds what a pairing method is given, and completes the rounds that it returns.
package input

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing/option"
	"wallchart/pairing/race"
)

// Input is everything that a method needs to pair a round.
type Input struct {
	Div      *model.Division
	Settings *model.Settings
	Players  map[model.PlayerID]*model.Player
	// Setup has the plan as it is being played, and the prize places.
	Setup race.Setup
	// Present reports whether a player is to be paired in a round.
	Present func(p *model.Player, round int) bool

	Round   int
	Method  model.Method
	Options option.Values
	// First and Last are the rounds of the stage. Last is 0 if the plan does not give it.
	First, Last int

	// Keep are the games of this round that stay as they are.
	Keep []model.Game
	// Taken are the players who already have their game in this round.
	Taken map[model.PlayerID]bool
	// Groups are the director's own, for a progressive segment.
	Groups   [][]model.PlayerID
	Warnings []string

	history map[model.PlayerID][]PastRound
}

// SetKeep sets the games that stay as they are, or says what is wrong with them.
func (in *Input) SetKeep(keep []model.Game) error {
	for i := range keep {
		g := &keep[i]
		if g.Paired() != (g.IsMeeting() || g.Outcome == model.Forfeit) {
			return fmt.Errorf("a game to keep cannot have the outcome “%s” with those players", g.Outcome)
		}
		for seat, s := range g.Seats {
			switch {
			case seat == 1 && !g.Paired():
			case in.Players[s.Player] == nil:
				return fmt.Errorf("a game to keep has a player who is not in division %s", in.Div.Name)
			case in.Taken[s.Player]:
				return fmt.Errorf("%s is in the games to keep twice", in.Name(s.Player))
			default:
				in.Taken[s.Player] = true
			}
		}
	}
	in.Keep = keep
	return nil
}

// Name returns a player's name.
func (in *Input) Name(id model.PlayerID) string { return in.Players[id].Name }

// Warn adds a warning to the proposal.
func (in *Input) Warn(format string, args ...any) {
	in.Warnings = append(in.Warnings, fmt.Sprintf(format, args...))
}

// NeedResults refuses to go on while a round up to last has a game open.
func (in *Input) NeedResults(last int) error {
	for n := 1; n <= last; n++ {
		var open []string
		for i := range in.Div.Round(n).Games {
			if g := &in.Div.Round(n).Games[i]; g.Outcome == model.Pending && g.Table == 0 {
				open = append(open, g.Describe(in.Name))
			} else if g.Outcome == model.Pending {
				open = append(open, fmt.Sprintf("table %d (%s)", g.Table, g.Describe(in.Name)))
			}
		}
		if open != nil {
			return fmt.Errorf("round %d of division %s cannot be paired yet: round %d has no result for %s",
				in.Round, in.Div.Name, n, words.ShortList(open))
		}
	}
	return nil
}

// NeedResultsAndPlayers is NeedResults up to one round, and then NeedPlayers up to another.
func (in *Input) NeedResultsAndPlayers(results, players int) ([]*model.Player, error) {
	if err := in.NeedResults(results); err != nil {
		return nil, err
	}
	return in.NeedPlayers(players)
}

// NeedPlayers returns those Attending up to round last, or an error if they are too few to pair.
func (in *Input) NeedPlayers(last int) ([]*model.Player, error) {
	players := in.Attending(last)
	if len(players) >= 2 {
		return players, nil
	}
	hint := ""
	if in.Div.CheckIn {
		hint = ": only those who have checked in are paired"
	}
	return nil, fmt.Errorf("division %s has %s for round %d, and pairing needs at least 2%s",
		in.Div.Name, words.Count(len(players), "player"), in.Round, hint)
}

// Attending returns, in seed order, those present in any of the rounds from this one to last.
func (in *Input) Attending(last int) []*model.Player {
	return slices.DeleteFunc(in.Div.Seeded(), func(p *model.Player) bool { return !in.Attends(p, last) })
}

// Attends reports whether a player is present in any of the rounds from this one to last.
func (in *Input) Attends(p *model.Player, last int) bool {
	for n := in.Round; n <= last; n++ {
		if in.Present(p, n) {
			return true
		}
	}
	return false
}

// StandingsRound returns the round from whose standings a round is paired. Lag
// never reaches back past the start of a day, by when every result is in.
func StandingsRound(d *model.Division, round int, o option.Values) int {
	if o.OpensInGroups(round) {
		return 0
	}
	asOf := round - 1
	for lag := o.Number(option.Lag); lag > 0 && asOf > 0 && !d.Event().StartsDay(asOf+1); lag-- {
		asOf--
	}
	return asOf
}

// MethodOf returns the method that made a round, or the plan's where the round
// is yet to be paired or was begun by hand. It is false past the end of the plan.
func MethodOf(d *model.Division, plan model.Plan, round int) (model.Method, bool) {
	r := d.Round(round)
	if r != nil && r.Method.Name != model.Manual && r.Method.Name != "" {
		return r.Method, true
	}
	if stage, _, ok := plan.StageOf(round); ok {
		return stage.Method, true
	}
	if r != nil {
		return model.Method{Name: model.Manual}, true
	}
	// A knock-out begun outside the plan runs to its end.
	if before := d.Round(round - 1); round-1 > plan.Rounds() && before != nil && len(before.Levels) > 0 &&
		before.Block.Last() >= round && !standing.LatestBracket(d, round-1).Decided() {
		return MethodOf(d, plan, round-1)
	}
	return model.Method{}, false
}

// PastRound is what one player did in one round.
type PastRound struct {
	// Opponent is 0 without a meeting. Start is +1 for a start and -1 for a reply.
	Opponent model.PlayerID
	Start    int
}

// History returns a player's rounds before this one.
func (in *Input) History(id model.PlayerID) []PastRound {
	if in.history == nil {
		in.history = make(map[model.PlayerID][]PastRound, len(in.Players))
		for id := range in.Players {
			in.history[id] = make([]PastRound, in.Round-1)
		}
		for n, r := range in.Div.Rounds[:in.Round-1] {
			for i := range r.Games {
				if g := &r.Games[i]; g.IsMeeting() {
					start := [...]int{model.FirstSeat: 1, model.SecondSeat: -1}[g.Starts]
					in.history[g.Seats[0].Player][n] = PastRound{g.Seats[1].Player, start}
					in.history[g.Seats[1].Player][n] = PastRound{g.Seats[0].Player, -start}
				}
			}
		}
	}
	return in.history[id]
}

// Complete turns a method's games into whole rounds, from this one on: it adds
// the kept games and the absences, and settles the starts and tables.
func (in *Input) Complete(rounds []model.Round) []model.Round {
	scratch := *in.Div
	scratch.Rounds = slices.Concat(in.Div.Rounds[:in.Round-1], rounds)
	seeded := in.Div.Seeded()
	for n := in.Round; n <= len(scratch.Rounds); n++ {
		r := scratch.Round(n)
		made := r.Games
		r.Method, r.Games = in.Method, make([]model.Game, 0, len(made)+len(in.Keep))
		if n == in.Round {
			addKept(r, in.Keep)
		}
		r.Add(made...)
		r.Add(in.absences(r, n, seeded)...)
		scratch.Arrange(n)
	}
	return scratch.Rounds[in.Round-1:]
}

func addKept(r *model.Round, keep []model.Game) {
	var fresh []model.Game
	ids := map[model.GameID]bool{}
	for _, g := range keep {
		if g.Reason == "" && g.Outcome == model.Pending {
			g.ByHand, g.Reason = true, "The director paired this by hand."
		}
		if g.ID < 1 || ids[g.ID] { // a kept game keeps its ID, unless it has none or that one is in use
			fresh = append(fresh, g)
		} else {
			r.Games, ids[g.ID] = append(r.Games, g), true
		}
	}
	r.Add(fresh...)
}

// absences returns one for each player whom a round leaves out or, in a manual round, who is away.
func (in *Input) absences(r *model.Round, n int, seeded []*model.Player) []model.Game {
	seated := Attendance(r)
	var games []model.Game
	for _, p := range seeded {
		if _, ok := seated[p.ID]; !ok && (in.Method.Name != model.Manual || !in.Present(p, n)) {
			g := in.Settings.NewAbsence(p.ID)
			g.Reason = in.whyAway(p, n)
			games = append(games, g)
		}
	}
	return games
}

func (in *Input) whyAway(p *model.Player, n int) string {
	switch {
	case in.Present(p, n):
		return p.Name + " has no place in this schedule."
	case p.IsDisqualified():
		return p.Name + " is disqualified."
	case p.Withdrawn:
		return p.Name + " has withdrawn."
	case slices.Contains(p.RoundsOff, n):
		return p.Name + " has this round off."
	case in.Div.CheckIn && !p.CheckedIn:
		return p.Name + " has not checked in."
	}
	return p.Name + " was not there for this round."
}

// ScheduledGame returns a game that is made whoever is there: a player who is away forfeits it.
func (in *Input) ScheduledGame(a, b model.PlayerID, round int, reason string) model.Game {
	g := model.NewGame(a, b)
	g.Reason = reason
	if away := [2]bool{!in.Present(in.Players[a], round), !in.Present(in.Players[b], round)}; away[0] || away[1] {
		g.SetForfeit(away, in.Settings.ForfeitMargin)
	}
	return g
}

// Attendance has an entry for each player listed in a round, which is false for an absence. The round may be nil.
func Attendance(r *model.Round) map[model.PlayerID]bool {
	there := map[model.PlayerID]bool{}
	for i := 0; r != nil && i < len(r.Games); i++ {
		for _, seat := range r.Games[i].Seats {
			there[seat.Player] = r.Games[i].Outcome != model.Absent
		}
	}
	return there
}
