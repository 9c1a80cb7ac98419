package model_test

import (
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func TestRemovingARoundRestoresTheStateBeforeIt(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat")
	modeltest.NewIn(t, f.Event(), "").Enter(model.Player{Name: "Sub", StandBy: true})
	for n := 1; n <= 3; n++ {
		before := f.Event().Clone()
		f.Pair("Ann 400 Ben 300, Cat")
		if n == 3 {
			f.Must(f.SeatStandBy(n, f.Who("Cat")))
		}
		f.Must(f.RemoveRoundsFrom(n))
		want(t, reflect.DeepEqual(f.Event(), before), true)
		f.Pair("Ann 400 Cat 300, Ben")
	}
	modeltest.Refused(t, f.RemoveRoundsFrom(4), "not paired")
}
