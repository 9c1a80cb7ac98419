package pairing

import (
	"cmp"

	"wallchart/model"
)

// qualifiers returns the first so many of those placed before round first who are there to play.
func (j *job) qualifiers(first, most int) []model.PlayerID {
	var ids []model.PlayerID
	for _, p := range j.d.Placings(first - 1) {
		if len(ids) < most && j.attends(p.Player, max(j.last, j.round)) {
			ids = append(ids, p.Player.ID)
		}
	}
	return ids
}

// matchGame returns the next game of a match.
func (j *job) matchGame(a, b model.PlayerID, reason string) model.Game {
	j.taken[a], j.taken[b] = true, true
	return j.fixture(a, b, j.round, reason)
}

// rests gives a neutral round to each of the players who has no game yet.
func (j *job) rests(why string, ids ...model.PlayerID) []model.Game {
	var games []model.Game
	for _, id := range ids {
		if id != 0 && !j.taken[id] {
			games, j.taken[id] = append(games, model.NewRest(id, j.name(id)+" "+why+".")), true
		}
	}
	return games
}

// othersGames pairs or rests everyone who has no part in this round of a playoff.
func (j *job) othersGames(playoff string) []model.Game {
	if m, ok := drawers()[model.MethodName(j.options.choice(othersOption))]; ok {
		return m.games(j)
	}
	var games []model.Game
	for _, p := range j.d.Seeded() {
		games = append(games, j.rests("rests during "+playoff, p.ID)...)
	}
	return games
}

// drawers are the methods that can pair those left over from a playoff.
func drawers() map[model.MethodName]drawer {
	return map[model.MethodName]drawer{koth: kingOfTheHill, australian: australianDraw, swiss: swissDraw}
}

// othersAreResting reports whether a method is a playoff in which only its own players play.
func othersAreResting(m model.Method) bool {
	if !Info(m.Name).Playoff {
		return false
	}
	_, values, _ := readMethod(m.String())
	return values.choice(othersOption) == othersRest
}

// Qualifiers returns how many players go through to a method's playoff: 0 if it
// is none, and more than any field if everyone does.
func Qualifiers(m model.Method) int {
	info := Info(m.Name)
	_, values, _ := readMethod(m.String())
	switch {
	case !info.Playoff:
		return 0
	case info.takes(topOption):
		return cmp.Or(values.number(topOption), model.MaxDivisionPlayers)
	}
	return 2
}

// matchPairs marks the pairs who have a match of a playoff in a round.
func matchPairs(r *model.Round) map[[2]model.PlayerID]bool {
	pairs := map[[2]model.PlayerID]bool{ordered(r.Block.Finalists[0], r.Block.Finalists[1]): true}
	if l := r.LevelInPlay(); l != nil {
		for i := 0; i < len(l.Places); i += 2 {
			pairs[ordered(l.Places[i].Player, l.Places[i+1].Player)] = true
		}
	}
	return pairs
}
