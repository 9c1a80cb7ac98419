package prize

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// contest is the prizes given from one ranking, such as a division's places.
type contest struct {
	// prizes are those not yet given, best place first, as indexes into the tournament's list.
	prizes []int
	// tiers are the ranking, from the top.
	tiers []tier
}

// tier is contenders who are level with each other.
type tier struct {
	members []Winner
	// last is the lowest place that the tier covers.
	last int
}

// offer is the next prizes of a contest, and the level players who would take them.
type offer struct {
	contest *contest
	tier    int
	prizes  []int
	winners []Winner
	pool    model.Cents
}

// contestsOf sorts the prize list into contests. Prizes chosen by hand are in none.
func contestsOf(t *model.Tournament) []*contest {
	type ranking struct {
		kind     model.PrizeKind
		division model.DivisionID
		limits   model.Limits
		group    int
	}
	// A second prize for the same place, such as a cup, starts a contest of its own.
	type slot struct {
		ranking
		n int
	}
	var contests []*contest
	listed := map[slot]int{}
	known := map[slot]*contest{}
	for i, p := range t.Prizes {
		contenders := kindOf(p).contenders
		if contenders == nil {
			continue
		}
		r := ranking{kind: p.Kind, division: p.Division, limits: p.Key()}
		if p.Kind == model.GroupPrize {
			r.group = max(1, p.Group)
		}
		key := slot{r, listed[slot{r, placeOf(p)}]}
		listed[slot{r, placeOf(p)}]++
		if known[key] == nil {
			known[key] = &contest{tiers: tiersOf(contenders(divisionsWithResults(t, p.Division), p))}
			contests = append(contests, known[key])
		}
		known[key].prizes = append(known[key].prizes, i)
	}
	for _, c := range contests {
		slices.SortFunc(c.prizes, func(a, b int) int { return cmp.Compare(placeOf(t.Prizes[a]), placeOf(t.Prizes[b])) })
	}
	return contests
}

// divisionsWithResults returns the division with that ID, or all for 0, leaving out any that has no result
// yet.
func divisionsWithResults(t *model.Tournament, id model.DivisionID) []*model.Division {
	return slices.DeleteFunc(slices.Clone(t.Divisions), func(d *model.Division) bool {
		return id != 0 && d.ID != id || d.LatestResults() == 0
	})
}

func tiersOf(contenders []contender) []tier {
	slices.SortStableFunc(contenders, func(a, b contender) int { return slices.Compare(b.sortKey[:], a.sortKey[:]) })
	var tiers []tier
	for i, c := range contenders {
		if i == 0 || c.sortKey != contenders[i-1].sortKey {
			tiers = append(tiers, tier{})
		}
		current := &tiers[len(tiers)-1]
		current.members, current.last = append(current.members, c.Winner), i+1
	}
	return tiers
}

// next finds who gets the contest's best remaining prize: the first tier at or below its place with players
// who are not taken or barred. The offer includes the lower prizes whose places that tier also covers.
func (c *contest) next(prizes []model.Prize, taken map[model.PlayerID]bool) (offer, bool) {
	for i, tier := range c.tiers {
		if len(c.prizes) == 0 {
			break
		}
		if tier.last < placeOf(prizes[c.prizes[0]]) {
			continue
		}
		o := offer{contest: c, tier: i}
		o.winners = slices.DeleteFunc(slices.Clone(tier.members), func(w Winner) bool { return taken[w.Player] || prizes[c.prizes[0]].Bars(w.Name) })
		for _, index := range c.prizes {
			barred := slices.ContainsFunc(o.winners, func(w Winner) bool { return prizes[index].Bars(w.Name) })
			if len(o.prizes) == len(o.winners) || placeOf(prizes[index]) > tier.last || barred {
				break
			}
			o.prizes, o.pool = append(o.prizes, index), o.pool+prizes[index].Amount
		}
		if len(o.prizes) > 0 {
			return o, true
		}
	}
	return offer{}, false
}

func (o offer) share() model.Cents { return o.pool / model.Cents(len(o.winners)) }

// divide shares money among winners. Cents that do not divide evenly go to the first listed.
func divide(money model.Cents, winners []Winner) {
	for i := range winners {
		winners[i].Amount = money / model.Cents(len(winners))
		if i < int(money)%len(winners) {
			winners[i].Amount++
		}
	}
}

// give records the offer in awards and takes it out of its contest. Anyone who was barred from it steps down to the
// winners' place, and so is first in line for the next.
func (o offer) give(awards []Award) {
	divide(o.pool, o.winners)
	first := &awards[o.prizes[0]]
	first.Winners, first.Note = o.winners, ""
	for _, index := range o.prizes[1:] {
		awards[index].Note, awards[index].Pooled = "Pooled with "+first.Name, true
	}
	c := o.contest
	var passedOver []tier
	for _, t := range c.tiers[:o.tier+1] {
		barred := slices.DeleteFunc(slices.Clone(t.members), func(w Winner) bool { return !first.Prize.Bars(w.Name) })
		if len(barred) > 0 && t.last >= placeOf(first.Prize) {
			passedOver = append(passedOver, tier{barred, c.tiers[o.tier].last})
		}
	}
	c.prizes, c.tiers = c.prizes[len(o.prizes):], append(passedOver, c.tiers[o.tier+1:]...)
}
