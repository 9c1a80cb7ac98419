package prize

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// KindInfo names a kind of prize for the director.
type KindInfo struct {
	Kind  model.PrizeKind
	Title string
}

// kind is what a prize is called, and who is in the running for it.
type kind struct {
	KindInfo
	// contenders returns them in any order. It is nil for a winner chosen by hand.
	contenders func(divisions []*model.Division, p model.Prize) []contender
}

var kinds = []kind{
	{KindInfo{model.PlacePrize, "Place"}, byPlace},
	{KindInfo{model.ClassPrize, "Place in a class"}, byClass},
	{KindInfo{model.GroupPrize, "Place in a progressive group"}, byGroup},
	{KindInfo{model.TeamPrize, "Team place"}, byTeam},
	{KindInfo{model.HighGamePrize, "High game"}, bestGame(highGame)},
	{KindInfo{model.HighLossPrize, "High loss"}, bestGame(highLoss)},
	{KindInfo{model.HighWordPrize, "High word"}, bestGame(highWord)},
	{KindInfo{model.UpsetPrize, "Biggest upset"}, bestGame(upset)},
	{KindInfo{model.PerformancePrize, "Best performance against rating"}, byPerformance},
	{KindInfo{model.ChosenPrize, "Chosen by hand"}, nil},
}

// Kinds lists the kinds of prize in the order they are offered.
func Kinds() []KindInfo {
	infos := make([]KindInfo, len(kinds))
	for i, k := range kinds {
		infos[i] = k.KindInfo
	}
	return infos
}

// KindsFor is Kinds in an event's own words, without those that need ratings it lacks.
func KindsFor(t *model.Tournament) []KindInfo {
	var infos []KindInfo
	for _, k := range Kinds() {
		if k.Kind == model.TeamPrize && t.Settings.Schools {
			k.Title = "School place"
		}
		listed := slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return p.Kind == k.Kind })
		if needsRatings := k.Kind == model.UpsetPrize || k.Kind == model.PerformancePrize; !needsRatings || !t.Settings.Unrated || listed {
			infos = append(infos, k)
		}
	}
	return infos
}

func kindOf(p model.Prize) kind {
	for _, k := range kinds {
		if k.Kind == p.Kind {
			return k
		}
	}
	return kind{KindInfo: KindInfo{Kind: p.Kind, Title: string(p.Kind)}}
}

// title is the director's own wording, or else such as "Division A: 2nd place".
func title(t *model.Tournament, p model.Prize) string {
	if p.Title != "" {
		return p.Title
	}
	d := t.Division(p.Division)
	if d == nil || len(t.Divisions) == 1 {
		return wording(t, p)
	}
	return words.Division(d.Name) + ": " + wording(t, p)
}

func wording(t *model.Tournament, p model.Prize) string {
	nth := words.Ordinal(placeOf(p))
	switch {
	case p.Kind == model.PlacePrize:
		return nth + " place"
	case p.Kind == model.ClassPrize:
		return strings.TrimSpace(nth + " in class " + p.Class)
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
