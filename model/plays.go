package model

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wallchart/model/words"
)

// A bingo uses all of a rack's tiles, and a set has only enough for mostBingos.
const (
	rackSize   = 7
	mostBingos = 14
)

// Play is a word, with its score or 0.
type Play struct {
	Word  string
	Score int
}

func (p Play) String() string { return words.Join(" ", p.Word, words.UnlessZero(p.Score)) }

// IsBingo reports whether the word is long enough to have used a whole rack.
func (p Play) IsBingo() bool { return utf8.RuneCountInString(p.Word) >= rackSize }

// Plays are what is noted of one player's words in a game. They can be compared with ==. The tags are part of
// the file's format.
type Plays struct {
	// Word is the high word, worth WordScore.
	Word      string `json:"text,omitzero"`
	WordScore int    `json:"score,omitzero"`
	// MoreWords lists the others, as in "RETAINS 74, OXIDANT".
	MoreWords string `json:"more,omitzero"`
	// Counted is the number of bingos, if it was given as a number.
	Counted int `json:"bingos,omitzero"`
}

var (
	leadingCount = regexp.MustCompile(`^\d{1,2}\b`)
	wordAndScore = regexp.MustCompile(`^[ ,;]*(\pL[\pL\pM?]{0,20})(?:[ ,]*(\d{1,4})\b)?(?:[ ,;]+|$)`)
)

// ParsePlays reads words, each with or without its score, such as "QUIXOTIC 131, RETAINS". A number before
// them, or alone, counts the bingos.
func ParsePlays(text string) (Plays, error) {
	text = strings.ToUpper(CleanText(text))
	count := leadingCount.FindString(text)
	list, rest := readPlays(text[len(count):])
	p := playsOf(list)
	p.Counted, _ = strconv.Atoi(count) // none is 0
	switch {
	case rest != "" || p.Counted > mostBingos || len(list) > 2*mostBingos:
		return Plays{}, fmt.Errorf("“%s” is neither a number of bingos nor words, such as QUIXOTIC 131, RETAINS", text)
	case p.WordScore > MaxScore:
		return Plays{}, fmt.Errorf("a word cannot score %d", p.WordScore)
	}
	for _, play := range list {
		if play.Score == 0 && !play.IsBingo() {
			return Plays{}, fmt.Errorf("%s is too short for a bingo: give its score to keep it as a high word", play.Word)
		}
	}
	return p, nil
}

// readPlays returns the words at the start of a text, and whatever follows them.
func readPlays(text string) (list []Play, rest string) {
	for parts := wordAndScore.FindStringSubmatch(text); parts != nil; parts = wordAndScore.FindStringSubmatch(text) {
		score, _ := strconv.Atoi(parts[2]) // none is 0
		list, text = append(list, Play{parts[1], score}), text[len(parts[0]):]
	}
	return list, text
}

func playsOf(list []Play) Plays {
	if len(list) == 0 {
		return Plays{}
	}
	slices.SortStableFunc(list, func(a, b Play) int { return b.Score - a.Score })
	return Plays{Word: list[0].Word, WordScore: list[0].Score, MoreWords: joinPlays(list[1:])}
}

func joinPlays(list []Play) string {
	texts := make([]string, len(list))
	for i, play := range list {
		texts[i] = play.String()
	}
	return strings.Join(texts, ", ")
}

// Words returns them all, the highest first.
func (p Plays) Words() []Play {
	if p.Word == "" && p.WordScore == 0 {
		return nil
	}
	list := []Play{{p.Word, p.WordScore}}
	for text := range strings.SplitSeq(p.MoreWords, ", ") {
		at := strings.LastIndexByte(text, ' ')
		if score, err := strconv.Atoi(text[at+1:]); err == nil {
			list = append(list, Play{text[:max(0, at)], score})
		} else if text != "" {
			list = append(list, Play{Word: text})
		}
	}
	return list
}

// Bingos counts them, whether they are named or not.
func (p Plays) Bingos() int {
	return max(p.Counted, len(slices.DeleteFunc(p.Words(), func(play Play) bool { return !play.IsBingo() })))
}

// Typed returns the plays as ParsePlays reads them.
func (p Plays) Typed() string {
	return words.Join(", ", words.UnlessZero(p.Counted), joinPlays(p.Words()))
}

// Summary returns the plays in words, such as "2 bingos, QUIXOTIC 131".
func (p Plays) Summary() string {
	return words.Join(", ", words.When(p.Counted > 0, words.Count(p.Bingos(), "bingo")), joinPlays(p.Words()))
}

// With returns p and more together. A word that p has already is not added again, but takes any new score.
func (p Plays) With(more Plays) Plays {
	if more == (Plays{}) {
		return p
	}
	old, list := p.Words(), more.Words()
	for i, play := range list {
		if at := slices.IndexFunc(old, func(known Play) bool { return strings.EqualFold(known.Word, play.Word) }); at >= 0 {
			list[i].Score = cmp.Or(play.Score, old[at].Score)
			old = slices.Delete(old, at, at+1)
		}
	}
	both := playsOf(append(old, list...))
	if both.Counted = cmp.Or(more.Counted, p.Counted); both.Includes(p) && p.Includes(both) {
		return p // in its own order
	}
	return both
}

// Includes reports whether p says everything that other does.
func (p Plays) Includes(other Plays) bool {
	own := p.Words()
	for _, play := range other.Words() {
		at := slices.IndexFunc(own, func(known Play) bool { return known == play || play == Play{Word: known.Word} })
		if at < 0 {
			return false
		}
		own = slices.Delete(own, at, at+1)
	}
	return other.Counted == 0 || other.Counted == p.Counted
}
