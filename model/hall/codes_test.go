package hall

import (
	"math"
	"strings"
	"testing"

	"wallchart/model"
)

func TestCodesHoldFiftyBitsAndUseEveryLetterEvenly(t *testing.T) {
	const codes = 20000
	seen := map[rune]int{}
	for range codes {
		for _, letter := range newSecret() {
			seen[letter]++
		}
	}
	if bits := secretLength * math.Log2(float64(len(seen))); bits < 50 {
		t.Errorf("a code holds %.1f bits", bits)
	}
	fair := float64(codes * secretLength / len(alphabet))
	for letter, n := range seen {
		if math.Abs(float64(n)-fair) > 7*math.Sqrt(fair) {
			t.Errorf("%c came %d times, against %.0f", letter, n, fair)
		}
	}
}

func TestACodeIsFoundAsPeopleTypeItUntilItIsReplaced(t *testing.T) {
	var s State
	code, err := s.AddHelper(" Side  door ")
	if _, again := s.AddHelper("side door"); err != nil || again == nil {
		t.Fatalf("adding a helper gave %v, and the same again %v", err, again)
	}
	spaced := code.Secret.Spaced()
	for typed, want := range map[string]bool{
		string(code.Secret): true, spaced: true, " " + strings.ToLower(spaced) + "\n": true, strings.ReplaceAll(spaced, "-", " – "): true,
		"": false, spaced[1:]: false, spaced + "B": false,
	} {
		if _, found := s.Find(typed); found != want {
			t.Errorf("“%s”: found is %v", typed, found)
		}
	}
	fresh, err := s.Replace(model.New("Cup"), code.Secret)
	_, oldWorks := s.Find(spaced)
	if now, _ := s.Find(string(fresh)); err != nil || oldWorks || now.Name != "Side door" {
		t.Errorf("after replacing: %v, the old code works: %v, the new is %v", err, oldWorks, now)
	}
}
