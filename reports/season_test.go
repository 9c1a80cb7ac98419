package reports

import (
	"testing"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

func TestSeasonBracketsOnlyTheRatingsThatRestOnOneEvent(t *testing.T) {
	night := func(day model.Date, benRated int) *club.Event {
		event, d := testevent.New(t, "Ann", "Ben")
		event.Start, d.Players[0].Rating, d.Players[1].Rating = day, 1500, benRated
		testevent.Record(t, d, 1, "Ann", 400+benRated/100, 400+benRated/100, "Ben")
		return club.NewEvent(string(day), event, true)
	}
	seasonOf := func(events ...*club.Event) *club.Season {
		season, err := club.New(events, nil).Season(model.Season{}, "")
		modeltest.Must(t, err)
		return season
	}
	first, second := night("2027-01-01", 0), night("2027-02-01", 1500)
	wantLines(t, lines(Season(seasonOf(first)), "Name", "Rating", "Peak"), "Ann|1500|1500", "Ben|(1500)|(1500)")
	wantLines(t, lines(Season(seasonOf(first, second)), "Name", "Rating", "Peak"), "Ann|1500|1500", "Ben|1500|1500")
}
