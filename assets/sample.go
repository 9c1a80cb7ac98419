package assets

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// sampleRound is the round being played.
const sampleRound = 4

// Sample returns a new copy of a three-division event in mid-round, with
// fictional players. It is the same every time.
func Sample() *model.Tournament {
	t := model.New("Harbour Lights Open")
	t.Venue, t.Start, t.End = "The Old Customs House", "2027-03-13", "2027-03-14"
	t.RuleBook, t.WordList, t.Seed = "WESPA rules", "CSW24", 2027
	hall := sampleHall{dice: rand.NewPCG(uint64(t.Seed), 1)}
	for _, division := range sampleDivisions {
		if err := hall.run(t, division); err != nil {
			panic(fmt.Sprintf("the sample's division %s: %v", division.name, err))
		}
	}
	t.Prizes = samplePrizes(t)
	return t
}

// sampleHall makes up the results.
type sampleHall struct {
	dice   *rand.PCG
	played int
}

func (h *sampleHall) run(t *model.Tournament, division sampleDivision) error {
	d, err := t.AddDivision(division.name)
	if err != nil {
		return err
	}
	for _, p := range division.players {
		if _, err := d.AddPlayers(p.entry()); err != nil {
			return err
		}
	}
	if d.Plan, err = planning.Parse(division.plan); err != nil {
		return err
	}
	for n := 1; n <= sampleRound; n++ {
		if err := pairIfNeeded(d, n); err != nil {
			return err
		}
		open := 0
		if n == sampleRound {
			open = division.open
		}
		if err := h.playRound(d, d.Round(n), open); err != nil {
			return err
		}
	}
	return nil
}

func pairIfNeeded(d *model.Division, n int) error {
	if d.Round(n) != nil {
		return nil
	}
	proposal, err := pairing.Propose(d, pairing.Request{})
	if err != nil {
		return err
	}
	return proposal.Apply(d)
}

// playRound leaves some tables open, scattered as they would be in a hall.
func (h *sampleHall) playRound(d *model.Division, r *model.Round, open int) error {
	for i := range r.Games {
		g := &r.Games[i]
		if g.Outcome != model.Pending {
			continue
		}
		if open > 0 && i%3 == 1 {
			open--
			continue
		}
		if err := h.play(d, g); err != nil {
			return err
		}
	}
	return nil
}

// play gives stronger players higher scores, with luck enough for upsets, and
// every fifth winner a high word.
func (h *sampleHall) play(d *model.Division, g *model.Game) error {
	var ratings, scores [2]int
	for i, seat := range g.Seats {
		ratings[i] = cmp.Or(d.Player(seat.Player).Rating, 950)
	}
	for i := range scores {
		scores[i] = 280 + ratings[i]/13 + (ratings[i]-ratings[1-i])/12 + h.luck() + h.luck() + h.luck()
	}
	if h.played++; h.played%5 == 0 {
		winner, word := &g.Seats[0], sampleWords[(h.played/5-1)%len(sampleWords)]
		if scores[1] > scores[0] {
			winner = &g.Seats[1]
		}
		winner.Word, winner.WordScore = word.Word, word.WordScore
	}
	return g.SetScores(scores[0], scores[1])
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
		model.Prize{Kind: model.ClassPrize, Division: top, Class: "Senior", Place: 1, Amount: 4000},
		model.Prize{Kind: model.TeamPrize, Place: 1, Title: "The Lighthouse Shield, for the best team"},
		model.Prize{Kind: model.UpsetPrize, Place: 1, Amount: 2500},
		model.Prize{Kind: model.PerformancePrize, Place: 1, Amount: 2500},
		model.Prize{Kind: model.ChosenPrize, Place: 1, Title: "Best sport", Winner: "Gerry Und"})
}
