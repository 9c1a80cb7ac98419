package desk

import (
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
)

// LongestField is the most characters that any field of a slip keeps.
const LongestField = model.MaxNameLength

// Form is what has been typed for a game, in the order of its players.
type Form struct {
	Scores [2]string
	// Words are as model.ParsePlays reads them.
	Words    [2]string
	Forfeits [2]bool
	Starts   model.Starter
	// Stray is anything else that was typed.
	Stray string
}

// Entry reads the form. Whatever it cannot understand goes in Unread, which sets the slip aside.
func (f Form) Entry() hall.Entry {
	e := hall.Entry{Starts: f.Starts}
	unread := []string{f.Stray}
	first, second := model.CleanText(f.Scores[0]), model.CleanText(f.Scores[1])
	a, badFirst := strconv.Atoi(first)
	b, badSecond := strconv.Atoi(second)
	switch forfeit := f.Forfeits != [2]bool{}; {
	case forfeit:
		e.Outcome, e.Forfeits = model.Forfeit, f.Forfeits
		unread = append(unread, words.Join("–", first, second))
	case badFirst == nil && badSecond == nil:
		e.Outcome, e.Scores = model.Played, [2]int{a, b}
	case first+second != "":
		unread = append(unread, first+"–"+second)
	}
	for i, typed := range f.Words {
		var err error
		if e.Words[i], err = model.ParsePlays(typed); err != nil {
			unread = append(unread, strings.ToUpper(model.CleanText(typed)))
		}
	}
	e.Unread = words.Join(", ", unread...)
	return e
}

// addWords notes more of a player's words. What cannot be read stays, and so sets the slip aside.
func (f *Form) addWords(player int, typed string) {
	old, oldErr := model.ParsePlays(f.Words[player])
	more, err := model.ParsePlays(typed)
	if f.Words[player] = typed; oldErr == nil && err == nil {
		f.Words[player] = old.With(more).Typed()
	}
}

// FormOf returns the form that says what an entry does, less what was not understood.
func FormOf(e hall.Entry) Form {
	f := Form{Forfeits: e.Forfeits, Starts: e.Starts}
	for i, plays := range e.Words {
		f.Scores[i] = words.When(e.Outcome == model.Played, strconv.Itoa(e.Scores[i]))
		f.Words[i] = plays.Typed()
	}
	return f
}

// Amending returns a slip that was typed over one from the inbox. It takes that one's place if it has the same
// result, or the same game and not two other scores. A slip for another game with another result keeps nothing
// that was filled in from the old one.
func Amending(old, slip hall.Slip) hall.Slip {
	sameGame := old.Game.SameGame(slip.Game) && (old.Game.Round > 0 || old.Keys == slip.Keys)
	sameResult := old.Outcome == slip.Outcome && old.Scores == slip.Scores && old.Forfeits == slip.Forfeits
	shares := func(score int) bool { return slices.Contains(slip.Scores[:], score) }
	slip.Amends = ""
	if sameResult || sameGame && (old.Outcome != model.Played || slip.Outcome != model.Played || slices.ContainsFunc(old.Scores[:], shares)) {
		slip.Amends = old.ID
	}
	if sameGame || sameResult {
		return slip
	}
	for i, word := range old.Words {
		if slip.Words[i] == word {
			slip.Words[i] = model.Plays{}
		}
	}
	if slip.Starts == old.Starts {
		slip.Starts = model.Unsettled
	}
	return slip
}
