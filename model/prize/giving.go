package prize

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// GivingOrder returns the indexes of the tournament's prizes in the order of the prize-giving: the director's, or
// else one that ends on the champion. That has the lesser prizes of the whole event, then the divisions from the
// last to the first, each working up to its winner, and then any title of the whole event.
func GivingOrder(t *model.Tournament) []int {
	stage := func(p model.Prize) int {
		i := slices.IndexFunc(t.Divisions, func(d *model.Division) bool { return d.ID == p.Division })
		switch {
		case len(t.Divisions) == 1:
			return 0
		case i < 0 && (p.IsOpenPlace(0) || p.Kind == model.TeamPrize && (t.Settings.Schools || t.Settings.TeamMatches)):
			return len(t.Divisions) + 1
		case i < 0 || t.Settings.Schools: // age groups are listed youngest first
			return i + 1
		}
		return len(t.Divisions) - i
	}
	weight := func(p model.Prize) int {
		kinds := []model.PrizeKind{model.GroupPrize, model.ClassPrize, model.TeamPrize, model.PlacePrize}
		if p.Kind == model.PlacePrize && !p.IsOpenPlace(p.Division) {
			p.Kind = model.ClassPrize
		} else if p.Kind == model.TeamPrize && slices.ContainsFunc(t.Divisions, (*model.Division).PlaysTeamMatches) {
			return len(kinds)
		}
		return slices.Index(kinds, p.Kind)
	}
	order := make([]int, len(t.Prizes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, k int) int {
		a, b := t.Prizes[i], t.Prizes[k]
		return cmp.Or(a.Turn-b.Turn, stage(a)-stage(b), weight(a)-weight(b),
			b.Group-a.Group, cmp.Compare(b.Phrase(), a.Phrase()), placeOf(b)-placeOf(a))
	})
	return order
}

// Given returns the awards that have a winner, in the GivingOrder.
func Given(t *model.Tournament) []Award {
	var given []Award
	awards := Awards(t)
	for _, i := range GivingOrder(t) {
		if len(awards[i].Winners) > 0 {
			given = append(given, awards[i])
		}
	}
	return given
}
