package projector

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"testing"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/kit"
)

func TestPagesAreBalancedAndKeepEachRowOnce(t *testing.T) {
	for _, group := range []int{0, 4, 7} {
		for n := 1; n <= 130; n++ {
			var whole slide
			var want, got []string
			for i := range n {
				if group > 0 && i%group == 0 {
					whole.rows = append(whole.rows, kit.Row{Heading: "Group"})
				}
				want = append(want, strconv.Itoa(i))
				whole.rows = append(whole.rows, kit.Row{Cells: []kit.Cell{{Text: want[i]}}})
			}
			var sizes []int
			for _, page := range whole.pages() {
				left := cmp.Or(page.right, len(page.rows))
				if max(left, len(page.rows)-left) > rowsPerSide+2 || page.rows[left-1].Heading != "" || page.rows[len(page.rows)-1].Heading != "" ||
					group > 0 && page.rows[0].Heading == "" {
					t.Fatalf("%d players in groups of %d: %+v", n, group, page)
				}
				sizes = append(sizes, len(page.rows))
				for _, row := range page.rows {
					got = append(got, kit.Titles(row.Cells, func(c kit.Cell) string { return c.Text })...)
				}
			}
			if !slices.Equal(got, want) || slices.Max(sizes)-slices.Min(sizes) > 1+min(group, 2) {
				t.Fatalf("%d players in groups of %d: pages of %v show %v", n, group, sizes, got)
			}
		}
	}
}

// twoAgeGroups has one of two rounds played, in which the first school named beat the second.
func twoAgeGroups(t *testing.T, schools [2][2]string) *model.Tournament {
	t.Helper()
	event := model.New("Schools Cup")
	event.Settings.Schools = true
	for i, name := range []string{"Under 11", "Under 14"} {
		d, err := event.AddDivision(name)
		if err != nil {
			t.Fatal(err)
		}
		ids, err := d.AddPlayers(model.Player{Name: "Ann Agram", Club: schools[i][0]}, model.Player{Name: "Ben Bingo", Club: schools[i][1]})
		if err != nil {
			t.Fatal(err)
		}
		d.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: 2}}
		game := model.NewGame(ids[0], ids[1])
		if err := errors.Join(game.SetScores(400+10*i, 300), d.Record(1, game, false)); err != nil {
			t.Fatal(err)
		}
	}
	return event
}

func TestSchoolsOverallAreShownUntilTheyWouldSpoilThePrizeGiving(t *testing.T) {
	overall := func(event *model.Tournament, hideFinish bool) (cells []string) {
		event.Settings.Privacy.HoldPrizes = map[bool]model.Override{false: model.RuledNo}[hideFinish]
		for _, s := range eventSlides(event) {
			for _, row := range s.rows {
				if s.title == "Schools overall so far" {
					cells = append(cells, kit.Titles(row.Cells, func(c kit.Cell) string { return c.Text })...)
				}
			}
		}
		return cells
	}
	event := twoAgeGroups(t, [2][2]string{{"Oak", "Elm"}, {"Elm", "Oak"}})
	want := []string{"1", "Elm", "1", "+10", "2", "Oak", "1", words.Signed(-10)}
	if got := overall(event, true); !slices.Equal(got, want) {
		t.Errorf("the table is %q, want %q", got, want)
	}
	event.Divisions[1].Plan[0].Rounds = 1
	if hidden, shown := overall(event, true), overall(event, false); hidden != nil || !slices.Equal(shown, want) {
		t.Errorf("in a last round the table is %q before the prize-giving and %q after", hidden, shown)
	}
	if got := overall(twoAgeGroups(t, [2][2]string{{"Oak", "Elm"}, {"Ash", "Yew"}}), false); got != nil {
		t.Errorf("no school is in both divisions, yet the table is %q", got)
	}
}
