package pairing_test

import (
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
)

func TestProspectsEqualEveryComparison(t *testing.T) {
	clinches := 0
	for seed := range 200 {
		r := seeded(seed)
		d := newDivision(t, 4+r.IntN(6), "koth 7")
		d.PrizePlaces, d.Event().Settings.GibsonSpread = 1+r.IntN(3), 50*r.IntN(6)
		round := 4 + r.IntN(4)
		playTo(t, d, round, r)
		s := newSituation(d, round+1, model.Method{}, nil)
		prospects := pairing.Prospects(d, round)
		for _, p := range s.everyone {
			others := except(s.everyone, p)
			want := pairing.Prospect{Clinched: !slices.ContainsFunc(others, func(q *person) bool { return s.finishesAbove(q, p, 7-round) })}
			want.CanReachPrize = len(slices.DeleteFunc(others, func(q *person) bool { return !s.outOfReach(p, q, 7-round) })) < d.PrizePlaces
			if prospects[p.ID] != want {
				t.Fatalf("seed %d: %s has %+v, want %+v", seed, p.Name, prospects[p.ID], want)
			}
			if want.Clinched && round < 7 {
				clinches++
			}
		}
	}
	if clinches < 10 {
		t.Errorf("only %d early clinches were tried", clinches)
	}
}

func TestOpenGamesAndLeaversInProspects(t *testing.T) {
	d := base(t, "koth 3")
	enter(t, d, 2, "Ann 900 Cat 400")
	pairNext(t, d)
	d.Event().Settings.GibsonSpread = 600
	if pairing.Prospects(d, 3)[id(d, "Ann")].Clinched {
		t.Error("Ann clinched although the last round is still being played")
	}
	must(t, d.RemoveRoundsFrom(3))
	must(t, d.Withdraw(id(d, "Ben")))
	if !pairing.Prospects(d, 2)[id(d, "Ann")].Clinched {
		t.Error("Ann has not clinched although her only rival has left")
	}
}

func TestProspectsInGroupsWaitForTheLastSegment(t *testing.T) {
	d := newDivision(t, 8, "progressive 6")
	playTo(t, d, 6, seeded(1))
	for _, p := range d.Placings(6) {
		if early := pairing.Prospects(d, 3)[p.Player.ID]; early != (pairing.Prospect{CanReachPrize: true}) {
			t.Errorf("%s has %+v before the last segment", p.Player.Name, early)
		}
		if got := pairing.Prospects(d, 6)[p.Player.ID]; got != (pairing.Prospect{Clinched: p.Place == 1, CanReachPrize: p.Place <= 3}) {
			t.Errorf("%s, placed %d, has %+v", p.Player.Name, p.Place, got)
		}
	}
}
