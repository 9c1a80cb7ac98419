package model_test

import (
	"fmt"
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func TestLeavingARoundRobinForfeitsAndMovesNobody(t *testing.T) {
	f := roundRobinOfSix(t)
	f.Finish(1, 2)
	f.Must(f.Withdraw(f.Who("Fay")))
	want(t, card(f, "Fay"), "played Ann, played Ben, forfeit Cat, forfeit Dan, forfeit Eve")
	for n := 1; n <= 5; n++ {
		want(t, sheet(f, n), sheet(roundRobinOfSix(t), n))
	}
	want(t, standing.Cards(f.Division)[f.Who("Fay")][4].Total.Spread, -120)
	modeltest.Refused(t, f.Withdraw(f.Who("Fay")), "already withdrawn")
}

func TestLeavingInMidGameLetsTheRoundFinish(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Pair("Ann 400 Ben 390, Cat Dan")
	f.Must(f.Withdraw(f.Who("Dan")))
	want(t, f.Table(1), "1 Cat 1-0 +100, 2 Ann 1-0 +10, 3 Ben 0-1 -10, 4 Dan 0-1 -100")
	f.Must(f.AddRoundByHand())
	want(t, card(f, "Dan"), "forfeit Cat, absent")
	want(t, len(f.Unpaired(2)), 3)
}

func TestLeavingWhileUnpairedIsAnAbsence(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Pair("Ann Ben")
	f.Must(f.Withdraw(f.Who("Dan")))
	want(t, card(f, "Dan"), "played Cat, played Ben, absent")
}

func TestReturningAtOnceUndoesAWithdrawal(t *testing.T) {
	for _, early := range []string{"", "Ann 400 Dan 300"} {
		for _, name := range []string{"Ben", "Cat", "Eve"} {
			f := modeltest.RoundRobinOfFive(t)
			f.Finish(1)
			if early != "" {
				f.Score(5, early)
			}
			before := f.Event().Clone()
			f.Must(f.Withdraw(f.Who(name)))
			f.Must(f.Return(f.Who(name)))
			if !reflect.DeepEqual(before, f.Event()) {
				t.Errorf("with %q played early, %s has %s", early, name, card(f, name))
			}
		}
	}
}

func TestReturningLaterReopensOnlyWhatIsToCome(t *testing.T) {
	f := modeltest.RoundRobinOfFive(t)
	f.Must(f.Withdraw(f.Who("Dan")))
	f.Must(f.Withdraw(f.Who("Ben")))
	f.Finish(1)
	f.Score(2, "Ann 400 Cat 300")
	f.Must(f.Return(f.Who("Dan")))
	want(t, card(f, "Dan"), "forfeit Cat, forfeit Eve, forfeit Ben, bye, pending Ann")
}

func TestARoundOffInARoundRobin(t *testing.T) {
	f := modeltest.RoundRobinOfFive(t)
	f.Must(f.SetRoundsOff(f.Who("Dan"), []int{4, 3, 3}))
	want(t, card(f, "Dan"), "pending Cat, pending Eve, forfeit Ben, absent, pending Ann")
	f.Must(f.SetRoundsOff(f.Who("Dan"), nil))
	want(t, card(f, "Dan"), "pending Cat, pending Eve, pending Ben, bye, pending Ann")
	modeltest.Refused(t, f.Event().Clone().Divisions[0].SetRoundsOff(f.Who("Dan"), []int{0}), "cannot miss round 0")
}

func TestOnlyThoseCheckedInArePaired(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.CheckIn = true
	for _, name := range []string{"Ann", "Ben", "Cat"} {
		f.Must(f.SetCheckedIn(f.Who(name), true))
	}
	f.Schedule("Ben Cat, Ann", "Ann Cat, Ben", "Ann Ben, Cat")
	f.Finish(1)
	want(t, card(f, "Dan"), "absent, absent, absent")
	f.Must(f.SetCheckedIn(f.Who("Dan"), true))
	want(t, card(f, "Dan"), "absent, pending Ben, pending Cat")
}

func TestALeaverLosesAByePairedAheadByAnyMethod(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat")
	f.Pair("Ann Ben, Cat", "Ann Cat, Ben")
	f.Must(f.Withdraw(f.Who("Ben")))
	if got := f.Round(2).GameOf(f.Who("Ben")).Outcome; got != model.Absent {
		t.Errorf("Ben's round 2 is %s", got)
	}
}

func TestLeavingDoesNotUndoTheOpponentsForfeit(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Schedule("Ann Ben, Cat Dan", "Ann Cat, Ben Dan")
	g := &f.Round(1).Games[0]
	g.SetForfeit([2]bool{false, true}, 100)
	f.Must(f.Withdraw(g.Seats[0].Player))
	if got := g.Seats[1].Award; got != model.Loss {
		t.Errorf("the player who forfeited has a %s", got)
	}
}

func TestEachRemedyMovesNoOtherTable(t *testing.T) {
	for remedy, mended := range map[model.Remedy]string{
		model.MeetByePlayer: "1 Ann-Eve, 2 Cat-Dan, Ben absent",
		model.MeetStandBy:   "1 Ann-Sub, 2 Cat-Dan, Eve bye, Ben absent",
		model.GetBye:        "2 Cat-Dan, Eve bye, Ann bye, Ben absent",
		model.WinByForfeit:  "1 Ann-Ben, 2 Cat-Dan, Eve bye",
	} {
		f := modeltest.New(t, "Ann Ben Cat Dan Eve")
		f.Enter(model.Player{Name: "Sub", StandBy: true})
		f.Pair("Ann Ben, Cat Dan, Eve")
		f.Must(f.MendNoShow(1, f.Who("Ben"), remedy))
		want(t, sheet(f, 1), mended)
		want(t, standing.Cards(f.Division)[f.Who("Ben")][0].Total.Losses, 2)
	}
}

func TestOnlyRemediesAtHandAreOffered(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Pair("Ann Dan, Ben Cat")
	want(t, fmt.Sprint(f.Remedies(3)), "[bye forfeit]")
	modeltest.Refused(t, f.MendNoShow(3, f.Who("Dan"), model.MeetStandBy), "no stand-by free")
	modeltest.Refused(t, f.MendNoShow(2, f.Who("Dan"), model.GetBye), "no open game")
}
