package pairing

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/schedule"
)

func pairTeamRoundRobin(j *job) ([]model.Round, error) {
	return j.pairCycles(func(l *league) (cycle, error) {
		teams, err := teamsOf(l.members)
		teamOf := make([]int, len(l.members))
		for t, team := range teams {
			for _, u := range team {
				teamOf[u] = t + 1
			}
		}
		l.mates = func(u, v int) bool { return teamOf[u] != 0 && teamOf[u] == teamOf[v] }
		if err != nil {
			return cycle{}, err
		}
		return cycle{teamCycleLength(teams), func(n int) []schedule.Round {
			rounds := teamRounds(teams, n)
			l.settleStarts(rounds, l.first-1)
			return rounds
		}}, nil
	})
}

// teamsOf sorts players into teams, and says why if they cannot play a team round robin.
func teamsOf(players []*model.Player) (teams [][]int, err error) {
	numbers := map[string]int{}
	var teamless []string
	for u, p := range players {
		key := model.NameKey(p.Team)
		if key == "" {
			teamless = append(teamless, p.Name)
			continue
		}
		if _, known := numbers[key]; !known {
			numbers[key], teams = len(teams), append(teams, nil)
		}
		teams[numbers[key]] = append(teams[numbers[key]], u)
	}
	if teamless != nil {
		return teams, fmt.Errorf("a team round robin needs a team for every player, and there is none for %s", words.ShortList(teamless))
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

// teamCycleLength is one round for each opponent, and a turn of byes for each
// team if the number of players is odd.
func teamCycleLength(teams [][]int) int {
	size := len(teams[0])
	return size * (len(teams) - 1 + len(teams)*size%2)
}

// teamRounds returns the first n rounds of the cycle. Squads play a round robin,
// each match lasting until all of one squad have met all of the other.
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
