// Package parts holds the widgets and labels that know what a tournament is, and that several rooms show.
package parts

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// Numbered returns a player's name and number.
func Numbered(p *model.Player) string {
	if p.StandBy {
		return p.Name + ", stand-by"
	}
	return fmt.Sprintf("%s  #%d", p.Name, p.Number)
}

// DivisionTitle returns a division's name as a heading.
func DivisionTitle(d *model.Division) string { return words.Division(d.Name) }

// DescribePlan returns a plan in a director's words.
func DescribePlan(plan model.Plan) string {
	return strings.Join(kit.Titles(plan, func(s model.Stage) string {
		return pairing.Title(s.Method.Name) + " for " + words.Count(s.Rounds, "round")
	}), ", then ")
}

// RoundsIn reads a field as a number of rounds, blank being 0.
func RoundsIn(entry *kit.Entry) (int, error) {
	rounds, err := entry.Number("the number of rounds")
	if err == nil && (rounds < 0 || rounds > model.MaxRounds) {
		err = fmt.Errorf("a division plays from 1 to %d rounds", model.MaxRounds)
	}
	return rounds, err
}
