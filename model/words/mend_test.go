package words

import "testing"

func TestNamesAreMended(t *testing.T) {
	for name, want := range map[string]string{
		"MEI O'NEIL-MCKAY": "Mei O'Neil-McKay", "zoë van der bingo": "Zoë van der Bingo", "ST MARY'S": "St Mary's", "j.r. tile iii": "J.R. Tile III",
		"Ada deWitt": "Ada deWitt", "TAN Mei": "TAN Mei", "JJ": "JJ", "王小明": "王小明", "le van": "Le Van",
		"Tan, Mei": "Mei Tan", "Tile,Omar, Jr.": "Omar Tile Jr.", "Omar Tile, Jr": "Omar Tile Jr", "Tan,": "Tan", "": "",
	} {
		if got := MendCase(GivenFirst(name)); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}
