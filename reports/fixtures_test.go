package reports

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"wallchart/model"
)

// The fixtures pair their own rounds, so that these tests hold whatever the
// pairing methods do.

var printTime = time.Date(2031, time.March, 8, 14, 5, 0, 0, time.UTC)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fictionalName has a surname that no other has.
func fictionalName(i int) string {
	given := []string{"Ada", "Bram", "Cleo", "Dmitri", "Émile", "Farah", "Gus", "Hui Min", "Ines", "Jo", "Kofi", "Lakshmi", "Mo"}
	starts := []string{"Quill", "Vow", "Rack", "Tile", "Hook", "Bing", "Zed", "Jot", "Wax", "Gram", "Lex", "Blank", "Pang"}
	middles := []string{"", "er", "en", "a", "ing", "o", "le", "i", "s", "y", "u", "el", "an"}
	ends := []string{"by", "ford", "ton", "worth", "man", "wick", "dale", "berg", "holm", "ez", "ova", "field"}
	return given[i*5%len(given)] + " " + starts[i%13] + middles[i/156%13] + ends[i%12]
}

func fictionalNames(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fictionalName(i)
	}
	return names
}

// newEvent has one division of those players, seeded in that order.
func newEvent(t testing.TB, names ...string) (*model.Tournament, *model.Division) {
	t.Helper()
	event := model.New("Harbour Lights Open")
	event.Venue, event.Start, event.End = "Lantern Hall", "2031-03-08", "2031-03-09"
	event.RuleBook, event.WordList, event.Stationery.Paper = "House rules", "CSW24", model.A4
	return event, addDivision(t, event, names...)
}

func addDivision(t testing.TB, event *model.Tournament, names ...string) *model.Division {
	t.Helper()
	d, err := event.AddDivision(event.UnusedDivisionName())
	must(t, err)
	players := make([]model.Player, len(names))
	for i, name := range names {
		players[i] = model.Player{Name: name, Rating: 2100 - 1200*i/len(names)}
	}
	_, err = d.AddPlayers(players...)
	must(t, err)
	return d
}

// addRound pairs neighbours in a list. Whoever is left over, or beside 0, has the bye.
func addRound(d *model.Division, round model.Round, order ...model.PlayerID) {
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

func pairDownTheStandings(d *model.Division) {
	var order []model.PlayerID
	for _, s := range d.Standings(len(d.Rounds)) {
		order = append(order, s.Player.ID)
	}
	addRound(d, model.Round{Method: model.Method{Name: "koth"}}, order...)
}

// pairRoundRobin schedules so many rounds by the circle method, within groups if
// there are several.
func pairRoundRobin(d *model.Division, rounds, groupSize int) {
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
		addRound(d, round.Clone(), order...)
	}
}

func playRound(t testing.TB, d *model.Division, round int) {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(round), 1))
	for i := range d.Round(round).Games {
		if g := &d.Round(round).Games[i]; g.Outcome == model.Pending {
			must(t, g.SetScores(280+random.IntN(230), 280+random.IntN(230)))
		}
	}
}

// midEvent has so many rounds played and one more paired.
func midEvent(t testing.TB, names []string, played int) (*model.Tournament, *model.Division) {
	t.Helper()
	event, d := newEvent(t, names...)
	d.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: played + 1}}
	for n := 1; n <= played; n++ {
		pairDownTheStandings(d)
		playRound(t, d, n)
	}
	pairDownTheStandings(d)
	return event, d
}

// fullEvent suits every sheet: it has teams, prizes, and a round robin (in groups,
// for a large field) that is three rounds old.
func fullEvent(t testing.TB, names []string) (*model.Tournament, *model.Division) {
	t.Helper()
	event, d := newEvent(t, names...)
	for i := range d.Players {
		p := &d.Players[i]
		p.Team, p.Club, p.Class = fmt.Sprintf("Team %d", i%(1+len(names)/4)+1), []string{"North School", "South School"}[i%2], string(rune('A'+3*i/len(names)))
		event.Prizes = append(event.Prizes, model.Prize{Kind: model.PlacePrize, Division: d.ID, Place: i + 1, Amount: model.Cents(20000 / (i + 1))})
	}
	size := len(names)
	if size > 24 {
		size = 6
	}
	pairRoundRobin(d, max(4, size-1+size%2), size)
	for n := 1; n <= 3; n++ {
		playRound(t, d, n)
	}
	return event, d
}

// baseEvent is two rounds of four players, small enough to work out in the head.
func baseEvent(t testing.TB) (*model.Tournament, *model.Division) {
	t.Helper()
	event, d := newEvent(t, "Ann", "Ben", "Cat", "Dan")
	d.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: 6}}
	record(t, d, 1, "Ann", 400, 390, "Ben")
	record(t, d, 1, "Cat", 500, 300, "Dan")
	record(t, d, 2, "Ann", 450, 400, "Cat")
	record(t, d, 2, "Ben", 400, 350, "Dan")
	return event, d
}

func record(t testing.TB, d *model.Division, round int, a string, scoreA, scoreB int, b string) {
	t.Helper()
	g := model.NewGame(d.PlayerNamed(a).ID, d.PlayerNamed(b).ID)
	must(t, g.SetScores(scoreA, scoreB))
	must(t, d.Record(round, g, false))
	d.Arrange(round)
}
