package pairing

import (
	"cmp"
	"fmt"
	"math/bits"

	"wallchart/model"
	"wallchart/model/words"
)

// levels returns the bracket for this round, carried on from the stage's earlier rounds.
func (j *job) levels() ([]model.Level, error) {
	var levels []model.Level
	known := j.round - 1
	for known >= j.first && len(j.d.Round(known).Levels) == 0 {
		known--
	}
	if known >= j.first {
		levels = j.d.Round(known).Levels
		if othersAreResting(j.method) && j.d.Bracket(known).Decided() {
			j.first, j.last, levels = j.round, 0, nil // another is asked for, after this one
		}
	}
	if levels == nil {
		// Rounds entered by hand are the bracket's first, but any others are not.
		known = j.round
		for known > j.first && j.d.Round(known-1).Method.Name == model.Manual {
			known--
		}
		var err error
		if levels, err = j.drawBracket(known); err != nil {
			return nil, err
		}
	}
	levels = model.Round{Levels: levels}.Clone().Levels
	if last := &levels[len(levels)-1]; last.First == 0 {
		last.Third = j.options.has(thirdOption)
	}
	for n := known + 1; n <= j.round; n++ {
		levels = j.d.LevelsFor(n, levels)
	}
	// The plan may have changed since: a level takes its new length unless it is over.
	current := (&model.Round{Levels: levels}).LevelInPlay()
	for i, length := range matchLengths(j.options, len(levels)) {
		if l := &levels[i]; l.First == 0 || l.First == j.round {
			l.BestOf = length
		} else if l == current && !j.d.BracketOf(levels, j.round-1).Decided() {
			l.BestOf = max(length, j.round-l.First+1)
		}
	}
	return levels, nil
}

// drawBracket seeds the qualifiers as they stood before round first.
func (j *job) drawBracket(first int) ([]model.Level, error) {
	qualifiers := j.qualifiers(first, cmp.Or(j.options.number(topOption), model.MaxDivisionPlayers))
	if len(qualifiers) < 2 {
		return nil, fmt.Errorf("division %s has %s for its knock-out, which needs 2", j.d.Name, words.Count(len(qualifiers), "player"))
	}
	if j.last != 0 {
		if err := bracketFits(j.options, len(qualifiers), j.last-first+1); err != nil {
			return nil, err
		}
	}
	levels := make([]model.Level, levelsFor(len(qualifiers)))
	for i, length := range matchLengths(j.options, len(levels)) {
		levels[i].BestOf = length
	}
	levels[0].First = first
	for _, seed := range bracketOrder(len(levels)) {
		var e model.Entrant
		if seed <= len(qualifiers) {
			e = model.Entrant{Player: qualifiers[seed-1], Seed: seed}
		}
		levels[0].Places = append(levels[0].Places, e)
	}
	return levels, nil
}

func levelsFor(players int) int { return bits.Len(uint(players - 1)) }

// bracketOrder lists the seeds from the top down, such as 1 8 4 5 2 7 3 6. If
// the better seed always wins, each level pairs its first with its last.
func bracketOrder(levels int) []int {
	order := []int{1}
	for range levels {
		wider := make([]int, 0, 2*len(order))
		for _, seed := range order {
			wider = append(wider, seed, 2*len(order)+1-seed)
		}
		order = wider
	}
	return order
}

// matchLengths returns the best-of of each level.
func matchLengths(o options, levels int) []int {
	given, lengths := o.series(bestOfOption), make([]int, levels)
	for i := range lengths {
		lengths[i] = given[min(i, len(given)-1)]
	}
	return lengths
}
