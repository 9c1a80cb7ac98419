package standing_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

// teamsOf puts each player in the team named by their first letter, and plans team matches.
func teamsOf(t *testing.T, players string) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, players)
	f.Plan = model.Plan{{Method: model.Method{Name: model.TeamMatches}, Rounds: 3}}
	for i := range f.Players {
		f.Players[i].Team = f.Players[i].Name[:1]
	}
	return f
}

func matchTable(f modeltest.Field) string {
	var lines []string
	for _, team := range standing.Teams(f.Division, len(f.Rounds)) {
		lines = append(lines, fmt.Sprintf("%s %s %s %+d", team.Name, team.MatchPoints, team.Wins, team.Spread))
	}
	return strings.Join(lines, ", ")
}

func TestTeamsRankOnMatchPointsThenWinsThenSpread(t *testing.T) {
	f := teamsOf(t, "A1 A2 B1 B2 C1 C2 D1 D2")
	f.Pair("A1 401 B1 400, B2 400 A2 400, C1 500 D1 400, C2 D2")
	want(t, matchTable(f), "A 1 1.5 +1, C 0 1 +100, B 0 0.5 -1, D 0 0 -100")
	want(t, standing.Ties(f.Division, 1)[1].Over, false)
	f.Score(1, "C2 400 D2 410")
	want(t, matchTable(f), "A 1 1.5 +1, C 0.5 1 +90, D 0.5 1 -90, B 0 0.5 -1")
}

func TestAnEmptyBoardIsAForfeitAndAGameStaysWithItsTeam(t *testing.T) {
	f := teamsOf(t, "A1 A2 B1")
	f.Must(f.AddRoundByHand())
	r := f.Round(1)
	r.Ties = []model.TeamTie{{Teams: [2]string{"A", "B"}, Boards: make([][2]model.PlayerID, 2)}}
	r.Add(f.SeatTies(r, f.Teams(), func(*model.Player) bool { return true })...)
	f.Score(1, "A1 400 B1 430")
	want(t, matchTable(f), "A 0.5 1 +70, B 0.5 1 -70")
	f.P("A1").Team = "B"
	want(t, matchTable(f), "A 0.5 1 +70, B 0.5 1 -70")
}
