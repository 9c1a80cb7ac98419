package model_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func TestATimetableSetsTheDaysAndMustRunForwards(t *testing.T) {
	event := model.New("Test Open")
	saturday, sunday := model.RoundTime{Day: "2027-03-13", Start: "09:30"}, model.RoundTime{Day: "2027-03-14"}
	modeltest.Refused(t, event.SetTimetable([]model.RoundTime{sunday, saturday}), "round 2 must start after round 1")
	modeltest.Refused(t, event.SetTimetable([]model.RoundTime{{Day: "2027-02-30"}}), "is not a date")
	modeltest.Refused(t, event.SetTimetable([]model.RoundTime{{Start: "9:30"}}), "is not a time")
	want(t, event.SetTimetable([]model.RoundTime{saturday}), nil)
	want(t, event.When(1)+string(event.End), "09:30")
	want(t, event.SetTimetable([]model.RoundTime{saturday, sunday}), nil)
	want(t, event.When(1), "Sat 13 Mar, 09:30")
	want(t, event.StartsDay(2) && event.End == sunday.Day, true)
}
