package words

import (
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
