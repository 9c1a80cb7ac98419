package pairing_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/pairing"
)

var simulatedEvents = flag.Int("simulate", 1000, "how many events BenchmarkFormats plays for each format")

const (
	openingRounds   = 8
	simulatedRounds = 16
	simulatedPrizes = 4
)

// share counts how often something happened, of the times that it could.
type share struct{ happened, chances int }

func (s *share) note(happened bool) {
	if s.chances++; happened {
		s.happened++
	}
}

func (s share) percent() float64 { return 100 * float64(s.happened) / float64(max(1, s.chances)) }

// measures judge a format over many events.
type measures struct {
	// leaderChallenged: with the title open, the leader's last opponent can catch them.
	// topTwoMet: the final top two met in the last four rounds.
	// runInVain: one within a win of the lead with four to play won all four, and no title.
	// softGame: in the three rounds before the last, one within a win of the last prize place met someone who could not reach it,
	// or was more than two wins short of it.
	leaderChallenged, topTwoMet, runInVain, softGame share
	repeats, thirdMeetings, backToBack               int
}

// simulate plays an event of players rated evenly from 2100 to 1400, with 4
// prizes: 8 rounds without repeats, and 8 by the format. A margin is 0.2 of the
// rating gap plus normal noise of 95.
func simulate(tb testing.TB, players int, format string, r *rand.Rand) *model.Division {
	tb.Helper()
	d := newDivision(tb, players, fmt.Sprintf("swiss 1, australian %d lookahead, %s", openingRounds-1, format))
	d.SetPrizePlaces(simulatedPrizes)
	d.Event().Seed = r.Int64()
	for i := range d.Players {
		d.Players[i].Rating = 2100 - 700*i/(players-1)
	}
	for _, _, more := pairing.Next(d); more; _, _, more = pairing.Next(d) {
		p := propose(tb, d, pairing.Request{})
		modeltest.Must(tb, p.Apply(d))
		for _, round := range d.Rounds[p.First-1:] {
			for i := range round.Games {
				if g := &round.Games[i]; g.Outcome == model.Pending {
					gap := d.Players[g.Seats[0].Player-1].Rating - d.Players[g.Seats[1].Player-1].Rating
					margin := int(math.Round(0.2*float64(gap) + 95*r.NormFloat64()))
					modeltest.Must(tb, g.SetScores(400+margin/2, 400+margin/2-margin))
				}
			}
		}
	}
	return d
}

func opponentIn(d *model.Division, round int, p *model.Player) model.PlayerID {
	return d.Round(round).GameOf(p.ID).Opponent(p.ID)
}

func (m *measures) addTitleRace(d *model.Division) {
	last, final := len(d.Rounds), standing.Placings(d, len(d.Rounds))
	before := standing.Of(d, last-1)
	canCatch := func(s standing.Standing) bool {
		return s.Wins+2 > before[0].Wins || s.Wins+2 == before[0].Wins && s.Spread+500 >= before[0].Spread
	}
	if canCatch(before[1]) {
		opponent := opponentIn(d, last, before[0].Player)
		m.leaderChallenged.note(slices.ContainsFunc(before, func(s standing.Standing) bool { return s.Player.ID == opponent && canCatch(s) }))
	}
	m.topTwoMet.note(slices.ContainsFunc([]int{0, 1, 2, 3}, func(back int) bool {
		return opponentIn(d, last-back, final[0].Player) == final[1].Player.ID
	}))
	earlier := standing.Of(d, last-4)
	for _, s := range earlier {
		wonAll := slices.ContainsFunc(final, func(p standing.Placing) bool { return p.Player == s.Player && p.Wins == s.Wins+8 })
		if wonAll && earlier[0].Wins-s.Wins <= 2 {
			m.runInVain.note(final[0].Player != s.Player)
		}
	}
}

func (m *measures) addChase(d *model.Division) {
	for left := 2; left <= 4; left++ {
		round := len(d.Rounds) - left + 1
		before, reach := standing.Of(d, round-1), map[model.PlayerID]bool{}
		last := before[simulatedPrizes-1]
		for _, s := range before {
			most := s.Wins + model.Halves(2*left)
			reach[s.Player.ID] = last.Wins-s.Wins <= 4 && (most > last.Wins || most == last.Wins && s.Spread+500*left >= last.Spread)
		}
		for _, s := range before[simulatedPrizes:] {
			if last.Wins-s.Wins <= 2 && reach[s.Player.ID] {
				m.softGame.note(!reach[opponentIn(d, round, s.Player)])
			}
		}
	}
}

func (m *measures) addRepeats(d *model.Division) {
	met := map[[2]model.PlayerID][]int{}
	for n, r := range d.Rounds {
		for _, g := range r.Games {
			if !g.IsMeeting() {
				continue
			}
			k := key(g.Seats[0].Player, g.Seats[1].Player)
			m.repeats += min(1, len(met[k]))
			m.thirdMeetings += min(1, len(met[k])/2)
			if slices.Contains(met[k], n-1) {
				m.backToBack++
			}
			met[k] = append(met[k], n)
		}
	}
}

// measure returns those of events of 30 players, but back-to-back repeats for 12.
func measure(tb testing.TB, format string, events int) measures {
	tb.Helper()
	var m, small measures
	for seed := range events {
		d := simulate(tb, 30, format, seeded(seed))
		m.addTitleRace(d)
		m.addChase(d)
		m.addRepeats(d)
		small.addRepeats(simulate(tb, 12, format, seeded(seed)))
	}
	m.backToBack = small.backToBack
	return m
}

// BenchmarkFormats gives the manual's table of formats. Its figures do not depend on the machine.
func BenchmarkFormats(b *testing.B) {
	for _, format := range []string{
		"contenders 8", "contenders 8 no-rematch", "australian 6, koth 2", "australian 6, koth 2 gibson", "koth 8", "australian 8", "swiss 8", "random 8",
		"round-robin 8", "australian 2, progressive 6", "australian 5, final 3 others=australian", "australian 5, knockout 3 top=8 others=australian",
	} {
		b.Run(strings.ReplaceAll(format, ",", ""), func(b *testing.B) {
			var m measures
			for b.Loop() {
				m = measure(b, format, *simulatedEvents)
			}
			events := float64(*simulatedEvents)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(m.leaderChallenged.percent(), "%leader-challenged")
			b.ReportMetric(m.topTwoMet.percent(), "%top-two-met")
			b.ReportMetric(m.runInVain.percent(), "%run-in-vain")
			b.ReportMetric(m.softGame.percent(), "%soft-games")
			b.ReportMetric(float64(m.repeats)/events, "repeats")
			b.ReportMetric(float64(m.thirdMeetings)/events, "third-meetings")
			b.ReportMetric(float64(m.backToBack)/events, "back-to-back")
		})
	}
}

func TestChasersSeldomGetSoftGames(t *testing.T) {
	if m := measure(t, "contenders 8", 60); m.softGame.chances < 500 || m.softGame.percent() > 0.6 {
		t.Errorf("%+v", m.softGame)
	}
}
