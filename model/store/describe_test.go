package store

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
)

func TestChangesAreInADirectorsWords(t *testing.T) {
	f := newFile(t, 4)
	inA := func(edit func(*model.Division) error) func(*model.Tournament) error {
		return func(t *model.Tournament) error { return edit(t.Divisions[0]) }
	}
	cases := []struct {
		edit func(*model.Tournament) error
		want []Change
	}{
		{setVenue("Hall"), []Change{{"Tournament, venue", "", "Hall"}}},
		{inA(func(d *model.Division) error {
			_, err := d.AddPlayers(model.Player{Name: "Eve", Rating: 2200})
			return err
		}), []Change{{"A, player", "", "Eve (2200)"}}},
		{pairNeighbours, []Change{
			{"A, round 1", "", "koth"}, {"A, round 1, table 1", "", "Ann v Ben"}, {"A, round 1, table 2", "", "Cat v Dan"},
		}},
		{score(1, 400, 390), []Change{{"A, round 1, table 1", "Ann v Ben", "Ann 400–390 Ben"}}},
		{inA(func(d *model.Division) error {
			g := &d.Rounds[0].Games[0]
			g.Starts, g.Seats[0].Word, g.Seats[0].WordScore = model.SecondSeat, "QUIXOTIC", 131
			return nil
		}), []Change{{"A, round 1, table 1, words", "", "Ann: QUIXOTIC 131"}, {"A, round 1, table 1, who starts", "Ann", "Ben"}}},
		{inA(func(d *model.Division) error { return d.Withdraw(4) }), []Change{
			{"A, Dan, withdrawn", "no", "yes"}, {"A, round 1, table 2", "Cat v Dan", "forfeit: Cat win +100, Dan loss -100"},
		}},
		{inA(func(d *model.Division) error {
			return d.Rule(model.Ruling{Kind: model.Warned, Player: 1, Round: d.CurrentRound(), Spread: -10, Reason: "late"})
		}), []Change{{"A, warning or adjustment", "", "Ann -10 from round 1: late"}}},
		{inA(func(d *model.Division) error {
			return d.EditPlayer(model.Player{ID: 1, Name: "Anna", Rating: 2100, WESPARating: 1900})
		}), []Change{{"A, Anna, name", "Ann", "Anna"}, {"A, Anna, WESPA rating", "0", "1900"}}},
		{func(t *model.Tournament) error {
			t.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: 1, Place: 1, Amount: 5050}}
			return nil
		}, []Change{{"Prize", "", "place prize, division A, place 1, 50.50"}}},
		{func(t *model.Tournament) error {
			t.RemoveDivision(1)
			return nil
		}, []Change{{"Division A", "5 players, 1 round", ""}, {"Prize", "place prize, division A, place 1, 50.50", ""}}},
	}
	for _, c := range cases {
		check(t, f.Update("Edit", c.edit))
	}
	for i, c := range cases {
		got, err := f.Changes(StepID(i + 2))
		check(t, err)
		if d := cmp.Diff(c.want, got); d != "" {
			t.Errorf("edit %d (-want +got):\n%s", i, d)
		}
	}
	if _, err := f.Changes(99); err == nil || f.ReturnTo(99) == nil || f.ReturnTo(0) == nil {
		t.Error("a step that does not exist was accepted")
	}
}
