package pairing

import (
	"cmp"

	"wallchart/model"
	"wallchart/pairing/internal/draw"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

var contenders = MethodInfo{
	Name: "contenders", Title: "Contenders", Options: standingsOptions(placesOption), pair: pairContenders,
	Summary: "Those who can still win a prize meet each other, and the rest avoid repeats. For the second half of a long event.",
}

var placesOption = option.Option{Name: "places", Title: "Prize places", Kind: option.Number, Default: "as listed",
	Least: 1, Most: model.MaxDivisionPlayers,
	Summary: "How many places are played for, if not the division's prize places."}

// pairContenders first pairs anyone whose place is settled, by the Gibson rule. Then those who can
// still win a prize meet each other, in flights from the top, and the rest play an Australian Draw.
func pairContenders(in *input.Input) ([]model.Round, error) {
	in.Setup.Places = cmp.Or(in.Options.Number(placesOption), in.Setup.Places)
	var c draw.Contest
	return draw.Rule{AvoidRepeats: true, SetAside: c.PairSettled, Pair: c.Pair}.Round(in)
}
