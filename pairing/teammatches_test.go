package pairing_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/pairing/planning"
)

// teamDivision returns teams T1, T2… of the given sizes, filled in seed order.
func teamDivision(tb testing.TB, plan string, sizes ...int) *model.Division {
	tb.Helper()
	var teams []string
	for i, size := range sizes {
		for range size {
			teams = append(teams, fmt.Sprint("T", i+1))
		}
	}
	d := newDivision(tb, len(teams), "")
	for i := range d.Players {
		d.Players[i].Team = teams[i]
	}
	if plan != "" {
		setPlan(tb, d, plan)
	}
	return d
}

func wantLeague(tb testing.TB, d *model.Division, round int, want string) {
	tb.Helper()
	var lines []string
	for _, team := range standing.Teams(d, round) {
		lines = append(lines, fmt.Sprintf("%s %s %s %+d", team.Name, team.MatchPoints, team.Wins, team.Spread))
	}
	if got := strings.Join(lines, ", "); got != want {
		tb.Errorf("the league is %s, want %s", got, want)
	}
}

func TestATieIsPlayedBoardAgainstBoard(t *testing.T) {
	d := teamDivision(t, "team-matches 1 boards=3", 4, 3)
	playRound(t, d, "Ann-Eve Ben-Fay Cat-Gus", "Fay", "Gus")
	games := d.Round(1).Games
	for i, g := range games[:3] {
		if g.Table != i+1 || i > 0 && d.Player(g.Seats[0].Player).Team == d.Player(games[i-1].Seats[0].Player).Team {
			t.Errorf("board %d is %+v", i+1, g)
		}
	}
	if !d.Round(1).GameOf(id(d, "Dan")).IsRest() {
		t.Error("the reserve's round is not neutral")
	}
	wantLeague(t, d, 1, "T2 1 2 +10, T1 0 1 -10")
}

func TestMatchPointsComeBeforeWinsAndAnEmptyBoardIsAForfeit(t *testing.T) {
	d := teamDivision(t, "team-matches 3", 3, 3, 2)
	wantText(t, planning.Warnings(d, d.Plan), "1 team cannot fill 3 boards")
	_, err := d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
	modeltest.Must(t, err)
	if p := pairNext(t, d); len(p.Rounds) != 3 {
		t.Fatalf("the schedule has %d rounds", len(p.Rounds))
	}
	wantDraw(t, d, *d.Round(1), "Ann Ben Cat Dan-Gus Eve-Hal Fay")
	wantLeague(t, d, 3, "T1 1 3 +150, T2 0 1 +100, T3 0 0 -100")
	decide(t, d, 1, "Gus", "Hal")
	decide(t, d, 2, "Gus", "Hal")
	decide(t, d, 3)
	wantLeague(t, d, 3, "T3 3 6 -60, T1 2 7 +260, T2 1 4 +200")
	wantFinished(t, d, 3)
}

func TestTeamsArePairedFromTheLeagueTable(t *testing.T) {
	const want = "T1-T4 T2-T3"
	for _, draw := range []string{"koth", "australian", "swiss"} {
		d := teamDivision(t, "team-matches 2 draw="+draw, 3, 3, 3, 3)
		enter(t, d, 1, "Ann 400 Dan 390", "Ben 400 Eve 390", "Cat 400 Fay 390", "Jon 600 Gus 300", "P11 600 Hal 300", "Ivy 400 P12 390")
		if got := tiesOf(pairNext(t, d).Rounds[0]); got != want {
			t.Errorf("%s gives %s, want %s", draw, got, want)
		}
	}
	d := teamDivision(t, "team-matches 2 draw=swiss", 2, 2, 2, 2, 2)
	if got, want := tiesOf(pairNext(t, d).Rounds[0]), "T1-T3 T2-T4 -T5"; got != want {
		t.Errorf("the first Swiss round is %s, want %s", got, want)
	}
}

func tiesOf(r model.Round) string {
	var ties []string
	for _, tie := range r.Ties {
		ties = append(ties, min(tie.Teams[0], tie.Teams[1])+"-"+max(tie.Teams[0], tie.Teams[1]))
	}
	return strings.Join(ties, " ")
}

func TestACaptainsOrderHoldsFromItsRoundOn(t *testing.T) {
	d := teamDivision(t, "team-matches 3 boards=2", 3, 2)
	playRound(t, d, "Ann-Dan Ben-Eve")
	modeltest.Must(t, d.SetLineUp("t1", []model.PlayerID{id(d, "Cat")}, 2))
	modeltest.Must(t, d.SetLineUpIn(3, "T2", []model.PlayerID{id(d, "Eve")}))
	for n, want := range []string{"Ann-Dan Ben-Eve", "Ann-Eve Cat-Dan", "Ann-Dan Cat-Eve"} {
		wantDraw(t, d, *d.Round(n + 1), want)
		if games := d.Round(n + 1).Games; games[0].Table != 1 || games[1].Table != 2 {
			t.Errorf("round %d is at tables %d and %d", n+1, games[0].Table, games[1].Table)
		}
	}
	wantText(t, d.SetLineUpIn(1, "T1", nil), "every board of that tie has been played")
	wantText(t, d.SetLineUp("T1", []model.PlayerID{id(d, "Dan")}, 1), "Dan does not play for T1")
	wantText(t, d.SetLineUp("T1", []model.PlayerID{1, 1}, 1), "Ann is in the line-up twice")
	wantText(t, d.SetLineUp("T9", nil, 1), "no team named “T9”")
}

func TestAReserveTakesTheBoardOfOneWhoLeaves(t *testing.T) {
	d := teamDivision(t, "team-matches 3 boards=2", 3, 2)
	pairNext(t, d)
	enter(t, d, 1, "Ben 400 Eve 390")
	modeltest.Must(t, d.Withdraw(id(d, "Ann")))
	modeltest.Must(t, d.SetRoundsOff(id(d, "Eve"), []int{3}))
	wantDraw(t, d, *d.Round(2), "Ben-Eve Cat-Dan")
	wantLeague(t, d, 1, "T2 0.5 1 +90, T1 0.5 1 -90")
	if g := d.Round(3).GameOf(id(d, "Eve")); g.Outcome != model.Forfeit {
		t.Errorf("with no reserve the board is %+v", g)
	}
	modeltest.Must(t, d.Return(id(d, "Ann")))
	wantDraw(t, d, *d.Round(3), "Ann-Dan Ben-Eve")
	_, err := d.AddPlayers(model.Player{Name: "Zoe", Team: "T2"})
	modeltest.Must(t, err)
	wantDraw(t, d, *d.Round(3), "Ann-Dan Ben-Zoe")
	wantLeague(t, d, 1, "T2 0.5 1 +90, T1 0.5 1 -90")
}

func TestResultsStayWithATeamThatIsRenamedOrLosesAPlayer(t *testing.T) {
	d := teamDivision(t, "team-matches 2", 2, 2)
	playRound(t, d, "Ann-Cat Ben-Dan")
	move := func(name, team string) {
		p := *d.PlayerNamed(name)
		p.Team = team
		modeltest.Must(t, d.EditPlayer(p))
	}
	move("Ann", "Owls")
	move("Ben", "Owls")
	wantLeague(t, d, 1, "Owls 1 2 +20, T2 0 0 -20")
	wantDraw(t, d, *d.Round(2), "Ann-Cat Ben-Dan")
	move("Dan", "Owls")
	wantLeague(t, d, 1, "Owls 1 2 +20, T2 0 0 -20")
}

func TestATieIsSeatedAroundAFixedTable(t *testing.T) {
	d := teamDivision(t, "team-matches 1 draw=koth", 2, 2, 2, 2, 2, 2)
	d.PlayerNamed("Ann").FixedTable = 4
	pairNext(t, d)
	for name, table := range map[string]int{"Ann": 4, "Ben": 3, "Eve": 1, "Fay": 2, "Ivy": 5, "Jon": 6} {
		if got := d.Round(1).GameOf(id(d, name)).Table; got != table {
			t.Errorf("%s is at table %d, want %d", name, got, table)
		}
	}
}

func TestTiesEnteredByHandEarnMatchPoints(t *testing.T) {
	d := teamDivision(t, "team-matches 3", 2, 2, 2)
	enter(t, d, 1, "Ann 400 Cat 390", "Dan 400 Ben 380", "Eve bye", "Fay bye")
	wantLeague(t, d, 1, "T3 1 2 +100, T2 0.5 1 +10, T1 0.5 1 -10")
	if p := pairNext(t, d); len(p.Rounds) != 2 || strings.Contains(tiesOf(p.Rounds[0])+tiesOf(p.Rounds[1]), "T1-T2") {
		t.Errorf("the schedule goes on with %s", tiesOf(p.Rounds[0]))
	}
}
