package model_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/internal/fixture"
)

func numbers(d *model.Division) string {
	var lines []string
	for _, p := range d.Players {
		lines = append(lines, fmt.Sprint(p.Name, p.Number))
	}
	return strings.Join(lines, " ")
}

func edit(f fixture.Field, name string, change func(*model.Player)) error {
	p := *f.P(name)
	change(&p)
	return f.EditPlayer(p)
}

func crowd(n int) []model.Player {
	players := make([]model.Player, n)
	for i := range players {
		players[i].Name = fmt.Sprint("Player ", i)
	}
	return players
}

func TestNumbersFollowTheSeedingUntilRoundOneIsPaired(t *testing.T) {
	f := fixture.New(t, "Ann Ben:1500 Cat:1500 Dan:1600")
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
		f := fixture.New(t, "Ben")
		f.Enter(model.Player{Name: name})
		refused(t, errorOf(f.AddPlayers(model.Player{Name: twin})), "already has a player named "+name)
		refused(t, edit(f, "Ben", func(p *model.Player) { p.Name = twin }), "already has a player named "+name)
		want(t, len(f.Players), 2)
		f.Beside("").Enter(model.Player{Name: twin})
	}
}

func TestCleanText(t *testing.T) {
	want(t, model.CleanText(" Nguye\u0302\u0303n\r\n\x00Thị\u200b \xff"), "Nguyễn Thị \ufffd")
}

func TestEditingAPlayerKeepsResultsAndAttendance(t *testing.T) {
	f := base(t)
	f.Must(f.Withdraw(f.Who("Dan")))
	f.Must(f.EditPlayer(model.Player{ID: f.Who("Dan"), Name: " Daniel "}))
	want(t, f.Table(2), "1 Ann 2-0 +60, 2 Cat 1-1 +150, 3 Ben 1-1 +40, 4 Daniel 0-2 -250")
	want(t, f.P("Daniel").Withdrawn, true)
	refused(t, edit(f, "Ann", func(p *model.Player) { p.StandBy = true }), "once round 1 is paired")
	refused(t, f.RemovePlayer(f.Who("Ann")), "has played a game")
}

func TestLimitsAreNamed(t *testing.T) {
	f := fixture.New(t, "")
	refused(t, errorOf(f.AddPlayers(model.Player{Name: " "})), "needs a name")
	refused(t, errorOf(f.AddPlayers(model.Player{Name: strings.Repeat("é", 101)})), "limit of 100 characters")
	refused(t, errorOf(f.AddPlayers(model.Player{Name: "Ann", Rating: -1})), "ratings run from 0")
	refused(t, errorOf(f.AddPlayers(crowd(2001)...)), "at most 2000 players")
	for range 5 {
		f.Must(errorOf(f.Beside("").AddPlayers(crowd(2000)...)))
	}
	refused(t, errorOf(f.AddPlayers(crowd(1)...)), "at most 10000 players")
	for len(f.Event().Divisions) < 64 {
		f.Beside("")
	}
	refused(t, errorOf(f.Event().AddDivision("More")), "at most 64 divisions")
	for range 200 {
		f.Must(f.AddRoundByHand())
	}
	refused(t, f.AddRoundByHand(), "at most 200 rounds")
}

func TestDivisionsHaveTheirOwnNamesAndPrizes(t *testing.T) {
	a := fixture.New(t, "Ann")
	b, event := a.Beside("Ben"), a.Event()
	refused(t, b.Rename("a"), "already a division named A")
	event.Prizes = []model.Prize{{Division: a.ID}, {Division: b.ID}, {}}
	event.RemoveDivision(a.ID)
	want(t, len(event.Prizes), 2)
	want(t, event.UnusedDivisionName(), "A")
}

func TestSplitCutsTheSeededField(t *testing.T) {
	f := fixture.New(t, "Ann:1200 Ben:1800 Cat Dan:1500 Eve:1499 Fay:1900")
	last := f.Beside("Gus")
	f.Must(f.Adjust(f.Who("Cat"), -10, "Late"))
	sizes := f.SizesAtCutoffs([]int{1200, 1500})
	want(t, fmt.Sprint(sizes), "[3 2 1]")
	refused(t, errorOf(f.Split([]int{3, 2})), "add up to 5")
	refused(t, errorOf(f.Split([]int{6, 0})), "no players")
	parts, err := f.Split(sizes)
	f.Must(err)
	for i, players := range []string{"Ben2 Dan3 Fay1", "Ann2 Eve1", "Cat1", "Gus1"} {
		want(t, numbers(f.Event().Divisions[i]), players)
	}
	want(t, f.Event().Divisions[3], last.Division)
	want(t, parts[2].Standings(0)[0].Spread, -10)
	refused(t, errorOf(base(t).Split([]int{2, 2})), "once round 1 is paired")
}
