package headings_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/filetest"
)

func TestResultHeadings(t *testing.T) {
	for header, want := range map[string]string{
		"Rd,Player,Score,Opponent,Score": "[Round Player 1 Score 1 Player 2 Score 2]",
		"Your name,Winner,Loser,Round":   "[Ignored Winner Player 2 Round]",
		"Round,Player 1,Player 2,Winner": "[Round Player 1 Player 2 Ignored]",
	} {
		cells := strings.Split(header, ",")
		filetest.Equal(t, fmt.Sprint(headings.OfResults(cells)), want)
		filetest.Equal(t, headings.ScoreResults(cells) > 0, true)
	}
	filetest.Equal(t, headings.ScoreResults([]string{"Name", "Rating", "Round"}), 0)
}
