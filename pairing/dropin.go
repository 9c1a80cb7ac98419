package pairing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/matching"
)

var dropIn = MethodInfo{
	Name: model.DropIn, Title: "Drop-in", roundsRead: noRounds,
	Summary: "An evening without rounds. People come and go as they like, and those who are free are paired.",
	pair: func(*input.Input) ([]model.Round, error) {
		return nil, errors.New("drop-in is the plan of a whole evening, and not a way to pair one round")
	},
}

// Distance says how poor a pair two people make by a club's own measure, such as the rungs between them.
type Distance func(a, b *model.Player) int

// PairFree starts games for those who are free in an evening, and returns them. An odd one out is among those
// who have waited least, and plays a stand-by if one is free. The rest have the fewest repeats, then the least
// distance if there is a measure, and then the closest ratings.
func PairFree(d *model.Division, distance Distance) ([]model.Fixture, error) {
	e := newEvening(d, distance)
	if len(e.free) < 2 {
		return nil, e.tooFew()
	}
	var started []model.Fixture
	mates := matching.Least(len(e.free)+len(e.free)%2, matching.Each(e.cost))
	for u, a := range e.free {
		if v := mates[u]; v > u && v < len(e.free) {
			g := model.NewGame(a.ID, e.free[v].ID)
			g.Reason = e.reason(a, e.free[v])
			round, err := d.StartGame(g)
			if err != nil {
				return nil, err
			}
			started = append(started, d.Fixture(round, d.Round(round).GameOf(a.ID)))
		}
	}
	return started, nil
}

// Pairable returns those whom PairFree would pair or leave waiting, the longest waiting first.
func Pairable(d *model.Division) []*model.Player { return pairable(d.Attendance().Free) }

func pairable(free []*model.Player) []*model.Player {
	isStandBy := func(p *model.Player) bool { return p.StandBy }
	players := slices.DeleteFunc(slices.Clone(free), isStandBy)
	if at := slices.IndexFunc(free, isStandBy); at >= 0 && len(players)%2 == 1 {
		return append(players, free[at])
	}
	return players
}

type evening struct {
	division *model.Division
	free     []*model.Player
	since    map[model.PlayerID]int
	met      map[[2]model.PlayerID]int
	distance Distance
	// unrated is the rating that someone without one is taken to have.
	unrated int
}

func newEvening(d *model.Division, distance Distance) *evening {
	attendance := d.Attendance()
	e := &evening{
		division: d, free: pairable(attendance.Free), since: attendance.FreeSince, distance: distance,
		met: map[[2]model.PlayerID]int{}, unrated: d.Event().StartingRating(),
	}
	for _, g := range d.Games() {
		e.met[pairOf(g)]++
	}
	return e
}

func (e *evening) tooFew() error {
	if len(e.free) == 1 {
		return fmt.Errorf("only %s is free, and waits for the next to finish or arrive", e.free[0].Name)
	}
	return errors.New("nobody is free to be paired")
}

// cost is that of two people meeting. The vertex after the last of them is the seat of whoever waits.
func (e *evening) cost(u, v int) matching.Cost {
	// Each of these outweighs any total of the measure that comes after it.
	const waitedLonger, clubDistance = 1 << 40, 1 << 26
	a := e.free[min(u, v)]
	if max(u, v) == len(e.free) {
		if e.since[a.ID] < e.since[e.free[len(e.free)-1].ID] {
			return matching.Cost{Major: waitedLonger}
		}
		return matching.Cost{}
	}
	b := e.free[max(u, v)]
	met, gap := e.met[ordered(a.ID, b.ID)], e.rating(a)-e.rating(b)
	cost := matching.Cost{Major: int64(met), Minor: int64(max(gap, -gap))}
	if e.distance != nil {
		cost.Minor += int64(e.distance(a, b)) * clubDistance
	}
	return cost
}

func (e *evening) rating(p *model.Player) int { return cmp.Or(e.division.SeedRating(p), e.unrated) }

func (e *evening) reason(a, b *model.Player) string {
	if met := e.met[ordered(a.ID, b.ID)]; met > 0 {
		return fmt.Sprintf("Both were free. It is their %s game together, since those who were free could not all have a new opponent.",
			words.Ordinal(met+1))
	}
	return "Both were free, and they had not yet met."
}
