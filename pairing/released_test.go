package pairing_test

import (
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

var (
	recordTo     = flag.String("record", "", "write the digests of seeded events to this file, in place of checking them")
	recordEvents = flag.Int("record-events", 400, "how many events to record")
	recordLarge  = flag.Bool("record-large", false, "record large fields with dominant clubs, a round each")
)

// clubs deals a player, by seed, into a club.
type clubs struct {
	name string
	of   func(seed, players int, r *rand.Rand) int
}

var (
	smallClubs   = clubs{"small clubs", func(_, n int, r *rand.Rand) int { return r.IntN(n/5 + 1) }}
	equalClubs   = clubs{"two equal clubs", func(i, _ int, _ *rand.Rand) int { return i % 2 }}
	unequalClubs = clubs{"clubs of 70 and 30 percent", func(_, _ int, r *rand.Rand) int { return r.IntN(10) / 7 }}
	oneBigClub   = clubs{"a club of 55 percent", func(i, _ int, r *rand.Rand) int { return i * (r.IntN(100) / 55) }}
	strongClub   = clubs{"a strong club and a weak one", func(i, n int, _ *rand.Rand) int { return 2 * i / n }}
	topHeavyClub = clubs{"a club of the top two thirds", func(i, n int, _ *rand.Rand) int { return 3 * i / n / 2 }}
	threeClubs   = clubs{"three clubs", func(_, _ int, r *rand.Rand) int { return r.IntN(5) / 2 }}
	allClubs     = []clubs{smallClubs, equalClubs, unequalClubs, oneBigClub, strongClub, topHeavyClub, threeClubs}
)

func (c clubs) deal(d *model.Division, r *rand.Rand) {
	for i := range d.Players {
		d.Players[i].Club = fmt.Sprint("Club ", c.of(i, len(d.Players), r))
	}
}

// playByStrength scores the open games so that the better seed tends to win.
func playByStrength(tb testing.TB, d *model.Division, r *rand.Rand) {
	tb.Helper()
	games := d.Rounds[len(d.Rounds)-1].Games
	for i := range games {
		if g := &games[i]; g.Outcome == model.Pending {
			edge := 200 * int(g.Seats[1].Player-g.Seats[0].Player) / len(d.Players)
			modeltest.Must(tb, g.SetScores(300+edge+2*r.IntN(100), 300+2*r.IntN(100)))
		}
	}
}

// after returns a field that has played some rounds by one method, with another to come.
func after(tb testing.TB, players int, c clubs, rounds int, first, then string) *model.Division {
	tb.Helper()
	d, r := newDivision(tb, players, then), seeded(players+rounds)
	c.deal(d, r)
	if rounds > 0 {
		name, options, _ := strings.Cut(first, " ")
		setPlan(tb, d, fmt.Sprintf("%s %d %s, %s", name, rounds, options, then))
	}
	for range rounds {
		modeltest.Must(tb, propose(tb, d, pairing.Request{}).Apply(d))
		playByStrength(tb, d, r)
	}
	return d
}

// digest sums up every table of some rounds, with who starts and the reason.
func digest(rounds []model.Round) string {
	h := fnv.New32a()
	for _, r := range rounds {
		for _, g := range r.Games {
			_, _ = fmt.Fprintln(h, g.Seats[0].Player, g.Seats[1].Player, g.Outcome, g.Reason)
		}
	}
	return fmt.Sprintf("%08x", h.Sum32())
}

func seededEvent(t *testing.T, seed int) string {
	t.Helper()
	r := seeded(seed)
	name := []string{"swiss", "swiss", "swiss", "australian", "koth", "random"}[r.IntN(6)]
	plan := fmt.Sprint(name, " ", 2+r.IntN(14), []string{"", " apart"}[r.IntN(2)], []string{"", "", "", " gibson", " lag=1", " bye=phantom"}[r.IntN(6)])
	d, c := newDivision(t, 4+r.IntN([]int{12, 40, 40, 150}[r.IntN(4)]), plan), allClubs[r.IntN(len(allClubs))]
	c.deal(d, r)
	for range d.Plan.Rounds() {
		modeltest.Must(t, propose(t, d, pairing.Request{}).Apply(d))
		playByStrength(t, d, r)
	}
	return fmt.Sprintf("%s %d players, %s", digest(d.Rounds), len(d.Players), plan)
}

// largeRounds also gives what Swiss keeps least, which is the same in every best draw.
func largeRounds(t *testing.T) (lines []string) {
	t.Helper()
	for _, players := range []int{300, 500, 700, 1000, 2000} {
		for _, c := range allClubs {
			for _, rounds := range []int{0, 8} {
				for _, then := range []string{"swiss 1", "swiss 1 apart", "australian 1 apart"} {
					d := after(t, players, c, rounds, "random", then)
					p, s := propose(t, d, pairing.Request{}), newSituation(d, rounds+1, d.Plan[len(d.Plan)-1].Method, nil)
					games := s.matchesOf(p.Rounds[0], s.open)
					lines = append(lines, fmt.Sprintf("%s %d players, %s, round %d, %s: costs %d %v", digest(p.Rounds), players, c.name, rounds+1, then, s.total(games), swissScore(games)))
				}
			}
		}
	}
	return lines
}

// Where several draws are equally good, a saved event must still get the one it always did.
func TestSeededEventsPairAsInTheFirstRelease(t *testing.T) {
	if *recordTo != "" {
		var lines []string
		for seed := range *recordEvents {
			lines = append(lines, seededEvent(t, seed))
		}
		if *recordLarge {
			lines = append(lines, largeRounds(t)...)
		}
		modeltest.Must(t, os.WriteFile(*recordTo, []byte(strings.Join(lines, "\n")+"\n"), 0o600))
		return
	}
	released, err := os.ReadFile("testdata/released.txt")
	modeltest.Must(t, err)
	for seed, want := range strings.Split(strings.TrimSpace(string(released)), "\n") {
		if got := seededEvent(t, seed); got != strings.TrimSpace(want) {
			t.Errorf("seed %d gives %s, but the release gave %s", seed, got, want)
		}
	}
}
