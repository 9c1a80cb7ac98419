package model_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func numbers(d *model.Division) string {
	var lines []string
	for _, p := range d.Players {
		lines = append(lines, fmt.Sprint(p.Name, p.Number))
	}
	return strings.Join(lines, " ")
}

func edit(f modeltest.Field, name string, change func(*model.Player)) error {
	p := *f.P(name)
	change(&p)
	return f.EditPlayer(p)
}

func TestNumbersFollowTheSeedingUntilRoundOneIsPaired(t *testing.T) {
	f := modeltest.New(t, "Ann Ben:1500 Cat:1500 Dan:1600")
	want(t, numbers(f.Division), "Ann4 Ben2 Cat3 Dan1")
	f.Must(edit(f, "Ann", func(p *model.Player) { p.Rating = 1550 }))
	want(t, numbers(f.Division), "Ann2 Ben3 Cat4 Dan1")
	f.Pair("Ann Ben, Cat Dan")
	f.Must(edit(f, "Cat", func(p *model.Player) { p.Rating, p.Number = 2000, 9 }))
	f.Enter(model.Player{Name: "Eve", Rating: 2100})
	want(t, numbers(f.Division), "Ann2 Ben3 Cat4 Dan1 Eve5")
	f.Must(f.RemoveRoundsFrom(1))
	want(t, numbers(f.Division), "Ann4 Ben5 Cat2 Dan3 Eve1")
	f.P("Ben").WESPARating = 1000
	f.SetSeedByWESPA(true)
	want(t, numbers(f.Division), "Ann2 Ben1 Cat3 Dan4 Eve5")
}

func TestOneNameNeverEntersADivisionTwice(t *testing.T) {
	for name, twin := range map[string]string{
		"Ann Lee": "ann  lee ", "Zoë Wu": "ZOE\u0308\u00a0WU", "Jo Strauß": "jo strauss", "Al Li": "\ufeffＡl\tLi",
	} {
		f := modeltest.New(t, "Ben")
		f.Enter(model.Player{Name: name})
		modeltest.Refused(t, errorOf(f.AddPlayers(model.Player{Name: twin})), "already has a player named "+name)
		modeltest.Refused(t, edit(f, "Ben", func(p *model.Player) { p.Name = twin }), "already has a player named "+name)
		want(t, len(f.Players), 2)
		modeltest.NewIn(t, f.Event(), "").Enter(model.Player{Name: twin})
	}
}

func TestEditingAPlayerKeepsResultsAndAttendance(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Must(f.Withdraw(f.Who("Dan")))
	f.Must(f.EditPlayer(model.Player{ID: f.Who("Dan"), Name: " Daniel "}))
	want(t, f.Table(2), "1 Ann 2-0 +60, 2 Cat 1-1 +150, 3 Ben 1-1 +40, 4 Daniel 0-2 -250")
	want(t, f.P("Daniel").Withdrawn, true)
	modeltest.Refused(t, edit(f, "Ann", func(p *model.Player) { p.StandBy = true }), "once round 1 is paired")
	modeltest.Refused(t, f.RemovePlayer(f.Who("Ann")), "has played a game")
}

func TestANoShowMovesWithoutTrace(t *testing.T) {
	a := roundRobinOfSix(t)
	b := modeltest.NewIn(t, a.Event(), "Gus Hal")
	b.Pair("Gus Hal")
	a.Must(a.Rule(model.Ruling{Kind: model.Warned, Player: a.Who("Fay"), Round: a.CurrentRound(), Spread: -10, Reason: "Late"}))
	a.Must(a.MovePlayer(a.Who("Fay"), b.Division))
	for n := 1; n <= 5; n++ {
		want(t, sheet(a, n), sheet(modeltest.RoundRobinOfFive(t), n))
	}
	want(t, len(a.Adjustments), 0)
	want(t, card(b, "Fay"), "absent")
	want(t, b.P("Fay").Number, 3)
}
