package headings_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/filetest"
)

func TestRosterHeadings(t *testing.T) {
	for header, want := range map[string]string{
		"PLAYER,Rtg,Shoe size":                "[Name Rating Ignored]",
		"Student,Full name (as on card),Name": "[Ignored Ignored Name]",
		"Name,Surname":                        "[First name Surname]",
		"First name,Name":                     "[First name Surname]",
		"Rating (WESPA),Rating,New rating":    "[WESPA rating Rating Rating]",
		"Comments,Any allergies?,Peak rating": "[Note Note Ignored]",
	} {
		filetest.Equal(t, fmt.Sprint(headings.OfRoster(strings.Split(header, ","))), want)
	}
	filetest.Equal(t, headings.ScoreRoster([]string{"Name", "Rating", "Odd"}), 2)
	filetest.Equal(t, headings.ScoreRoster([]string{"Team", "Rating"}), 0)
}
