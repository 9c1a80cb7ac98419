package pairing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/race"
)

// Next returns the round that Propose would pair and its method: the last round
// if it has unpaired players, or else the one after. ok is false when the plan
// is finished, which a decided playoff may bring about early.
func Next(d *model.Division) (round int, method model.Method, ok bool) {
	round = len(d.Rounds)
	if round == 0 || len(d.Unpaired(round)) == 0 {
		round++
	}
	method, ok = input.MethodOf(d, planAsPlayed(d), round)
	return round, method, ok
}

// Ready reports whether the round that Next names has the results it needs.
// With the option lag, that is so while the round before it is still in play.
func Ready(d *model.Division) bool {
	round, _, _ := Next(d)
	in, err := newInput(d, round, nil)
	return err == nil && in.NeedResults(input.StandingsRound(d, round, in.Options)) == nil
}

// LastRound returns the round with which the division ends: the plan's last, less
// any that a match decided early did not need, or the last paired if that is later.
func LastRound(d *model.Division) int { return max(planAsPlayed(d).Rounds(), len(d.Rounds)) }

// SplitPlayoff returns a plan without the play-off that ends it, if everyone else rests during that, and the play-off.
func SplitPlayoff(plan model.Plan) (main, playoff model.Plan) {
	n := len(plan)
	for n > 1 && othersAreResting(plan[n-1].Method) {
		n--
	}
	return plan[:n:n], plan[n:]
}

// MainRounds returns how many rounds everyone plays, and the name of any play-off that follows them.
func MainRounds(d *model.Division) (rounds int, playoff string) {
	main, after := SplitPlayoff(d.Plan)
	if len(after) == 0 {
		return LastRound(d), ""
	}
	return main.Rounds(), strings.ToLower(Title(after[0].Method.Name))
}

// OutOf returns "3 of 24", or for a round of the play-off its number alone.
func OutOf(d *model.Division, round int) string {
	if rounds, _ := MainRounds(d); round <= rounds {
		return fmt.Sprintf("%d of %d", round, rounds)
	}
	return fmt.Sprint(round)
}

// Finished reports whether every round paired or planned has all its results. A
// division with no plan can still be carried on. An evening is over once nobody is playing, and at most one is left.
func Finished(d *model.Division) bool {
	if d.DropsIn() {
		return d.Count(model.Played) > 0 && d.Count(model.Pending) == 0 && len(Pairable(d)) < 2
	}
	if len(d.Rounds) == 0 || d.Round(d.CurrentRound()).Count(model.Pending) > 0 {
		return false
	}
	_, _, more := Next(d)
	return !more
}

// Prospects returns who has clinched, and who can still reach a prize, as of a round.
func Prospects(d *model.Division, round int) map[model.PlayerID]race.Prospect {
	if d.DropsIn() {
		return nil
	}
	prospects, _ := raceSetup(d).Prospects(max(0, min(round, len(d.Rounds))), 0)
	return prospects
}

// Needs returns what it will take for each player who can still win a prize, as of a round near the end.
func Needs(d *model.Division, round int) map[model.PlayerID]race.Needs {
	if d.DropsIn() {
		return nil
	}
	return raceSetup(d).Needs(round)
}

func raceSetup(d *model.Division) race.Setup {
	return race.Setup{Div: d, Plan: planAsPlayed(d), Places: d.PrizePlaceCount(), Format: formatOf}
}

func formatOf(m model.Method) race.Format {
	info, values := Info(m.Name), OptionsOf(m)
	if !info.Playoff {
		return race.Format{Grouped: info.Grouped, Places: values.Number(placesOption)}
	}
	format := race.Format{Playoff: strings.ToLower(info.Title), Qualifiers: 2, OthersRest: othersAreResting(m)}
	if info.takes(topOption) {
		format.Bracket, format.Qualifiers = true, cmp.Or(values.Number(topOption), model.MaxDivisionPlayers)
	}
	return format
}

// planAsPlayed returns the plan less the rounds that a decided playoff did not need, unless others play on.
func planAsPlayed(d *model.Division) model.Plan {
	plan := slices.Clone(d.Plan)
	first := 1
	for i, stage := range plan {
		if othersAreResting(stage.Method) {
			plan[i].Rounds = Info(stage.Method.Name).length(d, first, stage.Rounds)
		}
		first += plan[i].Rounds
	}
	return plan
}
