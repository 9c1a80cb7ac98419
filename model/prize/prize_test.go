package prize

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/money"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// ceremony reads out the awards, one a line.
func ceremony(t *model.Tournament) []string {
	var lines []string
	for _, a := range Awards(t) {
		var winners []string
		for _, w := range a.Winners {
			winners = append(winners, strings.TrimSpace(fmt.Sprintf("%s (%s) %s", w.Name, w.Detail, money.UnlessZero(t, w.Amount))))
		}
		lines = append(lines, a.Title+": "+strings.Join(winners, "; ")+a.Note)
	}
	return lines
}

func wantCeremony(t *testing.T, f modeltest.Field, prizes []model.Prize, want ...string) {
	t.Helper()
	f.Event().Prizes = prizes
	if diff := cmp.Diff(want, ceremony(f.Event())); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func place(n int, dollars model.Cents) model.Prize {
	return model.Prize{Kind: model.PlacePrize, Division: 1, Place: n, Amount: dollars * 100}
}

func base(t *testing.T) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, "Ann:1500 Ben:1700 Cat:1600 Dan:1400")
	f.Pair("Ann 400 Ben 390, Cat 500 Dan 300", "Ann 450 Cat 400, Ben 400 Dan 350")
	return f
}

func TestEveryKind(t *testing.T) {
	f := base(t)
	f.P("Ben").Class, f.P("Dan").Class = "Junior", "junior"
	f.P("Ann").Team, f.P("Dan").Team, f.P("Ben").Team, f.P("Cat").Team = "Reds", "Reds", "Blues", "Blues"
	seat := &f.Round(2).GameOf(f.Who("Dan")).Seats[1]
	seat.Word, seat.WordScore = "QUIXOTIC", 131
	var prizes []model.Prize
	for _, k := range kinds {
		prizes = append(prizes, model.Prize{Kind: k.Kind, Limits: model.Limits{Class: words.When(k.Kind == model.ClassPrize, "JUNIOR")}, Winner: "cat"})
	}
	wantCeremony(t, f, append(prizes, model.Prize{Kind: model.HighGamePrize, Place: 2}, model.Prize{Kind: "raffle"}),
		"1st place: Ann (2–0, +60)",
		"1st in class JUNIOR: Ben (1–1, +40)",
		"1st in group 1: No winner",
		"1st team: Blues (2–2, +190)",
		"High game: Cat (500–300 against Dan in round 1)",
		"High loss: Cat (400–450 against Ann in round 2)",
		"High word: Dan (QUIXOTIC, 131)",
		"Biggest upset: Ann (beat Ben, rated 200 higher, in round 1)",
		"Best performance against rating: Ann (played at 2163, +663 on a rating of 1500)",
		"Special prize: Cat ()",
		"High game, 2nd: Ann (450–400 against Cat in round 2)",
		"raffle: No winner")
}

func TestNobodyWinsBeforeAResult(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat")
	f.PrizePlaces = 1
	f.Pair("Ann Ben, Cat")
	wantCeremony(t, f, Usual(f.Division), "1st place: No winner", "High game: No winner", "High word: No winner")
}

func TestLevelPlayersSplitThePlacesTheyCover(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Pair("Ann 400 Dan 390, Ben 400 Eve 390, Cat 400 Fay 390")
	cup := model.Prize{Kind: model.PlacePrize, Division: 1, Place: 1, Title: "The Cup"}
	wantCeremony(t, f, []model.Prize{place(2, 30), place(1, 70), place(4, 9), cup},
		"2nd place: Pooled with 1st place",
		"1st place: Ann (1–0, +10) $33.34; Ben (1–0, +10) $33.33; Cat (1–0, +10) $33.33",
		"4th place: Dan (0–1, –10) $3; Eve (0–1, –10) $3; Fay (0–1, –10) $3",
		"The Cup: Ann (1–0, +10); Ben (1–0, +10); Cat (1–0, +10)")
}

func TestOnePrizeEachKeepsTheBestAndPassesTheRestDown(t *testing.T) {
	f := base(t)
	f.Event().Settings.OnePrizeEach = true
	highGame := model.Prize{Kind: model.HighGamePrize, Division: 1, Amount: 6000}
	wantCeremony(t, f, []model.Prize{place(1, 100), place(2, 50), place(3, 20), place(4, 10), highGame},
		"1st place: Ann (2–0, +60) $100",
		"2nd place: Ben (1–1, +40) $50",
		"3rd place: Dan (0–2, –250) $20",
		"4th place: No winner",
		"High game: Cat (500–300 against Dan in round 1) $60")

	upset := model.Prize{Kind: model.UpsetPrize, Amount: 1000}
	wantCeremony(t, f, []model.Prize{place(1, 0), upset}, "1st place: Ann (2–0, +60)", "Biggest upset: No winner")
}

func TestOnePrizeEachComparesWhatAPlayerWouldGet(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Event().Settings.OnePrizeEach = true
	f.Pair("Ann 500 Cat 490, Ben 400 Dan 390")
	wantCeremony(t, f, []model.Prize{place(1, 30), {Kind: model.HighGamePrize, Amount: 2000}},
		"1st place: Ben (1–0, +10) $30", "High game: Ann (500–490 against Cat in round 1) $20")
}

func TestStandByTakesNothing(t *testing.T) {
	f := modeltest.New(t, "Ann:1500")
	f.Enter(model.Player{Name: "Sub", Rating: 1000, StandBy: true})
	f.Pair("Sub 600 Ann 300")
	wantCeremony(t, f, []model.Prize{place(1, 0), {Kind: model.HighGamePrize}, {Kind: model.UpsetPrize}},
		"1st place: Ann (0–1, –300)", "High game: Ann (300–600 against Sub in round 1)", "Biggest upset: No winner")
}

func TestWholeEventSpansTheDivisions(t *testing.T) {
	a := modeltest.New(t, "Ann Ben")
	b := modeltest.NewIn(t, a.Event(), "Cat Dan")
	a.Pair("Ann 400 Ben 390")
	b.Pair("Cat 500 Dan 300")
	a.P("Ann").Team, b.P("Dan").Team, a.P("Ben").Team, b.P("Cat").Team = "Reds", "reds", "Blues", "Blues"
	wantCeremony(t, a, []model.Prize{place(1, 0), {Kind: model.PlacePrize}, {Kind: model.TeamPrize, Place: 2}},
		"Division A: 1st place: Ann (1–0, +10)", "1st place: Cat (1–0, +200)", "2nd team: Reds (1–1, –190)")
}

func TestProgressivePlacesGoByGroup(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Schedule("Ann 400 Ben 390, Dan 500 Cat 300")
	f.Group(1, "Ann Ben", "Cat Dan")
	wantCeremony(t, f, []model.Prize{place(2, 0), {Kind: model.GroupPrize, Division: 1, Group: 2}},
		"2nd place: Ben (0–1, –10 in group 1)", "1st in group 2: Dan (1–0, +200 in group 2)")
}

func TestPerformanceNeedsHalfTheRounds(t *testing.T) {
	f := modeltest.New(t, "Ann:1000 Ben:1500 Cat:1500")
	f.Pair("Ann 400 Ben 300, Cat")
	f.Must(f.Withdraw(f.Who("Ann")))
	f.Pair("Ben 400 Cat 400", "Ben 400 Cat 400")
	wantCeremony(t, f, []model.Prize{{Kind: model.PerformancePrize}},
		"Best performance against rating: Cat (played at 1500, 0 on a rating of 1500)")
}

// The check gives each player the mean of the places level with theirs.
func TestMoneyOfRandomEvents(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 2))
		f := modeltest.New(t, "A B C D E F G H")
		for range 2 {
			p, names := random.Perm(8), "ABCDEFGH"
			var games []string
			for i := 0; i < 8; i += 2 {
				games = append(games, fmt.Sprintf("%c %d %c 400", names[p[i]], 399+random.IntN(3), names[p[i+1]]))
			}
			f.Pair(strings.Join(games, ","))
		}
		event, amounts := f.Event(), [9]model.Cents{}
		for _, n := range random.Perm(8)[:1+random.IntN(4)] {
			amounts[n+1] = model.Cents(random.IntN(10000))
			event.Prizes = append(event.Prizes, model.Prize{Kind: model.PlacePrize, Place: n + 1, Amount: amounts[n+1]})
		}
		got, _, unpaid := payout(event)
		level := map[int]int{}
		for _, s := range standing.Of(f.Division, 2) {
			level[s.Rank]++
		}
		for _, s := range standing.Of(f.Division, 2) {
			var pool model.Cents
			for _, amount := range amounts[s.Rank : s.Rank+level[s.Rank]] {
				pool += amount
			}
			if over := got[s.Player.ID] - pool/model.Cents(level[s.Rank]); over < 0 || over > 1 || unpaid != 0 {
				t.Fatalf("seed %d: %s in %s\n%q", seed, s.Player.Name, f.Table(2), ceremony(event))
			}
		}
		event.Settings.OnePrizeEach = true
		event.Prizes = append(event.Prizes, model.Prize{Kind: model.HighGamePrize, Amount: model.Cents(random.IntN(10000))})
		if _, most, unpaid := payout(event); most > 1 || unpaid != 0 {
			t.Fatalf("seed %d: one prize each gave %q", seed, ceremony(event))
		}
	}
}

// payout returns each player's money, the most prizes that anyone took, and how
// much of the prizes that were given reached nobody.
func payout(t *model.Tournament) (money map[model.PlayerID]model.Cents, most int, unpaid model.Cents) {
	money, count := map[model.PlayerID]model.Cents{}, map[model.PlayerID]int{}
	for _, a := range Awards(t) {
		if a.Note != "No winner" {
			unpaid += a.Prize.Amount
		}
		for _, w := range a.Winners {
			money[w.Player] += w.Amount
			count[w.Player]++
			unpaid, most = unpaid-w.Amount, max(most, count[w.Player])
		}
	}
	return money, most, unpaid
}

func TestLimitsAndBars(t *testing.T) {
	f := base(t)
	f.P("Ben").Class, f.P("Dan").Class, f.P("Cat").Class = "Senior, Novice", "novice", "Seniors"
	f.P("Ben").Country, f.P("Dan").Country = "SCO", "wal"
	limited := func(kind model.PrizeKind, l model.Limits) model.Prize {
		return model.Prize{Kind: kind, Division: 1, Limits: l}
	}
	first, second := place(1, 0), place(2, 0)
	first.Barred = "ann"
	wantCeremony(t, f, []model.Prize{
		first, second, limited(model.ClassPrize, model.Limits{Class: "Senior"}), limited(model.ClassPrize, model.Limits{Class: "Novice", RatingTo: 1599}),
		limited(model.PlacePrize, model.Limits{Country: "ENG, WAL"}), limited(model.HighGamePrize, model.Limits{RatingFrom: 1400, RatingTo: 1500}),
	},
		"1st place: Cat (1–1, +150)", "2nd place: Ann (2–0, +60)", "1st in class Senior: Ben (1–1, +40)",
		"1st in class Novice rated under 1600: Dan (0–2, –250)", "1st from ENG, WAL: Dan (0–2, –250)",
		"High game rated 1400–1500: Ann (450–400 against Cat in round 2)")
	renamed := *f.P("Ann")
	renamed.Name = "Annie"
	f.Must(f.EditPlayer(renamed))
	modeltest.Equal(t, f.Event().Prizes[0].Bars("Annie"), true)
}

func TestThePrizeGivingEndsOnTheChampion(t *testing.T) {
	f := base(t)
	event := f.Event()
	AddUsual(event, f.Division, modeltest.NewIn(t, event, "Eve Fay").Division)
	event.Prizes = append(event.Prizes, model.Prize{Kind: model.UpsetPrize}, model.Prize{Kind: model.PlacePrize, Division: 1, Limits: model.Limits{Country: "SCO"}})
	order := GivingOrder(event)
	modeltest.Equal(t, event.Prizes[order[0]].Kind, model.UpsetPrize)
	modeltest.Equal(t, order[len(order)-3:], []int{2, 1, 0})
	event.Prizes[4].Turn = 1
	modeltest.Equal(t, GivingOrder(event)[len(order)-1], 4)
}
