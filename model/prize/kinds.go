package prize

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// KindInfo is a kind of prize, with its name for the director.
type KindInfo struct {
	Kind  model.PrizeKind
	Title string
	// contenders returns who can win it, in any order. It is nil for a winner chosen by hand.
	contenders func(divisions []*model.Division, p model.Prize) []contender
}

// kinds are in the order in which they are offered.
var kinds = []KindInfo{
	{model.PlacePrize, "Place", byPlace},
	{model.ClassPrize, "Place in a class", byPlace},
	{model.GroupPrize, "Place in a progressive group", byPlace},
	{model.TeamPrize, "Team place", byTeam},
	{model.HighGamePrize, "High game", byBestGame},
	{model.HighLossPrize, "High loss", byBestGame},
	{model.HighWordPrize, "High word", byBestGame},
	{model.UpsetPrize, "Biggest upset", byBestGame},
	{model.PerformancePrize, "Best performance against rating", byPerformance},
	{model.ChosenPrize, "Chosen by hand", nil},
}

// KindsFor returns the kinds of prize to offer in an event. An unrated event is not offered those that need
// ratings, unless it has one already.
func KindsFor(t *model.Tournament) []KindInfo {
	var infos []KindInfo
	for _, k := range kinds {
		if k.Kind == model.TeamPrize && t.Settings.Schools {
			k.Title = "School place"
		}
		listed := slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return p.Kind == k.Kind })
		needsRatings := k.Kind == model.UpsetPrize || k.Kind == model.PerformancePrize
		if !needsRatings || !t.Settings.Unrated || listed {
			infos = append(infos, k)
		}
	}
	return infos
}

func kindOf(p model.Prize) KindInfo {
	for _, k := range kinds {
		if k.Kind == p.Kind {
			return k
		}
	}
	return KindInfo{Kind: p.Kind, Title: string(p.Kind)}
}

// usualName returns a name such as "2nd place".
func usualName(t *model.Tournament, p model.Prize) string {
	if limits := p.Phrase(); limits != "" && (p.Kind == model.PlacePrize || p.Kind == model.ClassPrize) {
		return words.Ordinal(placeOf(p)) + " " + limits
	}
	return words.Join(" ", kindName(t, p), p.Phrase())
}

func kindName(t *model.Tournament, p model.Prize) string {
	nth := words.Ordinal(placeOf(p))
	switch {
	case p.Kind == model.PlacePrize:
		return nth + " place"
	case p.Kind == model.ClassPrize:
		return nth + " in class"
	case p.Kind == model.GroupPrize:
		return fmt.Sprintf("%s in group %d", nth, max(1, p.Group))
	case p.Kind == model.TeamPrize && t.Settings.Schools && p.Division == 0 && len(t.Divisions) > 1:
		if placeOf(p) == 1 {
			return "Champion school"
		}
		return nth + " school overall"
	case p.Kind == model.TeamPrize && t.Settings.Schools:
		return nth + " school"
	case p.Kind == model.TeamPrize:
		return nth + " team"
	case p.Kind == model.ChosenPrize:
		return "Special prize"
	case placeOf(p) > 1:
		return fmt.Sprintf("%s, %s", kindOf(p).Title, nth)
	}
	return kindOf(p).Title
}

func placeOf(p model.Prize) int { return max(1, p.Place) }
