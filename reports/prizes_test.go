package reports

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/reports/internal/testevent"
)

func TestPrizesOfOneDivisionIncludeThoseOpenToAll(t *testing.T) {
	event, d := testevent.Small(t)
	other := testevent.AddDivision(t, event, "Eve", "Fay")
	event.Prizes = []model.Prize{
		{Kind: model.HighGamePrize, Title: "Top score"},
		{Kind: model.PlacePrize, Division: other.ID, Place: 1},
		{Kind: model.PlacePrize, Division: d.ID, Place: 1, Amount: 2550},
	}
	wantLines(t, lines(Prizes(event, []*model.Division{d}), "Prize", "Winner", "Amount"),
		"Division A", "1st place|Ann|$25.50", "Whole tournament", "Top score|Cat|")
	if all := Prizes(event, event.Divisions); len(all.Rows) != 4 || !strings.HasPrefix(all.Subtitle, "Not final") {
		t.Errorf("%q: %q", all.Subtitle, lines(all))
	}
}

func TestPrizesNameAChildsSchool(t *testing.T) {
	event, d := testevent.Schools(t)
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: d.ID, Place: 1}, {Kind: model.HighWordPrize}}
	wantLines(t, lines(Prizes(event, event.Divisions)), "1st place|Ann|Oak|2–0, +199")
}
