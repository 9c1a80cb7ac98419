package standing

import (
	"cmp"
	"math"
	"slices"

	"wallchart/model"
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
	model.Record
	// Members are best first. The first Counted of them make up the record.
	Members []Standing
	Counted int
	// Divisor is how many players the record is averaged over, or 1 for a total.
	Divisor     int
	MatchPoints model.Halves
}

// AverageWins returns the team's wins over its Divisor, to the nearest hundredth.
func (s *TeamStanding) AverageWins() float64 { return float64(s.share(50*int(s.Wins))) / 100 }

// AverageTieBreaks returns the team's spread and points over its Divisor, to the nearest point.
func (s *TeamStanding) AverageTieBreaks() model.Record {
	return model.Record{Spread: s.share(s.Spread), Points: s.share(s.Points)}
}

func (s *TeamStanding) share(total int) int {
	return int(math.Round(float64(total) / float64(s.Divisor)))
}

// Teams returns the lines of LeagueOf.
func Teams(d *model.Division, round int) []TeamStanding { return LeagueOf(d, round).Teams }

// LeagueOf ranks the division's teams as of a round.
func LeagueOf(d *model.Division, round int) League {
	return league(d.Event(), []*model.Division{d}, func(*model.Division) int { return round })
}

// CombinedLeague ranks teams over several divisions, on the latest results up to a round.
func CombinedLeague(t *model.Tournament, divisions []*model.Division, round int) League {
	return league(t, divisions, func(d *model.Division) int { return min(round, d.LatestResults()) })
}

func league(t *model.Tournament, divisions []*model.Division, roundOf func(*model.Division) int) League {
	var l League
	index := map[string]int{}
	for _, d := range divisions {
		l.addDivision(d, roundOf(d), index)
	}
	if smallest, largest := l.Sizes(); l.Rule == ByTotal && t.Settings.TeamAverage && smallest != largest {
		l.average(attendees(divisions, roundOf))
	}
	l.rank(&t.Settings)
	return l
}

// addDivision adds a division's players and match points to their teams. index finds a team by its NameKey.
func (l *League) addDivision(d *model.Division, round int, index map[string]int) {
	matches, members := matchPoints(d, round), map[string]int{}
	for _, s := range Of(d, round) {
		name := d.Event().TeamOf(s.Player)
		if name == "" {
			continue
		}
		key := model.NameKey(name)
		i, known := index[key]
		if !known {
			i, index[key] = len(l.Teams), len(l.Teams)
			l.Teams = append(l.Teams, TeamStanding{Name: name, Divisor: 1})
		}
		team := &l.Teams[i]
		members[key]++
		if members[key] == 1 {
			l.Combined = l.Combined || known
			team.MatchPoints += matches[key].points
			team.Add(matches[key].boards)
		}
		if matches != nil {
			l.Rule = ByMatches
		} else if d.TeamBest > 0 {
			l.Rule = max(l.Rule, ByBest)
		}
		if matches == nil && d.TeamBest > 0 && members[key] > d.TeamBest {
			team.Members = append(team.Members, s)
		} else {
			team.Members = slices.Insert(team.Members, team.Counted, s)
			team.Counted++
		}
	}
}

// Sizes returns how many players the smallest and the largest team have.
func (l League) Sizes() (smallest, largest int) {
	for _, team := range l.Teams {
		n := len(team.Members)
		smallest, largest = min(cmp.Or(smallest, n), n), max(largest, n)
	}
	return smallest, largest
}

// average ranks the teams on the average of the players who came. It divides by at least three, unless most
// teams are smaller, so that one strong player alone cannot be the winning team.
func (l *League) average(came map[model.PlayerID]bool) {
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

func (l *League) rank(settings *model.Settings) {
	for i := range l.Teams {
		team := &l.Teams[i]
		for _, s := range team.Members[:team.Counted] {
			team.Add(s.Record)
		}
	}
	compare := func(a, b TeamStanding) int {
		// Cross-multiplying compares the averages without rounding.
		byRecord := settings.Compare(times(a.Record, b.Divisor), times(b.Record, a.Divisor))
		return cmp.Or(cmp.Compare(b.MatchPoints, a.MatchPoints), byRecord)
	}
	slices.SortStableFunc(l.Teams, compare)
	for i := range l.Teams {
		l.Teams[i].Rank = i + 1
		if i > 0 && compare(l.Teams[i-1], l.Teams[i]) == 0 {
			l.Teams[i].Rank = l.Teams[i-1].Rank
		}
	}
}

func times(r model.Record, n int) model.Record {
	h := model.Halves(n)
	return model.Record{Wins: r.Wins * h, Losses: r.Losses * h, Spread: r.Spread * n, Points: r.Points * n}
}
