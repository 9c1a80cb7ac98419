package words

import (
	"slices"
	"testing"
)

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

func TestSortIsADirectorys(t *testing.T) {
	names := []string{"Zoë", "Year 10", "Łukasz", "Year 9", "Ánh", "bo"}
	Sort(names, func(name string) string { return name })
	if want := []string{"Ánh", "bo", "Łukasz", "Year 9", "Year 10", "Zoë"}; !slices.Equal(names, want) {
		t.Errorf("got %v", names)
	}
}
