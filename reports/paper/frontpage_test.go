package paper

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/reports/internal/testevent"
)

func TestTheFrontPageTellsTheStory(t *testing.T) {
	event, d := testevent.Planned(t, 16, "swiss 4, final 1", 5)
	event.Name = "Harbour Lights Open"
	modeltest.Must(t, d.Round(2).Games[3].SetScores(777, 301))
	top := standing.Placings(d, 5)
	out := printAndRead(t, event, sheetJob(FinalSheets(event)[0]))
	wantText(t, out.text(), top[0].Player.Name+" wins", "Final: "+top[0].Player.Name+" beat "+top[1].Player.Name, surname(top[2].Player.Name),
		"The race", "777", "high game", "16 players played")
	modeltest.Equal(t, len(out.pages), 1)
}

func TestTheFrontPageHasOnlyPublicNames(t *testing.T) {
	event, d := testevent.Planned(t, 8, "swiss 3", 3)
	event.Settings.Schools = true
	winner := standing.Placings(d, 3)[0].Player
	event.Name = winner.Name + " Trophy"
	out := printAndRead(t, event, sheetJob(FrontPageSheet))
	wantText(t, out.text(), strings.Fields(winner.Name)[0], "wins")
	wantText(t, fmt.Sprint(out.warnings), "still secret")
	for _, p := range d.Players {
		if strings.Contains(out.text(), surname(p.Name)) {
			t.Errorf("%s is named", p.Name)
		}
	}
}

func TestAFrontPageHoldsTheWinnerOfEveryDivision(t *testing.T) {
	for _, divisions := range []int{2, 4, 5, 8, 9, 16, mostPodiums} {
		for _, rounds := range []int{1, 3} {
			event, names := model.New("Harbour Lights Open"), testevent.Names(12*divisions)
			for i := range divisions {
				d := testevent.AddDivision(t, event, names[12*i:][:12]...)
				for n := 1; n <= rounds; n++ {
					testevent.PairDownTheStandings(d)
					testevent.PlayRound(t, d, n)
				}
			}
			text := printAndRead(t, event, sheetJob(FrontPageSheet)).text()
			for _, d := range event.Divisions {
				wantText(t, text, surname(standing.Placings(d, rounds)[0].Player.Name))
			}
		}
	}
}
