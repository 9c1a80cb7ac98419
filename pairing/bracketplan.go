package pairing

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// bracketFits refuses a stage that would be too short if every match went the distance.
func bracketFits(o options, players, rounds int) error {
	levels, needed, fitting := levelsFor(players), 0, 0
	for _, length := range matchLengths(o, levels) {
		if needed += length; needed <= rounds {
			fitting++
		}
	}
	if needed <= rounds {
		return nil
	}
	remedies := []string{"give it " + words.Count(needed, "round")}
	if fitting > 0 {
		remedies = append(remedies, fmt.Sprintf("take only the top %d", 1<<fitting))
	}
	if levels <= rounds {
		remedies = append(remedies, "play shorter matches")
	}
	return fmt.Errorf("a knock-out of %d players has %s and may take %s, but the stage has %d: %s",
		players, words.Count(levels, "level"), words.Count(needed, "round"), rounds, words.List(remedies, "or"))
}

// bracketSize returns how many players a stage's knock-out will have, or 0 if that is not known yet.
func (s stageCheck) bracketSize() int {
	if top := s.options.number(topOption); top != 0 && (top < len(s.players) || s.players == nil) {
		return top
	}
	return len(s.players)
}

func (s stageCheck) bracketRefusal() error {
	if s.division != nil && len(s.division.Rounds) >= s.first {
		if r := s.division.Round(len(s.division.Rounds)); len(r.Levels) > 0 {
			return s.bracketUnderWay(r)
		}
	}
	if s.bracketSize() == 0 {
		return nil
	}
	return bracketFits(s.options, s.bracketSize(), s.rounds())
}

// bracketUnderWay refuses a change that leaves too few rounds for the levels left.
func (s stageCheck) bracketUnderWay(r *model.Round) error {
	paired := len(s.division.Rounds)
	bracket, needed := s.division.Bracket(paired), paired
	for i, length := range matchLengths(s.options, len(r.Levels)) {
		if l := r.Levels[i]; l.First == 0 {
			needed += length
		} else if slices.ContainsFunc(bracket[i], func(b model.Bout) bool { return !b.Decided }) {
			needed = max(needed, l.First+length-1)
		}
	}
	if needed > s.last {
		return fmt.Errorf("the knock-out under way may need until round %d: give its stage %s, or play shorter matches",
			needed, words.Count(needed-s.first+1, "round"))
	}
	return nil
}

func (s stageCheck) bracketWarnings() []string {
	var texts []string
	size, given := s.bracketSize(), s.options.series(bestOfOption)
	if top := s.options.number(topOption); top > size {
		texts = append(texts, fmt.Sprintf("there are only %d players, so all of them qualify", size))
	}
	levels := levelsFor(size)
	if len(given) > levels {
		texts = append(texts, fmt.Sprintf("%d players make only %s, so the final is a best of %d", size, words.Count(levels, "level"), given[levels-1]))
	}
	if i := slices.IndexFunc(given, func(n int) bool { return n%2 == 0 }); i >= 0 {
		texts = append(texts, fmt.Sprintf("a best of %d can end level, and then goes to spread", given[i]))
	}
	if s.options.has(thirdOption) && size < 4 {
		texts = append(texts, "a match for third place needs 4 players")
	}
	if !s.endsPlan {
		texts = append(texts, "the knock-out settles its players' places, whatever happens in the rounds after it")
	}
	return texts
}

// knockoutLength returns the rounds of a knock-out planned from round first:
// fewer than planned once it is decided, or play has gone on from its last level.
func knockoutLength(d *model.Division, first, planned int) int {
	last := min(first+planned-1, len(d.Rounds))
	for last >= first && (len(d.Round(last).Levels) == 0 || d.Round(last).Block.First != first) {
		last--
	}
	if last < first {
		return planned
	}
	if levels := d.Round(last).Levels; levels[len(levels)-1].First > 0 && (last < len(d.Rounds) || d.Bracket(last).Decided()) {
		return last - first + 1
	}
	return planned
}
