package pairing

import "wallchart/pairing/internal/draw"

// kingOfTheHill goes down the standings, giving each player the next one. Earlier meetings
// do not count, so only the options apart and no-rematch make a player pass over anyone.
var kingOfTheHill = MethodInfo{
	Name: "koth", Title: "King of the Hill", Options: standingsOptions(),
	Summary: "1st plays 2nd, 3rd plays 4th, and so on, whether or not they have met.",
	rule:    draw.Rule{Pair: draw.FromTheTop, AvoidRepeats: false},
}
