package pairing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
)

var (
	topOption = OptionInfo{Name: "top", Title: "Players who qualify", Kind: Number, Default: "everyone", least: 2, most: model.MaxDivisionPlayers,
		Summary: "This many from the top of the standings. Short of 4, 8, 16 and so on, the best sit out the first level."}
	bestOfOption = OptionInfo{Name: "best-of", Title: "Best of", Kind: Series, Default: "1", least: 1, most: model.MaxRounds,
		Summary: "The games in a match. 3/3/5 gives each level its own number, the last repeating."}
	thirdOption = OptionInfo{Name: "third", Title: "Third place",
		Summary: "The losers of the semi-finals play a match beside the final."}
)

// pairKnockout pairs one game of each match of a level. The next level begins
// once all of them are decided, so games not needed never appear.
func pairKnockout(j *job) ([]model.Round, error) {
	if err := j.needResults(j.round - 1); err != nil {
		return nil, err
	}
	levels, err := j.levels()
	if err != nil {
		return nil, err
	}
	r := model.Round{Levels: levels}
	j.followKeptGames(r.LevelInPlay())
	bracket := j.d.BracketOf(levels, j.round-1)
	for _, b := range bracket.InPlay() {
		// A loser joins the others, but not from the last level or with third place to play for.
		r.Games = append(r.Games, j.gamesOf(b, b.Field == 2 || b.Field == 4 && levels[len(levels)-1].Third)...)
	}
	needed := j.round - 1 + roundsLeft(bracket)
	if j.last != 0 && needed > j.last {
		j.warn("The knock-out may need until round %d, but its stage ends with round %d: lengthen the stage.", needed, j.last)
	}
	r.Block = model.Block{First: j.first, Length: max(cmp.Or(j.last, needed), j.round) - j.first + 1}
	r.Games = append(r.Games, j.othersGames("the knock-out")...)
	return []model.Round{r}, nil
}

// roundsLeft returns the most rounds that a bracket can still take.
func roundsLeft(bracket model.Bracket) int {
	total := 0
	for _, bouts := range bracket {
		most := 0
		for _, b := range bouts {
			if !b.Decided {
				most = max(most, b.BestOf-len(b.Games))
			}
		}
		total += most
	}
	return total
}

// followKeptGames leaves as posted each match of a new level that has a player whose game is kept.
func (j *job) followKeptGames(l *model.Level) {
	if l.First != j.round {
		return
	}
	if r := j.d.Round(j.round); r != nil && r.LevelInPlay() != nil && len(r.LevelInPlay().Places) == len(l.Places) {
		posted := r.LevelInPlay().Places
		for i := range posted {
			if slices.ContainsFunc([]model.Entrant{posted[i], posted[i^1], l.Places[i], l.Places[i^1]}, func(e model.Entrant) bool { return j.taken[e.Player] }) {
				l.Put(i, posted[i])
				l.Put(i^1, posted[i^1])
			}
		}
	}
	l.Follow(j.keep)
}

// gamesOf returns a bout's next game, or rests for those of its players who wait.
func (j *job) gamesOf(b model.Bout, loserWaits bool) []model.Game {
	winner, loser := b.Players[0], b.Players[1]
	switch {
	case !b.Decided && !j.taken[winner] && !j.taken[loser]:
		return []model.Game{j.matchGame(b.Sides[0].Player, b.Sides[1].Player, j.boutReason(b))}
	case !b.Decided && b.Contested():
		games := j.rests("has no opponent, as the director placed them elsewhere", winner, loser)
		if len(games) > 0 {
			j.warn("%s and %s have no game together in round %d, so their match will be a game short.", j.name(winner), j.name(loser), j.round)
		}
		return games
	case !b.Contested() && b.First == j.first:
		return j.rests("sits out the first level, as one of the best seeds", winner)
	case !b.Contested():
		return j.rests("has no opponent at this level", winner)
	case loserWaits:
		return j.rests("rests, as their match is decided", winner, loser)
	}
	return j.rests("rests, having won their match", winner)
}

func (j *job) boutReason(b model.Bout) string {
	part := "the " + strings.ToLower(b.Title())
	switch {
	case b.Third:
		part = "the match for third place"
	case b.Field == 4 || b.Field == 8:
		part = "a " + strings.ToLower(b.Title())
	}
	reason := fmt.Sprintf("%s (seed %d) and %s (seed %d) meet in %s.", j.name(b.Sides[0].Player), b.Sides[0].Seed, j.name(b.Sides[1].Player), b.Sides[1].Seed, part)
	if b.BestOf > 1 {
		reason += fmt.Sprintf(" This is game %d of a best of %d.", len(b.Games)+1, b.BestOf)
	}
	return reason
}
