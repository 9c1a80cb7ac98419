package pairing

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// entrant is a player as a method sees them. The phantom has no ID.
type entrant struct {
	model.Standing
	// satOut counts the rounds without a game, or with only the stand-by.
	satOut int
}

// field is the standings and the earlier meetings that a round is paired from.
// Players are known by their index in entrants, which is their place.
type field struct {
	*job
	// asOf is the round whose standings are used.
	asOf     int
	entrants []entrant
	place    map[model.PlayerID]int
	// phantom is the phantom's place, or nobody.
	phantom int
	// opponents holds each player's opponent in each earlier round, or nobody.
	opponents [][]int32
	// met[u][v] counts meetings from round since, of which free cost nothing.
	met         [][]uint8
	since, free int
	// avoidsRepeats is false for a method to which meetings cost nothing at all.
	avoidsRepeats bool
	// ties are what else the options hold against each place, and apart is that option.
	ties  []ties
	apart bool
	// unplayed is true while the standings are no more than the seeding.
	unplayed bool
}

const (
	nobody      = -1
	phantomName = "the phantom"
)

func newField(j *job, avoidsRepeats bool) *field {
	f := &field{
		job: j, asOf: standingsRound(j.d, j.round, j.options), phantom: nobody, avoidsRepeats: avoidsRepeats,
		since: j.options.number(sinceOption), free: j.options.number(repeatsOption), unplayed: true,
	}
	standings := j.d.Standings(f.asOf)
	f.entrants = make([]entrant, len(standings), len(standings)+1)
	for i, s := range standings {
		f.entrants[i].Standing = s
		f.unplayed = f.unplayed && s.Record == model.Record{}
	}
	if j.options.choice(byeOption) == phantomBye || j.d.Phantom && !j.options.has(byeOption) {
		f.addPhantom()
	}
	f.place = make(map[model.PlayerID]int, len(f.entrants))
	for i := range f.entrants {
		f.place[f.entrants[i].Player.ID] = i
	}
	f.readHistory()
	f.readTies()
	return f
}

// standingsRound returns the round from whose standings a round is paired. Lag
// never reaches back past the start of a day, by when every result is in.
func standingsRound(d *model.Division, round int, o options) int {
	asOf := round - 1
	for lag := o.number(lagOption); lag > 0 && asOf > 0 && !d.Event().StartsDay(asOf+1); lag-- {
		asOf--
	}
	return asOf
}

// addPhantom ranks a last seed who has lost every round by the bye margin.
func (f *field) addPhantom() {
	var record model.Record
	for n := 1; n <= f.asOf; n++ {
		record.Spread -= min(f.settings.ByeMargin, cmp.Or(f.settings.SpreadCap(n), f.settings.ByeMargin))
	}
	record.Points = record.Spread
	for f.phantom = 0; f.phantom < len(f.entrants); f.phantom++ {
		if f.settings.Compare(record, f.entrants[f.phantom].Record) < 0 {
			break
		}
	}
	phantom := model.Standing{Player: &model.Player{Name: phantomName}, Record: record}
	f.entrants = slices.Insert(f.entrants, f.phantom, entrant{Standing: phantom})
}

func (f *field) readHistory() {
	n, rounds := len(f.entrants), f.round-1
	opponents, met := slices.Repeat([]int32{nobody}, n*rounds), make([]uint8, n*n)
	f.opponents, f.met = make([][]int32, n), make([][]uint8, n)
	for u := range n {
		f.opponents[u], f.met[u] = opponents[u*rounds:][:rounds], met[u*n:][:n]
		f.entrants[u].satOut = rounds
	}
	for r := range rounds {
		games := f.d.Rounds[r].Games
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
				f.entrants[u].satOut--
				f.entrants[v].satOut--
			}
		}
	}
}

// placesOf returns who meets in a game. A bye, or a game with a stand-by, is a
// meeting with the phantom, who may be nobody.
func (f *field) placesOf(g *model.Game) (u, v int) {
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

// roundsMet returns the rounds, from since, in which a pair has met.
func (f *field) roundsMet(u, v int) []int {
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

// presentIn returns the places of the players to be paired in a round.
func (f *field) presentIn(round int) []int {
	places := make([]int, 0, len(f.entrants))
	for i := range f.entrants {
		if i != f.phantom && f.present(f.entrants[i].Player, round) {
			places = append(places, i)
		}
	}
	return places
}

// withPhantom evens an odd set of places, if there is a phantom to do it.
func (f *field) withPhantom(places []int) []int {
	if len(places)%2 == 0 || f.phantom == nobody {
		return places
	}
	i, _ := slices.BinarySearch(places, f.phantom)
	return slices.Insert(places, i, f.phantom)
}

func without(places []int, gone ...int) []int {
	return slices.DeleteFunc(slices.Clone(places), func(v int) bool { return slices.Contains(gone, v) })
}
