package exchange

import (
	"testing"

	"wallchart/model"
)

func TestARosterWithOnlyWESPARatingsSeedsOnThem(t *testing.T) {
	event := model.New("Cup")
	entries, _ := entriesOf(t, "Name,WESPA Rating\nAnn,1500\nBen,1900\n")
	_, err := MergeRoster(event, 0, entries)
	must(t, err)
	equal(t, event.Divisions[0].Seeded()[0].Name, "Ben")
}

func TestAPlayerListedInAnotherDivisionIsNeverEnteredTwice(t *testing.T) {
	event, a := eventOf(t, "Ann", "Ben", "Cat")
	entries, _ := entriesOf(t, "Name,Division\nAnn,B\nBen,A\nBen,B\n")
	merged, err := MergeRoster(event, 0, entries)
	must(t, err)
	equal(t, merged, Merged{Added: 1, Updated: 1, Unchanged: 1})
	equal(t, len(a.Players), 2)

	must(t, a.AddRoundByHand())
	entries, _ = entriesOf(t, "Name,Division\nCat,B\n")
	_, err = MergeRoster(event, 0, entries)
	refused(t, err, "Cat is already playing in division A")
}

func TestRosterGuessesAreReported(t *testing.T) {
	for text, warning := range map[string]string{
		"Name,Division\nAnn,Open\nBen,\n":              "Ben has no division",
		"Name,Rating\nAnn,1500\nDivision B\nBen,900\n": "is not a player's name",
		"Ann Lee 1500 Raffles\nBen Ong 1400 Bedok\n":   "seems to hold a rating",
		"Mei Tan 1850\nMei Tan 1700\nMei Tan 1600\n":   "seems to hold a rating",
	} {
		_, warnings := entriesOf(t, text)
		warned(t, warnings, warning)
	}
}

func TestUnquotedThousandsWithNoHeaderAreOneRating(t *testing.T) {
	entries, _ := entriesOf(t, "Mei Tan, 1850\nArun Das, 1,700\nLi Wei, 1,600\nJo Ng, 950\n")
	var ratings []int
	for _, e := range entries {
		ratings = append(ratings, e.Player.Rating)
	}
	equal(t, ratings, []int{1850, 1700, 1600, 950})
}

func TestEveryExportWarnsThatItLosesTheSpreadCap(t *testing.T) {
	event, _ := randomEvent(t, 1, 4, 2)
	event.Settings.SpreadCaps = []int{150}
	for _, name := range []string{"a.tou", "a.t", "a.csv", "a.xlsx"} {
		warnings, err := WriteEvent(tempFile(t, name, ""), event, event.Divisions, "2027-03-14")
		must(t, err)
		warned(t, warnings, "spread cap")
	}
}

func TestANewcomersOnlyRatingSeedsThemAmongWESPARatings(t *testing.T) {
	event := model.New("Cup")
	for _, list := range []string{"Name,WESPA\nAnn,1500\nBen,1900", "Cat 1630", "Dan 1700"} {
		_, err := merge(t, event, list)
		must(t, err)
	}
	equal(t, event.Divisions[0].PlayerNamed("Cat").Number, 3)
}
