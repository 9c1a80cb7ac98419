package players_test

import (
	"slices"
	"strings"
	"testing"

	"wallchart/model/modeltest"
	"wallchart/ui/internal/window/windowtest"
)

func schoolsEvent(t *testing.T) *windowtest.User {
	t.Helper()
	event := eventOf(t, 2, "koth 1")
	for _, p := range slices.Clone(event.Divisions[0].Players) {
		modeltest.Must(t, event.Divisions[0].RemovePlayer(p.ID))
	}
	event.Settings.Schools, event.Settings.Unrated = true, true
	return userOf(t, event)
}

func neverSees(d *windowtest.User, text string) {
	d.TB.Helper()
	if strings.Contains(strings.ToLower(d.Reading()), text) {
		d.TB.Errorf("%q is on screen:\n%s", text, d.Reading())
	}
}

func TestASchoolsRosterIsReviewedImportedAndEditedManyAtATime(t *testing.T) {
	d := schoolsEvent(t)
	givesFile(d, "Open…", "entries.csv", "Pupil,School,Age group,Notes\nANN AGRAM,St Marys,U14,wheelchair\nBen Bingo,St Mary's,Under 11\n"+
		"Cat Clabber,Oakfield,U11\nCat Clabber,Oakfield,U11\nDan Dash,Oakfield,Under 11\nEve Etui,Oakfield\n")
	d.Sees("2 divisions", "Under 11 (3)", "2 schools", "St Mary's (2)", "Drop 1 repeated row", "5 players to add")
	neverSees(d, "rating")
	d.Types("⏎")
	d.Sees("Which division?", "Eve Etui")
	d.Types("⏎")
	d.SeesNoDialog()
	windowtest.Expect(t, "divisions", len(d.Event().Divisions), 2)
	windowtest.Expect(t, "note", d.Event().DivisionNamed("U14").PlayerNamed("Ann Agram").Note, "wheelchair")
	neverSees(d, "rating")

	d.Clicks("Edit many…")
	d.Types("ss⇥⇥m⏎")
	d.SeesNoDialog()
	windowtest.Expect(t, "paid", d.Event().DivisionNamed("U14").Players[0].Paid, true)
	windowtest.Expect(t, "not paid", d.Event().DivisionNamed("Under 11").PlayerNamed("Dan Dash").Paid, false)
}

func TestASecondPlayerOfOneNameIsAQuestion(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	d.Types("ann  agram ⏎")
	d.Sees("already has a player named Ann Agram")
	d.Types("⎋Nguyễn Thị Ánh 1700⏎")
	d.Sees("Nguyễn Thị Ánh|1700")

	givesFile(d, "Open…", "more.csv", "Name;Rating\nHal Hook;1500\nhal hook;900\nAnn Agram;1999\n")
	d.Types("1⏎")
	d.Sees("Two players named")
	d.Types("Hal Hook Jr⏎")
	d.SeesNoDialog()
	windowtest.Expect(t, "players", len(d.Saved().Players), 5)
	windowtest.Expect(t, "updated rating", d.Saved().PlayerNamed("Ann Agram").Rating, 1999)
}

func TestNearMatchesInARatingListAreOfferedAndNeverAssumed(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	givesFile(d, "Use a rating list…", "list.csv", "Name,Rating,Country\nAnn Agram,1801,SGP\nBingo Ben,1702,MYS\nQuin Qat,1603,THA\n")
	d.Types("⏎")
	windowtest.Expect(t, "exact", d.Saved().PlayerNamed("Ann Agram").Rating, 1801)
	windowtest.Expect(t, "near", d.Saved().PlayerNamed("Ben Bingo").Rating, 2399)
	d.Types("qa↓⏎")
	windowtest.Expect(t, "completed", d.Saved().PlayerNamed("Quin Qat").Country, "THA")
}

func TestARatingListWipesNoRatingAndALateEntrantKeepsHers(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	d.Types("Zoe Vowel 1777⏎")
	givesFile(d, "Use a rating list…", "list.csv", "Name,Rating\nZoe Vowel,\nMei Tan,1850\n")
	d.Sees("keeping any they have: Zoe Vowel")
	d.Types("⏎")
	windowtest.Expect(t, "blank in the list", d.Saved().PlayerNamed("Zoe Vowel").Rating, 1777)

	event := eventOf(t, 2, "koth 1")
	event.Divisions[0].Players[0].Rating, event.Divisions[0].Players[1].Rating = 0, 0
	d = userOf(t, event)
	givesFile(d, "Use a rating list…", "list.csv", "Name,WESPA\nAnn Agram,1801\nBen Bingo,1500\n")
	d.Types("⏎Mei Late 1630⏎")
	windowtest.Expect(t, "seeded on", d.Saved().SeedRating(d.Saved().PlayerNamed("Mei Late")), 1630)
}
