package input_test

import (
	"errors"
	"testing"

	"wallchart/model"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

func TestCompleteAddsTheKeptGamesAndTheAbsences(t *testing.T) {
	d, _ := model.New("Test Open").AddDivision("A")
	for _, name := range []string{"Ann", "Ben", "Cat", "Dan", "Eve"} {
		if _, err := d.AddPlayers(model.Player{Name: name}); err != nil {
			t.Fatal(err)
		}
	}
	in := &input.Input{
		Div: d, Settings: &d.Event().Settings, Players: d.PlayersByID(), Present: d.Available,
		Round: 1, Method: model.Method{Name: "koth"}, Taken: map[model.PlayerID]bool{},
	}
	if err := errors.Join(d.SetRoundsOff(5, []int{1}), in.SetKeep([]model.Game{model.NewGame(1, 4)})); err != nil {
		t.Fatal(err)
	}
	r := in.Complete([]model.Round{{Games: []model.Game{model.NewGame(2, 3)}}})[0]
	if kept, made := r.GameOf(1), r.GameOf(2); !kept.ByHand || made.ByHand || kept.Table+made.Table != 3 {
		t.Errorf("the kept game is %+v, and the method's %+v", kept, made)
	}
	if away := r.GameOf(5); away.Outcome != model.Absent || away.Reason != "Eve has this round off." || len(d.Rounds) > 0 {
		t.Errorf("Eve has %+v, and the division %d rounds", away, len(d.Rounds))
	}
}

func TestLagStopsAtTheSeeding(t *testing.T) {
	d, _ := model.New("Test Open").AddDivision("A")
	for round, want := range map[int]int{1: 0, 2: 0, 3: 0, 5: 2} {
		if got := input.StandingsRound(d, round, option.Values{"lag": "2"}); got != want {
			t.Errorf("round %d is paired as after round %d, want %d", round, got, want)
		}
	}
}
