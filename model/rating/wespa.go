package rating

import "math"

// wespa is Glicko, as WESPA has rated since 2025. Its scale, floors and
// newcomer's values are WESPA's, and the rest is the textbook's.
var wespa = System{
	Name: "wespa", Title: string(WESPA), Checked: "not checked against any rated event",
	Unchecked:        true,
	assumedDeviation: "the least that the rating allows, from 50 to 75",
	newcomers:        "A new player starts from 1500, with a deviation of 300.",
	rate:             rateWESPA,
}

const (
	wespaScale             = 250
	wespaNewcomer          = 1500
	wespaNewcomerDeviation = 300
)

// wespaFloor is the least deviation: 75 below 1600, and 5 less for each hundred up to 2000.
func wespaFloor(rating float64) float64 {
	return max(50, min(75, 70-5*math.Floor((rating-1600)/100)))
}

func rateWESPA(f *field) {
	for _, e := range f.entrants {
		e.deviation = max(e.career.Deviation, wespaFloor(e.rating))
		if e.old == 0 {
			e.rating, e.deviation = wespaNewcomer, wespaNewcomerDeviation
		}
	}
	for _, e := range f.active() {
		precision, surplus := 1/(e.deviation*e.deviation), 0.0
		for _, g := range e.games {
			doubt := g.opponent.deviation / (wespaScale * math.Pi)
			weight := 1 / math.Sqrt(1+3*doubt*doubt)
			chance := 1 / (1 + math.Exp(-weight*(e.rating-g.opponent.rating)/wespaScale))
			precision += weight * weight * chance * (1 - chance) / (wespaScale * wespaScale)
			surplus += weight * (g.wins() - chance)
			e.expected += chance
		}
		e.next = float64(rounded(e.rating + surplus/(wespaScale*precision)))
		e.nextDeviation = max(hundredths(1/math.Sqrt(precision)), wespaFloor(e.next))
		e.performance = curve(wespaScale).performance(e)
	}
}

func hundredths(deviation float64) float64 { return math.Round(100*deviation) / 100 }
