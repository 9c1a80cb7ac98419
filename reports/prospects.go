package reports

import (
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
)

// The marks after a name.
const (
	clinchedMark = "*"
	prizeMark    = "•"
)

// prospectMarks marks who has clinched and, once somebody cannot, who can still
// reach a prize place.
func prospectMarks(d *model.Division, round int, over bool) (marks map[model.PlayerID]string, key string) {
	if round == 0 || over {
		return nil, ""
	}
	prospects := pairing.Prospects(d, round)
	someoneIsOut := false
	for _, p := range d.Seeded() {
		someoneIsOut = someoneIsOut || !p.Withdrawn && !prospects[p.ID].CanReachPrize
	}
	marks = map[model.PlayerID]string{}
	var clinchKey, prizeKey string
	for id, prospect := range prospects {
		switch {
		case prospect.Clinched:
			marks[id], clinchKey = clinchedMark, clinchedMark+" has clinched "+clinchedWhat(d, round)+"."
		case prospect.CanReachPrize && someoneIsOut:
			marks[id], prizeKey = prizeMark, prizeMark+" can still reach a prize place."
		}
	}
	return marks, words.Join(" ", clinchKey, prizeKey)
}

func clinchedWhat(d *model.Division, round int) string {
	for n := round + 1; n <= d.Plan.Rounds(); n++ {
		if stage, first, _ := d.Plan.StageOf(n); pairing.Info(stage.Method.Name).Playoff && first > round {
			return "a place in the " + strings.ToLower(pairing.Title(stage.Method.Name))
		}
	}
	return "first place"
}
