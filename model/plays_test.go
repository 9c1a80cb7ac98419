package model_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func TestPlaysAreReadAsPeopleTypeThem(t *testing.T) {
	for _, test := range []struct {
		typed, summary string
		bingos         int
	}{
		{"", "", 0}, {"3", "3 bingos", 3}, {"jinx 74", "JINX 74", 0}, {"jinx74", "JINX 74", 0}, {"Retains, 74", "RETAINS 74", 1},
		{"retains quixotic 131; oxidant 98", "QUIXOTIC 131, OXIDANT 98, RETAINS", 3}, {"retains retains", "RETAINS, RETAINS", 2},
		{"2 ret?ins", "2 bingos, RET?INS", 2}, {"1, retains, oxidant", "2 bingos, RETAINS, OXIDANT", 2},
	} {
		plays, err := model.ParsePlays(test.typed)
		modeltest.Must(t, err)
		modeltest.Equal(t, plays.Summary(), test.summary)
		modeltest.Equal(t, plays.Bingos(), test.bingos)
		again, err := model.ParsePlays(plays.Typed())
		modeltest.Must(t, err)
		modeltest.Equal(t, again, plays)
		modeltest.Equal(t, plays.With(plays), plays)
	}
	for typed, cause := range map[string]string{
		"74 jinx": "neither", "jinx": "too short", "retains 74 80": "neither", "retains 2000": "cannot score", "412": "neither", "<b>": "neither",
	} {
		_, err := model.ParsePlays(typed)
		modeltest.Refused(t, err, cause)
	}
}

func TestMoreWordsJoinThoseKnown(t *testing.T) {
	known := model.Plays{Word: "RETAINS", WordScore: 74, MoreWords: "OXIDANT"}
	both := known.With(model.Plays{Word: "OXIDANT", WordScore: 98, MoreWords: "RETAINS, EQUATOR"})
	modeltest.Equal(t, both, model.Plays{Word: "OXIDANT", WordScore: 98, MoreWords: "RETAINS 74, EQUATOR"})
	modeltest.Equal(t, both.Includes(known), true)
	modeltest.Equal(t, known.With(model.Plays{Word: "RETAINS", WordScore: 47}).Includes(known), false)
}
