package standing_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func places(f modeltest.Field, round int) string {
	var lines []string
	for _, p := range standing.Placings(f.Division, round) {
		lines = append(lines, fmt.Sprintf("%d %s%s", p.Place, p.Player.Name, []string{" down", "", " up"}[p.Movement+1]))
	}
	return strings.Join(lines, ", ")
}

func TestProgressivePlacesByGroupAndThenTheLastSegment(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Schedule("Ann 700 Ben 300, Cat 410 Dan 400")
	f.Group(1, "Ann Ben", "Cat Dan")
	f.Schedule("Cat 401 Ann 400, Ben 500 Dan 300")
	f.Group(1, "Ann Cat", "Ben Dan")
	f.Enter(model.Player{Name: "Eve"})
	want(t, places(f, 1), "1 Ann, 2 Ben down, 3 Cat up, 4 Dan, 5 Eve")
	want(t, places(f, 2), "1 Cat, 2 Ann down, 3 Ben up, 4 Dan, 5 Eve")
	ann := standing.Placings(f.Division, 2)[1]
	want(t, [3]int{ann.Group, ann.Segment.Spread, ann.Spread}, [3]int{1, -1, 399})
}

func TestFinalSettlesFirstAndSecond(t *testing.T) {
	for _, c := range []struct {
		games   []string
		decided bool
		first   string
	}{
		{[]string{"Cat 401 Ann 400"}, false, "1 Cat, 2 Ann"},
		{[]string{"Cat 401 Ann 400", "Cat 401 Ann 400"}, true, "1 Cat, 2 Ann"},
		{[]string{"Cat 401 Ann 400", "Cat 400 Ann 400", "Ann Cat"}, false, "1 Cat, 2 Ann"},
		{[]string{"Cat 402 Ann 400", "Cat 400 Ann 401", "Cat 400 Ann 400"}, true, "1 Cat, 2 Ann"},
		{[]string{"Cat 401 Ann 400", "Cat 400 Ann 401", "Cat 400 Ann 400"}, true, "1 Ann, 2 Cat"},
	} {
		f := modeltest.TwoRounds(t)
		for _, game := range c.games {
			f.Pair(game + ", Ben 600 Dan 200")
			f.Round(len(f.Rounds)).Block = model.Block{First: 3, Length: 3, Finalists: [2]model.PlayerID{f.Who("Ann"), f.Who("Cat")}}
		}
		match, ok := standing.FinalMatch(f.Division, 5)
		want(t, [2]bool{ok, match.Decided}, [2]bool{true, c.decided})
		want(t, places(f, 5), c.first+", 3 Ben, 4 Dan")
		_, ok = standing.FinalMatch(f.Division, 2)
		want(t, ok, false)
	}
}

func TestLevelPlayersStillShareAPlaceBelowTheFinalists(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Pair("Ann 400 Ben 390, Cat 500 Dan 300, Eve 500 Fay 300")
	want(t, places(f, 1), "1 Cat, 1 Eve, 3 Ann, 4 Ben, 5 Dan, 5 Fay")
	f.Round(1).Block = model.Block{First: 1, Length: 1, Finalists: [2]model.PlayerID{f.Who("Ben"), f.Who("Ann")}}
	want(t, places(f, 1), "1 Ann, 2 Ben, 3 Cat, 3 Eve, 5 Dan, 5 Fay")
}
