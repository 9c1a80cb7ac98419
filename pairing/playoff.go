package pairing

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

const othersRest = "rest"

var othersOption = option.Option{Name: "others", Title: "The other players", Kind: option.Choice, Default: othersRest,
	Choices: []string{othersRest, string(kingOfTheHill.Name), string(australian.Name), string(swiss.Name)},
	Summary: "They rest while the matches are played, or play on by another method."}

// Qualifiers returns how many go through to a method: 0 if it is no playoff, and more than any field if all do.
func Qualifiers(m model.Method) int { return formatOf(m).Qualifiers }

// qualify returns the players of a playoff: the best placed before round first who are there to play.
func qualify(in *input.Input, first int) ([]model.PlayerID, error) {
	format := formatOf(in.Method)
	var ids []model.PlayerID
	for _, p := range standing.Placings(in.Div, first-1) {
		if len(ids) < format.Qualifiers && in.Attends(p.Player, max(in.Last, in.Round)) {
			ids = append(ids, p.Player.ID)
		}
	}
	if len(ids) < 2 {
		return nil, fmt.Errorf("division %s has %s for its %s, which needs 2",
			in.Div.Name, words.Count(len(ids), "player"), format.Playoff)
	}
	return ids, nil
}

// Requalified compares a division before and after a correction. If that changes who would have qualified for a
// play-off that is paired, it returns its first round, those who would now be in it, and those who would not.
func Requalified(before, after *model.Division) (first int, gained, lost []model.PlayerID) {
	for n := min(len(before.Rounds), len(after.Rounds)); n > 1; n-- {
		r := after.Round(n)
		if !r.IsPlayoff() || r.Block.First != n {
			continue
		}
		rivals := r.Rivals()
		qualifiers := func(d *model.Division) (ids []model.PlayerID) {
			for _, p := range standing.Placings(d, n-1) {
				if _, in := rivals[p.Player.ID]; len(ids) < len(rivals) && (in || d.Available(p.Player, n)) {
					ids = append(ids, p.Player.ID)
				}
			}
			return ids
		}
		was, now := qualifiers(before), qualifiers(after)
		for _, id := range slices.Concat(now, was) {
			if _, in := rivals[id]; !in && !slices.Contains(was, id) {
				gained = append(gained, id)
			} else if in && !slices.Contains(now, id) {
				lost = append(lost, id)
			}
		}
		if gained != nil {
			return n, gained, lost
		}
		lost = nil
	}
	return 0, nil, nil
}

func matchGame(in *input.Input, a, b model.PlayerID, reason string) model.Game {
	in.Taken[a], in.Taken[b] = true, true
	return in.ScheduledGame(a, b, in.Round, reason)
}

// rests gives a neutral round to each of the players who has no game yet.
func rests(in *input.Input, why string, ids ...model.PlayerID) []model.Game {
	var games []model.Game
	for _, id := range ids {
		if id != 0 && !in.Taken[id] {
			games, in.Taken[id] = append(games, model.NewRest(id, in.Name(id)+" "+why+".")), true
		}
	}
	return games
}

// othersGames pairs or rests everyone who has no part in this round of a playoff.
func othersGames(in *input.Input, playoff string) []model.Game {
	if others := in.Options.Choice(othersOption); others != othersRest {
		return Info(model.MethodName(others)).rule.Games(in)
	}
	var games []model.Game
	for _, p := range in.Div.Seeded() {
		games = append(games, rests(in, "rests during "+playoff, p.ID)...)
	}
	return games
}

func othersAreResting(m model.Method) bool {
	return Info(m.Name).Playoff && OptionsOf(m).Choice(othersOption) == othersRest
}

// evenMatchWarning warns of the first even number among the lengths of matches.
func evenMatchWarning(lengths ...int) []string {
	if i := slices.IndexFunc(lengths, func(n int) bool { return n%2 == 0 }); i >= 0 {
		return []string{fmt.Sprintf("a best of %d can end level, and then goes to spread", lengths[i])}
	}
	return nil
}
