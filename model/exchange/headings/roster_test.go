package headings_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model/exchange/headings"
	"wallchart/model/modeltest"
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
		modeltest.Equal(t, fmt.Sprint(headings.OfRoster(strings.Split(header, ","))), want)
	}
	modeltest.Equal(t, headings.ScoreRoster([]string{"Name", "Rating", "Odd"}), 2)
	modeltest.Equal(t, headings.ScoreRoster([]string{"Team", "Rating"}), 0)
}
