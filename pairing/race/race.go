// Package race works out who can still finish where: who has clinched, who can
// reach a prize, and what each needs. Its answers hold however later rounds are paired.
package race

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
)

// Runner is a player in a race.
type Runner struct {
	ID             model.PlayerID
	Wins           model.Halves
	TieBreak, seed int
	// GamesLeft is how many games are still to count. A player who is Gone has withdrawn, and wins none of them.
	GamesLeft int
	Gone      bool
}

func (a *Runner) bestWins() model.Halves {
	if a.Gone {
		return a.Wins
	}
	return a.Wins + model.Halves(2*a.GamesLeft)
}

// Race is players in order of standing, with the games that they have left.
type Race struct {
	Runners []Runner
	// Started is false before any round has counted, when nothing can be clinched.
	Started bool
	// swing is the most by which a gap in spread can close in one round.
	swing int
	// outsiders is how many more are playing, and standBy is set if one may take the bye's place.
	outsiders int
	standBy   bool
}

// atBest compares a, having won every game left, with b, having lost them all.
func (r Race) atBest(a, b *Runner) int {
	if wins := a.bestWins(); wins != b.Wins {
		return cmp.Compare(wins, b.Wins)
	}
	return cmp.Or(cmp.Compare(a.TieBreak+r.swing*max(a.GamesLeft, b.GamesLeft), b.TieBreak), cmp.Compare(b.seed, a.seed))
}

// CanCatch reports whether runner i can still finish level with k, or above.
func (r Race) CanCatch(i, k int) bool { return r.atBest(&r.Runners[i], &r.Runners[k]) >= 0 }

// BestPlace returns the highest place that runner i can reach, or limit+1 if it is past the limit.
func (r Race) BestPlace(i, limit int) int {
	place := 1
	for k := 0; k < i && place <= limit && r.Runners[k].Wins >= r.Runners[i].bestWins(); k++ {
		if !r.CanCatch(i, k) {
			place++
		}
	}
	return place
}

// WorstPlace returns the lowest place to which runner i can fall, or limit+1 if it is past the limit.
func (r Race) WorstPlace(i, limit int) int {
	place := 1
	for k := 0; k < len(r.Runners) && place <= limit; k++ {
		if k != i && r.atBest(&r.Runners[k], &r.Runners[i]) > 0 {
			place++
		}
	}
	return place
}

// judge marks who is sure of one of the first places, and who can reach one of
// the prize places. It never clears a mark that is already in prospects.
func (r Race) judge(prospects map[model.PlayerID]Prospect, places, prizes int) {
	for i, a := range r.Runners {
		p := prospects[a.ID]
		p.Clinched = p.Clinched || r.Started && r.WorstPlace(i, places) <= places
		p.CanReachPrize = p.CanReachPrize || r.BestPlace(i, prizes) <= prizes
		prospects[a.ID] = p
	}
}

func (r Race) among(keep func(model.PlayerID) bool) Race {
	r.Runners = slices.DeleteFunc(slices.Clone(r.Runners), func(a Runner) bool {
		if !keep(a.ID) && !a.Gone {
			r.outsiders++
		}
		return !keep(a.ID)
	})
	return r
}

// Setup is a division with what its plan and prize list say about the race.
type Setup struct {
	Div *model.Division
	// Plan is the division's, less the rounds that a decided playoff did not need.
	Plan   model.Plan
	Places int // that win a prize
	Format func(model.Method) Format
}

// Format is how a pairing method bears on the race.
type Format struct {
	// Playoff is the name of a method that players qualify for, such as "final", and otherwise empty.
	Playoff    string
	Qualifiers int
	// Bracket marks a playoff of several matches, and OthersRest one during which nobody else plays.
	Bracket, OthersRest bool
	Grouped             bool
	// Places, unless 0, is how many places the method plays for.
	Places int
}

// nextPlayoff returns the first round and the stage of the first playoff to start after a round, or 0.
func (s Setup) nextPlayoff(round int) (first int, stage model.Stage) {
	first = 1
	for _, stage := range s.Plan {
		if first > round && s.Format(stage.Method).Playoff != "" {
			return first, stage
		}
		first += stage.Rounds
	}
	return 0, model.Stage{}
}

// inGroups reports whether a round, paired or planned, is played in groups.
func (s Setup) inGroups(round int) bool {
	if r := s.Div.Round(round); r != nil {
		return len(r.Groups) > 0
	}
	stage, _, _ := s.Plan.StageOf(round)
	return s.Format(stage.Method).Grouped
}

// endsInBracket reports whether the latest playoff as of a round is a knock-out.
func endsInBracket(d *model.Division, round int) bool {
	for n := round; n > 0 && d.Round(n).Block.Finalists[0] == 0; n-- {
		if len(d.Round(n).Levels) > 0 {
			return true
		}
	}
	return false
}

// Stakes is the race for what the standings will settle: the prize places, or those in a playoff.
type Stakes struct {
	Race
	// End is the last round that counts towards those standings.
	End int
	// Playoff names what the first Qualifiers go on to, such as "final", if anything.
	Playoff    string
	Qualifiers int
}

// Stakes returns the race from the standings after a round, in an event that lasts at least until round atLeast.
func (s Setup) Stakes(standings []standing.Standing, round, atLeast int) Stakes {
	stakes := Stakes{End: max(s.Plan.Rounds(), len(s.Div.Rounds), atLeast)}
	if first, stage := s.nextPlayoff(max(round, atLeast)); first > 0 {
		format := s.Format(stage.Method)
		stakes = Stakes{End: first - 1, Playoff: format.Playoff, Qualifiers: min(format.Qualifiers, len(standings))}
	}
	stakes.Race = s.newForecast(round).race(standings, stakes.End)
	return stakes
}

// Class is the race for the prizes of one class, country or band of ratings.
type Class struct {
	Race
	Limits model.Limits
	Places int
}

// Classes returns the race of each class that has a prize, in the order of the prize list.
func Classes(d *model.Division, all Race) []Class {
	var races []Class
	for _, prize := range d.LimitedPlacePrizes() {
		i := slices.IndexFunc(races, func(c Class) bool { return c.Limits.Key() == prize.Key() })
		if i < 0 {
			players := d.PlayersByID()
			class := all.among(func(id model.PlayerID) bool {
				return id != 0 && prize.Admits(d, players[id]) && !prize.Bars(players[id].Name)
			})
			i, races = len(races), append(races, Class{class, prize.Limits, 1})
		}
		races[i].Places = max(races[i].Places, prize.Place)
	}
	return races
}
