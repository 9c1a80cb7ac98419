package prize

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/money"
)

func TestMoneyTypedOnce(t *testing.T) {
	for typed, want := range map[string]string{
		"500, 300, 200": "500, 300, 200", "500,300,200": "500, 300, 200", "500 300 200": "500, 300, 200", "£500/£300": "500, 300",
		"1,250, 500, 12.50": "1,250, 500, 12.50", "$1,000 $500": "1,000, 500", "RM 50; RM 30;": "50, 30", "100,50,25": "100, 50, 25",
		"1 000, 500": "1,000, 500", "250,000": "250,000", "12,50 €": "12.50", "20, 0, 5,": "20, 0, 5", "": "", "0": "",
		"500,300": "error", "50,25": "error", "500, lots": "error", "-5": "error", "1,000,500,250": "1,000,500,250",
	} {
		f := base(t)
		f.Event().Prizes = []model.Prize{place(1, 9), place(2, 9), place(3, 9), place(4, 9)}
		got := "error"
		if SetPlaceMoney(f.Event(), f.ID, typed) == nil {
			got = PlaceMoney(f.Event(), f.ID)
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}

func TestMoneyAddsPlacesInOrder(t *testing.T) {
	f := base(t)
	f.Event().Prizes = []model.Prize{{Kind: model.HighGamePrize, Division: f.ID}}
	f.Must(SetPlaceMoney(f.Event(), f.ID, "50, 30"))
	wantCeremony(t, f, f.Event().Prizes,
		"1st place: Ann (2–0, +60) $50", "2nd place: Cat (1–1, +150) $30", "High game: Cat (500–300 against Dan in round 1)")
}

func TestCurrencyFollowsTheRegion(t *testing.T) {
	for region, want := range map[string]string{"GB": "£", "ie": "€", "NG": "₦", "MY": "RM", "SG": "$", "IN": "₹", "": "$", "ZZ": "$", "nonsense": "$"} {
		if got := money.CurrencyOf(region); got != want {
			t.Errorf("%q uses %q", region, got)
		}
	}
}

func TestUsualPrizesOfASchoolsEvent(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Pair("Ann 400 Ben 390, Cat 500 Dan 300, Eve 420 Fay 400")
	for i, school := range strings.Fields("Oak Elm Elm Elm Oak Elm") {
		f.Players[i].Club = school
	}
	event := f.Event()
	event.Settings.Schools, event.Settings.TeamAverage, f.PrizePlaces = true, true, 1
	_, err := event.AddDivision("Z")
	f.Must(err)
	AddUsual(event, f.Division, f.Division)
	wantCeremony(t, f, event.Prizes, "Division A: 1st place: Cat (1–0, +200)", "Division A: 1st school: Oak (its players averaged 0.67 wins and a spread of +10)",
		"Division A: High game: Cat (500–300 against Dan in round 1)", "Division A: High word: No winner", "Champion school: Oak (its players averaged 0.67 wins and a spread of +10)")
}
