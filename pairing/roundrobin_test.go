package pairing_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

// countStarts counts each player's starts, and their starts less replies.
func countStarts(rounds []model.Round) (starts, surplus map[model.PlayerID]int) {
	starts, surplus = map[model.PlayerID]int{}, map[model.PlayerID]int{}
	for _, r := range rounds {
		for _, g := range r.Games {
			if g.Paired() && g.Starts != model.Unsettled {
				starter := g.Seats[g.Starts-model.FirstSeat].Player
				starts[starter]++
				surplus[starter]++
				surplus[g.Opponent(starter)]--
			}
		}
	}
	return starts, surplus
}

// pairings counts the times each pair is drawn. A bye is a pairing with 0.
func pairings(rounds []model.Round) map[[2]model.PlayerID]int {
	times := map[[2]model.PlayerID]int{}
	for _, r := range rounds {
		for _, g := range r.Games {
			if g.Outcome != model.Absent {
				times[key(g.Seats[0].Player, g.Seats[1].Player)]++
			}
		}
	}
	return times
}

func wantEachPair(t *testing.T, what string, rounds []model.Round, pairs, times int) {
	t.Helper()
	drawn := pairings(rounds)
	for pair, n := range drawn {
		if n != times || len(drawn) != pairs {
			t.Fatalf("%s: %v is drawn %d times among %d pairs, want %d among %d", what, pair, n, len(drawn), times, pairs)
		}
	}
}

func wantStartsWithin(t *testing.T, what string, rounds []model.Round, most int) {
	t.Helper()
	_, surplus := countStarts(rounds)
	for id, n := range surplus {
		if n < -most || n > most {
			t.Fatalf("%s: player %d has %+d starts", what, id, n)
		}
	}
}

func TestRoundRobinsAreCompleteAndBalanced(t *testing.T) {
	for n := 2; n <= 60; n++ {
		cycle := n - 1 + n%2
		pairs := cycle * (cycle + 1) / 2
		for _, plan := range []string{fmt.Sprint("round-robin ", 2*cycle), fmt.Sprintf("round-robin %d, round-robin %[1]d", cycle)} {
			d := newDivision(t, n, plan)
			playTo(t, d, 2*cycle, seeded(n))
			wantEachPair(t, plan, d.Rounds[:cycle], pairs, 1)
			wantEachPair(t, plan, d.Rounds, pairs, 2)
			wantStartsWithin(t, plan, d.Rounds[:cycle], 1)
			wantStartsWithin(t, plan, d.Rounds, 0)
			if _, err := d.FindGame(cycle, 1, 2); err != nil {
				t.Errorf("%s: seeds 1 and 2 do not meet last", plan)
			}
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

func TestBackToBack(t *testing.T) {
	d := newDivision(t, 7, "round-robin 21 back-to-back")
	rounds := pairNext(t, d).Rounds
	for i := 0; i < 21; i += 3 {
		wantEachPair(t, "three in a row", rounds[i:i+3], 4, 3)
		wantStartsWithin(t, "two in a row", rounds[i:i+2], 0)
	}
	wantEachPair(t, "in all", rounds, 28, 3)
}

func TestRoundOffInARoundRobinIsAForfeit(t *testing.T) {
	d := newDivision(t, 4, "round-robin 3")
	modeltest.Must(t, d.SetRoundsOff(id(d, "Dan"), []int{1}))
	rounds := pairNext(t, d).Rounds
	wantEachPair(t, "round off", rounds, 6, 1)
	if g := rounds[0].GameOf(id(d, "Dan")); g.Outcome != model.Forfeit || g.Seats[g.SeatOf(id(d, "Dan"))].Award != model.Loss {
		t.Errorf("Dan's round off is %+v", g)
	}
}

func TestLeavingARoundRobinMovesNobodyElse(t *testing.T) {
	d := newDivision(t, 6, "round-robin 5")
	p := pairNext(t, d)
	playOut(t, d, 2, seeded(1))
	modeltest.Must(t, d.Withdraw(id(d, "Fay")))
	for n := 3; n <= 5; n++ {
		for i, g := range d.Round(n).Games {
			was, hers := p.Rounds[n-1].Games[i], g.SeatOf(id(d, "Fay")) >= 0
			if hers != (g.Outcome == model.Forfeit) || !hers && g != was {
				t.Errorf("round %d: %+v became %+v", n, was, g)
			}
		}
	}
}

func TestRemovedRoundsOfAScheduleComeBackTheSame(t *testing.T) {
	for _, plan := range []string{"round-robin 7", "round-robin 14 back-to-back", "progressive 6", "team-round-robin 8"} {
		for _, players := range []int{8, 7, 6} {
			d := newDivision(t, players, plan)
			for i := range d.Players {
				d.Players[i].Team = fmt.Sprint(i % (2 + players%2*5))
			}
			playTo(t, d, 2, seeded(1))
			if players == 7 && plan[0] == 'r' {
				_, err := d.AddPlayers(model.Player{Name: "Zoe", Rating: 2600})
				modeltest.Must(t, err)
			}
			modeltest.Must(t, d.Withdraw(id(d, "Ben")))
			want := clone(d)
			modeltest.Must(t, d.RemoveRoundsFrom(3))
			for i, r := range pairNext(t, d).Rounds {
				wantDraw(t, d, r, draw(want, want.Rounds[i+2]))
				if r.Block != want.Rounds[i+2].Block {
					t.Errorf("%s: the block is %+v", plan, r.Block)
				}
			}
		}
	}
}

func TestRoundRobinIsCompletedAroundOtherGames(t *testing.T) {
	for _, n := range []int{4, 7, 8, 9, 12, 15, 24, 41} {
		for seed := range 5 {
			cycle, given := n-1+n%2, 1+seed%(n/4)
			d := newDivision(t, n, fmt.Sprint("random ", given))
			d.Event().Seed = int64(seed)
			playTo(t, d, given, seeded(seed))
			setPlan(t, d, fmt.Sprint("round-robin ", 2*cycle))
			var keep []model.Game
			for v := model.PlayerID(2); seed%2 == 1 && keep == nil; v++ {
				if pairings(d.Rounds)[key(1, v)] == 0 {
					keep = []model.Game{model.NewGame(1, v)}
				}
			}
			modeltest.Must(t, propose(t, d, pairing.Request{Keep: keep}).Apply(d))
			what := fmt.Sprintf("%d players, seed %d", n, seed)
			wantEachPair(t, what, d.Rounds[:cycle], cycle*(cycle+1)/2, 1)
			wantEachPair(t, what, d.Rounds, cycle*(cycle+1)/2, 2)
			if keep == nil {
				wantStartsWithin(t, what, d.Rounds[:cycle], 1)
				wantStartsWithin(t, what, d.Rounds, 0)
			}
		}
	}
}

func TestCorneredRoundRobinSaysSo(t *testing.T) {
	d := newDivision(t, 6, "round-robin 5")
	enter(t, d, 1, "Ann 400 Dan 300", "Ben 400 Eve 300", "Cat 400 Fay 300")
	enter(t, d, 2, "Ann 400 Eve 300", "Ben 400 Fay 300", "Cat 400 Dan 300")
	enter(t, d, 3, "Ann 400 Fay 300", "Ben 400 Dan 300", "Cat 400 Eve 300")
	wantText(t, pairNext(t, d).Warnings, "meet again")
	if n := len(pairings(d.Rounds)); n != 13 {
		t.Errorf("%d pairs meet, but 13 can", n)
	}
}

func TestLengthenedAndRedrawnRoundRobin(t *testing.T) {
	d := newDivision(t, 6, "round-robin 3")
	wantText(t, pairNext(t, d).Warnings, "needs 5 rounds")
	setPlan(t, d, "round-robin 10")
	pairNext(t, d)
	wantEachPair(t, "lengthened", d.Rounds, 15, 2)
	wantStartsWithin(t, "lengthened", d.Rounds, 0)

	modeltest.Must(t, d.RemovePlayer(id(d, "Fay")))
	p := propose(t, d, pairing.Request{Round: 2})
	if p.First != 1 {
		t.Fatalf("the fresh draw starts at round %d", p.First)
	}
	wantEachPair(t, "redrawn", p.Rounds, 15, 2)
}

func TestRoundRobinAsAnOverrideIsOneCycle(t *testing.T) {
	d := newDivision(t, 6, "koth 1")
	playTo(t, d, 1, seeded(1))
	wantEachPair(t, "override", propose(t, d, pairing.Request{Method: method(t, "round-robin")}).Rounds, 15, 1)
}

func TestTeamRoundRobin(t *testing.T) {
	for teams := 2; teams <= 6; teams++ {
		for size := 1; size <= 5; size++ {
			n := teams * size
			cycle := n - size + n%2*size
			what := fmt.Sprintf("%d teams of %d", teams, size)
			d := newDivision(t, n, fmt.Sprint("team-round-robin ", 2*cycle))
			for i, p := range seeded(n).Perm(n) {
				d.Players[p].Team = fmt.Sprint("Team ", i%teams)
			}
			rounds := pairNext(t, d).Rounds
			once, twice := pairings(rounds[:cycle]), pairings(rounds)
			for i, a := range d.Players {
				for _, b := range d.Players[:i] {
					if k := key(a.ID, b.ID); (once[k] == 0) != (a.Team == b.Team) || once[k] > 1 || twice[k] != 2*once[k] {
						t.Fatalf("%s: %s and %s meet %d and %d times", what, a.Name, b.Name, once[k], twice[k])
					}
				}
			}
			wantStartsWithin(t, what, rounds[:cycle], 1)
			wantStartsWithin(t, what, rounds, 0)
		}
	}
}
