package pairing

import (
	"slices"
	"strings"

	"wallchart/model"
)

// stakes are what the standings will settle, and who is in the running.
type stakes struct {
	race
	// end is the last round that counts towards them.
	end    int
	places int
	// playoff names what the first qualifiers go on to, such as "the final", if anything.
	playoff    string
	qualifiers int
}

// stakesOf looks on from the standings after a round, in an event that lasts at
// least until round atLeast.
func stakesOf(d *model.Division, standings []model.Standing, round, atLeast int) stakes {
	plan := planAsPlayed(d)
	s := stakes{end: max(plan.Rounds(), len(d.Rounds), atLeast), places: d.PrizePlaceCount()}
	if first, stage := nextFinal(plan, max(round, atLeast)); first > 0 {
		s.end, s.playoff, s.qualifiers = first-1, "the "+strings.ToLower(Title(stage.Method.Name)), Qualifiers(stage.Method)
		if s.qualifiers < 1 || s.qualifiers > len(standings) {
			s.qualifiers = len(standings)
		}
	}
	s.race = newOutlook(d, round).race(standings, s.end)
	return s
}

// classRace is the race for the prizes of one class.
type classRace struct {
	race
	class  string
	places int
}

// classRaces returns one for each class that has a prize, in the order of the prize list.
func classRaces(d *model.Division, all race) []classRace {
	var races []classRace
	for _, prize := range d.Event().Prizes {
		key := model.NameKey(prize.Class)
		if prize.Kind != model.ClassPrize || key == "" || prize.Division != 0 && prize.Division != d.ID {
			continue
		}
		i := slices.IndexFunc(races, func(c classRace) bool { return model.NameKey(c.class) == key })
		if i < 0 {
			members := map[model.PlayerID]bool{}
			for k := range d.Players {
				members[d.Players[k].ID] = model.NameKey(d.Players[k].Class) == key
			}
			i, races = len(races), append(races, classRace{all.among(func(id model.PlayerID) bool { return members[id] }), prize.Class, 1})
		}
		races[i].places = max(races[i].places, prize.Place)
	}
	return races
}
