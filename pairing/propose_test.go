package pairing_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

func TestFixedPairsStayAndTheMethodPairsTheRest(t *testing.T) {
	d := newDivision(t, 6, "koth 2")
	r := propose(t, d, pairing.Request{Keep: []model.Game{model.NewGame(id(d, "Ann"), id(d, "Fay"))}}).Rounds[0]
	wantDraw(t, d, r, "Ann-Fay Ben-Cat Dan-Eve")
	if g := r.GameOf(id(d, "Ann")); !g.ByHand || g.Table == 0 || g.Reason == "" {
		t.Errorf("the fixed pair is %+v", g)
	}
}

func TestPartlyPairedRoundIsFinishedByThePlan(t *testing.T) {
	d := newDivision(t, 6, "swiss 2")
	enter(t, d, 1, "Ann 400 Ben 300")
	if round, m, ok := pairing.Next(d); round != 1 || m.Name != "swiss" || !ok {
		t.Errorf("next is round %d, %v, %t", round, m, ok)
	}
	_, err := pairing.Propose(d, pairing.Request{Round: 2})
	wantText(t, err, "no game yet for Cat, Dan, Eve and Fay")
	wantDraw(t, d, pairNext(t, d).Rounds[0], "Ann-Ben Cat-Eve Dan-Fay")
}

func TestBadRequests(t *testing.T) {
	d := newDivision(t, 4, "koth 2")
	groups := func(ids ...[]model.PlayerID) pairing.Request {
		return pairing.Request{Method: method(t, "progressive"), Groups: ids}
	}
	for want, r := range map[string]pairing.Request{
		"there is no round 3":     {Round: 3},
		"there is no round -1":    {Round: -1},
		"not a pairing method":    {Method: &model.Method{Name: "lottery"}},
		"Ann is in the games to":  {Keep: []model.Game{model.NewGame(1, 2), model.NewGame(3, 1)}},
		"who is not in division":  {Keep: []model.Game{model.NewGame(1, 99)}},
		"cannot have the outcome": {Keep: []model.Game{model.NewGame(1, 0)}},
		"so it has no groups":     {Groups: [][]model.PlayerID{{1, 2}}},
		"Dan is in none":          groups([]model.PlayerID{1, 2, 3}),
		"Ben is in the groups":    groups([]model.PlayerID{1, 2}, []model.PlayerID{2, 3, 4}),
		"who is not a player":     groups([]model.PlayerID{1, 2, 3, 4, 99}),
	} {
		_, err := pairing.Propose(d, r)
		wantText(t, err, want)
	}
	d.CheckIn = true
	_, err := pairing.Propose(d, pairing.Request{})
	wantText(t, err, "checked in")
}

func TestMissingResultIsNamed(t *testing.T) {
	for _, next := range []string{"koth 1", "swiss 1", "random 1", "round-robin 3", "progressive 3", "final 3"} {
		d := newDivision(t, 4, "koth 1, "+next)
		pairNext(t, d)
		enter(t, d, 1, "Ann 400 Ben 390")
		_, err := pairing.Propose(d, pairing.Request{})
		wantText(t, err, "round 1", "table 2", "Cat", "Dan")
	}
}

func TestReplayUsesTheAttendanceOfTheDay(t *testing.T) {
	d := newDivision(t, 7, "australian 5")
	modeltest.Must(t, d.SetRoundsOff(id(d, "Ben"), []int{2}))
	playTo(t, d, 3, seeded(1))
	modeltest.Must(t, d.SetRoundsOff(id(d, "Ben"), nil))
	modeltest.Must(t, d.Withdraw(id(d, "Cat")))
	modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: id(d, "Gus"), Round: d.CurrentRound(), Spread: 900, Reason: "came after every draw"}))
	_, err := d.AddPlayers(model.Player{Name: "Hal"})
	modeltest.Must(t, err)
	for round := 1; round <= 3; round++ {
		p, err := pairing.Replay(d, round, nil)
		modeltest.Must(t, err)
		wantDraw(t, d, p.Rounds[0], draw(d, *d.Round(round)))
	}
}

func TestLeavingInTheMiddleOfAGame(t *testing.T) {
	d := newDivision(t, 4, "koth 3")
	pairNext(t, d)
	enter(t, d, 1, "Ann 400 Ben 390")
	modeltest.Must(t, d.Withdraw(id(d, "Dan")))
	if g := d.Round(1).GameOf(id(d, "Dan")); g.Outcome != model.Forfeit {
		t.Errorf("Dan's game is %s", g.Outcome)
	}
	wantDraw(t, d, pairNext(t, d).Rounds[0], "Ann-Cat Ben")
}

func TestOneJoinsAndOneLeaves(t *testing.T) {
	d := base(t, "australian 4")
	_, err := d.AddPlayers(model.Player{Name: "Eve"})
	modeltest.Must(t, err)
	modeltest.Must(t, d.Withdraw(id(d, "Dan")))
	r := pairNext(t, d).Rounds[0]
	wantDraw(t, d, r, "Ann-Eve Ben-Cat")
	wantText(t, reasonOf(d, r, "Dan"), "withdrawn")
	if !d.HasPlayed(id(d, "Dan")) {
		t.Error("Dan's results are gone")
	}
}

func TestPlanChangesDuringTheEvent(t *testing.T) {
	d := newDivision(t, 8, "swiss 6")
	playTo(t, d, 3, seeded(1))
	setPlan(t, d, "swiss 7")
	playTo(t, d, 7, seeded(2))
	wantText(t, planning.Set(d, model.Plan{{Method: *method(t, "koth"), Rounds: 6}}), "paired up to round 7")
	_, err := pairing.Propose(d, pairing.Request{})
	wantText(t, err, "whole of its plan")
	if p := propose(t, d, pairing.Request{Method: method(t, "koth")}); p.First != 8 || d.Plan.Rounds() != 7 {
		t.Errorf("an added round is round %d, of a plan of %d", p.First, d.Plan.Rounds())
	}
}
