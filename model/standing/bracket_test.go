package standing_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

// knockOut begins a knock-out with the given seeds in the bracket's order. The players are seeded as entered.
func knockOut(f modeltest.Field, bestOf int, third bool, seeds ...int) {
	levels := []model.Level{{First: 1, BestOf: bestOf}}
	for _, seed := range seeds {
		levels[0].Places = append(levels[0].Places, model.Entrant{Player: f.Players[seed-1].ID, Seed: seed})
	}
	for n := len(seeds) / 2; n > 1; n /= 2 {
		levels = append(levels, model.Level{BestOf: bestOf})
	}
	levels[len(levels)-1].Third = third
	f.Must(f.AddRoundByHand())
	f.Round(1).Levels, f.Round(1).Block = levels, model.Block{First: 1, Length: bestOf * len(levels)}
}

func TestTheLastLevelHasTheFinalAndTheMatchForThirdPlace(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve")
	knockOut(f, 1, true, 1, 4, 2, 3)
	f.Score(1, "Ann 400 Dan 410, Ben Cat")
	want(t, places(f, 1), "1 Dan, 2 Ben, 3 Cat, 4 Ann, 5 Eve")
	f.Score(1, "Ben 400 Cat 400") // a level match goes to the better seed
	f.Score(2, "Ben 400 Dan 401, Ann 300 Cat 500")
	bracket := standing.LatestBracket(f.Division, 2)
	want(t, bracket.InPlay()[0].Title()+", "+bracket.InPlay()[1].Title(), "Final, Third place")
	want(t, [2]bool{standing.LatestBracket(f.Division, 1).Decided(), bracket.Decided()}, [2]bool{false, true})
	want(t, places(f, 2), "1 Dan, 2 Ben, 3 Cat, 4 Ann, 5 Eve")

	f.Score(1, "Ann 420 Dan 410") // too late to change who went through
	want(t, standing.LatestBracket(f.Division, 2)[0][0].Players[0], f.Who("Dan"))
}

// playMatches plays a best of three between each two neighbouring seeds, and keeps its own score of them.
func playMatches(f modeltest.Field, random *rand.Rand, round *int, seeds []int) (winners, losers []int) {
	lead := make([][2]int, len(seeds)/2) // of the better seed, in games and in spread
	for left := 3; left > 0; left-- {
		played := false
		for i := range lead {
			if max(lead[i][0], -lead[i][0]) > left {
				continue
			}
			margin := 10 * (random.IntN(5) - 2)
			better, worse := f.Players[min(seeds[2*i], seeds[2*i+1])-1], f.Players[max(seeds[2*i], seeds[2*i+1])-1]
			f.Score(*round, fmt.Sprintf("%s %d %s 400", better.Name, 400+margin, worse.Name))
			lead[i], played = [2]int{lead[i][0] + cmp.Compare(margin, 0), lead[i][1] + margin}, true
		}
		if played {
			*round++
		}
	}
	for i := range lead {
		winner, loser := min(seeds[2*i], seeds[2*i+1]), max(seeds[2*i], seeds[2*i+1])
		if cmp.Or(lead[i][0], lead[i][1]) < 0 {
			winner, loser = loser, winner
		}
		winners, losers = append(winners, winner), append(losers, loser)
	}
	return winners, losers
}

func TestAKnockOutPlacesByTheLevelReachedAndThenBySeed(t *testing.T) {
	for seed := range uint64(200) {
		f, random := modeltest.New(t, "Ann Ben Cat Dan Eve Fay Gus Hal"), rand.New(rand.NewPCG(seed, 1))
		seeds, round := []int{1, 8, 4, 5, 2, 7, 3, 6}, 1
		knockOut(f, 3, false, seeds...)
		var order []int
		for len(seeds) > 1 {
			winners, losers := playMatches(f, random, &round, seeds)
			slices.Sort(losers)
			seeds, order = winners, append(losers, order...)
		}
		var lines []string
		for i, n := range append(seeds, order...) {
			lines = append(lines, fmt.Sprint(i+1, " ", f.Players[n-1].Name))
		}
		got, wanted := places(f, round), strings.Join(lines, ", ")
		if got != wanted || !standing.LatestBracket(f.Division, round).Decided() {
			t.Fatalf("seed %d: got %s, want %s and a decided bracket", seed, got, wanted)
		}
	}
}
