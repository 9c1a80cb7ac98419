package model_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func TestRecordFindsAGameInEitherOrder(t *testing.T) {
	f := modeltest.New(t, "Ann Ben")
	f.Pair("Ann Ben")
	for _, text := range []string{"Ben 390 Ann 400", "Ann 400 Ben 390", "Ann Ben"} {
		f.Must(f.Record(1, f.Game(text), false))
		want(t, f.Table(1), "1 Ann 1-0 +10, 2 Ben 0-1 -10")
	}
}

func TestChangingAResultNeedsCorrectAndKeepsTheHighWord(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Round(1).Games[0].Seats[1].Word = "QUIXOTIC"
	want(t, errors.Is(f.Record(1, f.Game("Ben 400 Ann 390"), false), model.ErrHasResult), true)
	want(t, f.Table(2), modeltest.TwoRounds(t).Table(2))
	f.Must(f.Record(1, f.Game("Ben 400 Ann 390"), true))
	want(t, f.Table(2), "1 Ben 2-0 +60, 2 Cat 1-1 +150, 3 Ann 1-1 +40, 4 Dan 0-2 -250")
	want(t, f.Round(1).Games[0].Seats[1], model.Seat{Player: f.Who("Ben"), Score: 400, Plays: model.Plays{Word: "QUIXOTIC"}})
}

func TestRecordPairsThoseStillUnpaired(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Must(f.Record(3, f.Game("Ann 400 Dan 300"), false))
	want(t, len(f.Unpaired(3)), 2)
	f.Must(f.Record(3, f.Game("Ben"), false))
	want(t, errors.Is(f.Record(3, f.Game("Cat Ben"), false), model.ErrHasResult), true)
	f.Must(f.Record(3, f.Game("Cat Ben"), true))
	f.Arrange(3)
	want(t, sheet(f, 3), "1 Ann-Dan, 2 Ben-Cat")
}

func TestRecordRefusesWhatCannotBe(t *testing.T) {
	f := modeltest.TwoRounds(t)
	modeltest.Refused(t, f.Record(3, f.Game("Ann 400 Ann 300"), true), "Ann cannot be their own opponent")
	modeltest.Refused(t, f.Record(3, f.Game("Ann 2000 Ben 300"), true), "2000 is out of range")
	modeltest.Refused(t, f.Record(3, model.NewGame(f.Who("Ann"), 99), true), "not in the division")
	modeltest.Refused(t, f.Record(2, f.Game("Ann 400 Dan 300"), true), "Ann is paired with Cat")
	modeltest.Refused(t, f.Record(4, f.Game("Ann 400 Dan 300"), true), "the next round of division A is 3")
	modeltest.Refused(t, f.Record(0, f.Game("Ann 400 Dan 300"), true), "no round 0")
	want(t, len(f.Rounds), 2)
}

func TestScoresForfeitsAndReopening(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat")
	f.Pair("Ann Ben, Cat")
	modeltest.Refused(t, errorOf(f.FindGame(1, f.Who("Ann"), f.Who("Cat"))), "Ann is not paired with Cat")
	modeltest.Refused(t, f.Round(1).GameOf(f.Who("Cat")).SetScores(400, 300), "no scores")
	g, err := f.FindGame(1, f.Who("Ben"), f.Who("Ann"))
	f.Must(err)
	open := *g
	modeltest.Refused(t, g.SetScores(400, -501), "-501 is out of range")
	want(t, *g, open)
	g.SetForfeit([2]bool{true, false}, 100)
	f.Must(g.SetScores(1999, -500))
	want(t, standing.Of(f.Division, 1)[0].Spread, 2499)
	g.Reopen()
	want(t, *g, open)
}

func TestWhoStartedFollowsThePlayerNotTheSeat(t *testing.T) {
	f := modeltest.New(t, "Ann Ben")
	f.Pair("Ann Ben")
	for _, reported := range []string{"Ann Ben", "Ben Ann", "Ann 400 Ben 300", "Ben 300 Ann 400"} {
		g := f.Game(reported)
		g.Starts = model.FirstSeat
		f.Must(f.Record(1, g, true))
		saved := &f.Round(1).Games[0]
		want(t, saved.Started(saved.SeatOf(g.Seats[0].Player)), true)
	}
}

func TestEnteringARoundAtOnceIsTheSameAsGameByGame(t *testing.T) {
	for seed := range uint64(200) {
		random, f := rand.New(rand.NewPCG(seed, 0)), modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
		f.Pair("Ann 400 Ben 300, Cat 300 Dan 400, Eve Fay")
		twin, round := f.Event().Clone().Divisions[0], 1+random.IntN(2)
		entry := twin.BeginEntry(round)
		for range 8 {
			g, correct := model.NewGame(model.PlayerID(1+random.IntN(6)), model.PlayerID(random.IntN(7))), random.IntN(2) == 0
			if g.Paired() {
				f.Must(g.SetScores(300+100*random.IntN(2), 300+100*random.IntN(2)))
			} else {
				g = f.Event().Settings.NewBye(g.Seats[0].Player)
			}
			modeltest.Equal(t, entry.Doubts(g), f.Doubts(round, g))
			modeltest.Equal(t, fmt.Sprint(entry.Record(g, correct)), fmt.Sprint(f.Record(round, g, correct)))
			modeltest.Equal(t, twin.Rounds, f.Rounds)
		}
	}
}
