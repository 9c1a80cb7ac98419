package pairing_test

import (
	"fmt"
	"strconv"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
	"wallchart/pairing/option"
)

func TestEveryOptionOfferedIsAccepted(t *testing.T) {
	for _, m := range pairing.Methods() {
		text := string(m.Name)
		for _, o := range m.Options {
			if _, err := strconv.Atoi(o.Default); err != nil && o.Kind == option.Number {
				o.Default = "2" // its default is worked out
			}
			if text += " " + o.Name; o.Kind != option.Switch {
				text += "=" + o.Default
			}
		}
		if got := method(t, text); got.String() != text || pairing.Title(m.Name) != m.Title {
			t.Errorf("%q came back as %q", text, got)
		}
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
			case info.Name == model.DropIn:
				wantText(t, err, "no rounds to pair")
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

func TestAustralianDrawPassesOverADeadEnd(t *testing.T) {
	d := newDivision(t, 6, "australian 4")
	enter(t, d, 1, "Ann 400 Cat 400", "Ben 400 Dan 400", "Eve 400 Fay 400")
	enter(t, d, 2, "Ann 400 Eve 400", "Ben 400 Cat 400", "Dan 400 Fay 400")
	for i, name := range firstNames[:5] {
		modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: id(d, name), Round: d.CurrentRound(), Spread: 50 - i, Reason: "to order the field"}))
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
	modeltest.Must(t, err)
	wantDraw(t, d, pairNext(t, d).Rounds[0], "Ann-Cat Ben-Eve Dan")
}

func TestStandByTakesTheByeAndItCountsAsOne(t *testing.T) {
	d := newDivision(t, 3, "koth 2")
	_, err := d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
	modeltest.Must(t, err)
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

func TestPhantomRemembersEveryByeOfARound(t *testing.T) {
	d := newDivision(t, 3, "australian 2 bye=phantom")
	enter(t, d, 1, "Ann bye", "Ben bye", "Cat bye")
	for i := range d.Round(1).Games {
		d.Round(1).Games[i].Seats[0].Award, d.Round(1).Games[i].Seats[0].Score = model.Loss, -100
	}
	wantText(t, reasonOf(d, pairNext(t, d).Rounds[0], "Ann"), "The phantom plays Ann", "They met in round 1,")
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

func TestDirectorOverrulesAClinch(t *testing.T) {
	d := base(t, "koth 9 gibson")
	d.PlayerNamed("Ann").Clinched = model.RuledYes
	r := propose(t, d, pairing.Request{}).Rounds[0]
	wantDraw(t, d, r, "Ann-Dan Ben-Cat")
	wantText(t, reasonOf(d, r, "Ann"), "director's ruling", "everyone can still reach")
}
