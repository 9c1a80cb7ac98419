package race

import (
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
)

// Prospect is what a player can still do. Clinched is first place or, before a playoff, a place in it.
type Prospect struct{ Clinched, CanReachPrize bool }

// Prospects returns those of everyone ranked, as of a round, in an event that lasts at least until
// round atLeast. playoff is the one to come, if any. The director's ruling overrides the arithmetic.
func (s Setup) Prospects(round, atLeast int) (all map[model.PlayerID]Prospect, playoff Format) {
	d, f := s.Div, s.newForecast(round)
	end := max(s.Plan.Rounds(), len(d.Rounds), atLeast)
	first, stage := s.nextPlayoff(max(round, atLeast))
	match, inFinal := standing.FinalMatch(d, round)
	switch {
	case first > 0:
		playoff = s.Format(stage.Method)
		if playoff.OthersRest {
			end -= stage.Rounds
		}
		f.beforePlayoff(first-1, end, playoff.Qualifiers)
	case endsInBracket(d, round):
		f.duringKnockout(end)
	case inFinal:
		f.judgeOthers(match.Players[:], end)
		f.prospects[match.Players[0]] = Prospect{match.Decided, s.Places > 0}
		f.prospects[match.Players[1]] = Prospect{false, s.Places > 1 || s.Places > 0 && !match.Decided}
	case s.inGroups(end):
		f.judgeGroups(end, 1)
	default:
		f.race(standing.Of(d, round), end).judge(f.prospects, 1, s.Places)
	}
	for i := range d.Players {
		if p, ok := f.prospects[d.Players[i].ID]; ok && d.Players[i].Clinched != model.Computed {
			p.Clinched = d.Players[i].Clinched == model.RuledYes
			f.prospects[d.Players[i].ID] = p
		}
	}
	return f.prospects, playoff
}

// forecast works out the prospects as of a round.
type forecast struct {
	Setup
	round int
	// open counts each player's games up to round that do not count yet.
	open map[model.PlayerID]int
	// playsLater marks those with a game after round: if they have withdrawn, they had not done so by then.
	playsLater map[model.PlayerID]bool
	prospects  map[model.PlayerID]Prospect
}

func (s Setup) newForecast(round int) *forecast {
	d := s.Div
	f := &forecast{s, round, map[model.PlayerID]int{}, map[model.PlayerID]bool{}, nil}
	f.prospects = make(map[model.PlayerID]Prospect, len(d.Players))
	current := d.CurrentRound()
	for n := min(current, round+1); n >= 1 && n <= len(d.Rounds); n++ {
		r := d.Round(n)
		begun := d.HasBegun(n, current)
		for i := range r.Games {
			g := &r.Games[i]
			for _, seat := range g.Seats {
				if n <= round && (g.Outcome == model.Pending || !begun) {
					f.open[seat.Player]++
				}
				if n > round && g.IsMeeting() {
					f.playsLater[seat.Player] = true
				}
			}
		}
	}
	return f
}

func (f *forecast) isGone(p *model.Player) bool { return p.Withdrawn && !f.playsLater[p.ID] }

// race returns the race from these standings to those after round end.
func (f *forecast) race(standings []standing.Standing, end int) Race {
	settings := &f.Div.Event().Settings
	r := Race{swing: settings.GibsonSpread, Runners: make([]Runner, len(standings)), Started: f.round > 0}
	r.standBy = slices.ContainsFunc(f.Div.Event().Divisions, func(d *model.Division) bool {
		return slices.ContainsFunc(d.Players, func(p model.Player) bool { return p.StandBy })
	})
	for i, s := range standings {
		r.Runners[i] = Runner{
			ID: s.Player.ID, Wins: s.Wins, TieBreak: settings.TieBreak(s.Record),
			GamesLeft: max(0, end-f.round) + f.open[s.Player.ID], Gone: f.isGone(s.Player),
		}
	}
	return r
}

// reset marks that nobody has clinched and, if open, that everyone still playing can reach a prize.
func (f *forecast) reset(open bool) {
	for _, p := range f.Div.Seeded() {
		f.prospects[p.ID] = Prospect{CanReachPrize: open && f.Places > 0 && !f.isGone(p)}
	}
}

// beforePlayoff judges the race for the places in a playoff, which the standings after round lastBefore settle.
func (f *forecast) beforePlayoff(lastBefore, end, qualifiers int) {
	seeded := f.Div.Seeded()
	if qualifiers > 2 && qualifiers >= len(seeded) {
		f.reset(true)
		return
	}
	if f.inGroups(lastBefore) {
		f.judgeGroups(lastBefore, qualifiers)
		return
	}
	standings := standing.Of(f.Div, f.round)
	f.race(standings, end).judge(f.prospects, 0, f.Places)
	// Players who are level cannot share a place in a playoff, so the seeding decides. Leavers cannot take one.
	r := f.race(standings, lastBefore)
	seeds := map[model.PlayerID]int{}
	for i, p := range seeded {
		seeds[p.ID] = i
	}
	for i := range r.Runners {
		r.Runners[i].seed = seeds[r.Runners[i].ID]
	}
	r.Runners = slices.DeleteFunc(r.Runners, func(a Runner) bool { return a.Gone })
	r.judge(f.prospects, qualifiers, qualifiers*min(f.Places, 1))
}

// judgeOthers has those who are not in the playoff under way race for the places below it.
func (f *forecast) judgeOthers(inPlayoff []model.PlayerID, end int) {
	qualified := make(map[model.PlayerID]bool, len(inPlayoff))
	for _, id := range inPlayoff {
		qualified[id] = true
	}
	others := slices.DeleteFunc(standing.Of(f.Div, f.round), func(s standing.Standing) bool { return qualified[s.Player.ID] })
	if last := f.Div.Round(f.round); f.Format(last.Method).OthersRest {
		end -= max(0, min(end, last.Block.Last())-f.round)
	}
	f.race(others, end).judge(f.prospects, 0, f.Places-len(inPlayoff))
}

// duringKnockout judges each player of a bracket by the best place that their level still allows.
func (f *forecast) duringKnockout(end int) {
	bracket := standing.LatestBracket(f.Div, f.round)
	order, best := bracket.Order(), map[model.PlayerID]int{}
	for i, id := range order {
		best[id] = i + 1
	}
	f.judgeOthers(order, end)
	closing := bracket[len(bracket)-1]
	for _, b := range bracket.InPlay() {
		for side, e := range b.Sides {
			switch lost := b.WinningSide() == 1-side; {
			case !lost && b.Third, lost && b.Field == 4 && len(closing) > 1:
				best[e.Player] = 3
			case !lost:
				best[e.Player] = 1
			}
		}
	}
	for _, id := range order {
		won := closing[0].Decided && closing[0].Players[0] == id
		f.prospects[id] = Prospect{won, best[id] <= f.Places}
	}
}

// judgeGroups judges a progressive round robin, where only the last segment places anyone.
func (f *forecast) judgeGroups(end, clinchable int) {
	r := f.Div.Round(f.round)
	early := r == nil || len(r.Groups) == 0 || r.Block.Last() < end
	f.reset(early)
	if early {
		return
	}
	above, prizes := 0, max(f.Places, clinchable*min(f.Places, 1))
	for _, group := range standing.Groups(f.Div, f.round) {
		f.race(group, end).judge(f.prospects, clinchable-above, prizes-above)
		above += len(group)
	}
}
