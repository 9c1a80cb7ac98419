package reports

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/words"
)

// lines gives the titled columns of a table, or all of them, a line a row.
func lines(table Table, titles ...string) []string {
	var out []string
	for _, row := range table.Rows {
		var cells []string
		for i, cell := range row.Cells {
			if len(titles) == 0 || slices.Contains(titles, table.Columns[i].Title) {
				cells = append(cells, words.Join(" / ", cell.Text, cell.Detail))
			}
		}
		out = append(out, row.Heading+strings.Join(cells, "|"))
	}
	return out
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestStandings(t *testing.T) {
	_, d := baseEvent(t)
	must(t, d.Withdraw(d.PlayerNamed("Dan").ID))
	wantLines(t, lines(Standings(d, 2)),
		"1|+1|1|Ann|2–0|+60|W 450–400|Cat",
		"2|–1|3|Cat|1–1|+150|L 400–450|Ann",
		"3||2|Ben|1–1|+40|W 400–350|Dan",
		"4||4|Dan (withdrawn)|0–2|–250|L 350–400|Ben")
	wantLines(t, lines(Standings(d, 0), "Rank", "Name", "Rating")[:1], "Ann|2100")
	d.Event().Settings.RankByPoints = true
	wantLines(t, lines(Standings(d, 99), "Name", "Points")[:2], "Ann|850", "Cat|900")
}

func TestStandingsMarkClinchAndPrizeHopes(t *testing.T) {
	_, d := baseEvent(t)
	record(t, d, 3, "Ann", 400, 300, "Dan")
	record(t, d, 3, "Ben", 400, 300, "Cat")
	record(t, d, 4, "Ann", 400, 300, "Ben")
	record(t, d, 4, "Cat", 400, 300, "Dan")
	d.Plan[0].Rounds, d.PrizePlaces = 5, 2
	table := Standings(d, 4)
	wantLines(t, lines(table, "Name"), "Ann *", "Cat •", "Ben •", "Dan")
	wantLines(t, table.Notes, "* has clinched first place. • can still reach a prize place.")
	d.Plan[0].Rounds = 4
	if table := Standings(d, 4); table.Title != "Final standings" || len(table.Notes) > 0 {
		t.Errorf("at the end: %q with %q", table.Title, table.Notes)
	}
}

func TestStandingsByGroup(t *testing.T) {
	_, d := newEvent(t, "Ann", "Ben", "Cat", "Dan")
	d.Plan = model.Plan{{Method: model.Method{Name: "progressive", Options: "group=2 move=1"}, Rounds: 4}}
	pairRoundRobin(d, 1, 2)
	record(t, d, 1, "Ann", 400, 390, "Ben")
	record(t, d, 1, "Cat", 300, 500, "Dan")
	wantLines(t, lines(Standings(d, 1), "Rank", "No.", "Goes", "Overall"),
		"Group 1", "1|1||2nd", "2|2|down|3rd", "Group 2", "3|4|up|1st", "4|3||4th")
}

func TestStandingsGiveTheStateOfAFinal(t *testing.T) {
	_, d := baseEvent(t)
	d.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: 2}, {Method: model.Method{Name: "final"}, Rounds: 3}}
	block := model.Block{First: 3, Length: 3, Finalists: [2]model.PlayerID{d.PlayerNamed("Ann").ID, d.PlayerNamed("Cat").ID}}
	for i, want := range []string{"Final: Cat leads Ann 1–0.", "Final: Cat beat Ann 2–0."} {
		round := model.Round{Method: d.Plan[1].Method, Block: block}
		round.Add(d.Event().Settings.NewAbsence(d.PlayerNamed("Ben").ID), d.Event().Settings.NewAbsence(d.PlayerNamed("Dan").ID))
		addRound(d, round, block.Finalists[:]...)
		record(t, d, 3+i, "Ann", 399, 400, "Cat")
		wantLines(t, Standings(d, 3+i).Notes[:1], want)
	}
	if title := Standings(d, 4).Title; title != "Final standings" {
		t.Errorf("title %q", title)
	}
}

func TestWallChartByRankPointsToEachOpponentsRow(t *testing.T) {
	_, d := baseEvent(t)
	table := WallChart(d, 2, true)
	wantLines(t, lines(table, "No.", "Round 1", "Round 2"),
		"1|#2 400–390 / 1–0, +10|#3 450–400 / 2–0, +60",
		"3|#4 500–300 / 1–0, +200|#1 400–450 / 1–1, +150",
		"2|#1 390–400 / 0–1, –10|#4 400–350 / 1–1, +40",
		"4|#3 300–500 / 0–1, –200|#2 350–400 / 0–2, –250")
	for _, row := range table.Rows {
		for n, cell := range row.Cells[2:] {
			at := slices.IndexFunc(table.Rows, func(r Row) bool { return strings.HasPrefix(cell.Text, "#"+r.Cells[0].Text+" ") })
			if table.Rows[at].Player != d.Round(n+1).GameOf(row.Player).Opponent(row.Player) {
				t.Errorf("%s in round %d points to %s", row.Cells[1].Text, n+1, table.Rows[at].Cells[1].Text)
			}
		}
	}
}

func TestCardShowsCapsForfeitsAndAdjustments(t *testing.T) {
	event, d := baseEvent(t)
	cat := d.PlayerNamed("Cat").ID
	event.Settings.SpreadCaps = []int{150}
	must(t, d.Adjust(cat, -20, "late"))
	addRound(d, model.Round{}, cat, d.PlayerNamed("Dan").ID)
	d.Round(3).Games[0].SetForfeit([2]bool{true, true}, 100)
	addRound(d, model.Round{}, cat)
	table := Card(d, cat)
	wantLines(t, lines(table, "Opponent", "Result", "For", "Against", "Margin", "Won–lost", "Spread"),
		"Dan #4|W|500|300|+150|1–0|+150", "Ann #1|L|400|450|–50|1–1|+80", "Dan #4 (forfeit)|L|||–100|1–2|–20", "bye|W|||+50|2–2|+30")
	wantLines(t, table.Notes, "The margin is capped in round 1.", "Spread adjusted by –20 in round 2: late")
}

func TestPairingsSayWhoStarts(t *testing.T) {
	event, d := newEvent(t, "Zed", "Émile", "ada", "Eve", "Fay")
	event.Settings.DrawTiles = true
	pairDownTheStandings(d)
	d.Round(1).Games[1].Starts = model.SecondSeat
	wantLines(t, lines(pairingsByName(d, 1)),
		"3|ada|2|2nd|Eve #4", "2|Émile|1|draw tiles|Zed #1", "4|Eve|2|1st|ada #3", "5|Fay|–||bye", "1|Zed|1|draw tiles|Émile #2")
	wantLines(t, lines(pairings(d, 1)), "1|1|Zed|2|Émile|draw tiles", "2|4|Eve|3|ada|#4", "–|5|Fay||bye|")
	slips := slipsOf(d, 1)
	if sides := slips[1].sides; sides[0].name != "ada" || sides[0].starts || !sides[1].starts || slips[0].instruction == "" {
		t.Errorf("slips: %+v", slips)
	}
}

func TestSlipsCarryRecordsSoFar(t *testing.T) {
	_, d := baseEvent(t)
	pairDownTheStandings(d)
	d.Round(2).GameOf(d.PlayerNamed("Ben").ID).Reopen()
	var got []string
	for _, s := range slipsOf(d, 3) {
		for _, side := range s.sides {
			got = append(got, side.name+" "+side.wonLost+", "+side.tieBreak+when(side.incomplete, "*"))
		}
	}
	slices.Sort(got)
	wantLines(t, got, "Ann 2–0, +60", "Ben 0–1, –10*", "Cat 1–1, +150", "Dan 0–1, –200*")
}

func TestCrossTableOfRoundsEnteredByHand(t *testing.T) {
	_, d := baseEvent(t)
	record(t, d, 3, "Ann", 400, 400, "Dan")
	record(t, d, 3, "Ben", 400, -10, "Cat")
	record(t, d, 4, "Ann", 400, 300, "Ben")
	rr, err := findRoundRobin(d, 4)
	must(t, err)
	wantLines(t, lines(crossTable(d, rr, rr.last))[:2],
		"1|Ann|2.5–0.5 / +60|×|400–390 / +10|450–400 / +50|400–400 / 0",
		"2|Ben|2–1 / +450|390–400 / –10|×|400:–10 / +410|400–350 / +50")
	wantLines(t, lines(crossTable(d, rr, 1))[:1], "1|Ann|1–0 / +10|×|400–390 / +10|R2|R3")
	wantLines(t, lines(schedule(d, rr))[2:3], "3|Cat|#4 / table 2|#1 / table 1|#2 / table 2")
}

func TestTeamsBracketThoseWhoDoNotCount(t *testing.T) {
	_, d := baseEvent(t)
	for i, team := range []string{"Red", "Blue", "Blue", "Red"} {
		d.Players[i].Team = team
	}
	d.TeamBest = 1
	wantLines(t, lines(Teams(d, 2)),
		"1||Red|2–0|+60", "2||Blue|1–1|+150",
		"1st · Red", "|1|Ann|2–0|+60", "|4|Dan|(0–2)|(–250)", "2nd · Blue", "|3|Cat|1–1|+150", "|2|Ben|(1–1)|(+40)")
}

func TestRatings(t *testing.T) {
	_, d := newEvent(t, "Ann", "Ben")
	d.Players[0].Rating, d.Players[1].Rating = 1500, 1500
	record(t, d, 1, "Ann", 300, 400, "Ben")
	wantLines(t, lines(Ratings(d, 1), "Name", "Expected", "Old", "New", "Change"), "Ben|0.5|1500|1510|+10", "Ann|0.5|1500|1490|–10")
}

func TestPrizesOfOneDivisionIncludeThoseOpenToAll(t *testing.T) {
	event, d := baseEvent(t)
	other := addDivision(t, event, "Eve", "Fay")
	event.Prizes = []model.Prize{
		{Kind: model.HighGamePrize, Title: "Top score"},
		{Kind: model.PlacePrize, Division: other.ID, Place: 1},
		{Kind: model.PlacePrize, Division: d.ID, Place: 1, Amount: 2550},
	}
	wantLines(t, lines(Prizes(event, d.ID), "Prize", "Winner", "Amount"),
		"Division A", "1st place|Ann|$25.50", "Whole tournament", "Top score|Cat|")
	if all := Prizes(event, 0); len(all.Rows) != 4 || !strings.HasPrefix(all.Subtitle, "Not final") {
		t.Errorf("%q: %q", all.Subtitle, lines(all))
	}
}

func TestEarlierRoundsShowPlayersAsTheyWere(t *testing.T) {
	_, d := baseEvent(t)
	d.Players[3].Team = "Red"
	must(t, d.Withdraw(d.PlayerNamed("Dan").ID))
	record(t, d, 3, "Ann", 400, 300, "Ben")
	record(t, d, 4, "Ann", 400, 300, "Cat")
	for round, want := range []bool{false, false, true, true, true} {
		for _, table := range []Table{Standings(d, round), WallChart(d, round, false), Teams(d, round), Ratings(d, round)} {
			if got := strings.Contains(strings.Join(lines(table), "\n"), "Dan (withdrawn)"); got != want {
				t.Errorf("%s calls Dan withdrawn: %v", table.Title, got)
			}
		}
	}
}
