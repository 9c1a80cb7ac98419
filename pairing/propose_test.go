package pairing_test

import (
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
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

func TestPairingAgainKeepsStartedTablesAndNeverLosesAResult(t *testing.T) {
	d := newDivision(t, 6, "koth 2")
	pairNext(t, d)
	enter(t, d, 1, "Cat 400 Dan 300")
	started := *d.Round(1).GameOf(id(d, "Cat"))
	must(t, d.Withdraw(id(d, "Ben")))
	before := d.Event().Clone()
	wantText(t, propose(t, d, pairing.Request{Round: 1}).Apply(d), "would lose a result", "Cat", "400")
	if !reflect.DeepEqual(before, d.Event()) {
		t.Error("a refusal changed the division")
	}
	must(t, propose(t, d, pairing.Request{Round: 1, Keep: []model.Game{started}}).Apply(d))
	wantDraw(t, d, *d.Round(1), "Ann-Eve Cat-Dan Fay")
	if got := *d.Round(1).GameOf(id(d, "Cat")); got != started {
		t.Errorf("the started table became %+v", got)
	}
}

func TestStaleProposalIsRefused(t *testing.T) {
	d := newDivision(t, 4, "koth 2")
	p := propose(t, d, pairing.Request{})
	must(t, d.RemovePlayer(id(d, "Dan")))
	wantText(t, p.Apply(d), "has changed since")
	wantText(t, pairing.Proposal{}.Apply(d), "no pairings")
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

func TestReplayUsesTheAttendanceOfTheDay(t *testing.T) {
	d := newDivision(t, 7, "australian 5")
	must(t, d.SetRoundsOff(id(d, "Ben"), []int{2}))
	playTo(t, d, 3, seeded(1))
	must(t, d.SetRoundsOff(id(d, "Ben"), nil))
	must(t, d.Withdraw(id(d, "Cat")))
	must(t, d.Adjust(id(d, "Gus"), 900, "came after every draw"))
	_, err := d.AddPlayers(model.Player{Name: "Hal"})
	must(t, err)
	for round := 1; round <= 3; round++ {
		p, err := pairing.Replay(d, round, nil)
		must(t, err)
		wantDraw(t, d, p.Rounds[0], draw(d, *d.Round(round)))
	}
}

func TestFlags(t *testing.T) {
	d := newDivision(t, 5, "manual 2")
	for i := range d.Players {
		d.Players[i].Club = "Hill School"
	}
	d.PlayerNamed("Cat").Team, d.PlayerNamed("Dan").Team = "Owls", "owls"
	enter(t, d, 1, "Ann 400 Ben 300", "Cat 400 Dan 300", "Eve bye")
	d.Round(1).GameOf(id(d, "Cat")).SetForfeit([2]bool{true}, 100)
	enter(t, d, 2, "Ben 400 Ann 300", "Cat 400 Dan 300", "Eve bye")
	want := []pairing.Flag{
		{Game: 1, Short: "repeat of R1", Text: "Ben and Ann already met in round 1."},
		{Game: 2, Short: "team-mates", Text: "Cat and Dan are both from Owls."},
		{Game: 3, Short: "second bye", Text: "Eve already had the bye in round 1."},
	}
	if got := pairing.Flags(d, 2); !reflect.DeepEqual(got, want) || pairing.Flags(d, 1) != nil || pairing.Flags(d, 3) != nil {
		t.Errorf("the flags are %v", got)
	}
}
