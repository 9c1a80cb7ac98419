package draw

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

// Field is the standings and the earlier meetings that a round is paired from.
// Players are known by their place, which is their index in standings.
type Field struct {
	*input.Input
	// asOf is the round whose standings are used.
	asOf int
	// standings include any phantom, who has no ID.
	standings []standing.Standing
	// satOut counts each player's rounds without a game, or with only a stand-by.
	satOut  []int
	place   map[model.PlayerID]int
	phantom int // or nobody
	// opponents holds each player's opponent in each earlier round, or nobody.
	opponents [][]int32
	// met[u][v] counts a pair's meetings from round since. The first free of them do not count as repeats.
	met          [][]uint8
	since, free  int
	avoidRepeats bool
	// apart is that option, and clubs has each player's team and club under it.
	apart bool
	clubs []affiliations
	// previous is each player's opponent of the round before under no-rematch, or nobody.
	previous []int32
	// unplayed is true while the standings are no more than the seeding.
	unplayed bool
}

const (
	nobody      = -1
	phantomName = "the phantom"
)

func newField(in *input.Input, avoidRepeats bool) *Field {
	f := &Field{
		Input: in, asOf: input.StandingsRound(in.Div, in.Round, in.Options), phantom: nobody, avoidRepeats: avoidRepeats,
		since: in.Options.Number(option.Since), free: in.Options.Number(option.Repeats),
	}
	f.standings = standing.Of(in.Div, f.asOf)
	f.unplayed = !slices.ContainsFunc(f.standings, func(s standing.Standing) bool { return s.Record != model.Record{} })
	if in.Options.Choice(option.Bye) == option.PhantomBye || in.Div.Phantom && !in.Options.Has(option.Bye) {
		f.addPhantom()
	}
	f.place = make(map[model.PlayerID]int, len(f.standings))
	for i := range f.standings {
		f.place[f.Player(i).ID] = i
	}
	f.readHistory()
	f.readRestrictions()
	return f
}

// Player returns the player in a place.
func (f *Field) Player(u int) *model.Player { return f.standings[u].Player }

// addPhantom adds the phantom to the standings, as a last seed who has lost every round by the bye margin.
func (f *Field) addPhantom() {
	var record model.Record
	for n := 1; n <= f.asOf; n++ {
		record.Spread -= min(f.Settings.ByeMargin, cmp.Or(f.Settings.SpreadCap(n), f.Settings.ByeMargin))
	}
	record.Points = record.Spread
	f.phantom = 0
	for f.phantom < len(f.standings) && f.Settings.Compare(record, f.standings[f.phantom].Record) >= 0 {
		f.phantom++
	}
	phantom := standing.Standing{Player: &model.Player{Name: phantomName}, Record: record}
	f.standings = slices.Insert(f.standings, f.phantom, phantom)
}

func (f *Field) readHistory() {
	n, rounds := len(f.standings), f.Round-1
	opponents, met := slices.Repeat([]int32{nobody}, n*rounds), make([]uint8, n*n)
	f.opponents, f.met = make([][]int32, n), make([][]uint8, n)
	f.satOut = slices.Repeat([]int{rounds}, n)
	for u := range n {
		f.opponents[u], f.met[u] = opponents[u*rounds:][:rounds], met[u*n:][:n]
	}
	for r := range rounds {
		games := f.Div.Rounds[r].Games
		for i := range games {
			u, v := f.placesOf(&games[i])
			if u == nobody || v == nobody {
				continue
			}
			f.opponents[u][r], f.opponents[v][r] = int32(v), int32(u)
			if r+1 >= f.since {
				f.met[u][v]++
				f.met[v][u]++
			}
			if u != f.phantom && v != f.phantom {
				f.satOut[u]--
				f.satOut[v]--
			}
		}
	}
}

// placesOf returns who meets in a game. A bye, or a game with a stand-by, is a
// meeting with the phantom, who may be nobody.
func (f *Field) placesOf(g *model.Game) (u, v int) {
	if !g.IsMeeting() && g.Outcome != model.Bye {
		return nobody, nobody
	}
	places := [2]int{f.phantom, f.phantom}
	for seat := range g.Seats {
		if place, ok := f.place[g.Seats[seat].Player]; ok {
			places[seat] = place
		}
	}
	if places[0] == places[1] {
		return nobody, nobody
	}
	return places[0], places[1]
}

// roundsMet returns the rounds in which a pair has met, leaving out those that the option since forgets.
func (f *Field) roundsMet(u, v int) []int {
	if u == f.phantom {
		u, v = v, u // the phantom may have met several players in one round
	}
	var rounds []int
	for r, opponent := range f.opponents[u] {
		if int(opponent) == v && r+1 >= f.since {
			rounds = append(rounds, r+1)
		}
	}
	return rounds
}

func (f *Field) presentIn(round int) []int {
	places := make([]int, 0, len(f.standings))
	for i := range f.standings {
		if i != f.phantom && f.Present(f.Player(i), round) {
			places = append(places, i)
		}
	}
	return places
}

// withPhantom adds the phantom, if there is one, to an odd number of places.
func (f *Field) withPhantom(places []int) []int {
	if len(places)%2 == 0 || f.phantom == nobody {
		return places
	}
	i, _ := slices.BinarySearch(places, f.phantom)
	return slices.Insert(places, i, f.phantom)
}

func without(places []int, gone ...int) []int {
	return slices.DeleteFunc(slices.Clone(places), func(v int) bool { return slices.Contains(gone, v) })
}

// Shuffle puts places in order by lot. A player's lot depends only on the event's seed, the round and their ID,
// and PCG gives the same on every machine.
func (f *Field) Shuffle(places []int, round int) {
	lots := make(map[int]uint64, len(places))
	for _, u := range places {
		source := rand.NewPCG(uint64(f.Div.Event().Seed), uint64(round)<<32|uint64(f.Player(u).ID))
		source.Uint64()
		lots[u] = source.Uint64()
	}
	slices.SortStableFunc(places, func(u, v int) int { return cmp.Compare(lots[u], lots[v]) })
}
