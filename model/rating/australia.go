package rating

// australia is Elo with a straight line for its curve.
var australia = System{
	Name: "australia", Title: "Australian", Checked: "checked against one official example only",
	newcomers: sa.newcomers,
	rate:      rateAustralia,
}

const (
	australianK = 20
	// australianSpan is the width of the line from no chance to certainty.
	australianSpan = 1200
)

func rateAustralia(f *field) {
	performance := func(e *entrant) float64 {
		opponents := mean(e.games, func(g game) float64 { return g.opponent.rating })
		return opponents + australianSpan*(clampShare(mean(e.games, game.wins))-0.5)
	}
	next := func(e *entrant) float64 { return e.rating + australianK*(wins(e.games)-e.expected) }
	expected := func(e *entrant) (sum float64) {
		for _, g := range e.games {
			sum += clampShare(0.5 + (e.rating-g.opponent.rating)/australianSpan)
		}
		return sum
	}
	f.rateByPerformance(australianSpan*(0.5-leastShare), performance, next, expected)
}
