package pairing_test

import (
	"reflect"
	"testing"

	"wallchart/pairing"
)

func TestFlags(t *testing.T) {
	d := newDivision(t, 5, "manual 2")
	for i := range d.Players {
		d.Players[i].Club = "Hill School"
	}
	d.PlayerNamed("Cat").Team, d.PlayerNamed("Dan").Team = "Owls", "owls"
	enter(t, d, 1, "Ann 400 Ben 300", "Cat 400 Dan 300", "Eve bye")
	d.Round(1).GameOf(id(d, "Cat")).SetForfeit([2]bool{true}, 100)
	enter(t, d, 2, "Ben 400 Ann 300", "Cat 400 Dan 300", "Eve bye")
	want := []pairing.Flag{
		{Game: 1, Short: "repeat of R1", Text: "Ben and Ann already met in round 1."},
		{Game: 2, Short: "team-mates", Text: "Cat and Dan are both from Owls."},
		{Game: 3, Short: "second bye", Text: "Eve already had the bye in round 1."},
	}
	if got := pairing.Flags(d, 2); !reflect.DeepEqual(got, want) || pairing.Flags(d, 1) != nil || pairing.Flags(d, 3) != nil {
		t.Errorf("the flags are %v", got)
	}
}
