package paper

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

func certificatesOf(t *testing.T, event *model.Tournament, who Recipients) printout {
	t.Helper()
	return printAndRead(t, event, Job{Sheets: []model.SheetName{CertificatesSheet}, Certificates: who})
}

func TestCertificatesGoToWinnersAndThenToAllWhoCame(t *testing.T) {
	event, d := testevent.Schools(t)
	_, err := d.AddPlayers(model.Player{Name: "Absent Abe", Withdrawn: true})
	modeltest.Must(t, err)
	event.Stationery.Signatory, event.Stationery.SignatoryRole = "Ada Quillby", "Head teacher"
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: d.ID, Place: 1}, {Kind: model.TeamPrize, Place: 1}, {Kind: model.HighWordPrize}}
	out := certificatesOf(t, event, Everyone)
	if len(out.pages) != 2+9 || strings.Contains(out.text(), "Abe") {
		t.Fatalf("printed %q", out.text())
	}
	wantText(t, out.pages[1].text(), "Achievement", "Ann", "Oak", "1st place", "Harbour Lights Open", "8–9 March 2031", "Ada Quillby", "Head teacher")
	wantText(t, out.pages[0].text(), "Oak", "1st school")
	for i, name := range strings.Fields("Dan Eve Fay Gus Hal Ivy Jon Ben Cat") {
		wantText(t, out.pages[2+i].text(), name, "for taking part")
	}
	if winners, all := certificatesOf(t, event, Winners), certificatesOf(t, event, Participants); len(winners.pages) != 2 || len(all.pages) != 10 {
		t.Errorf("%d for winners and %d for taking part", len(winners.pages), len(all.pages))
	}
	event.Prizes = nil
	wantText(t, certificatesOf(t, event, Winners).text(), "3rd place", "1st school", "High game")
}

func TestNobodyGetsAWinnersCertificateEarly(t *testing.T) {
	event, _ := testevent.Small(t)
	if out := certificatesOf(t, event, Everyone); len(out.pages) != 4 || len(out.warnings) != 1 || strings.Contains(out.text(), "Achievement") {
		t.Errorf("%q, with warnings %q", out.text(), out.warnings)
	}
	if _, err := NewPreview(event, Job{Sheets: []model.SheetName{CertificatesSheet}, Certificates: Winners}); err == nil {
		t.Error("there are winners with four rounds to play")
	}
}

func TestLongTextStaysInItsPlaceOnFormsOfEveryPaper(t *testing.T) {
	event, d := testevent.Schools(t)
	long := strings.Repeat("Wolfeschlegel Steinhausen ", 3) + "Bergerdorff"
	event.Name, event.Venue, event.Stationery.Signatory, event.Stationery.SignatoryRole = long, long, long, long
	d.Players[0].Name, d.Players[0].Club, d.Players[1].Name = long, long, strings.Repeat("W", 60)
	d.Players[2].FixedTable = 1234
	event.Prizes = []model.Prize{{Kind: model.HighGamePrize, Title: long}}
	for _, paper := range []model.Paper{model.A4, model.Letter, model.A3} {
		wantText(t, printAndRead(t, event, Job{Sheets: []model.SheetName{CertificatesSheet, BadgesSheet, TableNumbersSheet}, Paper: paper}).text(), "Bergerdorff", "1234")
	}
}

func TestTableNumbersCoverEachDivisionOnBothSides(t *testing.T) {
	event, _ := testevent.Small(t)
	testevent.AddDivision(t, event, "Eve", "Fay", "Gus")
	out := printAndRead(t, event, sheetJob(TableNumbersSheet))
	for table := range 4 {
		if found := out.pages[table/2].find(fmt.Sprint(table + 1)); len(found) != 2 || found[0].size() < 100 {
			t.Errorf("table %d: %v", table+1, found)
		}
	}
}

func TestACertificateNamesItsWinnerOnceAndNobodyElse(t *testing.T) {
	f := modeltest.New(t, "Ann Ben")
	f.P("Ann").Team = "Hilltop"
	f.Pair("Ann 500 Ben 300")
	f.Players[0].Name, f.Event().Prizes = "Ann (Hilltop)", []model.Prize{{Kind: model.HighGamePrize, Place: 1}}
	got := winnersCertificates(f.Event(), f.Event().Divisions, map[model.PlayerID]bool{})[0]
	modeltest.Equal(t, []string{got.name, got.playsFor, got.detail}, []string{"Ann", "Hilltop", "500 points in round 1"})
}
