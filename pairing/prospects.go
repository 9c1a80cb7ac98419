package pairing

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// Prospect is what a player has made sure of, and can still do. Before a final,
// what is clinched is a place in it.
type Prospect struct{ Clinched, CanReachPrize bool }

// Prospects returns the prospects of everyone ranked, as of a round. The
// director's ruling on a player overrides the arithmetic.
func Prospects(d *model.Division, round int) map[model.PlayerID]Prospect {
	all, _ := prospects(d, max(0, min(round, len(d.Rounds))), 0)
	return all
}

// prospects takes the event to last at least until round atLeast.
func prospects(d *model.Division, round, atLeast int) (all map[model.PlayerID]Prospect, forFinal bool) {
	plan := planAsPlayed(d)
	end := max(plan.Rounds(), len(d.Rounds), atLeast)
	o := newOutlook(d, round)
	finalStart, finalStage := nextFinal(plan, max(round, atLeast))
	match, inFinal := d.FinalMatch(round)
	switch {
	case finalStart > 0:
		if othersAreResting(finalStage.Method) {
			end -= finalStage.Rounds
		}
		o.beforeFinal(finalStart-1, end, endsInGroups(d, plan, finalStart-1))
	case inFinal:
		o.duringFinal(match, end)
	case endsInGroups(d, plan, end):
		o.inGroups(end, 1)
	default:
		o.race(d.Standings(round), end).judge(o.prospects, 1, d.PrizePlaces)
	}
	for i := range d.Players {
		if p, ok := o.prospects[d.Players[i].ID]; ok && d.Players[i].Clinched != model.Computed {
			p.Clinched = d.Players[i].Clinched == model.RuledYes
			o.prospects[d.Players[i].ID] = p
		}
	}
	return o.prospects, finalStart > 0
}

// nextFinal returns the first round of a final that starts after a round, or 0.
func nextFinal(plan model.Plan, round int) (int, model.Stage) {
	first := 1
	for _, stage := range plan {
		if stage.Method.Name == final && first > round {
			return first, stage
		}
		first += stage.Rounds
	}
	return 0, model.Stage{}
}

func endsInGroups(d *model.Division, plan model.Plan, end int) bool {
	if r := d.Round(end); r != nil {
		return len(r.Groups) > 0
	}
	stage, _, _ := plan.StageOf(end)
	return stage.Method.Name == progressive
}

// outlook works out prospects as of a round.
type outlook struct {
	d     *model.Division
	round int
	// open counts each player's games up to round that do not count yet.
	open map[model.PlayerID]int
	// playsLater marks those with a game after round, who had not yet withdrawn.
	playsLater map[model.PlayerID]bool
	prospects  map[model.PlayerID]Prospect
}

func newOutlook(d *model.Division, round int) *outlook {
	o := &outlook{d, round, map[model.PlayerID]int{}, map[model.PlayerID]bool{}, make(map[model.PlayerID]Prospect, len(d.Players))}
	current := d.CurrentRound()
	for n := min(current, round+1); n >= 1 && n <= len(d.Rounds); n++ {
		r := d.Round(n)
		begun := n <= current || r.Count(model.Played) > 0
		for i := range r.Games {
			g := &r.Games[i]
			for _, seat := range g.Seats {
				if n <= round && (g.Outcome == model.Pending || !begun) {
					o.open[seat.Player]++
				}
				if n > round && g.IsMeeting() {
					o.playsLater[seat.Player] = true
				}
			}
		}
	}
	return o
}

// race sets up a contest for the standings after round end.
func (o *outlook) race(standings []model.Standing, end int) race {
	settings := &o.d.Event().Settings
	r := race{swing: settings.GibsonSpread, runners: make([]runner, len(standings)), started: o.round > 0}
	for i, s := range standings {
		r.runners[i] = runner{
			id: s.Player.ID, wins: s.Wins, tiebreak: s.Spread, left: max(0, end-o.round) + o.open[s.Player.ID],
			gone: s.Player.Withdrawn && !o.playsLater[s.Player.ID],
		}
		if settings.RankByPoints {
			r.runners[i].tiebreak = s.Points
		}
	}
	return r
}

func (o *outlook) beforeFinal(lastBefore, end int, inGroups bool) {
	if inGroups {
		o.inGroups(lastBefore, 2)
		return
	}
	standings := o.d.Standings(o.round)
	o.race(standings, end).judge(o.prospects, 0, o.d.PrizePlaces)
	// Only two go through, so the seeding parts level players, and leavers drop out.
	r := o.race(standings, lastBefore)
	seeds := map[model.PlayerID]int{}
	for i, p := range o.d.Seeded() {
		seeds[p.ID] = i
	}
	for i := range r.runners {
		r.runners[i].seed = seeds[r.runners[i].id]
	}
	r.runners = slices.DeleteFunc(r.runners, func(a runner) bool { return a.gone })
	r.judge(o.prospects, 2, 2*min(o.d.PrizePlaces, 1))
}

func (o *outlook) duringFinal(match model.Match, end int) {
	others := slices.DeleteFunc(o.d.Standings(o.round), func(s model.Standing) bool { return slices.Contains(match.Players[:], s.Player.ID) })
	if last := o.d.Round(o.round); othersAreResting(last.Method) {
		end -= max(0, min(end, last.Block.Last())-o.round)
	}
	o.race(others, end).judge(o.prospects, 0, o.d.PrizePlaces-2)
	o.prospects[match.Players[0]] = Prospect{match.Decided, o.d.PrizePlaces > 0}
	o.prospects[match.Players[1]] = Prospect{false, o.d.PrizePlaces > 1 || o.d.PrizePlaces > 0 && !match.Decided}
}

// inGroups judges a progressive round robin, where only the last segment places anyone.
func (o *outlook) inGroups(end, clinchable int) {
	r := o.d.Round(o.round)
	decisive := r != nil && len(r.Groups) > 0 && r.Block.Last() >= end
	for _, p := range o.d.Seeded() {
		o.prospects[p.ID] = Prospect{CanReachPrize: !decisive && o.d.PrizePlaces > 0 && (!p.Withdrawn || o.playsLater[p.ID])}
	}
	if !decisive {
		return
	}
	above := 0
	for _, group := range o.d.GroupStandings(o.round) {
		o.race(group, end).judge(o.prospects, clinchable-above, max(o.d.PrizePlaces, clinchable*min(o.d.PrizePlaces, 1))-above)
		above += len(group)
	}
}

type runner struct {
	id             model.PlayerID
	wins           model.Halves
	tiebreak, seed int
	// left is the rounds still to count. One who is gone wins none of them.
	left int
	gone bool
}

func (a *runner) bestWins() model.Halves {
	if a.gone {
		return a.wins
	}
	return a.wins + model.Halves(2*a.left)
}

// race is a field in order of standing.
type race struct {
	runners []runner
	swing   int
	started bool
}

// atBest compares a, having won every game left, with b, having lost them all.
func (r race) atBest(a, b *runner) int {
	return cmp.Or(cmp.Compare(a.bestWins(), b.wins), cmp.Compare(a.tiebreak+r.swing*max(a.left, b.left), b.tiebreak), cmp.Compare(b.seed, a.seed))
}

// judge marks who is sure of one of the first places, and who can reach one of
// the prize places. It takes away no mark already made.
func (r race) judge(prospects map[model.PlayerID]Prospect, places, prizes int) {
	for i := range r.runners {
		a := &r.runners[i]
		passers, outOfReach := 0, 0
		for k := 0; k < len(r.runners) && passers < places; k++ {
			if k != i && r.atBest(&r.runners[k], a) > 0 {
				passers++
			}
		}
		for k := 0; k < i && outOfReach < prizes && r.runners[k].wins >= a.bestWins(); k++ {
			if r.atBest(a, &r.runners[k]) < 0 {
				outOfReach++
			}
		}
		p := prospects[a.id]
		prospects[a.id] = Prospect{p.Clinched || r.started && passers < places, p.CanReachPrize || outOfReach < prizes}
	}
}
