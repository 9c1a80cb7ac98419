package words

import "testing"

func TestSearchIgnoresCaseAccentsAndPunctuation(t *testing.T) {
	name := Spell("Søren O’Blank-Tile")
	for typed, want := range map[string]bool{"soren": true, "til SØ": true, "oblank": true, "o'b": true, "": true, "ren": false, "so x": false} {
		if query := Spell(typed); name.MatchesWords(&query) != want {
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
