package pairing

import (
	"wallchart/pairing/internal/draw"
	"wallchart/pairing/option"
)

// swiss has the fewest repeats, then opponents as close on wins as possible, and
// then the top half of each group on equal wins against its bottom half.
var swiss = MethodInfo{
	Name: "swiss", Title: "Swiss", Options: standingsOptions(option.Repeats, option.Since),
	Summary: "Players on equal wins meet, top half against bottom half, avoiding repeats.",
	rule:    draw.Rule{Pair: draw.TopHalfAgainstBottom, AvoidRepeats: true}, check: checkRepeats,
}
