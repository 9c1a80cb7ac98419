package pairing_test

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/pairing"
	"wallchart/pairing/planning"
	"wallchart/pairing/race"
)

// decide gives the open games to the named players, and otherwise to the better seed.
func decide(tb testing.TB, d *model.Division, round int, winners ...string) {
	tb.Helper()
	for i := range d.Round(round).Games {
		g := &d.Round(round).Games[i]
		if g.Outcome != model.Pending {
			continue
		}
		winner := min(g.Seats[0].Player, g.Seats[1].Player)
		for _, name := range winners {
			if g.SeatOf(id(d, name)) >= 0 {
				winner = id(d, name)
			}
		}
		var scores [2]int
		scores[g.SeatOf(winner)], scores[1-g.SeatOf(winner)] = 400, 390
		modeltest.Must(tb, g.SetScores(scores[0], scores[1]))
	}
}

// playRound pairs the next round, checks its draw and decides it.
func playRound(tb testing.TB, d *model.Division, want string, winners ...string) {
	tb.Helper()
	p := pairNext(tb, d)
	wantDraw(tb, d, p.Rounds[0], want)
	decide(tb, d, p.First, winners...)
}

func wantPlacings(tb testing.TB, d *model.Division, want string) {
	tb.Helper()
	var names []string
	for _, p := range standing.Placings(d, len(d.Rounds)) {
		names = append(names, p.Player.Name)
	}
	if got := strings.Join(names, " "); got != want {
		tb.Errorf("the placings are %s, want %s", got, want)
	}
}

func wantFinished(tb testing.TB, d *model.Division, rounds int) {
	tb.Helper()
	if !pairing.Finished(d) || pairing.LastRound(d) != rounds {
		tb.Errorf("finished is %v with round %d, want round %d", pairing.Finished(d), pairing.LastRound(d), rounds)
	}
}

func TestKnockoutPlaysOnlyTheGamesNeeded(t *testing.T) {
	d := newDivision(t, 10, "knockout 11 top=8 best-of=3/3/5 third")
	playRound(t, d, "Ann-Hal Ben-Gus Cat-Fay Dan-Eve", "Hal", "Fay")
	playRound(t, d, "Ann-Hal Ben-Gus Cat-Fay Dan-Eve", "Hal")
	playRound(t, d, "Cat-Fay")
	playRound(t, d, "Ben-Cat Dan-Hal", "Hal")
	playRound(t, d, "Ben-Cat Dan-Hal", "Hal")
	for range 3 {
		playRound(t, d, "Ben-Hal Cat-Dan", "Hal", "Dan")
	}
	wantFinished(t, d, 8)
	wantPlacings(t, d, "Hal Ben Dan Cat Ann Eve Fay Gus Ivy Jon")
	if match, _ := standing.FinalMatch(d, 8); !match.Decided || match.Records[0].Wins != 6 {
		t.Errorf("the final is %+v", match)
	}
	if flags := pairing.Flags(d, 8); flags != nil {
		t.Errorf("the games of a match are flagged: %v", flags)
	}
}

func TestWhoIsThroughStandsAboveWhoIsStillPlaying(t *testing.T) {
	d := newDivision(t, 4, "knockout 6 best-of=3")
	playRound(t, d, "Ann-Dan Ben-Cat", "Cat", "Dan")
	playRound(t, d, "Ann-Dan Ben-Cat", "Cat")
	wantPlacings(t, d, "Cat Ann Dan Ben")
	playRound(t, d, "Ann-Dan")
	wantPlacings(t, d, "Ann Cat Ben Dan")
}

func TestBestSeedsSitOutAndLosersJoinTheOthers(t *testing.T) {
	d := newDivision(t, 7, "knockout 4 top=5 others=koth")
	playRound(t, d, "Dan-Eve Fay-Gus", "Eve", "Gus")
	if g := d.Round(1).GameOf(id(d, "Ann")); !g.IsRest() {
		t.Errorf("the top seed has %+v", g)
	}
	playRound(t, d, "Ann-Eve Ben-Cat Dan-Gus Fay", "Gus")
	decide(t, d, pairNext(t, d).First, "Gus")
	wantText(t, draw(d, *d.Round(3)), "Ann-Ben")
	pairNext(t, d)
	if got := draw(d, *d.Round(4)); strings.Contains(got, "Ann") || !strings.Contains(got, "Cat") {
		t.Errorf("after the final the draw is %s", got)
	}
	decide(t, d, 4, "Gus")
	wantFinished(t, d, 4)
	wantPlacings(t, d, "Ann Ben Cat Eve Dan Gus Fay")
}

func TestKnockoutSeedsFromTheMainEvent(t *testing.T) {
	d := newDivision(t, 6, "manual 1, knockout 4 top=4 best-of=2, koth 1")
	enter(t, d, 1, "Fay 500 Ann 300", "Eve 450 Ben 300", "Dan 400 Cat 300")
	modeltest.Must(t, d.Withdraw(id(d, "Dan")))
	playRound(t, d, "Ben-Fay Cat-Eve")
	enter(t, d, 2, "Ben 450 Fay 400")
	playRound(t, d, "Ben-Fay Cat-Eve", "Fay", "Eve")
	// Ben is through on spread, and Eve, level on that too, on the earlier standing.
	playRound(t, d, "Ben-Eve")
}

func TestEveryBracketKeepsTheBestSeedsApartLongest(t *testing.T) {
	for players := 2; players <= 70; players++ {
		d := newDivision(t, players, "knockout 7")
		field := 2
		for field < players {
			field *= 2
		}
		for ; !pairing.Finished(d); field /= 2 {
			n := pairNext(t, d).First
			for _, g := range d.Round(n).Games {
				if g.Paired() && int(g.Seats[0].Player+g.Seats[1].Player) != field+1 {
					t.Fatalf("%d players, round %d: seeds %d and %d meet", players, n, g.Seats[0].Player, g.Seats[1].Player)
				}
			}
			decide(t, d, n)
		}
		for i, p := range standing.Placings(d, len(d.Rounds)) {
			if field != 1 || int(p.Player.ID) != i+1 || p.Place != i+1 {
				t.Fatalf("%d players: seed %d is placed %d with %d left", players, p.Player.ID, p.Place, field)
			}
		}
	}
}

func TestAPlanThatCannotWorkIsRefusedWithWhatWould(t *testing.T) {
	for text, want := range map[string]string{
		"knockout 10 top=8 best-of=3/3/5": "may take 11 rounds, but the stage has 10: give it 11 rounds, take only the top 4 or play shorter matches",
		"knockout 3":                      "10 players has 4 levels and may take 4 rounds, but the stage has 3: give it 4 rounds or take only the top 8",
		"knockout 3 best-of=3/x":          "as in best-of=3/3/5",
		"team-matches 3":                  "none for Jon",
	} {
		d := teamDivision(t, "", 3, 3, 3, 1)
		d.Players[9].Team = ""
		plan, err := planning.Parse(text)
		if err == nil {
			err = planning.Set(d, plan)
		}
		wantText(t, err, want)
	}
	plan, _ := planning.Parse("team-matches 1 boards=4")
	wantText(t, planning.Set(teamDivision(t, "", 3, 3), plan), "no team has 4 players", "3 boards would work")

	d := newDivision(t, 4, "knockout 2")
	_, err := d.AddPlayers(model.Player{Name: "Eve"})
	modeltest.Must(t, err)
	wantText(t, planning.Warnings(d, d.Plan), "give it 3 rounds")
	_, err = pairing.Propose(d, pairing.Request{})
	wantText(t, err, "give it 3 rounds")
}

func TestThePlanOfAKnockoutCanChangeUnderWay(t *testing.T) {
	d := newDivision(t, 4, "knockout 2")
	playRound(t, d, "Ann-Dan Ben-Cat")
	plan, _ := planning.Parse("knockout 2 best-of=3")
	wantText(t, planning.Set(d, plan), "give its stage 4 rounds")
	setPlan(t, d, "knockout 4 best-of=3 third")
	playRound(t, d, "Ann-Ben Cat-Dan")
	playRound(t, d, "Ann-Ben Cat-Dan", "Dan")
	playRound(t, d, "Cat-Dan", "Dan")
	wantFinished(t, d, 4)
	wantPlacings(t, d, "Ann Ben Dan Cat")
}

func TestACorrectionReachesTheBracketOnlyIfPairedAgain(t *testing.T) {
	d := newDivision(t, 4, "knockout 2")
	playRound(t, d, "Ann-Dan Ben-Cat")
	pairNext(t, d)
	before := clone(d)
	enter(t, d, 1, "Dan 400 Ann 390")
	if round, differs := pairing.Affected(before, d); round != 2 || !differs {
		t.Errorf("the correction affects round %d: %v", round, differs)
	}
	wantPlacings(t, d, "Ann Ben Cat Dan")
	modeltest.Must(t, propose(t, d, pairing.Request{Round: 2}).Apply(d))
	wantDraw(t, d, *d.Round(2), "Ben-Dan")
	wantPlacings(t, d, "Ben Dan Ann Cat")
}

func TestTheBracketFollowsTheDirector(t *testing.T) {
	d := newDivision(t, 5, "knockout 2 top=4")
	pairNext(t, d)
	modeltest.Must(t, d.Swap(1, id(d, "Cat"), id(d, "Dan")))
	modeltest.Must(t, d.Swap(1, id(d, "Eve"), id(d, "Dan")))
	modeltest.Must(t, d.MendNoShow(1, id(d, "Ann"), model.GetBye))
	decide(t, d, 1, "Eve")
	playRound(t, d, "Cat-Eve")
	wantPlacings(t, d, "Cat Eve Ben Ann Dan")
}

func TestAKnockoutOutsideThePlanRunsToItsEnd(t *testing.T) {
	d := newDivision(t, 4, "koth 1")
	playRound(t, d, "Ann-Ben Cat-Dan")
	modeltest.Must(t, propose(t, d, pairing.Request{Method: method(t, "knockout")}).Apply(d))
	decide(t, d, 2)
	playRound(t, d, "Ann-Ben")
	wantFinished(t, d, 3)
}

func TestAKnockoutCarriesOnFromRoundsEnteredByHand(t *testing.T) {
	d := newDivision(t, 4, "knockout 2")
	enter(t, d, 1, "Dan 400 Ann 390", "Ben 400 Cat 390")
	playRound(t, d, "Ben-Dan")
	wantPlacings(t, d, "Ben Dan Ann Cat")
}

func TestWhatIsClinchedBeforeAndDuringAKnockout(t *testing.T) {
	d := newDivision(t, 6, "manual 1, knockout 2 top=4")
	names := func(round int, test func(race.Prospect) bool) string {
		var marked []string
		for prospects, i := pairing.Prospects(d, round), 0; i < len(d.Players); i++ {
			if test(prospects[d.Players[i].ID]) {
				marked = append(marked, d.Players[i].Name)
			}
		}
		return strings.Join(marked, " ")
	}
	want := func(round int, clinched, inReach string) {
		t.Helper()
		got := [2]string{names(round, func(p race.Prospect) bool { return p.Clinched }), names(round, func(p race.Prospect) bool { return p.CanReachPrize })}
		if got != [2]string{clinched, inReach} {
			t.Errorf("after round %d, clinched and in reach of a prize are %q", round, got)
		}
	}
	enter(t, d, 1, "Ann 500 Fay 300", "Ben 450 Eve 300", "Cat 400 Dan 300")
	want(1, "Ann Ben Cat Dan", "Ann Ben Cat Dan")
	playRound(t, d, "Ann-Dan Ben-Cat", "Dan")
	want(2, "", "Ann Ben Dan")
	playRound(t, d, "Ben-Dan", "Dan")
	want(3, "Dan", "Ann Ben Dan")
}

func TestACorrectionThatOverturnsAnEarlierLevelIsNoticed(t *testing.T) {
	d := newDivision(t, 8, "knockout 3")
	for n := 1; n <= 3; n++ {
		pairNext(t, d)
		decide(t, d, n)
	}
	after := d.Event().Clone().Division(d.ID)
	g := after.Round(1).GameOf(d.Seeded()[0].ID)
	modeltest.Must(t, g.SetScores(g.Seats[1].Score, g.Seats[0].Score))
	if round, differs := pairing.Affected(d, after); round != 2 || !differs {
		t.Errorf("round %d is affected, and differs: %v", round, differs)
	}
}
