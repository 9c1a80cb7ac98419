package pairing_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/pairing"
	"wallchart/pairing/race"
)

func TestProspectsEqualEveryComparison(t *testing.T) {
	clinches := 0
	for seed := range 200 {
		r := seeded(seed)
		d := newDivision(t, 4+r.IntN(6), "koth 7")
		d.PrizePlaces, d.Event().Settings.GibsonSpread = 1+r.IntN(3), 50*r.IntN(6)
		round := 4 + r.IntN(4)
		playTo(t, d, round, r)
		s := newSituation(d, round+1, model.Method{}, nil)
		prospects := pairing.Prospects(d, round)
		for _, p := range s.everyone {
			others := except(s.everyone, p)
			want := race.Prospect{Clinched: !slices.ContainsFunc(others, func(q *person) bool { return s.finishesAbove(q, p, 7-round) })}
			want.CanReachPrize = len(slices.DeleteFunc(others, func(q *person) bool { return !s.outOfReach(p, q, 7-round) })) < d.PrizePlaces
			if prospects[p.ID] != want {
				t.Fatalf("seed %d: %s has %+v, want %+v", seed, p.Name, prospects[p.ID], want)
			}
			if want.Clinched && round < 7 {
				clinches++
			}
		}
	}
	if clinches < 10 {
		t.Errorf("only %d early clinches were tried", clinches)
	}
}

func TestOpenGamesAndLeaversInProspects(t *testing.T) {
	d := base(t, "koth 3")
	enter(t, d, 2, "Ann 900 Cat 400")
	pairNext(t, d)
	d.Event().Settings.GibsonSpread = 600
	if pairing.Prospects(d, 3)[id(d, "Ann")].Clinched {
		t.Error("Ann clinched although the last round is still being played")
	}
	modeltest.Must(t, d.RemoveRoundsFrom(3))
	modeltest.Must(t, d.Withdraw(id(d, "Ben")))
	if !pairing.Prospects(d, 2)[id(d, "Ann")].Clinched {
		t.Error("Ann has not clinched although her only rival has left")
	}
}

func TestProspectsInGroupsWaitForTheLastSegment(t *testing.T) {
	d := newDivision(t, 8, "progressive 6")
	playTo(t, d, 6, seeded(1))
	for _, p := range standing.Placings(d, 6) {
		if early := pairing.Prospects(d, 3)[p.Player.ID]; early != (race.Prospect{CanReachPrize: true}) {
			t.Errorf("%s has %+v before the last segment", p.Player.Name, early)
		}
		if got := pairing.Prospects(d, 6)[p.Player.ID]; got != (race.Prospect{Clinched: p.Place == 1, CanReachPrize: p.Place <= 3}) {
			t.Errorf("%s, placed %d, has %+v", p.Player.Name, p.Place, got)
		}
	}
}

func TestGibsonSpreadDecidesTheClinch(t *testing.T) {
	d := newDivision(t, 4, "koth 3")
	enter(t, d, 1, "Ann 700 Ben 400", "Cat 400 Dan 390")
	enter(t, d, 2, "Ann 525 Cat 405", "Dan 400 Ben 400")
	lead := 550 - standingOf(d, "Ann").Spread + standingOf(d, "Cat").Spread
	modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: id(d, "Ann"), Round: d.CurrentRound(), Spread: lead}))
	for spread, want := range map[int]bool{500: true, 600: false} {
		d.Event().Settings.GibsonSpread = spread
		if got := pairing.Prospects(d, 2)[id(d, "Ann")].Clinched; got != want {
			t.Errorf("with %d a round, clinched is %t", spread, got)
		}
	}
}

func TestPrizePlacesFollowThePrizeListUnlessOverruled(t *testing.T) {
	d := position(t, 1, []int{7, 6, 5, 5, 3, 3, 2, 1}, evenSpreads, "AB CD EF GH", "")
	last := func() bool { return pairing.Prospects(d, len(d.Rounds))[id(d, "H")].CanReachPrize }
	d.FollowPrizeList()
	without := last()
	d.Event().Prizes = []model.Prize{{Kind: model.PlacePrize, Division: d.ID, Place: 8}}
	listed := last()
	if d.SetPrizePlaces(3); without || !listed || last() {
		t.Errorf("8th can reach a prize: %v with none listed, %v with one for 8th, %v once overruled", without, listed, last())
	}
}

var (
	oneNeed  = regexp.MustCompile(`[A-Z].*?\.(?: It takes.*?[a-z]\.)?(?: |$)`)
	sureNow  = regexp.MustCompile(`^Sure of`)
	sureWith = regexp.MustCompile(`^Winning (the last game|all \d|\d)[^.]* makes sure`)
	atLeast  = regexp.MustCompile(`(?:takes at least|means) winning (the last game|all \d|[\d.½]+)`)
)

func halvesIn(text string) model.Halves {
	if text = strings.TrimPrefix(text, "all "); text == "the last game" {
		return 2
	}
	for h := range model.Halves(9) {
		if h.String() == text {
			return h
		}
	}
	return -1
}

func TestWhatPlayersAreToldTheyNeedComesTrue(t *testing.T) {
	promises, bars := 0, 0
	for seed := range 150 {
		r := seeded(seed)
		d := newDivision(t, 6+r.IntN(12), "australian 4, contenders 5")
		d.SetPrizePlaces(1 + r.IntN(4))
		round := 5 + r.IntN(4)
		playTo(t, d, round, r)
		needs, before := pairing.Needs(d, round), map[model.PlayerID]model.Halves{}
		for _, s := range standing.Of(d, round) {
			before[s.Player.ID] = s.Wins
		}
		for range 4 {
			end := clone(d)
			playTo(t, end, 9, r)
			for _, s := range standing.Of(end, 9) {
				won, told := s.Wins-before[s.Player.ID], needs[s.Player.ID].String()
				if told == "" && s.Rank <= d.PrizePlaceCount() {
					t.Fatalf("seed %d: told nothing, %s finished in place %d", seed, s.Player.Name, s.Rank)
				}
				for _, need := range oneNeed.FindAllString(told, -1) {
					prize := s.Rank == 1 || s.Rank <= d.PrizePlaceCount() && !strings.Contains(strings.ToLower(need), "first place")
					sure, least := sureWith.FindStringSubmatch(need), atLeast.FindStringSubmatch(need)
					promised := sureNow.MatchString(need) || sure != nil && won >= halvesIn(sure[1])
					barred := least != nil && won < halvesIn(least[1])
					if promised && !prize || barred && prize {
						t.Fatalf("seed %d: told %q, %s won %s and finished in place %d", seed, need, s.Player.Name, won, s.Rank)
					}
					if promised {
						promises++
					} else if barred {
						bars++
					}
				}
			}
		}
	}
	if promises < 100 || bars < 100 {
		t.Errorf("only %d promises and %d bars were put to the test", promises, bars)
	}
}

func TestNobodyIsToldWhatTheyNeedEarlyOrAfterTheEnd(t *testing.T) {
	d := newDivision(t, 8, "australian 6")
	playTo(t, d, 6, seeded(1))
	if early, late, over := pairing.Needs(d, 1), pairing.Needs(d, 5), pairing.Needs(d, 6); len(early) > 0 || len(late) == 0 || len(over) > 0 {
		t.Errorf("after round 1: %v; after 5: %v; after 6: %v", early, late, over)
	}
}
