package pairing_test

import (
	"testing"

	"wallchart/model"
	"wallchart/pairing"
)

// base has played two rounds: Ann has 2 wins, Cat and Ben 1, and Dan none.
func base(t *testing.T, plan string) *model.Division {
	t.Helper()
	d := newDivision(t, 4, plan)
	enter(t, d, 1, "Ann 400 Ben 390", "Cat 500 Dan 300")
	enter(t, d, 2, "Ann 450 Cat 400", "Ben 400 Dan 350")
	return d
}

func reasonOf(d *model.Division, r model.Round, name string) string {
	return r.GameOf(id(d, name)).Reason
}

func TestAustralianDrawPassesOverADeadEnd(t *testing.T) {
	d := newDivision(t, 6, "australian 4")
	enter(t, d, 1, "Ann 400 Cat 400", "Ben 400 Dan 400", "Eve 400 Fay 400")
	enter(t, d, 2, "Ann 400 Eve 400", "Ben 400 Cat 400", "Dan 400 Fay 400")
	for i, name := range firstNames[:5] {
		must(t, d.Adjust(id(d, name), 50-i, "to order the field"))
	}
	r := pairNext(t, d).Rounds[0]
	wantDraw(t, d, r, "Ann-Ben Cat-Fay Dan-Eve")
	want := "Playing Dan would leave Eve and Fay to meet again, and Eve would not do either, so Cat (3rd) plays Fay (6th)."
	if got := reasonOf(d, r, "Cat"); got != want {
		t.Errorf("the reason is %q, want %q", got, want)
	}
}

func TestUnavoidableRepeatIsOwnedUpTo(t *testing.T) {
	d := base(t, "australian 4")
	enter(t, d, 3, "Ann 400 Dan 300", "Cat 400 Ben 300")
	p := pairNext(t, d)
	wantText(t, p.Warnings, "cannot avoid 2 repeats", "Ann v Cat (round 2)")
	wantText(t, reasonOf(d, p.Rounds[0], "Ann"), "They met in round 2")
}

func TestSwissFirstRoundIsTopHalfAgainstBottomHalf(t *testing.T) {
	d := newDivision(t, 9, "swiss 3")
	r := pairNext(t, d).Rounds[0]
	wantDraw(t, d, r, "Ann-Eve Ben-Fay Cat-Gus Dan-Hal Ivy")
	for table, name := range firstNames[:4] {
		if g := r.GameOf(id(d, name)); g.Table != table+1 || g.Starts != model.FirstSeat {
			t.Errorf("%s is at table %d, with starts %d", name, g.Table, g.Starts)
		}
	}
}

func TestRandomFollowsTheSeedOfTheFile(t *testing.T) {
	d := newDivision(t, 6, "random 3")
	seen := map[string]int{}
	for seed := range int64(600) {
		d.Event().Seed = seed
		seen[draw(d, propose(t, d, pairing.Request{}).Rounds[0])]++
	}
	for text, n := range seen {
		if len(seen) != 15 || n < 20 || n > 60 {
			t.Errorf("%s came up %d times in 600, among %d of the 15 draws", text, n, len(seen))
		}
	}
	// A saved file must pair alike in every release.
	d.Event().Seed = 1
	wantDraw(t, d, propose(t, d, pairing.Request{}).Rounds[0], "Ann-Ben Cat-Fay Dan-Eve")
}

func TestLateEntrantIsSparedTheBye(t *testing.T) {
	d := base(t, "koth 4")
	_, err := d.AddPlayers(model.Player{Name: "Eve"})
	must(t, err)
	wantDraw(t, d, pairNext(t, d).Rounds[0], "Ann-Cat Ben-Eve Dan")
}

func TestStandByTakesTheByeAndItCountsAsOne(t *testing.T) {
	d := newDivision(t, 3, "koth 2")
	_, err := d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
	must(t, err)
	pairNext(t, d)
	wantDraw(t, d, *d.Round(1), "Ann-Ben Cat-Sam")
	enter(t, d, 1, "Ann 400 Ben 390", "Cat 200 Sam 500")
	pairNext(t, d)
	wantDraw(t, d, *d.Round(2), "Ann-Cat Ben-Sam")
	wantText(t, reasonOf(d, *d.Round(2), "Ben"), "sat out the fewest", "stand-by")
}

func TestDivisionPhantomIsOnlyTheDefault(t *testing.T) {
	d := newDivision(t, 3, "koth 2")
	d.Phantom = true
	enter(t, d, 1, "Ann 400 Ben 390", "Cat bye")
	wantDraw(t, d, propose(t, d, pairing.Request{}).Rounds[0], "Ann-Cat Ben")
	enter(t, d, 1, "Ann 400 Ben 300")
	wantText(t, reasonOf(d, propose(t, d, pairing.Request{}).Rounds[0], "Ben"), "The phantom plays Ben (3rd)", "is a bye")
	wantText(t, reasonOf(d, propose(t, d, pairing.Request{Method: method(t, "koth bye=lowest")}).Rounds[0], "Ben"), "Ben (3rd) has the bye")
}

func TestLagPairsWhileGamesAreOpen(t *testing.T) {
	d := newDivision(t, 6, "australian 4 lag=1")
	pairNext(t, d)
	pairNext(t, d)
	if flags := pairing.Flags(d, 2); flags != nil {
		t.Errorf("open games did not count as meetings: %v", flags)
	}
	_, err := pairing.Propose(d, pairing.Request{})
	wantText(t, err, "round 1 has no result")
}

func TestFinal(t *testing.T) {
	d := base(t, "manual 2, final 5")
	for round, result := range []string{"Cat 400 Ann 300", "Cat 400 Ann 390", "Cat 401 Ann 400"} {
		r := pairNext(t, d).Rounds[0]
		wantDraw(t, d, r, "Ann-Cat")
		if rest := r.GameOf(id(d, "Dan")).Seats[0]; rest.Award != model.Neutral || rest.Score != 0 {
			t.Errorf("resting cost Dan %+v", rest)
		}
		if pairing.Prospects(d, round+2)[id(d, "Cat")].Clinched != (round == 0) {
			t.Errorf("before game %d Cat's clinch mark is wrong", round+1)
		}
		enter(t, d, round+3, result)
	}
	if _, _, ok := pairing.Next(d); ok || d.Placings(5)[0].Player.Name != "Cat" || !pairing.Prospects(d, 5)[id(d, "Cat")].Clinched {
		t.Error("three wins did not settle a best of five")
	}
	_, err := pairing.Propose(d, pairing.Request{})
	wantText(t, err, "is decided")

	setPlan(t, d, "manual 2, final 5, koth 1")
	if round, m, ok := pairing.Next(d); round != 6 || m.Name != "koth" || !ok {
		t.Errorf("the stage after the final comes as round %d, %v, %t", round, m, ok)
	}
	setPlan(t, d, "manual 2, final 7")
	wantText(t, reasonOf(d, pairNext(t, d).Rounds[0], "Ann"), "game 4 of a best of 7")
}

func TestFinalWithOthersPlayingOn(t *testing.T) {
	d := base(t, "manual 2, final 3 others=koth")
	wantDraw(t, d, pairNext(t, d).Rounds[0], "Ann-Cat Ben-Dan")
	enter(t, d, 3, "Ann 600 Cat 200", "Ben 600 Dan 200")
	wantDraw(t, d, pairNext(t, d).Rounds[0], "Ann-Cat Ben-Dan")
	enter(t, d, 4, "Ann 600 Cat 200", "Ben 600 Dan 200")
	last := pairNext(t, d).Rounds[0]
	if got := last.GameOf(id(d, "Cat")); last.Count(model.Pending) != 1 || got.Seats[0] != (model.Seat{Player: id(d, "Cat")}) {
		t.Errorf("with the final decided, Ben and Dan should play and the finalists rest: %s", draw(d, last))
	}
}

func TestTwoWhoHaveClinchedTheFinalMeet(t *testing.T) {
	d := newDivision(t, 6, "australian 4 gibson, final 3")
	enter(t, d, 1, "Ann 400 Ben 400", "Cat 400 Dan 400", "Eve 400 Fay 400")
	enter(t, d, 2, "Ann 500 Cat 300", "Ben 450 Eve 300", "Dan 400 Fay 400")
	enter(t, d, 3, "Ann 500 Dan 300", "Ben 450 Fay 300", "Cat 400 Eve 400")
	r := pairNext(t, d).Rounds[0]
	wantText(t, reasonOf(d, r, "Ben"), "Ann (1st) and Ben (2nd) have each clinched a place in the final")
}

func TestDirectorOverrulesAClinch(t *testing.T) {
	d := base(t, "koth 9 gibson")
	d.PlayerNamed("Ann").Clinched = model.RuledYes
	r := propose(t, d, pairing.Request{}).Rounds[0]
	wantDraw(t, d, r, "Ann-Dan Ben-Cat")
	wantText(t, reasonOf(d, r, "Ann"), "director's ruling", "everyone can still reach")
}

func TestPhantomRemembersEveryByeOfARound(t *testing.T) {
	d := newDivision(t, 3, "australian 2 bye=phantom")
	enter(t, d, 1, "Ann bye", "Ben bye", "Cat bye")
	for i := range d.Round(1).Games {
		d.Round(1).Games[i].Seats[0].Award, d.Round(1).Games[i].Seats[0].Score = model.Loss, -100
	}
	wantText(t, reasonOf(d, pairNext(t, d).Rounds[0], "Ann"), "The phantom plays Ann", "They met in round 1,")
}
