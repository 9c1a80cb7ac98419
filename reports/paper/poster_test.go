package paper

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

// scan reads a PDF's QR codes at the resolution of a poor camera.
func scan(t *testing.T, out printout) (found []string) {
	t.Helper()
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("reading QR codes back needs zbarimg, from zbar-tools")
	}
	path := filepath.Join(t.TempDir(), "page.pgm")
	for n := range out.pages {
		page := fmt.Sprint(n + 1)
		modeltest.Must(t, os.WriteFile(path, poppler(t, out.pdf, "pdftoppm", "-gray", "-r", "150", "-f", page, "-l", page, "-"), 0o600))
		text, err := exec.Command("zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", path).Output()
		modeltest.Must(t, err)
		found = append(found, strings.Fields(string(text))...)
	}
	slices.Sort(found)
	return found
}

func TestQRCodesReadBackFromPaper(t *testing.T) {
	event, d := testevent.Midway(t, testevent.Names(5), 2)
	job := sheetJob(PosterSheet)
	wantLines(t, scan(t, printAndRead(t, event, job)), job.Links.Hall)
	job.Links.Web = "https://club.example/open/"
	wantLines(t, scan(t, printAndRead(t, event, job)), job.Links.Hall, job.Links.Web)

	job.Sheets, job.Links.Players = []model.SheetName{ScoreCardsSheet}, map[model.PlayerID]PlayerLink{}
	var addresses []string
	for _, p := range d.Players {
		code := fmt.Sprint("BCDFGHJKMNP", p.ID)
		job.Links.Players[p.ID] = PlayerLink{Address: job.Links.Hall + "/p/" + code, Site: job.Links.Hall, Code: code}
		addresses = append(addresses, job.Links.Players[p.ID].Address)
	}
	cards := printAndRead(t, event, job)
	wantLines(t, scan(t, cards), addresses...)
	wantText(t, cards.text(), "BCDFGHJKMNP3")
}
