// Package testevent builds tournaments for the tests of reports, paper and site. All but Planned
// pair their own rounds, so that the tests hold whatever the pairing methods do.
package testevent

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// Names returns so many made-up names, no two with the same surname.
func Names(n int) []string {
	given := strings.Split("Ada,Bram,Cleo,Dmitri,Émile,Farah,Gus,Hui Min,Ines,Jo,Kofi,Lakshmi,Mo", ",")
	starts := strings.Fields("Quill Vow Rack Tile Hook Bing Zed Jot Wax Gram Lex Blank Pang")
	middles := []string{"", "er", "en", "a", "ing", "o", "le", "i", "s", "y", "u", "el", "an"}
	ends := []string{"by", "ford", "ton", "worth", "man", "wick", "dale", "berg", "holm", "ez", "ova", "field"}
	names := make([]string, n)
	for i := range names {
		names[i] = given[i*5%len(given)] + " " + starts[i%13] + middles[i/156%13] + ends[i%12]
	}
	return names
}

// New has one division of those players, seeded in that order.
func New(t testing.TB, names ...string) (*model.Tournament, *model.Division) {
	event := model.New("Harbour Lights Open")
	event.Settings.Kind = model.RatedOpen
	event.Venue, event.Start, event.End = "Lantern Hall", "2031-03-08", "2031-03-09"
	event.RuleBook, event.WordList, event.Stationery.Paper = "House rules", "CSW24", model.A4
	return event, AddDivision(t, event, names...)
}

// AddDivision adds a division of those players, seeded in that order.
func AddDivision(t testing.TB, event *model.Tournament, names ...string) *model.Division {
	players := make([]model.Player, len(names))
	for i, name := range names {
		players[i] = model.Player{Name: name, Rating: 2100 - 1200*i/len(names)}
	}
	return modeltest.AddDivision(t, event, event.UnusedDivisionName(), players)
}

// AddRound pairs neighbours in a list. Whoever is left over, or beside 0, has the bye.
func AddRound(d *model.Division, round model.Round, order ...model.PlayerID) {
	for pair := range slices.Chunk(order, 2) {
		if len(pair) == 1 || pair[0] == 0 || pair[1] == 0 {
			round.Add(d.Event().Settings.NewBye(slices.Max(pair)))
		} else {
			round.Add(model.NewGame(pair[0], pair[1]))
		}
	}
	d.Rounds = append(d.Rounds, round)
	d.Arrange(len(d.Rounds))
}

// PairDownTheStandings adds a round of first against second, and so on.
func PairDownTheStandings(d *model.Division) {
	var order []model.PlayerID
	for _, s := range standing.Of(d, len(d.Rounds)) {
		order = append(order, s.Player.ID)
	}
	AddRound(d, model.Round{Method: model.Method{Name: "koth"}}, order...)
}

// PairRoundRobin schedules so many rounds by the circle method, in groups if there are several.
func PairRoundRobin(d *model.Division, rounds, groupSize int) {
	var ids []model.PlayerID
	for _, p := range d.Seeded() {
		ids = append(ids, p.ID)
	}
	round := model.Round{Method: model.Method{Name: "round-robin"}, Block: model.Block{First: len(d.Rounds) + 1, Length: rounds, Scheduled: true}}
	groups := slices.Collect(slices.Chunk(ids, groupSize))
	if len(groups) > 1 {
		round.Method.Name, round.Groups, round.Block.Move = "progressive", groups, 1
	}
	for n := range rounds {
		var order []model.PlayerID
		for _, group := range groups {
			circle := append(slices.Clone(group), make([]model.PlayerID, len(group)%2)...)
			last := len(circle) - 1
			order = append(order, circle[last], circle[n%last])
			for i := 1; i <= last/2; i++ {
				order = append(order, circle[(n+i)%last], circle[(n+last-i)%last])
			}
		}
		AddRound(d, round.Clone(), order...)
	}
}

// PlayRound scores a round's open games, the same way each time.
func PlayRound(t testing.TB, d *model.Division, round int) {
	random := rand.New(rand.NewPCG(uint64(round), 1))
	for i := range d.Round(round).Games {
		if g := &d.Round(round).Games[i]; g.Outcome == model.Pending {
			modeltest.Must(t, g.SetScores(280+random.IntN(230), 280+random.IntN(230)))
		}
	}
}

// Record enters a played game.
func Record(t testing.TB, d *model.Division, round int, a string, scoreA, scoreB int, b string) {
	g := model.NewGame(d.PlayerNamed(a).ID, d.PlayerNamed(b).ID)
	modeltest.Must(t, g.SetScores(scoreA, scoreB))
	modeltest.Must(t, d.Record(round, g, false))
	d.Arrange(round)
}

// Midway has so many rounds played and one more paired.
func Midway(t testing.TB, names []string, played int) (*model.Tournament, *model.Division) {
	event, d := New(t, names...)
	d.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: played + 1}}
	for n := 1; n <= played; n++ {
		PairDownTheStandings(d)
		PlayRound(t, d, n)
	}
	PairDownTheStandings(d)
	return event, d
}

// Full suits every sheet: it has teams, prizes, and three rounds played of a round robin.
func Full(t testing.TB, names []string) (*model.Tournament, *model.Division) {
	event, d := New(t, names...)
	for i := range d.Players {
		p := &d.Players[i]
		p.Team, p.Class = fmt.Sprintf("Team %d", i%(1+len(names)/4)+1), string(rune('A'+3*i/len(names)))
		p.Club = []string{"North School", "South School"}[i%2]
		event.Prizes = append(event.Prizes, model.Prize{Kind: model.PlacePrize, Division: d.ID, Place: i + 1, Amount: model.Cents(20000 / (i + 1))})
	}
	size := len(names)
	if size > 24 {
		size = 6
	}
	PairRoundRobin(d, max(4, size-1+size%2), size)
	for n := 1; n <= 3; n++ {
		PlayRound(t, d, n)
	}
	return event, d
}

// Small is two rounds of four players, small enough to work out in the head.
func Small(t testing.TB) (*model.Tournament, *model.Division) {
	event, d := New(t, "Ann", "Ben", "Cat", "Dan")
	d.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: 6}}
	Record(t, d, 1, "Ann", 400, 390, "Ben")
	Record(t, d, 1, "Cat", 500, 300, "Dan")
	Record(t, d, 2, "Ann", 450, 400, "Cat")
	Record(t, d, 2, "Ben", 400, 350, "Dan")
	return event, d
}

// Schools is over after two rounds. Elm has more wins than Oak, but Oak has more for each player.
func Schools(t testing.TB) (*model.Tournament, *model.Division) {
	event, d := New(t, "Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon")
	event.Settings.Schools, event.Settings.Unrated, event.Settings.TeamAverage = true, true, true
	for i := range d.Players {
		d.Players[i].Club = []string{"Oak", "Elm"}[min(i/3, 1)] // three and seven
	}
	for round, games := range []string{"Ann Dan Ben Eve Fay Cat Gus Hal Ivy Jon", "Ann Fay Cat Dan Gus Ben Ivy Eve Hal Jon"} {
		for i, pair := range slices.Collect(slices.Chunk(strings.Fields(games), 2)) {
			Record(t, d, round+1, pair[0], 400-10*i, 300+round, pair[1])
		}
	}
	return event, d
}

// Planned has teams of two, and so many rounds of a plan paired by the real methods and played.
func Planned(t testing.TB, players int, plan string, played int) (*model.Tournament, *model.Division) {
	event, d := New(t, Names(players)...)
	for i := range d.Players {
		d.Players[i].Team = fmt.Sprint("Team ", string(rune('A'+i/2)))
	}
	stages, err := planning.Parse(plan)
	modeltest.Must(t, err)
	modeltest.Must(t, planning.Set(d, stages))
	for n := 1; n <= played && !pairing.Finished(d); n++ {
		if n > len(d.Rounds) {
			PairByPlan(t, d)
		}
		PlayRound(t, d, n)
	}
	return event, d
}

// PairByPlan pairs the next round by its real method.
func PairByPlan(t testing.TB, d *model.Division) {
	proposal, err := pairing.Propose(d, pairing.Request{})
	modeltest.Must(t, err)
	modeltest.Must(t, proposal.Apply(d))
}
