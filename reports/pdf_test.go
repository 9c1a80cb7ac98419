package reports

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
)

// everySheet leaves out the bracket, which needs a knock-out and has tests of its own.
func everySheet() []model.SheetName {
	var names []model.SheetName
	for _, s := range Sheets() {
		if s.Name != BracketSheet {
			names = append(names, s.Name)
		}
	}
	return names
}

func listsEveryone(name model.SheetName) bool {
	return name != StatisticsSheet && name != TableNumbersSheet && name != PosterSheet
}

func surname(name string) string { return name[strings.LastIndex(name, " ")+1:] }

func TestEverySheetPrintsCleanlyAndListsOfPlayersMissNobody(t *testing.T) {
	for _, size := range []int{2, 9, 24, 101, 300} {
		event, d := fullEvent(t, fictionalNames(size))
		for i, name := range everySheet() {
			t.Run(fmt.Sprint(name, "/", size), func(t *testing.T) {
				t.Parallel()
				job := sheetJob(name)
				job.Paper = []model.Paper{model.A4, model.Letter, model.A3}[(i+size)%3]
				out := printAndRead(t, event, job)
				if len(out.warnings) > 0 && name != CertificatesSheet {
					t.Errorf("warnings: %q", out.warnings)
				}
				found := map[string]bool{}
				for _, page := range out.pages {
					if wantText(t, page.text(), "Harbour Lights Open"); !isBare(name) && name != PosterSheet {
						wantText(t, page.text(), "Division A", "House rules", "CSW24")
					}
					for _, w := range page.words {
						found[w.text] = true
					}
				}
				for _, p := range d.Players {
					if hasSlip := d.Round(4).GameOf(p.ID).Paired(); !found[surname(p.Name)] && (hasSlip || name != SlipsSheet) && listsEveryone(name) {
						t.Errorf("%s is missing", p.Name)
					}
				}
			})
		}
	}
}

func TestBlankSheetsHaveNoResults(t *testing.T) {
	event, _ := baseEvent(t)
	for name, want := range map[model.SheetName]string{WallChartSheet: "Round 6", ScoreCardsSheet: "Dan", SlipsSheet: "Signature"} {
		text := printAndRead(t, event, Job{Sheets: []model.SheetName{name}, Blank: true}).text()
		wantText(t, text, want)
		if strings.Contains(text, "450") || name == SlipsSheet && strings.Contains(text, "Ann") {
			t.Errorf("the blank %s is filled in: %s", name, text)
		}
	}
}

func TestNoSlipIsSplitAcrossPages(t *testing.T) {
	event, d := midEvent(t, fictionalNames(101), 2)
	for _, paper := range []model.Paper{model.A4, model.Letter} {
		out := printAndRead(t, event, Job{Sheets: []model.SheetName{SlipsSheet}, Paper: paper})
		games := d.Round(3).Games
		for n, page := range out.pages {
			// A slip runs from "Table" to "sign.", with its two players between in seat order.
			tops, feet := page.find("Table"), page.find("sign.")
			if len(tops) != 5 || len(feet) != 5 {
				t.Fatalf("%s page %d starts %d slips and ends %d", paper, n+1, len(tops), len(feet))
			}
			for _, words := range [][]word{tops, feet} {
				slices.SortFunc(words, func(a, b word) int { return int(a.top - b.top) })
			}
			for i := range tops {
				g, y := games[0], tops[i].bottom
				games = games[1:]
				wantText(t, page.text(), fmt.Sprint("Table ", g.Table))
				for _, seat := range g.Seats {
					name := page.find(surname(d.Player(seat.Player).Name))
					if len(name) != 1 || name[0].top < y || name[0].bottom > feet[i].top {
						t.Fatalf("%s: the slip for table %d has %v", paper, g.Table, name)
					}
					y = name[0].bottom
				}
			}
		}
		if len(games) != 1 || games[0].Outcome != model.Bye {
			t.Errorf("%s: %d games have no slip", paper, len(games))
		}
	}
}

func TestTypeGrowsForASmallDivision(t *testing.T) {
	event, d := midEvent(t, fictionalNames(12), 3)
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
	event, _ := midEvent(t, fictionalNames(101), 2)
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
	event, d := midEvent(t, fictionalNames(40), rounds)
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
	event, _ := midEvent(t, fictionalNames(2), model.MaxRounds-1)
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
	event, d := fullEvent(t, fictionalNames(9))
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
	event, d := midEvent(t, fictionalNames(5), 1)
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
