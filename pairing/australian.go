package pairing

// australianDraw goes down the standings, each player taking the least-met and
// then the highest-placed opponent who still allows the fewest repeats in all.
var australianDraw = drawer{
	avoidsRepeats: true,
	draw: func(f *field, open []int, fixed []pair) []pair {
		bye, rest := f.giveBye(open)
		pairs := f.fromTheTop(rest)
		if f.options.has(lookaheadOption) {
			if better := f.lookAhead(open, fixed, pairs, bye); better != nil {
				return better
			}
		}
		f.explainFromTheTop(pairs, rest, "")
		return append(pairs, bye...)
	},
}
