package rating

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func byName(f modeltest.Field, round int) map[string]Estimate {
	estimates := map[string]Estimate{}
	for _, e := range Estimates(f.Division, round) {
		estimates[e.Player.Name] = e
	}
	return estimates
}

func realEvents(t *testing.T) string {
	t.Helper()
	events := os.Getenv("WALLCHART_EVENTS")
	if events == "" {
		t.Skip("WALLCHART_EVENTS does not name a folder of real events")
	}
	return events
}

func TestRealEventGivesTheAssociationsRatings(t *testing.T) {
	folder := filepath.Join(realEvents(t), "sa-2014")
	var players []string
	for _, row := range readRows(t, folder, "players.csv") {
		players = append(players, row[0]+":"+row[1])
	}
	f := modeltest.New(t, strings.Join(players, " "))
	for _, row := range readRows(t, folder, "games.csv") {
		f.Score(int(row[4][0]-'0'), strings.Join([]string{row[0], row[2], row[1], row[3]}, " "))
	}
	got, want := byName(f, 9), readRows(t, folder, "ratings.csv")
	if len(want) != 8 {
		t.Fatalf("the event has %d ratings, want 8", len(want))
	}
	for _, row := range want {
		if e := got[row[0]]; fmt.Sprint(e.Old) != row[1] || fmt.Sprint(e.New) != row[2] {
			t.Errorf("%d became %d, want %s to become %s", e.Old, e.New, row[1], row[2])
		}
	}
}

func TestChangeUsesTheKOfEachBandItCrosses(t *testing.T) {
	for _, c := range []struct{ old, surplus, want float64 }{
		{1500, 2, 1540}, {1900, -2, 1868}, {2100, 2, 2120}, {1800, 0, 1800},
		{1790, 1.5, 1816}, {1808, -1.5, 1780}, {1800, -1, 1780}, {1800, 1, 1816},
		{1992, 1.5, 2010}, {2005, -1.5, 1984}, {1780, 14.5, 2010}, {2010, -14.5, 1780},
	} {
		if got := change(c.old, c.surplus); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%v with %+v wins became %v, want %v", c.old, c.surplus, got, c.want)
		}
	}
}

func TestOnlyPlayedGamesUpToTheRoundCount(t *testing.T) {
	f := modeltest.New(t, "Ann:1500 Ben:1500 Cat:1600")
	f.Pair("Ann 400 Ben 300, Cat", "Ann Cat, Ben", "Ann 350 Ben 350, Cat")
	f.Round(2).GameOf(f.Who("Ann")).SetForfeit([2]bool{true, false}, 100)
	got := byName(f, 2)
	// 172 × ln 19 = 506 points expects 95%.
	if ann := got["Ann"]; ann.Games != 1 || ann.New != 1510 || ann.Performance != 2006 || got["Ben"].Performance != 994 {
		t.Errorf("after round 2: Ann %+v, Ben %+v", ann, got["Ben"])
	}
	if cat := got["Cat"]; cat.Games != 0 || cat.New != 1600 || cat.Performance != 0 {
		t.Errorf("Cat played no game but has %+v", cat)
	}
	// 172 × ln 3 = 189 points expects 75%.
	if ann := byName(f, 99)["Ann"]; ann.Wins != 3 || ann.Expected != 1 || ann.Performance != 1689 {
		t.Errorf("after a tie Ann has %+v", ann)
	}
}

func TestScaleAndSeedRatingAreTheEvents(t *testing.T) {
	f := modeltest.New(t, "Ann:1000 Ben:1000")
	f.P("Ann").WESPARating, f.P("Ben").WESPARating = 1500, 1600
	f.SetSeedByWESPA(true)
	f.Event().Settings.RatingScale = 100
	f.Pair("Ann 400 Ben 300")
	if ann := byName(f, 1)["Ann"]; ann.Old != 1500 || ann.New != 1515 || math.Abs(ann.Expected-1/(1+math.E)) > 1e-12 {
		t.Errorf("Ann has %+v", ann)
	}
}

func TestStandByCountsForTheOpponentOnly(t *testing.T) {
	f := modeltest.New(t, "Ann:1500")
	f.Enter(model.Player{Name: "Sub", Rating: 1500, StandBy: true})
	f.Pair("Sub 400 Ann 300")
	if got := byName(f, 1); len(got) != 1 || got["Ann"].New != 1490 {
		t.Errorf("got %+v", got)
	}
}

func TestUnratedNeedALinkToSomeoneRated(t *testing.T) {
	f := modeltest.New(t, "Ann:1500 Ben Cat Dan")
	f.Pair("Ann 400 Ben 400, Cat 400 Dan 300")
	got := byName(f, 1)
	if ben := got["Ben"]; !ben.Provisional || ben.Old != 0 || ben.New != 1500 {
		t.Errorf("Ben has %+v", ben)
	}
	if cat := got["Cat"]; cat.Provisional || cat.New != 0 || cat.Performance != 0 || cat.Games != 1 {
		t.Errorf("Cat met nobody rated but has %+v", cat)
	}
}

func TestResultsWithNoAnswerStayWithinReach(t *testing.T) {
	f := modeltest.New(t, "Ann:1500 Ben Cat")
	f.Pair("Ann 400 Ben 300, Cat", "Ann 400 Cat 300, Ben", "Ben 400 Cat 400, Ann")
	for _, name := range []string{"Ben", "Cat"} {
		if got := byName(f, 3)[name].New; got < 1500-1013 || got >= 1500 {
			t.Errorf("%s is rated %d", name, got)
		}
	}
}

// randomField leaves one player in every unratedEvery without a rating.
func randomField(tb testing.TB, seed uint64, players, rounds, unratedEvery int) modeltest.Field {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	f := modeltest.New(tb, "")
	entries := make([]model.Player, players)
	for i := range entries {
		entries[i].Name = fmt.Sprint("P", i)
		if i%unratedEvery != 0 {
			entries[i].Rating = 1300 + random.IntN(800)
		}
	}
	ids, err := f.AddPlayers(entries...)
	f.Must(err)
	for n := 1; n <= rounds; n++ {
		f.Must(f.AddRoundByHand())
		order := random.Perm(players)
		for i := 0; i+1 < players; i += 2 {
			g := model.NewGame(ids[order[i]], ids[order[i+1]])
			f.Must(g.SetScores(380+random.IntN(20), 380+random.IntN(20)))
			f.Round(n).Add(g)
		}
	}
	return f
}

func TestPerformanceExpectsTheWinsMade(t *testing.T) {
	for seed := range uint64(200) {
		rounds := 5 + int(seed%9)
		f := randomField(t, seed, 6+int(seed%20), rounds, 4)
		got, cards := byName(f, rounds), standing.Cards(f.Division)
		lowest, highest := model.MaxRating, 0
		for _, e := range got {
			if e.Old != 0 {
				lowest, highest = min(lowest, e.Old), max(highest, e.Old)
			}
		}
		for _, e := range got {
			expected := func(rating int) (wins float64) {
				for _, line := range cards[e.Player.ID] {
					if line.Game != nil {
						o := got[f.Player(line.Game.Opponent(e.Player.ID)).Name]
						against := o.Old
						if o.Provisional {
							against = o.New
						}
						wins += 1 / (1 + math.Exp(float64(against-rating)/172))
					}
				}
				return wins
			}
			if e.Provisional && (e.New <= lowest-1012 || e.New >= highest+1012) {
				continue // held within reach of the rated
			}
			want := float64(e.Games) * max(0.05, min(0.95, float64(e.Wins)/2/float64(e.Games)))
			if expected(e.Performance-1) > want || expected(e.Performance+1) < want {
				t.Fatalf("seed %d: %+v expects %.3f wins, want %.3f", seed, e, expected(e.Performance), want)
			}
		}
	}
}

func BenchmarkEstimates(b *testing.B) {
	f := randomField(b, 1, 2000, 30, 4)
	for b.Loop() {
		Estimates(f.Division, 30)
	}
}
