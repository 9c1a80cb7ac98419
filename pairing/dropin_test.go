package pairing_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

// room is an evening as its organiser would note it on paper.
type room struct {
	*testing.T
	d      *model.Division
	random *rand.Rand
	now    int
	// since is when each person who is here last came or finished.
	since        map[model.PlayerID]int
	playing      []model.Fixture
	met          map[[2]model.PlayerID]int
	wins, losses map[model.PlayerID]int
}

func TestAnEveningIsPairedAsBruteForceWould(t *testing.T) {
	for seed := range uint64(60) {
		r := &room{
			T: t, random: rand.New(rand.NewPCG(seed, 24)), d: modeltest.AddDivision(t, model.New(fmt.Sprint("Seed ", seed)), "A", nil),
			since: map[model.PlayerID]int{}, met: map[[2]model.PlayerID]int{}, wins: map[model.PlayerID]int{}, losses: map[model.PlayerID]int{},
		}
		plan, err := planning.Parse("drop-in")
		modeltest.Must(t, cmp.Or(err, planning.Set(r.d, plan)))
		for r.now = 1; r.now < 120; r.now++ {
			[]func(){r.arrive, r.arrive, r.leave, r.finish, r.finish, r.finish, r.arrange, r.pair, r.pair}[r.random.IntN(9)]()
			modeltest.Must(t, r.d.Event().Validate())
		}
		r.checkStandings()
	}
}

func (r *room) arrive() {
	if id := model.PlayerID(1 + r.random.IntN(11)); r.d.Player(id) == nil {
		ids, err := r.d.AddPlayers(model.Player{Name: fmt.Sprint("Player ", r.now), Rating: 900 + r.random.IntN(900)})
		modeltest.Must(r, err)
		r.since[ids[0]] = r.now
	} else if r.since[id] == 0 {
		modeltest.Must(r, r.d.SetHere(id, true))
		r.since[id] = r.now
	}
}

func (r *room) leave() {
	if id := model.PlayerID(1 + r.random.IntN(11)); r.d.Player(id) != nil {
		modeltest.Must(r, r.d.SetHere(id, false))
		delete(r.since, id)
	}
}

func (r *room) finish() {
	if len(r.playing) == 0 {
		return
	}
	at := r.random.IntN(len(r.playing))
	game := r.playing[at]
	a, b := game.Players[0].ID, game.Players[1].ID
	result := model.NewGame(a, b)
	modeltest.Must(r, cmp.Or(result.SetScores(400+r.now, 300), r.d.Record(game.Round, result, false)))
	r.playing = slices.Delete(r.playing, at, at+1)
	r.wins[a]++
	r.losses[b]++
	for _, id := range []model.PlayerID{a, b} {
		if r.since[id] > 0 {
			r.since[id] = r.now
		}
	}
}

func (r *room) arrange() {
	a, b := model.PlayerID(1+r.random.IntN(11)), model.PlayerID(1+r.random.IntN(11))
	if a != b && r.since[a] > 0 && r.since[b] > 0 && r.d.OpenRoundOf(a, b) == 0 {
		round, err := r.d.StartGame(model.NewGame(a, b))
		modeltest.Must(r, err)
		r.start(r.d.Fixture(round, r.d.Round(round).GameOf(a)))
	}
}

func (r *room) start(game model.Fixture) {
	a, b := game.Players[0].ID, game.Players[1].ID
	r.playing = append(r.playing, game)
	r.met[[2]model.PlayerID{a, b}]++
	r.met[[2]model.PlayerID{b, a}]++
}

// worth is minus the time that the odd one out has been free since, then the repeats, then the gaps in rating.
type worth [3]int

func (r *room) plus(w worth, a, b model.PlayerID) worth {
	gap := r.d.Player(a).Rating - r.d.Player(b).Rating
	return worth{w[0], w[1] + r.met[[2]model.PlayerID{a, b}], w[2] + max(gap, -gap)}
}

func (r *room) best(free []model.PlayerID) worth {
	var all []worth
	for i := range free {
		if rest := slices.Delete(slices.Clone(free), i, i+1); len(free)%2 == 1 {
			all = append(all, r.best(rest))
			all[i][0] = -r.since[free[i]]
		} else if i > 0 {
			all = append(all, r.plus(r.best(rest[1:]), free[0], free[i]))
		}
	}
	if all == nil {
		return worth{}
	}
	return slices.MinFunc(all, func(a, b worth) int { return slices.Compare(a[:], b[:]) })
}

func (r *room) pair() {
	var free []model.PlayerID
	for _, p := range r.d.Players {
		if r.since[p.ID] > 0 && !slices.ContainsFunc(r.playing, func(g model.Fixture) bool { return g.Players[0].ID == p.ID || g.Players[1].ID == p.ID }) {
			free = append(free, p.ID)
		}
	}
	want, got := r.best(free), worth{}
	started, err := pairing.PairFree(r.d, nil)
	if (err != nil) != (len(free) < 2) || len(started) != len(free)/2 {
		r.Fatalf("%s: %d were free, and %d games began: %v", r.d.Event().Name, len(free), len(started), err)
	}
	for _, game := range started {
		a, b := game.Players[0].ID, game.Players[1].ID
		got, free = r.plus(got, a, b), slices.DeleteFunc(free, func(id model.PlayerID) bool { return id == a || id == b })
		r.start(game)
	}
	if len(free) == 1 {
		got[0] = -r.since[free[0]]
	}
	if len(free) > 1 || got != want {
		r.Fatalf("%s: the pairs are worth %v and leave %v, and the best are worth %v", r.d.Event().Name, got, free, want)
	}
}

func (r *room) checkStandings() {
	numbers := map[int]bool{}
	for _, g := range r.d.Games() {
		if !g.IsMeeting() || numbers[g.Table] {
			r.Fatalf("%s has %s as game %d", r.d.Event().Name, g.Describe(r.d.NameOf), g.Table)
		}
		numbers[g.Table] = true
	}
	table := slices.DeleteFunc(standing.Of(r.d, len(r.d.Rounds)), func(s standing.Standing) bool { return s.Wins+s.Losses == 0 })
	for _, s := range table {
		modeltest.Equal(r, [2]int{int(s.Wins) / 2, int(s.Losses) / 2}, [2]int{r.wins[s.Player.ID], r.losses[s.Player.ID]})
	}
	modeltest.Equal(r, slices.IsSortedFunc(table, func(a, b standing.Standing) int {
		return cmp.Or(int(b.Wins-a.Wins), int(a.Losses-b.Losses), b.Spread-a.Spread)
	}), true)
}

func TestAStandByPlaysOnlyTheOddOneOut(t *testing.T) {
	f := modeltest.New(t, "Ann Ben")
	f.Plan = model.Plan{{Method: model.Method{Name: model.DropIn}}}
	f.Enter(model.Player{Name: "Hal", StandBy: true})
	for _, want := range []string{"Ben", "Hal"} {
		started, err := pairing.PairFree(f.Division, nil)
		f.Must(err)
		modeltest.Equal(t, len(started), 1)
		modeltest.Equal(t, started[0].Players[0].Name == want || started[0].Players[1].Name == want, true)
		f.Enter(model.Player{Name: "After " + want})
	}
}
