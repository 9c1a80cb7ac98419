package model_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

// randomEdit tries one edit, which may be refused.
func randomEdit(d *model.Division, random *rand.Rand) error {
	if len(d.Players) < 2 || random.IntN(15) == 0 {
		return errorOf(d.AddPlayers(model.Player{Name: fmt.Sprint(random.Int()), Rating: random.IntN(3), StandBy: random.IntN(4) == 0}))
	}
	a, b := d.Players[random.IntN(len(d.Players))].ID, d.Players[random.IntN(len(d.Players))].ID
	n := 1 + random.IntN(len(d.Rounds)+1)
	score := func() error {
		g := model.NewGame(a, b)
		if r := d.Round(n); r != nil && r.GameOf(a) != nil {
			g.Seats[1].Player = r.GameOf(a).Opponent(a)
		}
		if err := g.SetScores(300+50*random.IntN(5), 400); err != nil {
			return err
		}
		return d.Record(n, g, true)
	}
	edits := []func() error{
		score, score, score, score, score, score,
		func() error { return d.Withdraw(a) },
		func() error { return d.Return(a) },
		func() error { return d.SetRoundsOff(a, []int{n}) },
		func() error { return d.Swap(n, a, b) },
		func() error { return d.PairByHand(n, a, b) },
		func() error { return d.GiveBye(n, a) },
		func() error { return d.SeatStandBy(n, a) },
		func() error { return d.MendNoShow(n, a, d.Remedies(n)[0]) },
		func() error { return d.TakePlace(a, b) },
		func() error {
			return d.Rule(model.Ruling{Kind: model.Warned, Player: a, Round: d.CurrentRound(), Spread: random.IntN(41) - 20, Reason: "Recount"})
		},
		func() error { return d.RemovePlayer(a) },
		func() error { return d.RemoveRoundsFrom(max(n, len(d.Rounds))) },
	}
	return edits[random.IntN(len(edits))]()
}

// tally works out a player's half wins and spread straight from the rules.
func tally(d *model.Division, id model.PlayerID, round, spreadCap int) (total [2]int) {
	earlierOpen := false
	for _, r := range d.Rounds[:round] {
		begun := !earlierOpen || r.Count(model.Played) > 0
		earlierOpen = earlierOpen || r.Count(model.Pending) > 0
		g := r.GameOf(id)
		if !begun || g == nil || g.Outcome == model.Pending {
			continue
		}
		own := g.Seats[g.SeatOf(id)]
		margin, halves := own.Score, map[model.Award]int{model.Win: 2, model.Tie: 1}[own.Award]
		if g.Outcome == model.Played {
			margin -= g.Seats[1-g.SeatOf(id)].Score
			halves = 1 + max(-1, min(1, margin))
		}
		total = [2]int{total[0] + halves, total[1] + max(-spreadCap, min(spreadCap, margin))}
	}
	for _, a := range d.Adjustments {
		if a.Player == id && min(a.Round, len(d.Rounds)) <= round {
			total[1] += a.Spread
		}
	}
	return total
}

func checkStandings(d *model.Division, round, spreadCap int) error {
	standings, cards := standing.Of(d, round), standing.Cards(d)
	totals := make([][3]int, len(standings))
	for i, s := range standings {
		total := tally(d, s.Player.ID, round, spreadCap)
		totals[i] = [3]int{-int(s.Status), total[0], total[1]}
	}
	for i, s := range standings {
		rank := 1
		for _, other := range totals {
			rank += max(0, slices.Compare(other[:], totals[i][:]))
		}
		if totals[i] != [3]int{-int(s.Status), int(s.Wins), s.Spread} || s.Rank != rank || i > 0 && s.Rank < standings[i-1].Rank {
			return fmt.Errorf("round %d: %+v, want rank %d with %v", round, s, rank, totals[i])
		}
		if total := cards[s.Player.ID][round-1].Total; total != s.Record {
			return fmt.Errorf("round %d: the card has %+v and the standings %+v", round, total, s.Record)
		}
	}
	return nil
}

func played(d *model.Division, rounds int) (n int) {
	for _, r := range d.Rounds[:rounds] {
		n += r.Count(model.Played)
	}
	return n
}

func checkEdit(before, after *model.Division, spreadCap int) error {
	if err := after.Event().Validate(); err != nil {
		return err
	}
	if kept := min(len(before.Rounds), len(after.Rounds)); played(after, kept) < played(before, kept) {
		return fmt.Errorf("a result of the first %d rounds was lost", kept)
	}
	for round := 1; round <= len(after.Rounds); round++ {
		if err := checkStandings(after, round, spreadCap); err != nil {
			return err
		}
	}
	return nil
}

func TestRandomEditsKeepTheEventValidAndTheStandingsRight(t *testing.T) {
	starts := []func(*testing.T) modeltest.Field{modeltest.TwoRounds, modeltest.RoundRobinOfFive, roundRobinOfSix}
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 3))
		f, spreadCap := starts[seed%3](t), 40+random.IntN(100)
		modeltest.NewIn(t, f.Event(), "").Enter(model.Player{Name: "Sub", StandBy: true})
		f.Event().Settings.SpreadCaps = []int{spreadCap}
		d := f.Division
		for step := range 60 {
			next := d.Event().Clone().Divisions[0]
			if randomEdit(next, random) != nil {
				continue
			}
			if err := checkEdit(d, next, spreadCap); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
			d = next
		}
	}
}
