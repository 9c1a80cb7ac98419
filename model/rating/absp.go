package rating

// absp is the British system. A listed rating is an average over many events, so this gives only the event's
// own rating.
var absp = System{
	Name: "absp", Title: "ABSP", Checked: "checked against one official example only", EventOnly: true,
	newcomers: "A new player's rating is provisional: it is the one that their games would give back.",
	rate:      rateABSP,
}

const (
	// abspGap is how far from a player's own rating an opponent's can count.
	abspGap = 40
	// abspWin is what a win adds to the opponent's rating, and a loss takes.
	abspWin = 50
)

func rateABSP(f *field) {
	f.rateByPerformance(abspWin, abspEventRating, abspEventRating, func(*entrant) float64 { return 0 })
}

func abspEventRating(e *entrant) float64 {
	return mean(e.games, func(g game) float64 {
		return max(e.rating-abspGap, min(e.rating+abspGap, g.opponent.rating)) + abspWin*(2*g.wins()-1)
	})
}
