package assets

import (
	"bytes"
	"image/png"
	"reflect"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/prize"
)

func TestIconIsASquarePNG(t *testing.T) {
	image, err := png.Decode(bytes.NewReader(Icon()))
	if err != nil {
		t.Fatal(err)
	}
	if size := image.Bounds().Size(); size.X != 512 || size.Y != 512 {
		t.Errorf("the icon is %v", size)
	}
}

func TestSampleIsInMidRound(t *testing.T) {
	sample := Sample()
	if err := sample.Validate(); err != nil {
		t.Fatal(err)
	}
	for i, want := range []struct{ players, open int }{{16, 3}, {12, 2}, {7, 1}} {
		d := sample.Divisions[i]
		if open := d.Round(4).Count(model.Pending); len(d.Players) != want.players || d.CurrentRound() != 4 || open != want.open {
			t.Errorf("division %s has %d players and is in round %d with %d games open", d.Name, len(d.Players), d.CurrentRound(), open)
		}
	}
	for _, award := range prize.Awards(sample) {
		if len(award.Winners) == 0 && !strings.HasPrefix(award.Note, "Pooled") {
			t.Errorf("%s: %s", award.Title, award.Note)
		}
	}
}

func TestSampleIsTheSameEveryTime(t *testing.T) {
	want := Sample().Clone()
	Sample().Divisions[0].Players[0].Name = "Changed"
	if !reflect.DeepEqual(want, Sample()) {
		t.Error("two samples differ")
	}
}
