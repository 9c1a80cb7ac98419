package public

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/reports"
	"wallchart/reports/internal/testevent"
)

func frontPageOf(event *model.Tournament, places int) *FrontPage {
	view := ForPress(event)
	return view.FrontPage(view.Divisions, places)
}

func TestTheFrontPageIsOfOneMomentAndNamesEveryoneWhoShares(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve")
	f.P("Eve").Withdrawn = true
	f.Pair("Ann Ben, Cat Dan", "Ann Cat, Ben Dan")
	f.Score(1, "Ann 400 Ben 300, Cat 400 Dan 300")
	f.Score(2, "Ben 777 Dan 300")
	f.P("Ann").Name = "Agram, Ann"
	page := frontPageOf(f.Event(), 1)
	modeltest.Equal(t, page.Headline, "Ann Agram and Cat share the lead")
	modeltest.Equal(t, page.Story, "After round 1, Ann Agram and Cat stood on 1–0 (+100). In all, 4 players had played 2 games.")
	modeltest.Equal(t, page.Podiums[0].Leaders[0].Name, "Ann Agram and Cat")
	high := page.Records[0]
	modeltest.Equal(t, fmt.Sprint(high.Figure, " ", high.Who, " ", high.Shared), "400 Ann Agram 400–300 Ben true")
	modeltest.Equal(t, f.Players[0].Name, "Agram, Ann")
}

func TestTheFrontPageSaysWhatItsFiguresAreOf(t *testing.T) {
	event, d := testevent.Planned(t, 12, "progressive 9 group=4", 9)
	winner := standing.Placings(d, 9)[0]
	want := fmt.Sprintf("%s finished on %s (%s), at the top of group 1.", winner.Player.Name, reports.WonLost(winner.Record), reports.TieBreak(d, winner.Record))
	modeltest.Equal(t, strings.HasPrefix(frontPageOf(event, 3).Story, want), true)

	event, _ = testevent.Planned(t, 8, "swiss 3, final 1", 4)
	modeltest.Equal(t, frontPageOf(event, 3).RecordsTitle, "The records before the play-off")
}
