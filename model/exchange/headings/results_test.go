package headings_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model/exchange/headings"
	"wallchart/model/modeltest"
)

func TestResultHeadings(t *testing.T) {
	for header, want := range map[string]string{
		"Rd,Player,Score,Opponent,Score": "[Round Player 1 Score 1 Player 2 Score 2]",
		"Your name,Winner,Loser,Round":   "[Ignored Winner Player 2 Round]",
		"Round,Player 1,Player 2,Winner": "[Round Player 1 Player 2 Ignored]",
	} {
		cells := strings.Split(header, ",")
		modeltest.Equal(t, fmt.Sprint(headings.OfResults(cells)), want)
		modeltest.Equal(t, headings.ScoreResults(cells) > 0, true)
	}
	modeltest.Equal(t, headings.ScoreResults([]string{"Name", "Rating", "Round"}), 0)
}
