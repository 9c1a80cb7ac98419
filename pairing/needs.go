package pairing

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
)

// closingRounds is how near the end a player is told what they need.
const closingRounds = 4

// Needs tells each player who can still win a prize what it will take, as of a round
// near the end. Like a clinch, it holds however the rounds to come are paired.
func Needs(d *model.Division, round int) map[model.PlayerID]string {
	if round < 1 || round > len(d.Rounds) {
		return nil
	}
	s := stakesOf(d, d.Standings(round), round, 0)
	_, inFinal := d.FinalMatch(round)
	if stage, _, _ := planAsPlayed(d).StageOf(s.end); stage.Method.Name != "" {
		if _, o, err := readMethod(stage.Method.String()); err == nil && o.has(placesOption) {
			s.places = o.number(placesOption)
		}
	}
	if s.end <= round || len(d.Round(round).Ties) > 0 || s.end-round > closingRounds || inFinal || endsInBracket(d, round) || endsInGroups(d, planAsPlayed(d), s.end) {
		return nil
	}
	needs := map[model.PlayerID]string{}
	tell := func(r race, places int, aim string) {
		for i, a := range r.runners {
			if need := r.need(i, places, aim); need != "" && !d.Player(a.id).Withdrawn && needs[a.id] != "Sure of first place." {
				needs[a.id] = sentences(needs[a.id], need)
			}
		}
	}
	if s.playoff != "" {
		if s.qualifiers < len(s.runners) {
			tell(s.among(func(id model.PlayerID) bool { return !d.Player(id).Withdrawn }), s.qualifiers, "a place in "+s.playoff)
		}
		return needs
	}
	if tell(s.race, min(1, s.places), placesWords(1)); s.places > 1 {
		tell(s.race, s.places, placesWords(s.places))
	}
	for _, class := range classRaces(d, s.race) {
		tell(class.race, class.places, placesWords(class.places)+" in class "+class.class)
	}
	return needs
}

func placesWords(places int) string {
	if places == 1 {
		return "first place"
	}
	return fmt.Sprintf("a place in the top %d", places)
}

// need words what runner i must do to finish within the places, or is empty if nothing would do.
func (r race) need(i, places int, aim string) string {
	me := r.runners[i]
	// fewAbove reports whether, with so many more wins and no others, few enough finish above.
	fewAbove := func(more model.Halves, above func(final, other *runner) bool) bool {
		final, count := me, 0
		final.wins, final.gone = me.wins+more, true
		for k := 0; k < len(r.runners) && count < places; k++ {
			if k != i && above(&final, &r.runners[k]) {
				count++
			}
		}
		return count < places
	}
	all, least := model.Halves(2*me.left), model.Halves(0)
	for !fewAbove(least, func(final, other *runner) bool { return r.atBest(final, other) < 0 }) {
		if least++; least > all {
			return ""
		}
	}
	sure := least + least%2
	for sure <= all && !fewAbove(sure, func(final, other *runner) bool { return r.atBest(other, final) >= 0 }) {
		sure += 2
	}
	winning := func(wins model.Halves) string {
		switch {
		case me.left == 1 && wins == all:
			return "winning the last game"
		case me.left == 1:
			return "a tie or a win in the last game"
		case wins == all:
			return fmt.Sprintf("winning all %d games left", me.left)
		}
		return fmt.Sprintf("winning %s of the %d games left", wins, me.left)
	}
	switch {
	case sure == 0:
		return fmt.Sprintf("Sure of %s.", aim)
	case sure <= all && (least == 0 || least == sure):
		return fmt.Sprintf("%s makes sure of %s.", words.Capital(winning(sure)), aim)
	case sure <= all:
		return fmt.Sprintf("%s makes sure of %s. It takes at least %s.", words.Capital(winning(sure)), aim, winning(least))
	case least == 0:
		return fmt.Sprintf("%s is within reach, but depends on other tables.", words.Capital(aim))
	}
	return fmt.Sprintf("%s means %s%s, and depends on other tables.", words.Capital(aim), winning(least), map[bool]string{true: ", or better"}[least < all && me.left > 1])
}
