package pairing

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

var knockout = MethodInfo{
	Name: "knockout", Title: "Knock-out", Playoff: true,
	Summary: "The best seed plays the last, and so on. Winners go through a bracket until one is left.",
	Options: []option.Option{topOption, bestOfOption, thirdOption, othersOption},
	pair:    pairKnockout, check: checkKnockout, length: knockoutLength,
}

var (
	topOption = option.Option{Name: "top", Title: "Players who qualify", Kind: option.Number, Default: "everyone",
		Least: 2, Most: model.MaxDivisionPlayers,
		Summary: "This many from the top of the standings. Short of 4, 8, 16 and so on, the best sit out the first level."}
	bestOfOption = option.Option{Name: "best-of", Title: "Best of", Kind: option.Series, Default: "1",
		Least: 1, Most: model.MaxRounds,
		Summary: "The games in a match. 3/3/5 gives each level its own number, the last repeating."}
	thirdOption = option.Option{Name: "third", Title: "Third place",
		Summary: "The losers of the semi-finals play a match beside the final."}
)

// pairKnockout pairs one game of each match. The next level begins once all are decided.
func pairKnockout(in *input.Input) ([]model.Round, error) {
	if err := in.NeedResults(in.Round - 1); err != nil {
		return nil, err
	}
	levels, err := bracketLevels(in)
	if err != nil {
		return nil, err
	}
	r := model.Round{Levels: levels}
	followKeptGames(in, r.LevelInPlay())
	bracket := standing.BracketOf(in.Div, levels, in.Round-1)
	for _, b := range bracket.InPlay() {
		// A loser joins the other players, unless this is the last level or there is third place to play for.
		r.Games = append(r.Games, gamesOf(in, b, b.Field == 2 || b.Field == 4 && levels[len(levels)-1].Third)...)
	}
	needed := in.Round - 1 + mostRoundsLeft(bracket)
	if in.Last != 0 && needed > in.Last {
		in.Warn("The knock-out may need until round %d, but its stage ends with round %d: lengthen the stage.",
			needed, in.Last)
	}
	r.Block = model.Block{First: in.First, Length: max(cmp.Or(in.Last, needed), in.Round) - in.First + 1}
	r.Games = append(r.Games, othersGames(in, "the knock-out")...)
	return []model.Round{r}, nil
}

func mostRoundsLeft(bracket standing.Bracket) int {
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

// followKeptGames keeps each match of a new level as it was posted, if one of its players has a game that is kept.
func followKeptGames(in *input.Input, l *model.Level) {
	if l.First != in.Round {
		return
	}
	isKept := func(e model.Entrant) bool { return in.Taken[e.Player] }
	if r := in.Div.Round(in.Round); r != nil && r.LevelInPlay() != nil && len(r.LevelInPlay().Places) == len(l.Places) {
		posted := r.LevelInPlay().Places
		for i := range posted {
			if slices.ContainsFunc([]model.Entrant{posted[i], posted[i^1], l.Places[i], l.Places[i^1]}, isKept) {
				l.Put(i, posted[i])
				l.Put(i^1, posted[i^1])
			}
		}
	}
	l.Follow(in.Keep)
}

// gamesOf returns a match's next game, or rests for those of its players who wait.
func gamesOf(in *input.Input, b model.Bout, loserWaits bool) []model.Game {
	winner, loser := b.Players[0], b.Players[1]
	switch {
	case !b.Decided && !in.Taken[winner] && !in.Taken[loser]:
		return []model.Game{matchGame(in, b.Sides[0].Player, b.Sides[1].Player, boutReason(in, b))}
	case !b.Decided && b.Contested():
		games := rests(in, "has no opponent, as the director placed them elsewhere", winner, loser)
		if len(games) > 0 {
			in.Warn("%s and %s have no game together in round %d, so their match will be a game short.",
				in.Name(winner), in.Name(loser), in.Round)
		}
		return games
	case !b.Contested() && b.First == in.First:
		return rests(in, "sits out the first level, as one of the best seeds", winner)
	case !b.Contested():
		return rests(in, "has no opponent at this level", winner)
	case loserWaits || b.Winner() == 0:
		return rests(in, "rests, as their match is decided", winner, loser)
	}
	return rests(in, "rests, having won their match", winner)
}

func boutReason(in *input.Input, b model.Bout) string {
	part := "the " + strings.ToLower(b.Title())
	switch {
	case b.Third:
		part = "the match for third place"
	case b.Field == 4 || b.Field == 8:
		part = "a " + strings.ToLower(b.Title())
	}
	reason := fmt.Sprintf("%s (seed %d) and %s (seed %d) meet in %s.",
		in.Name(b.Sides[0].Player), b.Sides[0].Seed, in.Name(b.Sides[1].Player), b.Sides[1].Seed, part)
	if b.BestOf > 1 {
		reason += fmt.Sprintf(" This is game %d of a best of %d.", len(b.Games)+1, b.BestOf)
	}
	return reason
}

// knockoutLength returns the rounds of a knock-out planned from round first: fewer
// than planned once it is decided, or once other rounds have followed its last level.
func knockoutLength(d *model.Division, first, planned int) int {
	last := min(first+planned-1, len(d.Rounds))
	for last >= first && (len(d.Round(last).Levels) == 0 || d.Round(last).Block.First != first) {
		last--
	}
	if last < first {
		return planned
	}
	levels := d.Round(last).Levels
	if levels[len(levels)-1].First > 0 && last < len(d.Rounds) || standing.LatestBracket(d, last).Decided() {
		return last - first + 1
	}
	return planned
}

func checkKnockout(s Stage) (texts []string, err error) {
	// size is how many players qualify, or 0 if that is not known yet.
	top, size := s.Options.Number(topOption), len(s.Players)
	if top != 0 && (top < size || s.Players == nil) {
		size = top
	}
	if s.Div != nil && len(s.Div.Rounds) >= s.First && len(s.Div.Round(len(s.Div.Rounds)).Levels) > 0 {
		err = s.bracketUnderWay(s.Div.Round(len(s.Div.Rounds)))
	} else if size > 0 {
		err = bracketFits(s.Options, size, s.rounds())
	}
	if top > size {
		texts = append(texts, fmt.Sprintf("there are only %d players, so all of them qualify", size))
	}
	levels, given := levelsFor(size), s.Options.Series(bestOfOption)
	if len(given) > levels {
		texts = append(texts, fmt.Sprintf("%d players make only %s, so the final is a best of %d",
			size, words.Count(levels, "level"), given[levels-1]))
	}
	texts = append(texts, evenMatchWarning(given...)...)
	if s.Options.Has(thirdOption) && size < 4 {
		texts = append(texts, "a match for third place needs 4 players")
	}
	if !s.EndsPlan {
		texts = append(texts, "the knock-out settles its players' places, whatever happens in the rounds after it")
	}
	return texts, err
}

// bracketLevels returns the bracket for this round, carried on from the stage's earlier rounds.
func bracketLevels(in *input.Input) ([]model.Level, error) {
	var levels []model.Level
	known := in.Round - 1
	for known >= in.First && len(in.Div.Round(known).Levels) == 0 {
		known--
	}
	if known >= in.First {
		levels = in.Div.Round(known).Levels
		if othersAreResting(in.Method) && standing.LatestBracket(in.Div, known).Decided() {
			in.First, in.Last, levels = in.Round, 0, nil // that knock-out is over, so this round begins another
		}
	}
	if levels == nil {
		// Rounds entered by hand just before this one count as the bracket's first rounds.
		known = in.Round
		for known > in.First && in.Div.Round(known-1).Method.Name == model.Manual {
			known--
		}
		var err error
		levels, err = drawBracket(in, known)
		if err != nil {
			return nil, err
		}
	}
	levels = model.Round{Levels: levels}.Clone().Levels
	if last := &levels[len(levels)-1]; last.First == 0 {
		last.Third = in.Options.Has(thirdOption)
	}
	for n := known + 1; n <= in.Round; n++ {
		levels = in.Div.LevelsFor(n, levels)
	}
	// The plan may have changed since: a level takes its new length unless it is over.
	current := (&model.Round{Levels: levels}).LevelInPlay()
	for i, length := range matchLengths(in.Options, len(levels)) {
		if l := &levels[i]; l.First == 0 || l.First == in.Round {
			l.BestOf = length
		} else if l == current && !standing.BracketOf(in.Div, levels, in.Round-1).Decided() {
			l.BestOf = max(length, in.Round-l.First+1)
		}
	}
	return levels, nil
}

// drawBracket seeds the qualifiers as they stood before round first.
func drawBracket(in *input.Input, first int) ([]model.Level, error) {
	qualifiers, err := qualify(in, first)
	if err != nil {
		return nil, err
	}
	if in.Last != 0 {
		if err := bracketFits(in.Options, len(qualifiers), in.Last-first+1); err != nil {
			return nil, err
		}
	}
	levels := make([]model.Level, levelsFor(len(qualifiers)))
	for i, length := range matchLengths(in.Options, len(levels)) {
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

// bracketOrder lists the seeds from the top of the bracket down, such as 1 8 4 5 2 7 3 6.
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

// matchLengths returns the most games in a match at each level.
func matchLengths(o option.Values, levels int) []int {
	given, lengths := o.Series(bestOfOption), make([]int, levels)
	for i := range lengths {
		lengths[i] = given[min(i, len(given)-1)]
	}
	return lengths
}

// KnockoutRounds returns how long a knock-out of so many players lasts if every match goes the distance.
func KnockoutRounds(m model.Method, players int) (rounds int) {
	for _, length := range matchLengths(OptionsOf(m), levelsFor(max(2, players))) {
		rounds += length
	}
	return rounds
}

// bracketFits refuses a stage that would be too short if every match went the distance.
func bracketFits(o option.Values, players, rounds int) error {
	levels, needed, fitting := levelsFor(players), 0, 0
	for _, length := range matchLengths(o, levels) {
		needed += length
		if needed <= rounds {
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

// bracketUnderWay refuses a change of plan that leaves too few rounds for the levels still to play.
func (s Stage) bracketUnderWay(r *model.Round) error {
	paired := len(s.Div.Rounds)
	bracket, needed := standing.LatestBracket(s.Div, paired), paired
	for i, length := range matchLengths(s.Options, len(r.Levels)) {
		if l := r.Levels[i]; l.First == 0 {
			needed += length
		} else if slices.ContainsFunc(bracket[i], func(b model.Bout) bool { return !b.Decided }) {
			needed = max(needed, l.First+length-1)
		}
	}
	if needed > s.Last {
		return fmt.Errorf("the knock-out under way may need until round %d: give its stage %s, or play shorter matches",
			needed, words.Count(needed-s.First+1, "round"))
	}
	return nil
}
