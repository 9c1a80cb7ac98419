package pairing

import (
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

// prospects takes the event to last at least until round atLeast. playoff is the
// one to come, if what is clinched is a place in it.
func prospects(d *model.Division, round, atLeast int) (all map[model.PlayerID]Prospect, playoff model.MethodName) {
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
		o.beforeFinal(finalStart-1, end, Qualifiers(finalStage.Method), endsInGroups(d, plan, finalStart-1))
	case endsInBracket(d, round):
		o.duringKnockout(end)
	case inFinal:
		o.duringFinal(match, end)
	case endsInGroups(d, plan, end):
		o.inGroups(end, 1)
	default:
		o.race(d.Standings(round), end).judge(o.prospects, 1, d.PrizePlaceCount())
	}
	for i := range d.Players {
		if p, ok := o.prospects[d.Players[i].ID]; ok && d.Players[i].Clinched != model.Computed {
			p.Clinched = d.Players[i].Clinched == model.RuledYes
			o.prospects[d.Players[i].ID] = p
		}
	}
	return o.prospects, finalStage.Method.Name
}

// nextFinal returns the first round of a final that starts after a round, or 0.
func nextFinal(plan model.Plan, round int) (int, model.Stage) {
	first := 1
	for _, stage := range plan {
		if Info(stage.Method.Name).Playoff && first > round {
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
	return Info(stage.Method.Name).Grouped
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
			id: s.Player.ID, wins: s.Wins, tiebreak: settings.TieBreak(s.Record), left: max(0, end-o.round) + o.open[s.Player.ID],
			gone: s.Player.Withdrawn && !o.playsLater[s.Player.ID],
		}
	}
	return r
}

func (o *outlook) beforeFinal(lastBefore, end, through int, inGroups bool) {
	if seeded := o.d.Seeded(); through > 2 && through >= len(seeded) {
		// With everyone going through, there is nothing to clinch.
		for _, p := range seeded {
			o.prospects[p.ID] = Prospect{CanReachPrize: o.d.PrizePlaceCount() > 0 && (!p.Withdrawn || o.playsLater[p.ID])}
		}
		return
	}
	if inGroups {
		o.inGroups(lastBefore, through)
		return
	}
	standings := o.d.Standings(o.round)
	o.race(standings, end).judge(o.prospects, 0, o.d.PrizePlaceCount())
	// Only so many go through, so the seeding parts level players, and leavers drop out.
	r := o.race(standings, lastBefore)
	seeds := map[model.PlayerID]int{}
	for i, p := range o.d.Seeded() {
		seeds[p.ID] = i
	}
	for i := range r.runners {
		r.runners[i].seed = seeds[r.runners[i].id]
	}
	r.runners = slices.DeleteFunc(r.runners, func(a runner) bool { return a.gone })
	r.judge(o.prospects, through, through*min(o.d.PrizePlaceCount(), 1))
}

func (o *outlook) duringFinal(match model.Match, end int) {
	others := slices.DeleteFunc(o.d.Standings(o.round), func(s model.Standing) bool { return slices.Contains(match.Players[:], s.Player.ID) })
	if last := o.d.Round(o.round); othersAreResting(last.Method) {
		end -= max(0, min(end, last.Block.Last())-o.round)
	}
	o.race(others, end).judge(o.prospects, 0, o.d.PrizePlaceCount()-2)
	o.prospects[match.Players[0]] = Prospect{match.Decided, o.d.PrizePlaceCount() > 0}
	o.prospects[match.Players[1]] = Prospect{false, o.d.PrizePlaceCount() > 1 || o.d.PrizePlaceCount() > 0 && !match.Decided}
}

// inGroups judges a progressive round robin, where only the last segment places anyone.
func (o *outlook) inGroups(end, clinchable int) {
	r := o.d.Round(o.round)
	decisive := r != nil && len(r.Groups) > 0 && r.Block.Last() >= end
	for _, p := range o.d.Seeded() {
		o.prospects[p.ID] = Prospect{CanReachPrize: !decisive && o.d.PrizePlaceCount() > 0 && (!p.Withdrawn || o.playsLater[p.ID])}
	}
	if !decisive {
		return
	}
	above := 0
	for _, group := range o.d.GroupStandings(o.round) {
		o.race(group, end).judge(o.prospects, clinchable-above, max(o.d.PrizePlaceCount(), clinchable*min(o.d.PrizePlaceCount(), 1))-above)
		above += len(group)
	}
}
