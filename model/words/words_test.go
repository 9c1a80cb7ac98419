package words

import (
	"slices"
	"strings"
	"testing"
)

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Count(1, "round"), "1 round"}, {Count(0, "round"), "0 rounds"},
		{Ordinal(1), "1st"}, {Ordinal(12), "12th"}, {Ordinal(23), "23rd"}, {Ordinal(111), "111th"},
		{List([]string{"A", "B", "C"}, "or"), "A, B or C"}, {List(nil, "and"), ""},
		{ShortList(strings.Split("abcdefghij", "")), "a, b, c, d, e, f, g, h and 2 more"},
		{Join(" · ", "", "a", "", "b"), "a · b"}, {Span("round", 3, 3), "round 3"}, {Span("round", 3, 5), "rounds 3–5"},
		{Signed(-5), "–5"}, {Signed(0), "0"}, {Signed(5), "+5"}, {Capital("élan"), "Élan"},
		{FileName(`Open: A/B?`), "Open- A-B"}, {FileName("com1"), "Tournament com1"}, {FileName(".."), "Tournament"},
		{FileName("Open #2"), "Open #2"}, {FileName("../../etc"), "etc"}, {FileName("-rf"), "rf"}, {FileName("Connect"), "Connect"},
		{FileName(strings.Repeat("😀", 99)), strings.Repeat("😀", 45)},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestSearchIgnoresCaseAccentsAndPunctuation(t *testing.T) {
	name := Spell("Søren O’Blank-Tile")
	for typed, want := range map[string]bool{"soren": true, "til SØ": true, "oblank": true, "o'b": true, "": true, "ren": false, "so x": false} {
		if query := Spell(typed); name.Answers(&query) != want {
			t.Errorf("%q: want %v", typed, want)
		}
	}
}

func TestDistance(t *testing.T) {
	name := Spell("Wilhelmina Anagram-Bingo")
	for text, want := range map[string]Distance{
		"WILHELMINA ANAGRAM BINGO": Alike, "Anagram-Bingo, Wilhelmina": Reordered, "Wilhelmina Anagram-B": CutShort,
		"Wilhemlina Anagram-Bingo": OneTypo, "Vilhemina Anagram-Bingo": TwoTypos, "Bo Bingo": Unrelated,
	} {
		if other := Spell(text); name.Distance(&other) != want {
			t.Errorf("%q: got %d, want %d", text, name.Distance(&other), want)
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
