package model_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

// twoTies has two rounds of team A against team B, on two boards. A3 is a reserve.
func twoTies(t *testing.T) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, "A1 A2 A3 B1 B2")
	for i := range f.Players {
		f.Players[i].Team = f.Players[i].Name[:1]
	}
	for n := 1; n <= 2; n++ {
		f.Must(f.AddRoundByHand())
		r := f.Round(n)
		r.Ties = []model.TeamTie{{Teams: [2]string{"A", "B"}, Boards: make([][2]model.PlayerID, 2)}}
		r.Add(f.SeatTies(r, f.Teams(), func(*model.Player) bool { return true })...)
		f.Arrange(n)
	}
	return f
}

func TestBoardsGoInSeedOrderAndStartsAlternate(t *testing.T) {
	f := twoTies(t)
	want(t, sheet(f, 1), "1 A1-B1, 2 A2-B2, A3 absent")
	want(t, starter(f, 1, "A1")+" "+starter(f, 1, "A2"), "A1 B2")
	want(t, f.Round(1).GameOf(f.Who("A3")).IsRest(), true)
}

func TestALineUpLeavesPlayedBoardsAlone(t *testing.T) {
	f := twoTies(t)
	f.Score(1, "A1 400 B1 300")
	f.Must(f.SetLineUp("a", []model.PlayerID{f.Who("A3")}, 1))
	want(t, sheet(f, 1), "1 A1-B1, 2 A3-B2, A2 absent")
	want(t, sheet(f, 2), "1 A3-B1, 2 A1-B2, A2 absent")

	f.Must(f.SetLineUpIn(2, "B", []model.PlayerID{f.Who("B2")}))
	want(t, sheet(f, 2), "1 A3-B2, 2 A1-B1, A2 absent")
	want(t, f.LineUpIn(2, "B").Players[0].Name+" "+f.Team("B").Players[0].Name, "B2 B1")
}

func TestALineUpIsRefusedWithTheReason(t *testing.T) {
	f := twoTies(t)
	f.Finish(1)
	a1, b1 := f.Who("A1"), f.Who("B1")
	modeltest.Refused(t, f.SetLineUp("C", nil, 1), "no team named “C”")
	modeltest.Refused(t, f.SetLineUp("A", []model.PlayerID{b1}, 1), "B1 does not play for A")
	modeltest.Refused(t, f.SetLineUp("A", []model.PlayerID{a1, a1}, 1), "A1 is in the line-up twice")
	modeltest.Refused(t, f.SetLineUpIn(1, "A", nil), "every board of that tie has been played")
}

func TestAReserveTakesALeaversBoardAndOtherwiseItIsForfeited(t *testing.T) {
	f := twoTies(t)
	f.Must(f.Withdraw(f.Who("A1")))
	want(t, sheet(f, 1), "1 A3-B1, 2 A2-B2, A1 absent")
	f.Must(f.Withdraw(f.Who("B2")))
	want(t, card(f, "B2"), "forfeit A2, forfeit A2")
}
