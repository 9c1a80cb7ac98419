package model

import "slices"

// matchResults is what ties add to a team's line in the league.
type matchResults struct {
	points Halves
	// boards turns the total of the team's players into that of its boards: it adds
	// the empty ones, and leaves a game with the team that it was played for.
	boards Record
}

// PlaysTeamMatches reports whether the division has ties between teams, paired or planned.
func (d *Division) PlaysTeamMatches() bool {
	return slices.ContainsFunc(d.Plan, func(s Stage) bool { return s.Method.Name == TeamMatches }) ||
		slices.ContainsFunc(d.Rounds, func(r Round) bool { return len(r.Ties) > 0 })
}

// matchPoints returns each team's results as of a round, by NameKey. It is nil
// for a division whose teams do not play each other as teams.
func (d *Division) matchPoints(round int) map[string]matchResults {
	if !d.PlaysTeamMatches() {
		return nil
	}
	results, teamOf := map[string]matchResults{}, make(map[PlayerID]string, len(d.Players))
	add := func(team string, points Halves, boards Record) {
		total := results[team]
		total.points += points
		total.boards.add(boards)
		results[team] = total
	}
	for _, p := range d.Seeded() {
		teamOf[p.ID] = NameKey(d.event.TeamOf(p))
	}
	for i, begun := range d.begun()[:max(0, min(round, len(d.Rounds)))] {
		ties := d.Ties(i + 1)
		if !begun || ties == nil {
			continue
		}
		for _, t := range ties {
			for side, team := range t.Teams {
				add(NameKey(team), t.Points[side], t.Records[side])
			}
		}
		for id, g := range d.Rounds[i].gamesByPlayer() {
			if own := g.gain(g.SeatOf(id), d.event.Settings.SpreadCap(i+1)); g.Outcome != Pending {
				add(teamOf[id], 0, Record{-own.Wins, -own.Losses, -own.Spread, -own.Points})
			}
		}
	}
	return results
}
