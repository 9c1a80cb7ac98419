package ratinglist_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/modeltest"
)

func wespaRow(country, name string, rating int) string {
	return fmt.Sprintf("NICK %s %-20.20s%5d%5d 20260606  50 GM --\n", country, name, 12345, rating)
}

var wespaList = "NICKstateNAME                   last.tou 20260823\n" +
	wespaRow("SGP", "Mei Tan", 1850) + wespaRow("MYS", "Tania Meier", 2000) + wespaRow("---", "Wilhelmina Featherstonehaugh", 900) +
	wespaRow("NGA", "Joy Obi", 1500) + wespaRow("GBR", "Joy Obi", 1400) + wespaRow("VNM", "Nguyen Thi Anh", 1300)

func ratedNames(players []ratinglist.Rated) string {
	var names []string
	for _, p := range players {
		names = append(names, p.Name)
	}
	return strings.Join(names, "; ")
}

func TestRatingListMatches(t *testing.T) {
	list, warnings, err := ratinglist.Read(filetest.TempFile(t, "RATING.DAT", strings.Replace(wespaList, "NICK SGP", "NICK\u00a0SGP", 1)+"torn"))
	modeltest.Must(t, err)
	filetest.Warned(t, warnings, "line 8: “torn”")
	modeltest.Equal(t, list.Len(), 6)
	modeltest.Equal(t, list.IsWESPA(), true)
	exact, near := list.Match(" mei  TAN")
	modeltest.Equal(t, exact, &ratinglist.Rated{Name: "Mei Tan", Country: "SGP", Rating: 1850})
	modeltest.Equal(t, near, nil)
	for name, want := range map[string]string{
		"Tan, Mei": "Mei Tan", "Mie Tan": "Mei Tan", "Mei Tann": "Mei Tan", "Meitan": "Mei Tan", "Tan Mai": "Mei Tan",
		"Wilhelmina Featherstonehaugh": "Wilhelmina Featherst", "Nguyễn Thị Ánh": "Nguyen Thi Anh",
		"Joy Obi": "Joy Obi; Joy Obi", "Arun Das": "", "": "",
	} {
		exact, near := list.Match(name)
		modeltest.Equal(t, exact, nil)
		modeltest.Equal(t, ratedNames(near), want)
	}
	for typed, want := range map[string]string{
		"mei": "Mei Tan; Tania Meier", "tan m": "Tania Meier; Mei Tan", "ánh": "Nguyen Thi Anh",
		"wilhelmina featherstone": "Wilhelmina Featherst", "ei": "", " ": "",
	} {
		modeltest.Equal(t, ratedNames(list.Complete(typed, 5)), want)
	}
	modeltest.Equal(t, ratedNames(list.Complete("mei", 1)), "Mei Tan")
}

func TestNamesAreCheckedAgainstTheRatingList(t *testing.T) {
	list, _, err := ratinglist.Read(filetest.TempFile(t, "latest.txt", wespaList))
	modeltest.Must(t, err)
	event, _ := filetest.EventOf(t, "Mei Tam", "tania meier", "Wilhelmina Featherstonehaugh", "Nguyễn Thị Ánh", "Obi, Joy", "Arun Das")
	var told []string
	for _, p := range list.CheckNames(event.Divisions) {
		told = append(told, p.Text+"|"+p.Suggestion)
	}
	modeltest.Equal(t, told, []string{
		"Mei Tam is not in the rating list: a new player, or Mei Tan?|Mei Tan",
		"tania meier is not in the rating list: a new player, or Tania Meier?|Tania Meier",
		"Arun Das is not in the rating list, and will be rated as a new player|",
	})
}
