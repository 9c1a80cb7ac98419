package pairing_test

import (
	"fmt"
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
)

func standingOf(d *model.Division, name string) model.Record {
	for _, s := range d.Standings(len(d.Rounds)) {
		if s.Player.Name == name {
			return s.Record
		}
	}
	return model.Record{}
}

func TestMovingTheBye(t *testing.T) {
	d := newDivision(t, 5, "koth 3")
	pairNext(t, d)
	must(t, d.Swap(1, id(d, "Eve"), id(d, "Dan")))
	wantDraw(t, d, *d.Round(1), "Ann-Ben Cat-Eve Dan")
	if eve, dan := standingOf(d, "Eve"), standingOf(d, "Dan"); eve != (model.Record{}) || dan.Wins != 2 || dan.Spread != 50 {
		t.Errorf("Eve has %+v and Dan %+v", eve, dan)
	}
}

func TestLeavingARoundRobinMovesNobodyElse(t *testing.T) {
	d := newDivision(t, 6, "round-robin 5")
	p := pairNext(t, d)
	playOut(t, d, 2, seeded(1))
	must(t, d.Withdraw(id(d, "Fay")))
	for n := 3; n <= 5; n++ {
		for i, g := range d.Round(n).Games {
			was, hers := p.Rounds[n-1].Games[i], g.SeatOf(id(d, "Fay")) >= 0
			if hers != (g.Outcome == model.Forfeit) || !hers && g != was {
				t.Errorf("round %d: %+v became %+v", n, was, g)
			}
		}
	}
}

func TestLeavingInTheMiddleOfAGame(t *testing.T) {
	d := newDivision(t, 4, "koth 3")
	pairNext(t, d)
	enter(t, d, 1, "Ann 400 Ben 390")
	must(t, d.Withdraw(id(d, "Dan")))
	if g := d.Round(1).GameOf(id(d, "Dan")); g.Outcome != model.Forfeit {
		t.Errorf("Dan's game is %s", g.Outcome)
	}
	wantDraw(t, d, pairNext(t, d).Rounds[0], "Ann-Cat Ben")
}

func TestOneJoinsAndOneLeaves(t *testing.T) {
	d := base(t, "australian 4")
	_, err := d.AddPlayers(model.Player{Name: "Eve"})
	must(t, err)
	must(t, d.Withdraw(id(d, "Dan")))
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
	wantText(t, pairing.SetPlan(d, model.Plan{{Method: *method(t, "koth"), Rounds: 6}}), "paired up to round 7")
	_, err := pairing.Propose(d, pairing.Request{})
	wantText(t, err, "whole of its plan")
	if p := propose(t, d, pairing.Request{Method: method(t, "koth")}); p.First != 8 || d.Plan.Rounds() != 7 {
		t.Errorf("an added round is round %d, of a plan of %d", p.First, d.Plan.Rounds())
	}
}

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
	after, last := clone(before), before.GroupStandings(3)[0][3].Player.ID
	for n := 1; n <= 3; n++ {
		g := after.Round(n).GameOf(last)
		g.Seats[g.SeatOf(last)].Score = 900
	}
	if round, differs := pairing.Affected(before, after); round != 4 || !differs {
		t.Errorf("round %d, differs %t", round, differs)
	}
}

func TestGibsonSpreadDecidesTheClinch(t *testing.T) {
	d := newDivision(t, 4, "koth 3")
	enter(t, d, 1, "Ann 700 Ben 400", "Cat 400 Dan 390")
	enter(t, d, 2, "Ann 525 Cat 405", "Dan 400 Ben 400")
	must(t, d.Adjust(id(d, "Ann"), 550-standingOf(d, "Ann").Spread+standingOf(d, "Cat").Spread, "to lead by 550"))
	for spread, want := range map[int]bool{500: true, 600: false} {
		d.Event().Settings.GibsonSpread = spread
		if got := pairing.Prospects(d, 2)[id(d, "Ann")].Clinched; got != want {
			t.Errorf("with %d a round, clinched is %t", spread, got)
		}
	}
}

func TestDoubleRoundRobinOfFourGivesThreeStartsEach(t *testing.T) {
	for _, plan := range []string{"round-robin 6", "round-robin 6 back-to-back", "round-robin 3, round-robin 3"} {
		d := newDivision(t, 4, plan)
		playTo(t, d, 6, seeded(1))
		if starts, _ := countStarts(d.Rounds); fmt.Sprint(starts) != "map[1:3 2:3 3:3 4:3]" {
			t.Errorf("%s: starts are %v", plan, starts)
		}
	}
}

func TestRemovingARoundWithAByeRestoresEverything(t *testing.T) {
	d := newDivision(t, 5, "australian 4")
	playTo(t, d, 1, seeded(1))
	before := d.Event().Clone()
	first := pairNext(t, d)
	must(t, d.RemoveRoundsFrom(2))
	if !reflect.DeepEqual(before, d.Event()) || !reflect.DeepEqual(first, propose(t, d, pairing.Request{})) {
		t.Error("the removed round left a trace")
	}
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

func TestAcceptingTwiceMakesOneRound(t *testing.T) {
	d := newDivision(t, 4, "koth 3")
	must(t, pairNext(t, d).Apply(d))
	if _, err := pairing.Propose(d, pairing.Request{}); err == nil || len(d.Rounds) != 1 {
		t.Errorf("%d rounds, and pairing on gave %v", len(d.Rounds), err)
	}
}

func TestEveryMethodWithAHandfulOfPlayers(t *testing.T) {
	for _, info := range pairing.Methods() {
		for players := range 6 {
			d := newDivision(t, players, "")
			for i := range d.Players {
				d.Players[i].Team = fmt.Sprint("Team ", i%2)
			}
			setPlan(t, d, string(info.Name)+" 6")
			p, err := pairing.Propose(d, pairing.Request{})
			switch {
			case players < 2:
				wantText(t, err, fmt.Sprint("has ", players, " player"))
			case info.Name == "team-round-robin" && players%2 == 1:
				wantText(t, err, "teams of equal size")
			case info.Name == model.Manual:
				if err != nil || len(p.Rounds[0].Games) != 0 {
					t.Errorf("manual made %v, %v", p, err)
				}
			default:
				for _, _, ok := pairing.Next(d); ok; _, _, ok = pairing.Next(d) {
					pairNext(t, d)
					playOut(t, d, 6, seeded(len(d.Rounds)))
				}
				if len(d.Rounds) != 6 && !info.Playoff {
					t.Errorf("%s with %d players stopped after %d rounds", info.Name, players, len(d.Rounds))
				}
			}
		}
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
