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

func TestShortNames(t *testing.T) {
	for name, want := range map[string]string{
		"Ann Lee": "Ann L.", "Tan Wei Ming": "Tan W. M.", "NAIDOO Kiran": "Kiran N.", "TAN Wei Ming": "Wei Ming T.",
		"Thabo Nkosi RSA": "Thabo N. R.", "Oak School, Noah Webb": "Noah W. O. S.", "Ravi Patel, Year 6": "Ravi P.", "Emma Watson 7B": "Emma W.",
		"Martin King Jr": "Martin K.", "King, Martin, Jr": "Martin K.", "Martin King, Jr": "Martin K.", "Pillay, Devan": "Devan P.",
		"Tom.Harrington": "Tom H.", "tom_harrington": "tom H.", "TomHarrington": "Tom…", "Mary-Jane O’Neil": "Mary-Jane O.",
		"AJ Brown": "AJ B.", "ANN LEE": "ANN L.", "Anna van der Berg": "Anna B.", "Dr Ann Lee (Oak, Year 5)": "Ann L.",
		"Amy": "Am…", "Amy B": "Am… B.", "J S": "J…", "X": "", "007": "", "Иван Петров": "Иван П.", "राहुल शर्मा": "राहुल श.",
		"陈伟明": "陈*明", "王芳": "王*", "王 芳": "王*", "陈 伟明": "陈 伟.", "김민수": "김*수", "陈伟明 Tan": "陈*明 T.",
	} {
		if got := ShortName(name, "", false); got != want {
			t.Errorf("%s is %q, not %q", name, got, want)
		}
	}
	for given, want := range map[string]string{"Wei Ming": "Wei Ming T.", "Someone Else": "Tan W. M.", "Tan Wei Ming": "Tan W. M."} {
		if got := ShortName("Tan Wei Ming", given, false); got != want {
			t.Errorf("given the name %s, it is %q, not %q", given, got, want)
		}
	}
}
