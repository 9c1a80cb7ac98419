package text_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/modeltest"
)

func TestRatingsAsPeopleWriteThem(t *testing.T) {
	for cell, want := range map[string]string{
		"1850": "1850 true", "1,850": "1850 true", "1.850": "1850 true", "1849.6": "1850 true", "1850*": "1850 true",
		"": "0 true", "Unrated": "0 true", "18x0": "0 false", "-5": "0 false", "18500": "0 false",
	} {
		modeltest.Equal(t, fmt.Sprint(text.ParseRating(cell)), want)
	}
}

func TestADayIsReadOnlyIfItCanMeanOneThing(t *testing.T) {
	for cell, want := range map[string]model.Date{
		"20270314": "2027-03-14", "14.3.27": "2027-03-14", "March 14th, 2027": "2027-03-14", "01/02/2027": "", "31.02.2027": "",
	} {
		modeltest.Equal(t, text.ParseDay(cell), want)
	}
}

func TestRoundList(t *testing.T) {
	modeltest.Equal(t, text.RoundList([]int{3}), "round 3")
	modeltest.Equal(t, text.RoundList([]int{1, 4, 5, 6}), "rounds 1, 4–6")
}

func TestADayIsReadIfItCanBeOnlyOne(t *testing.T) {
	for cell, want := range map[string]string{
		"14/03/2026": "2026-03-14", "3/14/2026": "2026-03-14", "46095": "2026-03-14", "4-4-2026": "2026-04-04",
		"03/04/2026": "", "13/13/2026": "", "1850": "",
	} {
		if got := text.ParseDay(cell); string(got) != want {
			t.Errorf("%s is read as %q, want %q", cell, got, want)
		}
	}
}
