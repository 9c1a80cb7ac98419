package planning_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing/planning"
)

func wantText(t *testing.T, got any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(got), part) {
			t.Errorf("%q does not say %q", fmt.Sprint(got), part)
		}
	}
}

// newDivision returns Ann and so many players in all, with a plan unless it is empty.
func newDivision(t *testing.T, players int, text string) *model.Division {
	t.Helper()
	d, err := model.New("Test Open").AddDivision("A")
	modeltest.Must(t, err)
	for i := range players {
		_, err := d.AddPlayers(model.Player{Name: "Ann" + strings.Repeat("e", i)})
		modeltest.Must(t, err)
	}
	if text != "" {
		plan, err := planning.Parse(text)
		modeltest.Must(t, err)
		modeltest.Must(t, planning.Set(d, plan))
	}
	return d
}

func TestPlansComeBackInOneSpelling(t *testing.T) {
	for text, want := range map[string]string{
		" Swiss 1,australian  6 APART lookahead , koth 2,": "swiss 1, australian 6 lookahead apart, koth 2",
		"progressive 9 move=02 group=4":                    "progressive 9 group=4 move=2",
		"progressive 10 group=5":                           "progressive 10 group=5",
		"progressive 6 group=3":                            "progressive 6 group=3",
		"koth 2 bye=lowest, final 5 others=koth":           "koth 2 bye=lowest, final 5 others=koth",
	} {
		if plan, err := planning.Parse(text); err != nil || plan.String() != want {
			t.Errorf("%q gave %q, %v", text, plan, err)
		}
	}
}

func TestNonsensePlansAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "at least one stage",
		"danish 3":                  "“danish” is not a pairing method",
		"koth":                      "needs a number of rounds",
		"koth apart 3":              "needs a number of rounds",
		"koth 0":                    "not 0",
		"koth 150, swiss 51":        "at most 200",
		"koth 3 lookahead":          "“lookahead” is not an option of koth",
		"manual 3 apart":            "which has none",
		"swiss 3 apart=1":           "takes no value",
		"swiss 3 apart apart":       "given twice",
		"swiss 3 since=0":           "a number from 1",
		"swiss 3 repeats":           "as in repeats=0",
		"swiss 3 bye=top":           "lowest or phantom",
		"progressive 8":             "multiple of 3",
		"progressive 9 move=3":      "more than half a group of 4",
		"progressive 9 group=1":     "a number from 2",
		"swiss 1 australian 6":      "“australian” is not an option",
		"koth 99999999999999999999": "needs a number of rounds",
	} {
		_, err := planning.Parse(text)
		wantText(t, err, want)
	}
}

func TestPlanWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"round-robin 7, koth 9":             "",
		"australian 7 lookahead":            "",
		"australian 4":                      "",
		"australian 14 repeats=1 lookahead": "",
		"round-robin 7, swiss 3 since=8":    "",
		"australian 6":                      "cornered",
		"swiss 1, australian 7":             "Australian Draw, rounds 2 to 8: 8 players run out of opponents after round 7",
		"round-robin 5":                     "need 7 rounds, not 5",
		"round-robin 9":                     "more often than others",
		"team-round-robin 4":                "there is none for Ann",
		"progressive 5 group=6":             "only one group",
		"koth 3 apart":                      "no player has a team",
		"final 4":                           "can end level",
	} {
		d := newDivision(t, 8, text)
		if got := strings.Join(planning.Warnings(d, d.Plan), " "); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q warns %q, want %q", text, got, want)
		}
	}
}

func FuzzParsePlan(f *testing.F) {
	f.Add("swiss 1, australian 6 lookahead repeats=1, progressive 9 group=4 move=2")
	f.Fuzz(func(t *testing.T, text string) {
		if plan, err := planning.Parse(text); err == nil {
			if again, err := planning.Parse(plan.String()); err != nil || again.String() != plan.String() {
				t.Errorf("%q reads back as %q, %v", plan, again, err)
			}
		}
	})
}
