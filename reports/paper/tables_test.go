package paper

import (
	"fmt"
	"math"
	"testing"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/modeltest"
	"wallchart/reports"
	"wallchart/reports/internal/testevent"
)

func TestTypeGrowsForASmallDivision(t *testing.T) {
	event, d := testevent.Midway(t, testevent.Names(12), 3)
	for _, name := range []model.SheetName{PairingsSheet, AlphabeticalSheet, StandingsSheet} {
		out := printAndRead(t, event, sheetJob(name))
		for _, p := range d.Players {
			largest := 0.0
			for _, w := range out.pages[0].find(surname(p.Name)) {
				largest = max(largest, w.size())
			}
			if largest < 20 {
				t.Errorf("%s: %s is in %.1f pt on page 1", name, p.Name, largest)
			}
		}
	}
}

func TestLongListRepeatsItsHeadings(t *testing.T) {
	event, _ := testevent.Midway(t, testevent.Names(101), 2)
	out := printAndRead(t, event, sheetJob(StandingsSheet))
	if len(out.pages) < 2 {
		t.Fatal("101 players are on one page")
	}
	for i, page := range out.pages {
		wantText(t, page.text(), "Standings after round 2", "Rank", "Spread", fmt.Sprintf("page %d of %d", i+1, len(out.pages)))
	}
}

// Each game must be printed once, in its round's column and level with its player.
func TestTiledWallChartKeepsEachGameBesideItsName(t *testing.T) {
	const rounds = 23
	event, d := testevent.Midway(t, testevent.Names(40), rounds)
	out := printAndRead(t, event, Job{Sheets: []model.SheetName{WallChartSheet}, ByRank: true})
	seen := map[[2]int]int{}
	for _, page := range out.pages {
		for i, heading := range page.words[:len(page.words)-1] {
			var round int
			if _, err := fmt.Sscan(page.words[i+1].text, &round); heading.text != "Round" || err != nil {
				continue
			}
			for _, p := range d.Players {
				for _, name := range page.find(surname(p.Name)) {
					g := d.Round(round).GameOf(p.ID)
					seat := g.SeatOf(p.ID)
					for _, score := range page.find(fmt.Sprintf("%d–%d", g.Seats[seat].Score, g.Seats[1-seat].Score)) {
						if math.Abs(score.top-name.top) < 3 && math.Abs(score.left-heading.right) < 20 {
							seen[[2]int{p.Number, round}]++
						}
					}
				}
			}
		}
	}
	if len(out.pages) < 4 {
		t.Errorf("the chart has only %d pages", len(out.pages))
	}
	for number := 1; number <= 40; number++ {
		for round := 1; round <= rounds; round++ {
			if n := seen[[2]int{number, round}]; n != 1 {
				t.Fatalf("round %d of player %d is in its place %d times", round, number, n)
			}
		}
	}
}

func TestLongScoreCardRunsOverPages(t *testing.T) {
	event, _ := testevent.Midway(t, testevent.Names(2), model.MaxRounds-1)
	rounds := 0
	for _, page := range printAndRead(t, event, sheetJob(ScoreCardsSheet)).pages {
		wantText(t, page.text(), "Score card after round 199", "Opponent")
		rounds += len(page.find("1st")) + len(page.find("2nd"))
	}
	if rounds != 2*model.MaxRounds {
		t.Errorf("the two cards have %d rounds", rounds)
	}
}

func TestPagePerClub(t *testing.T) {
	event, d := testevent.Full(t, testevent.Names(9))
	d.Players[8].Club, d.Players[8].Team, d.Players[2].Club = "", "", "NORTH school"
	out := printAndRead(t, event, Job{Sheets: []model.SheetName{RosterSheet}, PagePerClub: true})
	if len(out.pages) != 3 {
		t.Fatalf("%d pages", len(out.pages))
	}
	for i, p := range d.Players {
		for n, page := range out.pages {
			if own := n == []int{0, 1, 0, 1, 0, 1, 0, 1, 2}[i]; own != (len(page.find(surname(p.Name))) == 1) {
				t.Errorf("%s of %q on page %d: %v", p.Name, p.Club, n+1, !own)
			}
		}
	}
}

func TestWallChartKeepsAPhraseInOnePiece(t *testing.T) {
	event, d := testevent.Midway(t, testevent.Names(5), 1)
	for i := range d.Round(1).Games {
		if g := &d.Round(1).Games[i]; !g.Paired() {
			g.Outcome, g.Seats[0].Award, g.Seats[0].Score = model.Absent, model.Neutral, 0
		}
	}
	page := printAndRead(t, event, Job{Sheets: []model.SheetName{WallChartSheet}, Round: 1}).pages[0]
	no, game := page.find("no"), page.find("game")
	if len(no) != 1 || len(game) != 1 || game[0].left-no[0].right > game[0].size()/2 {
		t.Errorf("“no game” is set as %v and %v", no, game)
	}
}

func TestTeamSheetSaysWhatItRanksOn(t *testing.T) {
	event, _ := testevent.Schools(t)
	wantText(t, printAndRead(t, event, sheetJob(TeamsSheet)).text(), "ranked on average wins", "The schools differ in size")
	event.Settings.TeamAverage = false
	wantText(t, printAndRead(t, event, sheetJob(TeamsSheet)).text(), "favours the larger schools: they have from 3 to 7 players")
}

func TestSchoolsAreRankedOverAllDivisionsFirst(t *testing.T) {
	event, _ := testevent.Schools(t)
	older := testevent.AddDivision(t, event, "Kim", "Lee")
	older.Players[0].Club, older.Players[1].Club = "elm", "Oak"
	testevent.Record(t, older, 1, "Kim", 400, 300, "Lee")
	wantText(t, printAndRead(t, event, sheetJob(TeamsSheet)).pages[0].text(), "Schools overall", "All divisions")
}

func TestSchoolGoesWithAChildsName(t *testing.T) {
	event, d := testevent.Schools(t)
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: d.ID, Place: 1}, {Kind: model.HighWordPrize}}
	for _, name := range []model.SheetName{PairingsSheet, AlphabeticalSheet, StandingsSheet, PrizesSheet, BadgesSheet, CertificatesSheet} {
		for _, large := range []bool{false, true} {
			wantText(t, printAndRead(t, event, Job{Sheets: []model.SheetName{name}, LargeType: large}).text(), "Ann", "Oak")
		}
	}
}

func TestTeamNamesGoWithTheirGames(t *testing.T) {
	event, _ := testevent.Planned(t, 8, "team-matches 3", 2)
	for _, sheet := range []model.SheetName{PairingsSheet, AlphabeticalSheet, SlipsSheet, TeamsSheet} {
		job := sheetJob(sheet)
		job.Round = 2
		wantText(t, printAndRead(t, event, job).text(), "Team A", "Team D")
	}
}

func TestSeasonSheetExplainsProvisionalRatings(t *testing.T) {
	event, d := testevent.New(t, "Ann", "Ben")
	d.Players[0].Rating, d.Players[1].Rating = 1500, 0
	testevent.Record(t, d, 1, "Ann", 400, 400, "Ben")
	season, err := club.New([]*club.Event{club.NewEvent("night", event, true)}, nil).Season(model.Season{}, "")
	modeltest.Must(t, err)
	wantText(t, printAndRead(t, event, Job{Sheets: []model.SheetName{ClubSheet}, Club: new(reports.Season(season))}).text(), "provisional")
}
