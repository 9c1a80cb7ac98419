package reports

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Feat is a record that was set in an event.
type Feat struct {
	// When is empty unless it was set in one game.
	Title, Who, When string
	Figure           int
	// Shared is set if someone has equalled it.
	Shared bool

	holder model.PlayerID
}

// Feats returns the records that Statistics lists.
func Feats(d *model.Division, round int) []Feat { return featsAmong(d, standing.Outings(d, round)) }

// The titles of the records that are newsworthy.
const (
	highGame      = "High game"
	highWord      = "High word"
	biggestWin    = "Biggest win"
	mostPoints    = "Most points in a game"
	bestAverage   = "Best average score"
	longestStreak = "Most wins in a row"
	highLoss      = "High loss"
)

// newsworthy are the records that make the best reading, the best first.
var newsworthy = []string{highGame, highWord, biggestWin, mostPoints, bestAverage, longestStreak, highLoss}

// BestFeats picks the highest of each newsworthy kind from those of several divisions.
func BestFeats(feats []Feat) (best []Feat) {
	for _, title := range newsworthy {
		rivals := slices.DeleteFunc(slices.Clone(feats), func(f Feat) bool { return f.Title != title })
		if len(rivals) > 0 {
			slices.SortStableFunc(rivals, func(a, b Feat) int { return b.Figure - a.Figure })
			rivals[0].Shared = rivals[0].Shared || len(rivals) > 1 && rivals[1].Figure == rivals[0].Figure
			best = append(best, rivals[0])
		}
	}
	return best
}

func featsAmong(d *model.Division, all []outing) (feats []Feat) {
	players := d.PlayersByID()
	game := func(o outing) (who, when string) {
		return fmt.Sprintf("%s %s–%s %s", players[o.Own.Player].Name, words.Number(o.Own.Score),
			words.Number(o.Other.Score), players[o.Other.Player].Name), d.When(o.Round, o.Game)
	}
	// record adds the game with the highest measure among those that count, or with a sign of -1 the lowest.
	record := func(title string, sign int, measure func(outing) (value int, counts bool), describe func(outing) (who, when string)) {
		var held outing
		feat := Feat{Title: title}
		for _, o := range all {
			switch value, counts := measure(o); {
			case !counts || !o.Earns:
			case feat.holder == 0 || sign*value > sign*feat.Figure:
				held, feat.holder, feat.Figure, feat.Shared = o, o.Own.Player, value, false
			case value == feat.Figure && o.Own.Player != feat.holder && o.Game != held.Game:
				feat.Shared = true
			}
		}
		if feat.holder != 0 {
			feat.Who, feat.When = describe(held)
			feats = append(feats, feat)
		}
	}
	won := func(o outing) bool { return o.ResultStands && o.Margin() > 0 }
	record(highGame, 1, func(o outing) (int, bool) { return o.Own.Score, o.OwnStands }, game)
	record(highLoss, 1, func(o outing) (int, bool) { return o.Own.Score, o.ResultStands && o.Margin() < 0 }, game)
	record("Low win", -1, func(o outing) (int, bool) { return o.Own.Score, won(o) }, game)
	record(mostPoints, 1, func(o outing) (int, bool) { return o.Own.Score + o.Other.Score, o.ResultStands && o.Margin() >= 0 }, game)
	record(biggestWin, 1, func(o outing) (int, bool) { return o.Margin(), won(o) }, game)
	record("Narrowest win", -1, func(o outing) (int, bool) { return o.Margin(), won(o) }, game)
	record(highWord, 1, func(o outing) (int, bool) { return o.Own.WordScore, o.Own.WordScore > 0 }, func(o outing) (who, when string) {
		return words.Join(", ", o.Own.Word, players[o.Own.Player].Name), d.When(o.Round, o.Game)
	})
	name := func(o outing) (who, when string) { return players[o.Own.Player].Name, "" }
	points, games, streak := map[model.PlayerID]int{}, map[model.PlayerID]int{}, map[model.PlayerID]int{}
	for _, o := range all {
		if o.OwnStands {
			points[o.Own.Player] += o.Own.Score
			games[o.Own.Player]++
		}
	}
	record(bestAverage, 1, func(o outing) (int, bool) {
		return rounded(points[o.Own.Player], max(1, games[o.Own.Player])), 2*games[o.Own.Player] >= all[len(all)-1].Round
	}, name)
	bingos := map[model.PlayerID]int{}
	for _, o := range all {
		bingos[o.Own.Player] += o.Own.Bingos()
	}
	record("Most bingos", 1, func(o outing) (int, bool) { return bingos[o.Own.Player], bingos[o.Own.Player] > 1 }, name)
	record(longestStreak, 1, func(o outing) (int, bool) {
		streak[o.Own.Player]++
		if o.Margin() <= 0 {
			streak[o.Own.Player] = 0
		}
		return streak[o.Own.Player], streak[o.Own.Player] > 1
	}, name)
	return feats
}
