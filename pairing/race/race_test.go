package race

import "testing"

// oneToPlay returns runners on 5, 4, 4 and 2 wins. The second can pass the leader on spread, and the third cannot.
func oneToPlay() Race {
	return Race{Started: true, swing: 500, Runners: []Runner{
		{ID: 1, Wins: 10, TieBreak: 600, GamesLeft: 1}, {ID: 2, Wins: 8, TieBreak: 200, GamesLeft: 1},
		{ID: 3, Wins: 8, TieBreak: 50, GamesLeft: 1}, {ID: 4, Wins: 4, GamesLeft: 1},
	}}
}

func TestBestAndWorstPlaces(t *testing.T) {
	r := oneToPlay()
	for i, want := range [][2]int{{1, 2}, {1, 3}, {2, 3}, {4, 4}} {
		if got := [2]int{r.BestPlace(i, 4), r.WorstPlace(i, 4)}; got != want {
			t.Errorf("runner %d can finish from %d to %d, want %v", i+1, got[0], got[1], want)
		}
	}
	r.Runners[1].Gone = true
	if r.CanCatch(1, 0) || r.WorstPlace(0, 4) != 1 {
		t.Error("a rival who has withdrawn can still catch the leader")
	}
}
