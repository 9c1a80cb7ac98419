// Package prize works out who wins each prize on the director's list.
package prize

import (
	"cmp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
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
	// Feat stands for a Detail that names who was beaten, on a certificate or the big screen. It is empty for any other.
	Feat   string
	Amount model.Cents
}

// BareName drops the school or team from a name such as "Ann Lee (Hilltop)", for where that is shown beside it.
func BareName(name, playsFor string) string { return strings.TrimSuffix(name, " ("+playsFor+")") }

// Award is a prize with its winners as the results stand. Level players are all listed under the best prize
// that their places cover, and split the money of all those prizes.
type Award struct {
	Prize model.Prize
	// Title includes the division's name if the event has several. Name never does.
	Title, Name string
	Winners     []Winner
	// Note is shown when there are no Winners, and says why, such as "Pooled with 1st place".
	Note string
	// Pooled marks a prize whose money was added to a higher one that level players share.
	Pooled bool
}

// Awards returns an award for each of the tournament's prizes, in their order.
func Awards(t *model.Tournament) []Award {
	awards := make([]Award, len(t.Prizes))
	for i, p := range t.Prizes {
		title := cmp.Or(p.Title, usualName(t, p))
		awards[i] = Award{Prize: p, Title: title, Name: title, Note: "No winner"}
		if d := t.Division(p.Division); d != nil && len(t.Divisions) > 1 && p.Title == "" {
			awards[i].Title = words.Division(d.Name) + ": " + title
		}
		if p.Limits != (model.Limits{}) && !admitsAnyone(t, p) {
			awards[i].Note = "No player is " + p.Phrase()
		}
		if p.Kind == model.ChosenPrize && model.CleanText(p.Winner) != "" {
			if awards[i].Winners = chosen(t, p); awards[i].Winners != nil {
				awards[i].Note = ""
			}
		}
	}
	contests := contestsOf(t)
	taken := map[model.PlayerID]bool{}
	for {
		o, ok := bestOffer(t.Prizes, contests, taken)
		if !ok {
			return awards
		}
		o.give(awards)
		for _, w := range o.winners {
			if t.Settings.OnePrizeEach && w.Player != 0 {
				taken[w.Player] = true
			}
		}
	}
}

func admitsAnyone(t *model.Tournament, prize model.Prize) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool {
		admitted := func(p model.Player) bool { return prize.Admits(d, &p) }
		return (prize.Division == 0 || prize.Division == d.ID) && slices.ContainsFunc(d.Players, admitted)
	})
}

// chosen shares a prize among the players named, unless they are disqualified.
func chosen(t *model.Tournament, p model.Prize) (winners []Winner) {
	entries := t.ChosenWinners(p)
	if entries == nil {
		return []Winner{{Name: model.CleanText(p.Winner), Division: p.Division, Amount: p.Amount}}
	}
	for _, e := range entries {
		if !e.Player.IsDisqualified() {
			winners = append(winners, playerContender(e.Division, e.Player, sortKey{}, "").Winner)
		}
	}
	divide(p.Amount, winners)
	return winners
}

// bestOffer returns the prize to give next. The order matters only under OnePrizeEach: most money for each
// winner first, and then the order of the list. A prize without money can be ranked only by the list, so no
// prize listed below it goes first if the same players could win both.
func bestOffer(prizes []model.Prize, contests []*contest, taken map[model.PlayerID]bool) (best offer, ok bool) {
	var offers []offer
	for _, c := range contests {
		if o, open := c.next(prizes, taken); open {
			offers = append(offers, o)
		}
	}
	slices.SortFunc(offers, func(a, b offer) int { return cmp.Compare(a.prizes[0], b.prizes[0]) })
	trophyAhead := map[model.DivisionID]bool{}
	for _, o := range offers {
		division := prizes[o.prizes[0]].Division
		waits := trophyAhead[0] || trophyAhead[division] || division == 0 && len(trophyAhead) > 0
		if !waits && (!ok || o.share() > best.share()) {
			best, ok = o, true
		}
		if o.pool == 0 {
			trophyAhead[division] = true
		}
	}
	return best, ok
}
