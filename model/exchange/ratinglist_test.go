package exchange

import (
	"fmt"
	"strings"
	"testing"
)

func wespaRow(country, name string, rating int) string {
	return fmt.Sprintf("NICK %s %-20.20s%5d%5d 20260606  50 GM --\n", country, name, 12345, rating)
}

var wespaList = "NICKstateNAME                   last.tou 20260823\n" +
	wespaRow("SGP", "Mei Tan", 1850) + wespaRow("MYS", "Tania Meier", 2000) + wespaRow("---", "Wilhelmina Featherstonehaugh", 900) +
	wespaRow("NGA", "Joy Obi", 1500) + wespaRow("GBR", "Joy Obi", 1400) + wespaRow("VNM", "Nguyen Thi Anh", 1300)

func ratedNames(players []Rated) string {
	var names []string
	for _, p := range players {
		names = append(names, p.Name)
	}
	return strings.Join(names, "; ")
}

func TestRatingListMatches(t *testing.T) {
	list, warnings, err := ReadRatingList(tempFile(t, "RATING.DAT", strings.Replace(wespaList, "NICK SGP", "NICK\u00a0SGP", 1)+"torn"))
	must(t, err)
	warned(t, warnings, "line 8: “torn”")
	equal(t, list.Len(), 6)
	equal(t, list.IsWESPA(), true)
	exact, near := list.Match(" mei  TAN")
	equal(t, exact, &Rated{"Mei Tan", "SGP", 1850})
	equal(t, near, nil)
	for name, want := range map[string]string{
		"Tan, Mei": "Mei Tan", "Mie Tan": "Mei Tan", "Mei Tann": "Mei Tan", "Meitan": "Mei Tan", "Tan Mai": "Mei Tan",
		"Wilhelmina Featherstonehaugh": "Wilhelmina Featherst", "Nguyễn Thị Ánh": "Nguyen Thi Anh",
		"Joy Obi": "Joy Obi; Joy Obi", "Arun Das": "", "": "",
	} {
		exact, near := list.Match(name)
		equal(t, exact, nil)
		equal(t, ratedNames(near), want)
	}
	for typed, want := range map[string]string{
		"mei": "Mei Tan; Tania Meier", "tan m": "Tania Meier; Mei Tan", "ánh": "Nguyen Thi Anh",
		"wilhelmina featherstone": "Wilhelmina Featherst", "ei": "", " ": "",
	} {
		equal(t, ratedNames(list.Complete(typed, 5)), want)
	}
	equal(t, ratedNames(list.Complete("mei", 1)), "Mei Tan")
}

func TestRatingListsInCSV(t *testing.T) {
	for header, wespa := range map[string]bool{"Name,Rating,Country": false, "Name,WESPA rating,Country": true} {
		list, _, err := ReadRatingList(tempFile(t, "list.csv", header+"\nMei Tan,1850,SGP"))
		must(t, err)
		equal(t, list.IsWESPA(), wespa)
		equal(t, list.Complete("m", 9), []Rated{{"Mei Tan", "SGP", 1850}})
	}
	_, _, err := ReadRatingList(tempFile(t, "list.csv", "Name\nMei Tan"))
	refused(t, err, "no ratings")
}
