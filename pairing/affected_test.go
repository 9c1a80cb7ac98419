package pairing_test

import (
	"testing"

	"wallchart/model/standing"
	"wallchart/pairing"
)

func TestCorrectionSaysWhetherThePairingWouldDiffer(t *testing.T) {
	for _, c := range []struct {
		plan, correction string
		in, round        int
		differs          bool
	}{
		{"koth 4", "Ann 400 Ben 391", 1, 3, false},
		{"koth 4", "Cat 300 Dan 500", 1, 3, true},
		{"koth 4", "Ann 400 Ben 390", 1, 0, false},
		{"koth 4 lag=1", "Ann 300 Cat 400", 2, 0, false},
		{"manual 2, round-robin 3", "Cat 300 Dan 500", 1, 0, false},
		{"manual 2, final 3", "Cat 300 Dan 500", 1, 3, true},
	} {
		before := base(t, c.plan)
		pairNext(t, before)
		after := clone(before)
		enter(t, after, c.in, c.correction)
		if round, differs := pairing.Affected(before, after); round != c.round || differs != c.differs {
			t.Errorf("%s, %s: round %d, differs %t", c.plan, c.correction, round, differs)
		}
		if again := propose(t, after, pairing.Request{Round: 3}); (draw(after, again.Rounds[0]) != draw(after, *after.Round(3))) != c.differs {
			t.Errorf("%s, %s: pairing again gives %s", c.plan, c.correction, draw(after, again.Rounds[0]))
		}
	}
}

func TestCorrectionThatChangesTheGroups(t *testing.T) {
	before := newDivision(t, 8, "progressive 6")
	playTo(t, before, 3, seeded(1))
	pairNext(t, before)
	after, last := clone(before), standing.Groups(before, 3)[0][3].Player.ID
	for n := 1; n <= 3; n++ {
		g := after.Round(n).GameOf(last)
		g.Seats[g.SeatOf(last)].Score = 900
	}
	if round, differs := pairing.Affected(before, after); round != 4 || !differs {
		t.Errorf("round %d, differs %t", round, differs)
	}
}

func TestCorrectionThatChangesTheFinalists(t *testing.T) {
	before := base(t, "manual 2, final 1")
	pairNext(t, before)
	after := clone(before)
	enter(t, after, 1, "Cat 300 Dan 500")
	if round, differs := pairing.Affected(before, after); round != 3 || !differs {
		t.Errorf("round %d, differs %t", round, differs)
	}
}
