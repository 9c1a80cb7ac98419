package pairing

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

var final = MethodInfo{
	Name: "final", Title: "Final", Playoff: true, Options: []option.Option{othersOption},
	Summary: "The top two play a best-of match for first and second place.",
	pair:    pairFinal, check: checkFinal, roundsRead: beforeFinal, length: finalLength,
}

// pairFinal pairs one game of a final, so that games not needed never appear.
func pairFinal(in *input.Input) ([]model.Round, error) {
	if err := in.NeedResults(in.Round - 1); err != nil {
		return nil, err
	}
	top, err := finalists(in)
	if err != nil {
		return nil, err
	}
	block := model.Block{First: in.First, Length: max(in.Last, in.Round) - in.First + 1, Finalists: [2]model.PlayerID(top)}
	r := model.Round{Block: block}
	switch a, b := top[0], top[1]; {
	case in.Taken[a] || in.Taken[b]:
	case !othersAreResting(in.Method) && in.Round > in.First && isWon(in.Div, in.Round-1, block.Last()-in.Round+1):
		r.Games = rests(in, "rests, as the final is decided", a, b)
	default:
		const reason = "%s and %s were the top two available when the final began. This is game %d of a best of %d."
		game := in.Round - in.First + 1
		r.Games = append(r.Games, matchGame(in, a, b, fmt.Sprintf(reason, in.Name(a), in.Name(b), game, block.Length)))
	}
	r.Games = append(r.Games, othersGames(in, "the final")...)
	return []model.Round{r}, nil
}

// isWon reports whether the final's leader after a round cannot be caught in the games left, or has no opponent.
func isWon(d *model.Division, round, left int) bool {
	match, _ := standing.FinalMatch(d, round)
	return match.Out[1] || match.Records[0].Wins > match.Records[1].Wins+model.Halves(2*left)
}

// finalists returns those of the final under way, or else the top two at its start.
func finalists(in *input.Input) ([]model.PlayerID, error) {
	for n := in.Round - 1; n >= in.First; n-- {
		if b := in.Div.Round(n).Block; b.Finalists[0] != 0 {
			return b.Finalists[:], nil
		}
	}
	return qualify(in, in.First)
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
		match, _ := standing.FinalMatch(d, last)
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

// beforeFinal returns the rounds that a final's round is paired from: after its first, none unless others play on.
func beforeFinal(d *model.Division, n int, o option.Values) (first, last int) {
	if o.Choice(othersOption) == othersRest && d.Round(n).Block.First != n {
		return 1, 0
	}
	return 1, n - 1
}

func checkFinal(s Stage) ([]string, error) {
	texts := evenMatchWarning(s.rounds())
	if !s.EndsPlan {
		texts = append(texts, "the final settles first and second place, whatever happens in the rounds after it")
	}
	return texts, nil
}
