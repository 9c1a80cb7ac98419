package assets

import (
	"cmp"
	_ "embed" // for the roster
	"math/rand/v2"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/prize"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

//go:embed sample.csv
var sampleRoster string

// sampleRound is the round being played.
const sampleRound = 4

// Sample returns a new copy of a three-division event in mid-round, with
// fictional players. It is the same every time.
func Sample() *model.Tournament {
	t := model.New("Harbour Lights Open")
	t.Venue, t.Start, t.End = "The Old Customs House", "2027-03-13", "2027-03-14"
	t.RuleBook, t.WordList, t.Seed = "WESPA rules", "CSW24", 2027
	roster, err := rosterfile.Parse(sampleRoster)
	must(err)
	entries, _ := roster.Entries()
	_, err = entrants.Merge(t, 0, entries)
	must(err)
	hall := sampleHall{dice: rand.NewPCG(uint64(t.Seed), 1)}
	hall.run(t.Divisions[0], "swiss 1, australian 6, koth 2", 3)
	hall.run(t.Divisions[1], "progressive 9", 2)
	hall.run(t.Divisions[2], "round-robin 7, koth 2", 1)
	t.Prizes = samplePrizes(t)
	return t
}

// sampleHall makes up the results.
type sampleHall struct {
	dice   *rand.PCG
	played int
}

// must panics on an error, which only a mistake in the sample itself can cause.
func must(err error) {
	if err != nil {
		panic("the sample: " + err.Error())
	}
}

// run plays a division's plan up to sampleRound, and leaves so many of that round's games open.
func (h *sampleHall) run(d *model.Division, plan string, open int) {
	var err error
	d.Plan, err = planning.Parse(plan)
	must(err)
	for n := 1; n <= sampleRound; n++ {
		if d.Round(n) == nil {
			proposal, err := pairing.Propose(d, pairing.Request{})
			must(err)
			must(proposal.Apply(d))
		}
		// The last round has some tables open, scattered as they would be in a hall.
		for i := range d.Round(n).Games {
			switch g := &d.Round(n).Games[i]; {
			case g.Outcome != model.Pending:
			case n == sampleRound && open > 0 && i%3 == 1:
				open--
			default:
				h.play(d, g)
			}
		}
	}
}

// play gives stronger players higher scores, with luck enough for upsets, and
// every fifth winner a high word.
func (h *sampleHall) play(d *model.Division, g *model.Game) {
	var ratings, scores [2]int
	for i, seat := range g.Seats {
		ratings[i] = cmp.Or(d.Player(seat.Player).Rating, 950)
	}
	for i := range scores {
		scores[i] = 280 + ratings[i]/13 + (ratings[i]-ratings[1-i])/12 + h.luck() + h.luck() + h.luck()
	}
	h.played++
	if h.played%5 == 0 {
		winner, word := &g.Seats[0], sampleWords[(h.played/5-1)%len(sampleWords)]
		if scores[1] > scores[0] {
			winner = &g.Seats[1]
		}
		winner.Plays = word
	}
	must(g.SetScores(scores[0], scores[1]))
}

func (h *sampleHall) luck() int { return int(h.dice.Uint64()%111) - 55 }

func samplePrizes(t *model.Tournament) []model.Prize {
	var prizes []model.Prize
	for i, d := range t.Divisions {
		first := model.Cents(30000 - 9000*i)
		for _, p := range prize.Usual(d) {
			p.Amount = 2000
			if p.Kind == model.PlacePrize {
				p.Amount = first / model.Cents(p.Place)
			}
			prizes = append(prizes, p)
		}
	}
	top := t.Divisions[0].ID
	return append(prizes,
		model.Prize{Kind: model.ClassPrize, Division: top, Limits: model.Limits{Class: "Senior"}, Place: 1, Amount: 4000},
		model.Prize{Kind: model.TeamPrize, Place: 1, Title: "The Lighthouse Shield, for the best team"},
		model.Prize{Kind: model.UpsetPrize, Place: 1, Amount: 2500},
		model.Prize{Kind: model.PerformancePrize, Place: 1, Amount: 2500},
		model.Prize{Kind: model.ChosenPrize, Place: 1, Title: "Best sport", Winner: "Gerry Und"})
}

var sampleWords = []model.Plays{
	{Word: "QUIXOTIC", WordScore: 131}, {Word: "JONQUILS", WordScore: 122}, {Word: "ZEPHYRS", WordScore: 110},
	{Word: "WHEEZING", WordScore: 116}, {Word: "OXIDANT", WordScore: 98}, {Word: "JUKEBOX", WordScore: 104},
	{Word: "MARZIPAN", WordScore: 107}, {Word: "EQUATOR", WordScore: 92}, {Word: "BLANKETS", WordScore: 89},
	{Word: "FOXHOLE", WordScore: 95}, {Word: "WALTZED", WordScore: 101}, {Word: "RETAINS", WordScore: 74},
}
