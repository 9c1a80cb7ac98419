package model_test

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func TestALateEntrantLosesTheRoundsMissed(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Must(errorOf(f.AddPlayers(model.Player{Name: "Eve"}, model.Player{Name: "Fay"})))
	want(t, strings.HasSuffix(f.Table(2), "4 Dan 0-2 -250, 5 Eve 0-2 -100, 5 Fay 0-2 -100"), true)
	f.Pair("Ann Ben")
	f.Enter(model.Player{Name: "Gus"})
	want(t, card(f, "Gus"), "absent, absent, none")
}

func TestALateEntrantTakesTheByesPlace(t *testing.T) {
	f := modeltest.RoundRobinOfFive(t)
	f.Finish(1)
	f.Must(f.Withdraw(f.Who("Dan")))
	want(t, f.LeftOut(f.Enter(model.Player{Name: "Fay"})), "")
	want(t, card(f, "Fay"), "absent, pending Ben, pending Cat, forfeit Dan, pending Eve")
	want(t, sheet(f, 2), "1 Ann-Cat, 2 Dan-Eve, 3 Ben-Fay")
	want(t, strings.Contains(f.LeftOut(f.Enter(model.Player{Name: "Gus"})), "no bye for Gus"), true)
	want(t, card(f, "Gus"), "absent, absent, absent, absent, absent")
}

func TestSomeoneWithdrawnTakesNoBye(t *testing.T) {
	f := modeltest.RoundRobinOfFive(t)
	f.Enter(model.Player{Name: "Fay", Withdrawn: true})
	want(t, card(f, "Fay"), "absent, absent, absent, absent, absent")
	f.Must(f.Return(f.Who("Fay")))
	want(t, card(f, "Fay"), "pending Ann, pending Ben, pending Cat, pending Dan, pending Eve")
}

func TestTakingALeaversPlace(t *testing.T) {
	f := modeltest.RoundRobinOfFive(t)
	f.Group(1, "Ann Ben Cat Dan Eve")
	f.Finish(1)
	fay, ben := f.Enter(model.Player{Name: "Fay"}), f.Who("Ben")
	modeltest.Refused(t, f.TakePlace(fay, ben), "only the place of a withdrawn player")
	f.Must(f.Withdraw(ben))
	modeltest.Refused(t, f.TakePlace(f.Who("Cat"), ben), "that Cat could take")
	f.Must(f.TakePlace(fay, ben))
	want(t, card(f, "Fay"), "absent, bye, pending Dan, pending Ann, pending Cat")
	want(t, f.Round(5).Groups[0][1], fay)

	f.Must(f.Return(ben))
	want(t, card(f, "Ben"), "played Eve, absent, absent, absent, absent")
}

func TestALateEntrantInARemovedPlayersPlaceGetsThatPlacesBye(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat")
	f.Schedule("Ann Cat, Ben", "Ann Ben, Cat", "Ben Cat, Ann")
	f.Must(f.RemovePlayer(f.Who("Cat")))
	late := f.Enter(model.Player{Name: "Lee"})
	if got := f.Round(2).GameOf(late).Outcome; got != model.Bye {
		t.Errorf("Lee's round 2 is %s", got)
	}
}
