package race

import (
	"testing"

	"wallchart/model"
)

func TestNeedsAreWorkedOutFromTheRace(t *testing.T) {
	first := Goal{Places: 1}
	for i, want := range []Need{{first, 1, 0, 2}, {first, 1, 2, 4}, {}, {}} {
		if got, ok := oneToPlay().need(i, first); got != want || ok != (want != Need{}) {
			t.Errorf("runner %d needs %+v, want %+v", i+1, got, want)
		}
	}
}

func TestNeedsInWords(t *testing.T) {
	first, top3 := Goal{Places: 1}, Goal{Places: 3}
	final, novice := Goal{Places: 2, Playoff: "final"}, Goal{Places: 1, Class: "in class Novice"}
	for want, needs := range map[string]Needs{
		"":                              nil,
		"Sure of a place in the final.": {{final, 2, 0, 0}},
		"First place is within reach, but depends on other tables.":                                              {{first, 2, 0, 6}},
		"Winning the last game makes sure of first place. Sure of a place in the top 3.":                         {{first, 1, 0, 2}, {top3, 1, 0, 0}},
		"Winning all 3 games left makes sure of first place. It takes at least winning 1.5 of the 3 games left.": {{first, 3, 3, 6}},
		"First place in class Novice means a tie or a win in the last game, and depends on other tables.":        {{novice, 1, 1, 4}},
		"First place takes at least winning 1 of the 2 games left, and depends on other tables.":                 {{first, 2, 2, 6}},
	} {
		if got := needs.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestANeedAllowsForTheOthersPlayingEachOther(t *testing.T) {
	// Seven players after one round, with three to play. The last lost, and twelve wins are still to be shared out.
	r := Race{Started: true, swing: 500}
	for _, wins := range []model.Halves{2, 2, 2, 2, 0, 0, 0} {
		r.Runners = append(r.Runners, Runner{Wins: wins, GamesLeft: 3})
	}
	if need, ok := r.need(6, Goal{Places: 1}); !ok || need.Least != 5 {
		t.Errorf("first place needs %+v", need)
	}
}
