package pairing

// kingOfTheHill pairs 1st with 2nd, 3rd with 4th and so on. Earlier meetings
// cost nothing, so only the option apart makes a player pass over the next.
var kingOfTheHill = drawer{
	avoidsRepeats: false,
	draw: func(f *field, open []int, _ []pair) []pair {
		bye, rest := f.giveBye(open)
		pairs := f.fromTheTop(rest)
		f.explainFromTheTop(pairs, rest, "")
		return append(pairs, bye...)
	},
}
