package window

import (
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

func schoolsEvent(t *testing.T) *user {
	t.Helper()
	event := eventOf(t, 2, "koth 1")
	for _, p := range slices.Clone(event.Divisions[0].Players) {
		must(t, event.Divisions[0].RemovePlayer(p.ID))
	}
	event.Settings.Schools, event.Settings.Unrated = true, true
	return userOf(t, event)
}

func (d *user) neverSees(text string) {
	d.tb.Helper()
	if strings.Contains(strings.ToLower(d.reading()), text) {
		d.tb.Errorf("%q is on screen:\n%s", text, d.reading())
	}
}

func TestASchoolsRosterIsReviewedImportedAndEditedManyAtATime(t *testing.T) {
	d := schoolsEvent(t)
	d.opens(writeFile(t, d.home, "entries.csv", "Pupil,School,Age group,Notes\nANN AGRAM,St Marys,U14,wheelchair\nBen Bingo,St Mary's,Under 11\n"+
		"Cat Clabber,Oakfield,U11\nCat Clabber,Oakfield,U11\nDan Dash,Oakfield,Under 11\nEve Etui,Oakfield\n"))
	d.sees("2 divisions", "Under 11 (3)", "2 schools", "St Mary's (2)", "Drop 1 repeated row", "5 players to add")
	d.neverSees("rating")
	d.types("⏎")
	d.sees("Which division?", "Eve Etui")
	d.types("⏎")
	d.seesNoDialog()
	expect(t, "divisions", len(d.event.Divisions), 2)
	expect(t, "note", d.event.DivisionNamed("U14").PlayerNamed("Ann Agram").Note, "wheelchair")
	d.neverSees("rating")

	d.clicks("Edit many…")
	d.types("ss⇥⇥m⏎")
	d.seesNoDialog()
	expect(t, "paid", d.event.DivisionNamed("U14").Players[0].Paid, true)
	expect(t, "not paid", d.event.DivisionNamed("Under 11").PlayerNamed("Dan Dash").Paid, false)
}

func TestPlayersSortByAnyColumn(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	d.types("Łucja Łoś 900⏎Zoe Zax⏎")
	names := func(column int) string {
		d.does(func() { d.grid().OnHeader(column) })
		return strings.Join(kit.Titles(d.grid().Rows(), func(r kit.Row) string { return strings.Fields(r.Cells[1].Text)[0] }), " ")
	}
	expect(t, "by name", names(1), "Ann Ben Łucja Zoe")
	expect(t, "by rating", names(2), "Łucja Ben Ann Zoe")
	expect(t, "reversed", names(2), "Ann Ben Łucja Zoe")
}

func TestARatingListWipesNoRatingAndALateEntrantKeepsHers(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	d.types("Zoe Vowel 1777⏎")
	d.does(func() {
		d.players.UseRatingList(writeFile(t, d.home, "list.csv", "Name,Rating\nZoe Vowel,\nMei Tan,1850\n"))
	})
	d.sees("keeping any they have: Zoe Vowel")
	d.types("⏎")
	expect(t, "blank in the list", d.saved().PlayerNamed("Zoe Vowel").Rating, 1777)

	event := eventOf(t, 2, "koth 1")
	event.Divisions[0].Players[0].Rating, event.Divisions[0].Players[1].Rating = 0, 0
	d = userOf(t, event)
	d.does(func() {
		d.players.UseRatingList(writeFile(t, d.home, "list.csv", "Name,WESPA\nAnn Agram,1801\nBen Bingo,1500\n"))
	})
	d.types("⏎Mei Late 1630⏎")
	expect(t, "seeded on", d.saved().SeedRating(d.saved().PlayerNamed("Mei Late")), 1630)
}

func TestResultsColumnsAreAskedForWhenTheHeaderIsUnknown(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	d.does(func() {
		d.round.ImportResultsFile(writeFile(t, d.home, "r.csv", "Ronde;Joueur;Pts;Adversaire;Contre\n1;Ann Agram;400;Ben Bingo;390\n"))
	})
	d.types("⏎")
	d.sees("Choose the columns of the round")
	d.types("↓⇥↓↓⇥↓↓↓⇥↓↓↓↓⇥↓↓↓↓↓⏎")
	d.seesNoDialog()
	expect(t, "game", d.savedGame(1, "Ann Agram"), "Ann Agram 400–390 Ben Bingo")
}

func TestNamesForRatingsAreTurnedRoundAtOnceAndCheckedAgainstTheList(t *testing.T) {
	event := eventOf(t, 4, "koth 1")
	for i, name := range []string{"Agram, Ann", "Bingo, Ben", "Mei Tam", "Zoe Zax"} {
		event.Divisions[0].Players[i].Name = name
	}
	d := userOf(t, event)
	d.does(func() {
		d.players.UseRatingList(writeFile(t, d.home, "list.csv", "Name,WESPA\nAnn Agram,1801\nBen Bingo,1500\nMei Tan,1400\n"))
	})
	d.types("⎋")
	d.pairAndAccept()
	d.entersRound()
	d.does(d.output.ExportTOU)
	d.clicks("Turn 2 names round")
	d.sees("a new player, or Mei Tan?")
	last := len(d.grid().Rows()) - 1
	d.does(func() { d.grid().Select(last) })
	d.clicks("A new player")
	d.does(func() { d.grid().Select(last - 1) })
	d.clicks("Send as Mei Tan")
	d.neverSees("not in the rating list")
	expect(t, "names", strings.Join(kit.Titles(d.saved().Players, func(p model.Player) string { return p.RatingsName }), ","), "Ann Agram,Ben Bingo,Mei Tan,")
}
