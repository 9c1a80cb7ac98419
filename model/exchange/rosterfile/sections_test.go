package rosterfile_test

import (
	"testing"

	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
	"wallchart/model/words"
)

func TestLinesThatAreNotPlayers(t *testing.T) {
	const sections = "Premier/Mei Tan=1850; Premier/Li Wei=1700; Intermediate/Bo Ng=1200; Intermediate/Al Ho=1100"
	const plain = "Mei Tan=0; Li Wei=0; Bo Ng=0"
	for _, test := range []struct{ text, want, warning string }{
		{filetest.Contents(t, "testdata/roster-sections.csv"), sections, "line 6: “Intermediate” is not a player's name"},
		{"Premier\nMei Tan 1850\nLi Wei 1700\nIntermediate\nBo Ng 1200\nAl Ho 1100", sections, "“Premier”"},
		{"No,Name,Rating\nLions\n1,Mei Tan,1850\n2,Li Wei,1700\n\nTigers\n1,Bo Ng,1200", "Lions/Mei Tan=1850; Lions/Li Wei=1700; Tigers/Bo Ng=1200", "“Lions”"},
		{"Division A\nMei Tan\nLi Wei\nDivision B\nBo Ng", "A/Mei Tan=0; A/Li Wei=0; B/Bo Ng=0", "heading"},
		{"Under 11:\nMei Tan\nUnder 14:\nBo Ng", "Under 11/Mei Tan=0; Under 14/Bo Ng=0", "heading"},
		{"Name,Rating\nMei Tan,1850\nLi Wei,1700\nJo Ho,900\n\nTop Flight\nBo Ng,1200", "Mei Tan=1850; Li Wei=1700; Jo Ho=900; Top Flight=0; Bo Ng=1200", "check that “Top Flight” is a player"},
		{"Name,Rating\nMei Tan,1850\nPremier\nBo Ng,1200", "Mei Tan=1850; Premier=0; Bo Ng=1200", "check that “Premier”"},
		{"Ann\nMei Tan\nLi Wei\n\nBob\nBo Ng", "Ann=0; Mei Tan=0; Li Wei=0; Bob=0; Bo Ng=0", ""},
		{filetest.Contents(t, "testdata/roster-title.txt"), plain, "“Spring Open 2026” is taken for a title"},
		{"Harbour Cup, 2026\nSaturday 3rd May\nMei Tan\nLi Wei\nBo Ng", plain, "line 2: “Saturday 3rd May” is taken for a title"},
		{"Playing tonight:\nMei Tan\nLi Wei\nBo Ng", plain, "title"},
		{"Spring Fling 2026\nMei Tan\nLi Wei\nBo Ng", "Spring Fling=2026; " + plain, "not a title with its year"},
		{"Zoe May 2026\nMei Tan 1850", "Zoe May=2026; Mei Tan=1850", ""},
		{"1 May Tan 900\n2 Mei Tan 1850", "May Tan=900; Mei Tan=1850", ""},
		{filetest.Contents(t, "testdata/roster-two-row-header.csv"), "Mei Tan=1850; Li Wei=1700", ""},
		{"Name,,Rating,\nLast,First,WESPA,Local\nTan,Mei,1700,1850", "Mei Tan=1850", ""},
		{"Player,,Rating\nFirst name,Surname\nMei,Tan,1850", "Mei Tan=1850", ""},
		{"Name,Rating\nMei Tan,\nLi Wei,1700", "Mei Tan=0; Li Wei=1700", ""},
	} {
		entries, warnings := entriesOf(t, test.text)
		for i, e := range entries {
			entries[i].Player.Name = words.Join("/", e.Division, e.Player.Name)
		}
		modeltest.Equal(t, tellEntries(entries), test.want)
		filetest.Warned(t, warnings, test.warning)
	}
}
