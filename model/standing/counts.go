package standing

import (
	"slices"

	"wallchart/model"
)

// HasLeft reports whether to call a player withdrawn as of a round. That is not so of one who had nothing left to
// miss, having played the last round or been out of the matches that end the event.
func HasLeft(d *model.Division, p *model.Player, round int) bool {
	if d.DropsIn() || !d.WithdrawnBy(p, round) {
		return false
	}
	if in := StillIn(d); in != nil {
		return in[p.ID] || d.MissedARound(p.ID) || walkedOut(d, p.ID)
	}
	return len(d.Plan) == 0 || len(d.Rounds) < d.Plan.Rounds() || d.MissedARound(p.ID)
}

// walkedOut reports whether a player lost a match by leaving it.
func walkedOut(d *model.Division, id model.PlayerID) bool {
	final, _ := FinalMatch(d, len(d.Rounds))
	isOut := func(m model.Match) bool { return m.Out[0] && m.Players[0] == id || m.Out[1] && m.Players[1] == id }
	return isOut(final) || slices.ContainsFunc(slices.Concat(LatestBracket(d, len(d.Rounds))...), func(b model.Bout) bool { return isOut(b.Match) })
}

// Outing is a played game of the main event, from one player's side.
type Outing struct {
	Own, Other model.Seat
	Round      int
	Game       *model.Game
	Started    bool
	// Earns is set if the player can hold a record at all. OwnStands is set if their score is also as played, and
	// ResultStands if the whole result is: a score made by a ruling sets no record.
	Earns, OwnStands, ResultStands bool
	// Struck is set if either player has been disqualified.
	Struck bool
}

// Margin returns what the game was won by.
func (o Outing) Margin() int { return o.Own.Score - o.Other.Score }

// Outings returns those up to a round, in order, for records and the prizes that go by one game.
func Outings(d *model.Division, round int) []Outing {
	d = d.MainEvent(model.ForEverything)
	statuses := d.Statuses(round)
	all := make([]Outing, 0, 2*d.Count(model.Played))
	for n := 1; n <= min(round, len(d.Rounds)); n++ {
		played, counted := d.Round(n).Games, d.Counted(n).Games
		for i := range played {
			g, ruled := &played[i], counted[i].Ruling.Kind != ""
			if g.Outcome != model.Played || counted[i].IsVoid() {
				continue
			}
			for seat, own := range g.Seats {
				earns := statuses[own.Player] == model.InTheRunning
				stands := g.Ruling.Kind == "" || seat != g.Ruling.Against && own.Score == g.Ruling.Scores[seat]
				all = append(all, Outing{own, g.Seats[1-seat], n, g, g.Started(seat), earns, earns && stands, earns && !ruled, counted[i].Ruling.Kind == model.Disqualified})
			}
		}
	}
	return all
}
