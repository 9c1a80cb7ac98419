package pairing

import (
	"wallchart/pairing/internal/draw"
	"wallchart/pairing/option"
)

// australian goes down the standings, each player taking the least-met and
// then the highest-placed opponent who still allows the fewest repeats in all.
var australian = MethodInfo{
	Name: "australian", Title: "Australian Draw",
	Summary: "From the top, each player meets the highest-placed player they have not played.",
	Options: standingsOptions(option.Lookahead, option.Repeats, option.Since),
	rule:    draw.Rule{Pair: draw.FromTheTop, AvoidRepeats: true}, check: checkRepeats,
}
