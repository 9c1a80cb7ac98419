package prize

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"wallchart/model"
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

func kindOf(p model.Prize) kind {
	for _, k := range kinds {
		if k.Kind == p.Kind {
			return k
		}
	}
	return kind{KindInfo: KindInfo{Kind: p.Kind, Title: string(p.Kind)}}
}

// Usual returns a list to start from: the division's prize places, high game and high word.
func Usual(d *model.Division) []model.Prize {
	var prizes []model.Prize
	for place := 1; place <= min(d.PrizePlaces, model.MaxDivisionPlayers); place++ {
		prizes = append(prizes, model.Prize{Kind: model.PlacePrize, Division: d.ID, Place: place})
	}
	return append(prizes,
		model.Prize{Kind: model.HighGamePrize, Division: d.ID, Place: 1},
		model.Prize{Kind: model.HighWordPrize, Division: d.ID, Place: 1})
}

// title is the director's own wording, or else such as "Division A: 2nd place".
func title(t *model.Tournament, p model.Prize) string {
	if p.Title != "" {
		return p.Title
	}
	d := t.Division(p.Division)
	if d == nil || len(t.Divisions) == 1 {
		return wording(p)
	}
	if utf8.RuneCountInString(d.Name) <= 2 {
		return fmt.Sprintf("Division %s: %s", d.Name, wording(p))
	}
	return fmt.Sprintf("%s: %s", d.Name, wording(p))
}

func wording(p model.Prize) string {
	nth := ordinal(placeOf(p))
	switch {
	case p.Kind == model.PlacePrize:
		return nth + " place"
	case p.Kind == model.ClassPrize:
		return strings.TrimSpace(nth + " in class " + p.Class)
	case p.Kind == model.GroupPrize:
		return fmt.Sprintf("%s in group %d", nth, max(1, p.Group))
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

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
