package pairing_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing"
)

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
	if _, _, ok := pairing.Next(d); ok || standing.Placings(d, 5)[0].Player.Name != "Cat" || !pairing.Prospects(d, 5)[id(d, "Cat")].Clinched {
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
