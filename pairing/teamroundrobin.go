package pairing

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/league"
	"wallchart/pairing/internal/schedule"
)

var teamRoundRobin = MethodInfo{
	Name: "team-round-robin", Title: "Team Round Robin", Scheduled: true, ByTeams: true, roundsRead: noRounds,
	Summary: "In teams of equal size, each player meets every member of every other team.",
	pair:    func(in *input.Input) ([]model.Round, error) { return league.PairCycles(in, teamCycle) },
	check: func(s Stage) ([]string, error) {
		teams, err := equalTeams(s.Players)
		if err != nil {
			return []string{err.Error()}, nil // the teams may yet be filled in
		}
		return s.cycleWarnings(words.Count(len(s.Players), "player"), teamCycleLength(teams)), nil
	},
}

// teamCycle returns a league's cycle. It marks the team-mates even where the teams are
// unfit for a cycle, since a stage under way is then finished around the games played.
func teamCycle(l *league.League) (league.Cycle, error) {
	teams, err := equalTeams(l.Members)
	teamOf := make([]int, len(l.Members))
	for t, team := range teams {
		for _, u := range team {
			teamOf[u] = t + 1
		}
	}
	l.Mates = func(u, v int) bool { return teamOf[u] != 0 && teamOf[u] == teamOf[v] }
	if err != nil {
		return league.Cycle{}, err
	}
	return league.Cycle{Length: teamCycleLength(teams), Rounds: func(n int) []schedule.Round {
		rounds := teamRounds(teams, n)
		l.SettleStarts(rounds, l.First-1)
		return rounds
	}}, nil
}

// splitTeams sorts players, by their index, into teams, and names those who have none.
func splitTeams(players []*model.Player, teamOf func(*model.Player) string) (teams [][]int, teamless []string) {
	numbers := map[string]int{}
	for u, p := range players {
		key := model.NameKey(teamOf(p))
		if key == "" {
			teamless = append(teamless, p.Name)
			continue
		}
		if _, known := numbers[key]; !known {
			numbers[key], teams = len(teams), append(teams, nil)
		}
		teams[numbers[key]] = append(teams[numbers[key]], u)
	}
	return teams, teamless
}

// equalTeams sorts players into teams, and says why if they cannot play a team round robin.
func equalTeams(players []*model.Player) ([][]int, error) {
	teams, teamless := splitTeams(players, func(p *model.Player) string { return p.Team })
	if teamless != nil {
		return teams, fmt.Errorf("a team round robin needs a team for every player, and there is none for %s",
			words.ShortList(teamless))
	}
	if len(teams) < 2 {
		return teams, fmt.Errorf("a team round robin needs at least 2 teams, not %d", len(teams))
	}
	for _, team := range teams {
		if len(team) != len(teams[0]) {
			return teams, fmt.Errorf("a team round robin needs teams of equal size, but %s has %s and %s has %d",
				players[teams[0][0]].Team, words.Count(len(teams[0]), "player"), players[team[0]].Team, len(team))
		}
	}
	return teams, nil
}

// teamCycleLength is a round for each opponent, plus a turn of byes for each team in an odd field.
func teamCycleLength(teams [][]int) int {
	size := len(teams[0])
	return size * (len(teams) - 1 + len(teams)*size%2)
}

// teamRounds returns the first n rounds of the cycle. Squads, which are teams or half teams, play
// a round robin, in which each match lasts until all of one squad have met all of the other.
func teamRounds(teams [][]int, n int) []schedule.Round {
	squads, skipped := teams, 0
	if size := len(teams[0]); len(teams)%2 == 1 && size%2 == 0 {
		// Half teams are even in number, so nobody needs a bye. They are seated so
		// that a team's halves would meet in the first round, which is skipped.
		squads, skipped = make([][]int, 2*len(teams)), 1
		for t, p := range schedule.Circle(len(squads), 0) {
			squads[p[0]], squads[p[1]] = teams[t][:size/2], teams[t][size/2:]
		}
	}
	size, bye := len(squads[0]), len(teams)*len(teams[0])
	squads = append(slices.Clip(squads), slices.Repeat([]int{bye}, size))
	rounds := make([]schedule.Round, n)
	for k := range rounds {
		for _, match := range schedule.Circle(len(squads)-1, skipped+k/size) {
			for i := range size {
				rounds[k] = append(rounds[k], schedule.Pair{squads[match[0]][i], squads[match[1]][(i+k+1)%size]})
			}
		}
	}
	return rounds
}
