package paper

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"

	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
	"wallchart/reports/logo"
)

func TestLogoIsPrinted(t *testing.T) {
	var photo bytes.Buffer
	modeltest.Must(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 64, 64)), nil))
	event, _ := testevent.Small(t)
	var err error
	event.Stationery.Logo, err = logo.Prepare(photo.Bytes())
	modeltest.Must(t, err)
	out := printAndRead(t, event, sheetJob(ScoreCardsSheet))
	if corner := image.Rect(540, 35, 560, 55); ink(t, out.pdf, corner) != 20*20 {
		t.Error("the logo is not in the top right corner")
	}
}

func TestDamagedLogoDoesNotStopPrinting(t *testing.T) {
	event, _ := testevent.Small(t)
	event.Stationery.Logo = picture(t, 40, 40)[:60]
	if warnings := printAndRead(t, event, sheetJob(StandingsSheet)).warnings; len(warnings) != 1 {
		t.Errorf("warnings: %q", warnings)
	}
}
