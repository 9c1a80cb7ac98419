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
	index, unequal := map[string]int{}, false
	for _, d := range divisions {
		part := divisionLeague(d.MainEvent(model.ForTeams), roundOf(d))
		smallest, largest := part.Sizes()
		l.Rule, unequal = max(l.Rule, part.Rule), unequal || smallest != largest
		for _, team := range part.Teams {
			if i, known := index[model.NameKey(team.Name)]; known {
				l.Teams[i].merge(team)
				l.Combined = true
			} else {
				index[model.NameKey(team.Name)], l.Teams = len(l.Teams), append(l.Teams, team)
			}
		}
	}
	if smallest, largest := l.Sizes(); l.Rule == ByTotal && t.Settings.TeamAverage && (unequal || smallest != largest) {
		l.Rule = ByAverage
	}
	for i := range l.Teams {
		l.Teams[i].total(l.Rule)
	}
	l.rank(&t.Settings)
	return l
}

// divisionLeague returns a division's teams, not yet totalled or ranked. Each has the Divisor that an average
// would need: its players who came, but at least three unless most teams are smaller, so that one strong player
// alone cannot be the winning team.
func divisionLeague(d *model.Division, round int) (l League) {
	const least = 3
	matches, index := matchPoints(d, round), map[string]int{}
	for _, s := range Of(d, round) {
		name := d.Event().TeamOf(s.Player)
		if name == "" {
			continue
		}
		key := model.NameKey(name)
		if _, known := index[key]; !known {
			index[key] = len(l.Teams)
			l.Teams = append(l.Teams, TeamStanding{Name: name, MatchPoints: matches[key].points, Record: matches[key].boards})
		}
		team := &l.Teams[index[key]]
		team.Members = append(team.Members, s)
		if matches != nil || d.TeamBest == 0 || team.Counted < d.TeamBest {
			team.Counted++
		}
		if s.Status != model.NoShow {
			team.Divisor++
		}
		if matches != nil {
			l.Rule = ByMatches
		} else if d.TeamBest > 0 {
			l.Rule = ByBest
		}
	}
	sizes := make([]int, len(l.Teams))
	for i := range l.Teams {
		sizes[i] = l.Teams[i].Divisor
	}
	slices.Sort(sizes)
	for i := range l.Teams {
		if team := &l.Teams[i]; team.Divisor > 0 {
			team.Divisor = max(team.Divisor, min(least, sizes[len(sizes)/2]))
		}
	}
	return l
}

// merge adds the team's line in another division, so that it is measured across them as it is within each.
func (s *TeamStanding) merge(other TeamStanding) {
	s.Members = slices.Concat(s.Members[:s.Counted], other.Members[:other.Counted], s.Members[s.Counted:], other.Members[other.Counted:])
	s.Counted, s.Divisor, s.MatchPoints = s.Counted+other.Counted, s.Divisor+other.Divisor, s.MatchPoints+other.MatchPoints
	s.Add(other.Record)
}

// total adds up the members who count. An average leaves out those who never came.
func (s *TeamStanding) total(rule TeamRule) {
	s.Divisor = max(1, s.Divisor)
	if rule == ByAverage {
		here := slices.DeleteFunc(slices.Clone(s.Members), func(m Standing) bool { return m.Status == model.NoShow })
		away := slices.DeleteFunc(s.Members, func(m Standing) bool { return m.Status != model.NoShow })
		s.Members, s.Counted = slices.Concat(here, away), len(here)
	} else {
		s.Divisor = 1
	}
	for _, m := range s.Members[:s.Counted] {
		s.Add(m.Record)
	}
}

// Status returns the best of its members'.
func (s *TeamStanding) Status() model.Status {
	return slices.MinFunc(s.Members, func(a, b Standing) int { return int(a.Status - b.Status) }).Status
}

// Sizes returns how many players the smallest and the largest team have.
func (l League) Sizes() (smallest, largest int) {
	for _, team := range l.Teams {
		n := len(team.Members)
		smallest, largest = min(cmp.Or(smallest, n), n), max(largest, n)
	}
	return smallest, largest
}

func (l *League) rank(settings *model.Settings) {
	compare := func(a, b TeamStanding) int {
		// Cross-multiplying compares the averages without rounding.
		byRecord := settings.Compare(times(a.Record, b.Divisor), times(b.Record, a.Divisor))
		return cmp.Or(int(a.Status()-b.Status()), cmp.Compare(b.MatchPoints, a.MatchPoints), byRecord)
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
