package standing_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func leagueLines(l standing.League) string {
	var lines []string
	for _, team := range l.Teams {
		lines = append(lines, fmt.Sprintf("%d %s %s/%d", team.Rank, team.Name, team.Wins, team.Divisor))
	}
	return strings.Join(lines, ", ")
}

// schools has Big on 4 wins from 6 players, Small on 3 from 3, and Solo on 1 from 1.
func schools(t *testing.T) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, "B1 B2 B3 B4 B5 B6 S1 S2 S3 Solo X1 X2 X3 X4 X5 X6")
	f.Pair("B1 410 X1 400, B2 410 X2 400, B3 410 X3 400, B4 410 X4 400, S1 410 B5 400, S2 410 B6 400, S3 410 X5 400, Solo 600 X6 200")
	for i, club := range strings.Fields("Big Big Big Big Big BIG Small Small Small Solo") {
		f.Players[i].Club = club
	}
	f.Event().Settings.Schools = true
	return f
}

func TestTeamsRankOnAllOrTheirBest(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.P("Ann").Team, f.P("Dan").Team, f.P("Ben").Team, f.P("Cat").Team = "Reds", "REDS", "Blues", "Blues"
	f.Enter(model.Player{Name: "Eve"})
	teams := func() (text string) {
		for _, team := range standing.Teams(f.Division, 2) {
			text += fmt.Sprintf("%d %s %s %+d (%d of %d). ", team.Rank, team.Name, team.Wins, team.Spread, team.Counted, len(team.Members))
		}
		return text
	}
	want(t, teams(), "1 Blues 2 +190 (2 of 2). 2 Reds 2 -190 (2 of 2). ")
	f.TeamBest = 1
	want(t, teams(), "1 Reds 2 +60 (1 of 2). 2 Blues 1 +150 (1 of 2). ")
}

func TestUnequalTeamsUnderEachRule(t *testing.T) {
	for _, c := range []struct {
		average bool
		best    int
		rule    standing.TeamRule
		want    string
	}{
		{false, 0, standing.ByTotal, "1 Big 4/1, 2 Small 3/1, 3 Solo 1/1"},
		{true, 0, standing.ByAverage, "1 Small 3/3, 2 Big 4/6, 3 Solo 1/3"},
		{true, 2, standing.ByBest, "1 Big 2/1, 1 Small 2/1, 3 Solo 1/1"},
	} {
		f := schools(t)
		f.Event().Settings.TeamAverage, f.TeamBest = c.average, c.best
		if l := standing.LeagueOf(f.Division, 1); l.Rule != c.rule || leagueLines(l) != c.want {
			t.Errorf("rule %d gives %s, want %+v", l.Rule, leagueLines(l), c)
		}
	}
}

func TestAverageLeavesOutAChildWhoNeverCame(t *testing.T) {
	f := schools(t)
	f.Event().Settings.TeamAverage = true
	ids, err := f.AddPlayers(model.Player{Name: "Ill", Club: "Small", Withdrawn: true})
	f.Must(err)
	if small := standing.LeagueOf(f.Division, 1).Teams[0]; small.Divisor != 3 || small.Losses != 0 || small.Members[3].Player.ID != ids[0] {
		t.Errorf("%+v", small)
	}
}

func TestOnlySchoolsEventsMakeTeamsOfClubs(t *testing.T) {
	f := schools(t)
	f.P("Solo").Team = "Big"
	if got := leagueLines(standing.LeagueOf(f.Division, 1)); got != "1 Big 5/1, 2 Small 3/1" {
		t.Error(got)
	}
	f.Event().Settings.Schools = false
	if got := leagueLines(standing.LeagueOf(f.Division, 1)); got != "1 Big 1/1" {
		t.Error(got)
	}
}

func TestAveragesRoundHalvesAwayFromZero(t *testing.T) {
	team := standing.TeamStanding{Record: model.Record{Wins: 10, Spread: -20, Points: 3004}, Divisor: 8}
	if wins, rest := team.AverageWins(), team.AverageTieBreaks(); wins != 0.63 || rest.Spread != -3 || rest.Points != 376 {
		t.Errorf("the averages are %v and %+v", wins, rest)
	}
}

func TestACombinedLeagueCountsEachDivisionsBestFirst(t *testing.T) {
	a := modeltest.New(t, "R1 R2 B1 B2")
	b := modeltest.NewIn(t, a.Event(), "R3 R4 G1 G2")
	a.Pair("R1 410 B1 400, R2 400 B2 450")
	b.Pair("R3 420 G1 400, R4 430 G2 400")
	for _, f := range []modeltest.Field{a, b} {
		f.TeamBest = 1
		for i := range f.Players {
			f.Players[i].Team = f.Players[i].Name[:1]
		}
	}
	l := standing.CombinedLeague(a.Event(), a.Event().Divisions, 1)
	want(t, leagueLines(l), "1 R 2/1, 2 B 1/1, 3 G 0/1")
	var members []string
	for _, s := range l.Teams[0].Members {
		members = append(members, s.Player.Name)
	}
	want(t, fmt.Sprint(members, l.Teams[0].Counted, l.Teams[0].Spread), "[R1 R4 R2 R3] 2 40")
	want(t, [2]bool{l.Combined, standing.LeagueOf(a.Division, 1).Combined}, [2]bool{true, false})
}
