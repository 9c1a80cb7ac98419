// Package prize works out who wins each prize on the director's list.
package prize

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// Winner is a player or a team, and their money.
type Winner struct {
	Name string
	// PlaysFor is a player's school or team, if they have one.
	PlaysFor string
	// Player is 0 for a team, or for a name chosen by hand that is no player's.
	Player   model.PlayerID
	Division model.DivisionID
	// Detail is what won the prize, such as "7–2 +512" or "QUIXOTIC, 131".
	Detail string
	Amount model.Cents
}

// Award is a prize with its winners as the results stand. Level players are
// all listed under the best prize they cover, and split the money of them all.
type Award struct {
	Prize model.Prize
	// Title names the division where there are several, and Name does not.
	Title, Name string
	Winners     []Winner
	// Note says why there are no Winners, such as "Pooled with 1st place", and is
	// to be shown in their stead.
	Note string
	// Pooled marks a prize that went into one that level players share.
	Pooled bool
}

// Awards returns an award for each of the tournament's prizes, in their order.
func Awards(t *model.Tournament) []Award {
	awards := make([]Award, len(t.Prizes))
	for i, p := range t.Prizes {
		awards[i] = Award{Prize: p, Title: title(t, p), Name: cmp.Or(p.Title, wording(t, p)), Note: "No winner"}
		if name := model.CleanText(p.Winner); p.Kind == model.ChosenPrize && name != "" {
			awards[i].Winners, awards[i].Note = []Winner{chosen(t, p, name)}, ""
		}
	}
	contests := contestsOf(t)
	taken := map[model.PlayerID]bool{}
	for {
		o, ok := bestOffer(t.Prizes, contests, taken)
		if !ok {
			return awards
		}
		o.settle(awards)
		for _, w := range o.winners {
			if t.Settings.OnePrizeEach && w.Player != 0 {
				taken[w.Player] = true
			}
		}
	}
}

func chosen(t *model.Tournament, p model.Prize, name string) Winner {
	w := Winner{Name: name, Division: p.Division, Amount: p.Amount}
	for _, d := range t.Divisions {
		if player := d.PlayerNamed(name); player != nil && (p.Division == 0 || p.Division == d.ID) {
			w.Name, w.PlaysFor, w.Player, w.Division = player.Name, t.PlaysFor(player), player.ID, d.ID
			break
		}
	}
	return w
}

// bestOffer returns what is to be given next. The order matters only under
// OnePrizeEach: the most money for each winner first, and then the order of the
// list. A prize without money has only its place in the list to go by, so
// nothing that the same players could win goes ahead of it from below.
func bestOffer(prizes []model.Prize, contests []*contest, taken map[model.PlayerID]bool) (best offer, ok bool) {
	var offers []offer
	for _, c := range contests {
		if o, open := c.next(prizes, taken); open {
			offers = append(offers, o)
		}
	}
	slices.SortFunc(offers, func(a, b offer) int { return cmp.Compare(a.prizes[0], b.prizes[0]) })
	moneyless := map[model.DivisionID]bool{}
	for _, o := range offers {
		division := prizes[o.prizes[0]].Division
		waits := moneyless[0] || moneyless[division] || division == 0 && len(moneyless) > 0
		if !waits && (!ok || o.share() > best.share()) {
			best, ok = o, true
		}
		if o.pool == 0 {
			moneyless[division] = true
		}
	}
	return best, ok
}
