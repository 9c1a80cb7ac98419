package pairing_test

import (
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

func TestPairingAgainKeepsStartedTablesAndNeverLosesAResult(t *testing.T) {
	d := newDivision(t, 6, "koth 2")
	pairNext(t, d)
	enter(t, d, 1, "Cat 400 Dan 300")
	started := *d.Round(1).GameOf(id(d, "Cat"))
	modeltest.Must(t, d.Withdraw(id(d, "Ben")))
	before := d.Event().Clone()
	wantText(t, propose(t, d, pairing.Request{Round: 1}).Apply(d), "would lose a result", "Cat", "400")
	if !reflect.DeepEqual(before, d.Event()) {
		t.Error("a refusal changed the division")
	}
	modeltest.Must(t, propose(t, d, pairing.Request{Round: 1, Keep: []model.Game{started}}).Apply(d))
	wantDraw(t, d, *d.Round(1), "Ann-Eve Cat-Dan Fay")
	if got := *d.Round(1).GameOf(id(d, "Cat")); got != started {
		t.Errorf("the started table became %+v", got)
	}
}

func TestStaleProposalIsRefused(t *testing.T) {
	d := newDivision(t, 4, "koth 2")
	p := propose(t, d, pairing.Request{})
	modeltest.Must(t, d.RemovePlayer(id(d, "Dan")))
	wantText(t, p.Apply(d), "has changed since")
	wantText(t, pairing.Proposal{}.Apply(d), "no pairings")
}

func TestAcceptingTwiceMakesOneRound(t *testing.T) {
	d := newDivision(t, 4, "koth 3")
	modeltest.Must(t, pairNext(t, d).Apply(d))
	if _, err := pairing.Propose(d, pairing.Request{}); err == nil || len(d.Rounds) != 1 {
		t.Errorf("%d rounds, and pairing on gave %v", len(d.Rounds), err)
	}
}

func TestMovingTheBye(t *testing.T) {
	d := newDivision(t, 5, "koth 3")
	pairNext(t, d)
	modeltest.Must(t, d.Swap(1, id(d, "Eve"), id(d, "Dan")))
	wantDraw(t, d, *d.Round(1), "Ann-Ben Cat-Eve Dan")
	if eve, dan := standingOf(d, "Eve"), standingOf(d, "Dan"); eve != (model.Record{}) || dan.Wins != 2 || dan.Spread != 50 {
		t.Errorf("Eve has %+v and Dan %+v", eve, dan)
	}
}

func TestRemovingARoundWithAByeRestoresEverything(t *testing.T) {
	d := newDivision(t, 5, "australian 4")
	playTo(t, d, 1, seeded(1))
	before := d.Event().Clone()
	first := pairNext(t, d)
	modeltest.Must(t, d.RemoveRoundsFrom(2))
	if !reflect.DeepEqual(before, d.Event()) || !reflect.DeepEqual(first, propose(t, d, pairing.Request{})) {
		t.Error("the removed round left a trace")
	}
}
