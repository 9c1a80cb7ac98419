package model

import "slices"

// TeamStanding is one line of the team standings.
type TeamStanding struct {
	Name string
	Rank int
	Record
	// Members are best first. The first Counted of them make up the record.
	Members []Standing
	Counted int
}

// TeamStandings ranks the teams as of a round by summed wins, then summed
// spread, of all their players or of the best TeamBest.
func (d *Division) TeamStandings(round int) []TeamStanding {
	var teams []TeamStanding
	index := map[string]int{}
	for _, s := range d.Standings(round) {
		if s.Player.Team == "" {
			continue
		}
		key := NameKey(s.Player.Team)
		if _, seen := index[key]; !seen {
			index[key] = len(teams)
			teams = append(teams, TeamStanding{Name: s.Player.Team})
		}
		team := &teams[index[key]]
		team.Members = append(team.Members, s)
		if d.TeamBest == 0 || team.Counted < d.TeamBest {
			team.Counted++
			team.add(s.Record)
		}
	}
	settings := &d.event.Settings
	slices.SortStableFunc(teams, func(a, b TeamStanding) int { return settings.Compare(a.Record, b.Record) })
	for i := range teams {
		teams[i].Rank = i + 1
		if i > 0 && settings.Compare(teams[i-1].Record, teams[i].Record) == 0 {
			teams[i].Rank = teams[i-1].Rank
		}
	}
	return teams
}
