package exchange

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/words"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	return contents(t, filepath.Join("testdata", name))
}

func TestLinesThatAreNotPlayers(t *testing.T) {
	const sections = "Premier/Mei Tan=1850; Premier/Li Wei=1700; Intermediate/Bo Ng=1200; Intermediate/Al Ho=1100"
	const plain = "Mei Tan=0; Li Wei=0; Bo Ng=0"
	for _, test := range []struct{ text, want, warning string }{
		{sample(t, "roster-sections.csv"), sections, "line 6: “Intermediate” is not a player's name"},
		{"Premier\nMei Tan 1850\nLi Wei 1700\nIntermediate\nBo Ng 1200\nAl Ho 1100", sections, "“Premier”"},
		{"No,Name,Rating\nLions\n1,Mei Tan,1850\n2,Li Wei,1700\n\nTigers\n1,Bo Ng,1200", "Lions/Mei Tan=1850; Lions/Li Wei=1700; Tigers/Bo Ng=1200", "“Lions”"},
		{"Division A\nMei Tan\nLi Wei\nDivision B\nBo Ng", "A/Mei Tan=0; A/Li Wei=0; B/Bo Ng=0", "heading"},
		{"Under 11:\nMei Tan\nUnder 14:\nBo Ng", "Under 11/Mei Tan=0; Under 14/Bo Ng=0", "heading"},
		{"Name,Rating\nMei Tan,1850\nLi Wei,1700\nJo Ho,900\n\nTop Flight\nBo Ng,1200", "Mei Tan=1850; Li Wei=1700; Jo Ho=900; Top Flight=0; Bo Ng=1200", "check that “Top Flight” is a player"},
		{"Name,Rating\nMei Tan,1850\nPremier\nBo Ng,1200", "Mei Tan=1850; Premier=0; Bo Ng=1200", "check that “Premier”"},
		{"Ann\nMei Tan\nLi Wei\n\nBob\nBo Ng", "Ann=0; Mei Tan=0; Li Wei=0; Bob=0; Bo Ng=0", ""},
		{sample(t, "roster-title.txt"), plain, "“Spring Open 2026” is taken for a title"},
		{"Harbour Cup, 2026\nSaturday 3rd May\nMei Tan\nLi Wei\nBo Ng", plain, "line 2: “Saturday 3rd May” is taken for a title"},
		{"Playing tonight:\nMei Tan\nLi Wei\nBo Ng", plain, "title"},
		{"Spring Fling 2026\nMei Tan\nLi Wei\nBo Ng", "Spring Fling=2026; " + plain, "not a title with its year"},
		{"Zoe May 2026\nMei Tan 1850", "Zoe May=2026; Mei Tan=1850", ""},
		{"1 May Tan 900\n2 Mei Tan 1850", "May Tan=900; Mei Tan=1850", ""},
		{sample(t, "roster-two-row-header.csv"), "Mei Tan=1850; Li Wei=1700", ""},
		{"Name,,Rating,\nLast,First,WESPA,Local\nTan,Mei,1700,1850", "Mei Tan=1850", ""},
		{"Player,,Rating\nFirst name,Surname\nMei,Tan,1850", "Mei Tan=1850", ""},
		{"Name,Rating\nMei Tan,\nLi Wei,1700", "Mei Tan=0; Li Wei=1700", ""},
	} {
		entries, warnings := entriesOf(t, test.text)
		for i, e := range entries {
			entries[i].Player.Name = words.Join("/", e.Division, e.Player.Name)
		}
		equal(t, tellEntries(entries), test.want)
		warned(t, warnings, test.warning)
	}
}

func TestWhatARosterLosesIsSaidOnce(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "roster-ignored-columns.csv"):                        "columns “Seeding” and “Division you wish to enter” are not used",
		sample(t, "roster-blank-heading.csv"):                          "column 3 (ann@example.org",
		sample(t, "roster-gbk.csv"):                                    "save it as UTF-8",
		sample(t, "roster-apostrophe.csv"):                             "line 3: Pat O’Neil is also on line 2",
		"Name\nZoë Das\nDas Zoe":                                       "very like Zoë Das on line 2",
		"Name,Rating\nAnn,900,x\nBen,900,y\nCat,900\nDan,900\nEve,900": "the row of Ann and Ben has more cells",
		"Name,Paid\nAnn,ask Jo":                                        "neither yes nor no",
	} {
		_, warnings := entriesOf(t, text)
		equal(t, len(warnings), 1)
		warned(t, warnings, want)
	}
}

func TestOurRatingsListingGivesTheNewRatings(t *testing.T) {
	entries, warnings := entriesOf(t, "division,name,rating,new_rating,performance\nA,Ann,1500,1520,1700\nA,Ben,1400,,")
	equal(t, tellEntries(entries), "Ann=1520; Ben=1400")
	warned(t, warnings, "column “performance” is not used")
}

func TestAnApostropheOfAnotherShapeIsTheSameName(t *testing.T) {
	_, err := merge(t, model.New("Cup"), sample(t, "roster-apostrophe.csv"))
	refused(t, err, "twice")
	event, d := eventOf(t, "Pat O'Neil", "Jo D'Arc", "Jo D’Arc")
	merged, err := merge(t, event, "Pat O’Neil 1850")
	must(t, err)
	equal(t, merged, Merged{Updated: 1})
	play(t, event, "1,Pat O’Neil,400,Jo D'Arc,300\n1,Jo D’Arc,,,")
	equal(t, story(d), "Pat O'Neil 400–300 Jo D'Arc; Jo D’Arc: bye, win +50")
}

func TestNotesAndPaymentsComeInAndNotesNeverGoOut(t *testing.T) {
	event := model.New("Cup")
	_, err := merge(t, event, "Name,Access needs,Paid?,Comments\nAnn,wheelchair,Y,leaves at 3\nBen,none,no,\nCat,Yes,£5,")
	must(t, err)
	_, err = merge(t, event, "Name,Notes,Paid\nAnn,wheelchair,\nBen,asthma,yes")
	must(t, err)
	var told []string
	for _, p := range event.Divisions[0].Players {
		told = append(told, fmt.Sprint(p.Note, " ", p.Paid))
	}
	equal(t, told, []string{"wheelchair; leaves at 3 true", "asthma true", "Access needs: Yes true"})
	play(t, event, "1,Ann,400,Ben,300\n1,Cat,,,")
	written := csvOf(t, Players(event.Divisions), false)
	for _, name := range []string{"a.tou", "a.t", "a.csv"} {
		path := filepath.Join(t.TempDir(), name)
		_, err := WriteEvent(path, event, event.Divisions, today)
		must(t, err)
		written += contents(t, path)
	}
	equal(t, strings.Contains(written, "wheelchair"), false)
}
