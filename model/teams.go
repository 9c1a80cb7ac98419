package model

import (
	"cmp"
	"math"
	"slices"
)

// TeamRule is what a league table ranks teams on.
type TeamRule int

// The rules.
const (
	// ByTotal sums every player's wins and spread.
	ByTotal TeamRule = iota
	// ByBest sums those of each team's best TeamBest players.
	ByBest
	// ByAverage divides the sums by the number of players.
	ByAverage
	// ByMatches ranks on match points, and then as ByTotal.
	ByMatches
)

// League is the team standings of one division or of several together.
type League struct {
	Rule  TeamRule
	Teams []TeamStanding
	// Combined is set if some team has players in more than one of the divisions.
	Combined bool
}

// TeamStanding is one line of the team standings.
type TeamStanding struct {
	Name string
	Rank int
	Record
	// Members are best first. The first Counted of them make up the record.
	Members []Standing
	Counted int
	// Divisor is how many players the record is averaged over, or 1 for a total.
	Divisor     int
	MatchPoints Halves
}

// AverageWins returns the team's wins over its Divisor, to the nearest hundredth.
func (s *TeamStanding) AverageWins() float64 { return float64(s.share(50*int(s.Wins))) / 100 }

// AverageTieBreaks returns the team's spread and points over its Divisor, to the nearest point.
func (s *TeamStanding) AverageTieBreaks() Record {
	return Record{Spread: s.share(s.Spread), Points: s.share(s.Points)}
}

func (s *TeamStanding) share(total int) int {
	return int(math.Round(float64(total) / float64(s.Divisor)))
}

// TeamOf returns the team that a player counts for, or nothing.
func (t *Tournament) TeamOf(p *Player) string {
	if p.Team == "" && t.Settings.Schools {
		return p.Club
	}
	return p.Team
}

// PlaysFor returns the school or team that goes with a player's name, or nothing.
func (t *Tournament) PlaysFor(p *Player) string {
	if t.Settings.Schools && p.Club != "" {
		return p.Club
	}
	return p.Team
}

// TeamStandings returns the teams of League.
func (d *Division) TeamStandings(round int) []TeamStanding { return d.League(round).Teams }

// League ranks the division's teams as of a round.
func (d *Division) League(round int) League {
	return d.event.league([]*Division{d}, func(*Division) int { return round })
}

// League ranks teams over several divisions, on the latest results up to a round.
func (t *Tournament) League(divisions []*Division, round int) League {
	return t.league(divisions, func(d *Division) int { return min(round, d.LatestResults()) })
}

func (t *Tournament) league(divisions []*Division, roundOf func(*Division) int) League {
	var l League
	index := map[string]int{}
	for _, d := range divisions {
		round := roundOf(d)
		points := d.matchPoints(round)
		for _, part := range d.teams(round) {
			key := NameKey(part.Name)
			if _, seen := index[key]; seen {
				l.Combined = true
			} else {
				index[key] = len(l.Teams)
				l.Teams = append(l.Teams, TeamStanding{Name: part.Name, Divisor: 1})
			}
			if points != nil {
				l.Rule = ByMatches
			} else if d.TeamBest > 0 {
				l.Rule, part.Counted = max(l.Rule, ByBest), min(part.Counted, d.TeamBest)
			}
			team := &l.Teams[index[key]]
			team.Members = append(slices.Insert(team.Members, team.Counted, part.Members[:part.Counted]...), part.Members[part.Counted:]...)
			team.Counted, team.MatchPoints = team.Counted+part.Counted, team.MatchPoints+points[key].points
			team.add(points[key].boards)
		}
	}
	if smallest, largest := l.Sizes(); l.Rule == ByTotal && t.Settings.TeamAverage && smallest != largest {
		l.average(attendance(divisions, roundOf))
	}
	l.rank(&t.Settings)
	return l
}

// teams gathers each team's players, best first and all counted.
func (d *Division) teams(round int) []TeamStanding {
	var teams []TeamStanding
	index := map[string]int{}
	for _, s := range d.Standings(round) {
		name := d.event.TeamOf(s.Player)
		if name == "" {
			continue
		}
		key := NameKey(name)
		if _, seen := index[key]; !seen {
			index[key] = len(teams)
			teams = append(teams, TeamStanding{Name: name})
		}
		team := &teams[index[key]]
		team.Members, team.Counted = append(team.Members, s), team.Counted+1
	}
	return teams
}

// Sizes returns how many players the smallest and the largest team have.
func (l League) Sizes() (smallest, largest int) {
	for i, team := range l.Teams {
		if n := len(team.Members); i == 0 {
			smallest, largest = n, n
		} else {
			smallest, largest = min(smallest, n), max(largest, n)
		}
	}
	return smallest, largest
}

// attendance marks those who have come to a round, and everyone before the first.
func attendance(divisions []*Division, roundOf func(*Division) int) map[PlayerID]bool {
	came := map[PlayerID]bool{}
	for _, d := range divisions {
		rounds := d.Rounds[:max(0, min(roundOf(d), len(d.Rounds)))]
		for i := range d.Players {
			came[d.Players[i].ID] = len(rounds) == 0
		}
		for _, r := range rounds {
			for i := range r.Games {
				for _, seat := range r.Games[i].Seats {
					came[seat.Player] = came[seat.Player] || r.Games[i].IsMeeting() || seat.Award == Win
				}
			}
		}
	}
	return came
}

// average leaves out those who never came. So that one strong player is not a
// winning team, it divides by at least three, unless most teams are smaller.
func (l *League) average(came map[PlayerID]bool) {
	const least = 3
	l.Rule = ByAverage
	sizes := make([]int, len(l.Teams))
	for i := range l.Teams {
		var here, away []Standing
		for _, s := range l.Teams[i].Members {
			if came[s.Player.ID] {
				here = append(here, s)
			} else {
				away = append(away, s)
			}
		}
		l.Teams[i].Members, l.Teams[i].Counted, sizes[i] = slices.Concat(here, away), len(here), len(here)
	}
	slices.Sort(sizes)
	for i := range l.Teams {
		l.Teams[i].Divisor = max(l.Teams[i].Counted, min(least, sizes[len(sizes)/2]), 1)
	}
}

func (l *League) rank(settings *Settings) {
	for i := range l.Teams {
		team := &l.Teams[i]
		for _, s := range team.Members[:team.Counted] {
			team.add(s.Record)
		}
	}
	times := func(r Record, n int) Record {
		return Record{Wins: r.Wins * Halves(n), Spread: r.Spread * n, Points: r.Points * n}
	}
	compare := func(a, b TeamStanding) int {
		return cmp.Or(cmp.Compare(b.MatchPoints, a.MatchPoints), settings.Compare(times(a.Record, b.Divisor), times(b.Record, a.Divisor)))
	}
	slices.SortStableFunc(l.Teams, compare)
	for i := range l.Teams {
		l.Teams[i].Rank = i + 1
		if i > 0 && compare(l.Teams[i-1], l.Teams[i]) == 0 {
			l.Teams[i].Rank = l.Teams[i-1].Rank
		}
	}
}
