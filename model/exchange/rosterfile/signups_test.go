package rosterfile

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/modeltest"
)

func signupsIn(t *testing.T, rows ...string) ([]entrants.Entry, []flaw.Warning) {
	t.Helper()
	roster, err := Parse(strings.Join(rows, "\n"))
	modeltest.Must(t, err)
	return roster.Entries()
}

func TestWhatWasPaidIsATickAnAmountOrNamedAsInDoubt(t *testing.T) {
	for cell, want := range map[string]string{
		"yes": "tick", "Paid": "tick", "paid in full": "tick", "cash": "tick", "1": "tick", "no": "0", "unpaid": "0", "(40)": "doubt", "-£20.00": "doubt", "0": "0",
		"40": "40", "£40": "40", "25,50": "25.50", "paid 40": "40", "£40 by card": "40", "40 (cash)": "40", "19.989999999999998": "19.99",
		"owes 40": "doubt", "1.250": "doubt", "€40": "doubt", "40/90": "doubt", "part paid": "doubt", "-40": "doubt", "paid 3 Jan": "doubt",
	} {
		entries, warnings := signupsIn(t, "Name\tFee due\tFee paid", "Ann Agram\t£90\t"+cell, "Ben Bingo\t£90\t£90")
		got := ""
		switch e := entries[0]; {
		case e.Player.Paid:
			got = "tick"
		case e.Signup.Paid != nil:
			got = e.Signup.Paid.String()
		case len(warnings) == 1 && strings.Contains(warnings[0].Text, cell):
			got = "doubt"
		}
		modeltest.Equal(t, cell+": "+got, cell+": "+want)
	}
}

func TestTurnsFollowTheTimesOfSigningUpUnlessThoseAreInDoubt(t *testing.T) {
	for times, want := range map[string]string{
		"2026-12-09|2026-12-01|2026-12-09":                              "[1 0 2] 0",
		"12/9/2026 1:05:00 PM|12/9/2026 12:30:00 AM|12/13/2026 9:00:00": "[1 0 2] 0",
		"01/02/2027 10:00|13/01/2027 10:00|02/02/2027 09:00":            "[1 0 2] 0",
		"2026/12/09 2:00:00 pm GMT+8|2026/12/09 11:00:00 am GMT+8|":     "[2 0 1] 0",
		"46365.75|46365.25|46366":                                       "[1 0 2] 0",
		"9 Dec 2026|Dec 1, 2026|10.12.2026":                             "[1 0 2] 0",
		"02/01/2027|01/02/2027|03/02/2027":                              "[0 1 2] 0",
		"03/02/2027|02/01/2027|01/03/2027":                              "[0 1 2] 1",
		"2026-12-09|last week|2026-12-01":                               "[0 1 2] 1",
	} {
		rows := []string{"Timestamp\tName"}
		for i, sent := range strings.Split(times, "|") {
			rows = append(rows, sent+"\t"+[]string{"Ann Agram", "Ben Bingo", "Cat Cross"}[i])
		}
		entries, warnings := signupsIn(t, rows...)
		var turns []int
		for _, e := range entries {
			turns = append(turns, e.Signup.Turn)
		}
		modeltest.Equal(t, fmt.Sprint(times, " ", turns, " ", len(warnings)), times+" "+want)
	}
}

func TestColumnsThatOnlySoundLikeAFormsLeaveARosterPlain(t *testing.T) {
	entries, _ := signupsIn(t, "Name,Status,May we email you?,Mobile,Fee,Paid", "Ann Agram,Member,yes,no,cheap,1", "Ben Bingo,Student,no,yes,,0")
	modeltest.Equal(t, []bool{entries[0].Signup == nil, entries[0].Player.Paid, entries[1].Player.Paid}, []bool{true, true, false})
}

func TestAFeeInDoubtDoesNotMakeItsColumnABalance(t *testing.T) {
	entries, _ := signupsIn(t, "Name,Due,Paid", "Ann Agram,9E+01,90", "Ben Bingo,90,40")
	modeltest.Equal(t, *entries[1].Signup.Due, 9000)
}
