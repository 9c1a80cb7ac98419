package pairing

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
)

// pairFinal pairs one game of a final, so that games not needed never appear.
func pairFinal(j *job) ([]model.Round, error) {
	if err := j.needResults(j.round - 1); err != nil {
		return nil, err
	}
	block := model.Block{First: j.first, Length: max(j.last, j.round) - j.first + 1}
	var err error
	if block.Finalists, err = j.finalists(); err != nil {
		return nil, err
	}
	r := model.Round{Block: block}
	switch a, b := block.Finalists[0], block.Finalists[1]; {
	case j.taken[a] || j.taken[b]:
	case !othersAreResting(j.method) && j.round > j.first && isWon(j.d, j.round-1, block.Last()-j.round+1):
		r.Games = j.rests("rests, as the final is decided", a, b)
	default:
		r.Games = append(r.Games, j.matchGame(a, b, fmt.Sprintf("%s and %s were the top two available when the final began. This is game %d of a best of %d.",
			j.name(a), j.name(b), j.round-j.first+1, block.Length)))
	}
	r.Games = append(r.Games, j.othersGames("the final")...)
	return []model.Round{r}, nil
}

// isWon reports whether the final's leader after a round cannot be caught in the games left.
func isWon(d *model.Division, round, left int) bool {
	match, _ := d.FinalMatch(round)
	return match.Records[0].Wins > match.Records[1].Wins+model.Halves(2*left)
}

// finalists returns those of the final under way, or else the top two at its start.
func (j *job) finalists() ([2]model.PlayerID, error) {
	for n := j.round - 1; n >= j.first; n-- {
		if b := j.d.Round(n).Block; b.Finalists[0] != 0 {
			return b.Finalists, nil
		}
	}
	top := j.qualifiers(j.first, 2)
	if len(top) < 2 {
		return [2]model.PlayerID{}, fmt.Errorf("division %s has %s for its final, which needs 2", j.d.Name, words.Count(len(top), "player"))
	}
	return [2]model.PlayerID(top), nil
}

// finalLength returns the rounds of a final planned from round first: fewer than
// planned once the games left cannot change its winner.
func finalLength(d *model.Division, first, planned int) int {
	for played := planned - 1; played >= 1; played-- {
		last := first + played - 1
		if r := d.Round(last); r == nil || r.Block.First != first || r.Block.Finalists[0] == 0 {
			continue
		}
		if next := d.Round(last + 1); next != nil && next.Block.First == first {
			break
		}
		match, _ := d.FinalMatch(last)
		left := planned - played
		if g, err := d.FindGame(last, match.Players[0], match.Players[1]); err == nil && g.Outcome == model.Pending {
			left++
		}
		if isWon(d, last, left) {
			return played
		}
		break
	}
	return planned
}
