package pairing

import (
	"errors"

	"wallchart/model"
)

// Request says what to pair. The zero Request is the next round, by the plan.
type Request struct {
	Round  int
	Method *model.Method
	Keep   []model.Game
	Groups [][]model.PlayerID
}

// Proposal is one or more rounds for the director to look over.
type Proposal struct {
	First    int
	Rounds   []model.Round
	Warnings []string
}

// Prospect is what a player can still achieve.
type Prospect struct{ Clinched, CanReachPrize bool }

type job struct{}

var pairRoundRobin, pairProgressive, pairTeamRoundRobin, pairFinal, pairManual, kingOfTheHill, australianDraw, swissDraw, randomDraw func(*job) ([]model.Round, error)

func byStandings(f func(*job) ([]model.Round, error)) func(*job) ([]model.Round, error) { return f }

func finalLength(_ *model.Division, _, planned int) int { return planned }

// Propose pairs a round. So far every method pairs down the standings.
func Propose(d *model.Division, r Request) (Proposal, error) {
	n, m, ok := Next(d)
	if r.Round != 0 {
		n = r.Round
	} else if !ok && r.Method == nil {
		return Proposal{}, errors.New("the plan is finished")
	}
	round := model.Round{Method: m}
	var waiting model.PlayerID
	for _, s := range d.Standings(n - 1) {
		switch {
		case !d.Available(s.Player, n):
			round.Add(d.Event().Settings.NewAbsence(s.Player.ID))
		case waiting == 0:
			waiting = s.Player.ID
		default:
			round.Add(model.NewGame(waiting, s.Player.ID))
			waiting = 0
		}
	}
	if waiting != 0 {
		round.Add(d.Event().Settings.NewBye(waiting))
	}
	scratch := *d
	scratch.Rounds = append(d.Rounds[:n-1:n-1], round)
	scratch.Arrange(n)
	return Proposal{First: n, Rounds: scratch.Rounds[n-1:]}, nil
}

// Replay pairs a round from the rounds before it.
func Replay(d *model.Division, round int, method *model.Method) (Proposal, error) {
	return Propose(d, Request{Round: round, Method: method})
}

// PlanWarnings is not written yet.
func PlanWarnings(*model.Division, model.Plan) []string { return nil }

// NextGroups is not written yet.
func NextGroups(*model.Division) ([][]model.PlayerID, bool) { return nil, false }

// Affected is not written yet.
func Affected(_, _ *model.Division) (round int, differs bool) { return 0, false }

// Prospects is not written yet.
func Prospects(*model.Division, int) map[model.PlayerID]Prospect { return nil }
