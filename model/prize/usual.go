package prize

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/money"
	"wallchart/model/standing"
)

// Usual returns a list to start from: the division's prize places, the winners of
// its lower progressive groups, its best teams, high game and high word. Where
// schools play in several divisions, there is a prize for the best of them overall.
func Usual(d *model.Division) []model.Prize {
	const teamPlaces = 3
	var prizes []model.Prize
	for place := 1; place <= min(d.PrizePlaces, model.MaxDivisionPlayers); place++ {
		prizes = append(prizes, model.Prize{Kind: model.PlacePrize, Division: d.ID, Place: place})
	}
	if last := d.Round(len(d.Rounds)); last != nil {
		for group := 2; group <= len(last.Groups); group++ {
			prizes = append(prizes, model.Prize{Kind: model.GroupPrize, Division: d.ID, Place: 1, Group: group})
		}
	}
	teams := len(standing.Teams(d, 0))
	for place := 1; place <= min(teamPlaces, teams-1); place++ {
		prizes = append(prizes, model.Prize{Kind: model.TeamPrize, Division: d.ID, Place: place})
	}
	prizes = append(prizes,
		model.Prize{Kind: model.HighGamePrize, Division: d.ID, Place: 1},
		model.Prize{Kind: model.HighWordPrize, Division: d.ID, Place: 1})
	if t := d.Event(); t.Settings.Schools && teams > 1 && len(t.Divisions) > 1 {
		prizes = append(prizes, model.Prize{Kind: model.TeamPrize, Place: 1})
	}
	return prizes
}

// AddUsual adds those of the divisions' usual prizes that the list lacks.
func AddUsual(t *model.Tournament, divisions ...*model.Division) {
	for _, d := range divisions {
		for _, usual := range Usual(d) {
			if !slices.ContainsFunc(t.Prizes, func(p model.Prize) bool {
				return p.Kind == usual.Kind && p.Division == usual.Division && placeOf(p) == usual.Place && p.Limits == usual.Limits &&
					(p.Kind != model.GroupPrize || p.Group == usual.Group)
			}) {
				t.Prizes = append(t.Prizes, usual)
			}
		}
	}
}

// placeIndex finds the first prize listed for a division's place, or returns -1.
func placeIndex(t *model.Tournament, division model.DivisionID, place int) int {
	return slices.IndexFunc(t.Prizes, func(p model.Prize) bool {
		return p.IsOpenPlace(division) && placeOf(p) == place
	})
}

// PlaceMoney writes the money for a division's places as SetPlaceMoney reads it.
func PlaceMoney(t *model.Tournament, division model.DivisionID) string {
	var amounts []string
	paid := 0
	for i := placeIndex(t, division, 1); i >= 0; i = placeIndex(t, division, len(amounts)+1) {
		amounts = append(amounts, cmp.Or(money.UnlessZero(&model.Tournament{}, t.Prizes[i].Amount), "0"))
		if t.Prizes[i].Amount != 0 {
			paid = len(amounts)
		}
	}
	return strings.Join(amounts[:paid], ", ")
}

// SetPlaceMoney gives a division's places the amounts in a list such as
// "500, 300, 200". It adds the places that are missing, and lower ones pay nothing.
func SetPlaceMoney(t *model.Tournament, division model.DivisionID, list string) error {
	amounts, err := parseAmounts(list)
	if err != nil {
		return err
	}
	if len(amounts) > model.MaxDivisionPlayers {
		return fmt.Errorf("that is %d amounts, and a division has at most %d places", len(amounts), model.MaxDivisionPlayers)
	}
	for i, p := range t.Prizes {
		if p.IsOpenPlace(division) && placeIndex(t, division, placeOf(p)) == i {
			t.Prizes[i].Amount = 0
		}
	}
	// A new place goes after the one above it, and a first place heads its division.
	at := slices.IndexFunc(t.Prizes, func(p model.Prize) bool { return p.Division == division })
	if at < 0 {
		at = len(t.Prizes)
	}
	for n, amount := range amounts {
		i := placeIndex(t, division, n+1)
		if i < 0 {
			i = at
			t.Prizes = slices.Insert(t.Prizes, i, model.Prize{Kind: model.PlacePrize, Division: division, Place: n + 1})
		}
		t.Prizes[i].Amount, at = amount, i+1
	}
	return nil
}
