package race

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// closingRounds is how near the end a player is told what they need.
const closingRounds = 4

// Goal is to finish within so many Places: overall, in a Class such as "in class Senior", or to qualify for a Playoff.
type Goal struct {
	Places         int
	Class, Playoff string
}

// Need is how many of the games left a player must win to reach a goal.
type Need struct {
	Goal      Goal
	GamesLeft int
	// Least keeps the goal within reach. Sure reaches it whatever others do, and may be more than the games left.
	Least, Sure model.Halves
}

// Needs are one player's, the highest goal first.
type Needs []Need

// Needs returns those of each player who can still win a prize, as of a round. It is empty
// before the closing rounds, during a playoff, and where groups or teams settle the places.
func (s Setup) Needs(round int) map[model.PlayerID]Needs {
	d := s.Div
	if round < 1 || round > len(d.Rounds) {
		return nil
	}
	stakes := s.Stakes(standing.Of(d, round), round, 0)
	_, inFinal := standing.FinalMatch(d, round)
	closing := stakes.End > round && stakes.End-round <= closingRounds
	if !closing || len(d.Round(round).Ties) > 0 || inFinal || endsInBracket(d, round) || s.inGroups(stakes.End) {
		return nil
	}
	needs := map[model.PlayerID]Needs{}
	add := func(r Race, goal Goal) {
		for i, a := range r.Runners {
			known := needs[a.ID]
			isChampion := len(known) > 0 && known[0].Goal == Goal{Places: 1} && known[0].Sure == 0
			if need, ok := r.need(i, goal); ok && !d.Player(a.ID).Withdrawn && !isChampion {
				needs[a.ID] = append(known, need)
			}
		}
	}
	if stakes.Playoff != "" {
		if stakes.Qualifiers < len(stakes.Runners) {
			playing := stakes.among(func(id model.PlayerID) bool { return !d.Player(id).Withdrawn })
			add(playing, Goal{Places: stakes.Qualifiers, Playoff: stakes.Playoff})
		}
		return needs
	}
	stage, _, _ := s.Plan.StageOf(stakes.End)
	places := cmp.Or(s.Format(stage.Method).Places, s.Places)
	add(stakes.Race, Goal{Places: min(1, places)})
	if places > 1 {
		add(stakes.Race, Goal{Places: places})
	}
	for _, class := range Classes(d, stakes.Race) {
		add(class.Race, Goal{Places: class.Places, Class: class.Limits.Phrase()})
	}
	return needs
}

// need returns what runner i must do to reach a goal, and false if nothing would do.
func (r Race) need(i int, goal Goal) (Need, bool) {
	me := r.Runners[i]
	// fewAbove reports whether the runner, ending on exactly so many more wins, has few enough others above.
	fewAbove := func(more model.Halves, above func(final, other *Runner) bool) bool {
		final, count := me, 0
		final.Wins, final.Gone = me.Wins+more, true
		for k := 0; k < len(r.Runners) && count < goal.Places; k++ {
			if k != i && above(&final, &r.Runners[k]) {
				count++
			}
		}
		return count < goal.Places
	}
	all, least := model.Halves(2*me.GamesLeft), model.Halves(0)
	outOfReach := func(final, other *Runner) bool { return r.atBest(final, other) < 0 }
	for least <= all && (!fewAbove(least, outOfReach) || !r.othersCanStayBelow(i, least, goal.Places)) {
		least++
	}
	if least > all {
		return Need{}, false
	}
	sure := least + least%2
	for sure <= all && !fewAbove(sure, func(final, other *Runner) bool { return r.atBest(other, final) >= 0 }) {
		sure += 2
	}
	return Need{goal, me.GamesLeft, least, sure}, true
}

// othersCanStayBelow reports whether the games left can be shared out so that runner i, with so many more wins,
// ends within the places. The others cannot all lose, since they play each other.
func (r Race) othersCanStayBelow(i int, more model.Halves, places int) bool {
	me := r.Runners[i]
	// room is how many wins each of the others can take without passing, of the rounds that all have left.
	var room []model.Halves
	rounds := model.Halves(2 * me.GamesLeft)
	for k, other := range r.Runners {
		if !other.Gone && other.GamesLeft != me.GamesLeft {
			return true // a round is in play, so wins cannot be counted by the round
		}
		if k != i && !other.Gone {
			room = append(room, max(0, min(rounds, me.Wins+more-other.Wins)))
		}
	}
	slices.Sort(room)
	taken, playing := more+rounds*model.Halves(r.outsiders), len(room)+1+r.outsiders
	for k := range room {
		if k < places-1 {
			room[k] = rounds
		}
		taken += room[k]
	}
	if !r.standBy {
		playing += playing % 2
	}
	return taken >= rounds*model.Halves(playing/2)
}

// String words the needs for the player, a sentence or two for each.
func (needs Needs) String() string {
	sentences := make([]string, len(needs))
	for i, n := range needs {
		sentences[i] = words.Capital(n.sentence())
	}
	return strings.Join(sentences, " ")
}

func (n Need) sentence() string {
	all, goal := model.Halves(2*n.GamesLeft), n.Goal.phrase()
	switch {
	case n.Sure == 0:
		return fmt.Sprintf("sure of %s.", goal)
	case n.Sure <= all && (n.Least == 0 || n.Least == n.Sure):
		return fmt.Sprintf("%s makes sure of %s.", n.winning(n.Sure), goal)
	case n.Sure <= all:
		return fmt.Sprintf("%s makes sure of %s. It takes at least %s.", n.winning(n.Sure), goal, n.winning(n.Least))
	case n.Least == 0:
		return fmt.Sprintf("%s is within reach, but depends on other tables.", goal)
	case n.Least < all && n.GamesLeft > 1:
		return fmt.Sprintf("%s takes at least %s, and depends on other tables.", goal, n.winning(n.Least))
	}
	return fmt.Sprintf("%s means %s, and depends on other tables.", goal, n.winning(n.Least))
}

func (n Need) winning(wins model.Halves) string {
	switch all := wins == model.Halves(2*n.GamesLeft); {
	case n.GamesLeft == 1 && all:
		return "winning the last game"
	case n.GamesLeft == 1:
		return "a tie or a win in the last game"
	case all:
		return fmt.Sprintf("winning all %d games left", n.GamesLeft)
	}
	return fmt.Sprintf("winning %s of the %d games left", wins, n.GamesLeft)
}

func (g Goal) phrase() string {
	text := fmt.Sprint("a place in the top ", g.Places)
	if g.Playoff != "" {
		text = "a place in the " + g.Playoff
	} else if g.Places == 1 {
		text = "first place"
	}
	return words.Join(" ", text, g.Class)
}
