package listings

import (
	"cmp"
	"strconv"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Games lists rounds first to last, a row a game. A last of 0 is the last paired.
func Games(divisions []*model.Division, first, last int) Listing {
	var rows [][]string
	for _, d := range divisions {
		players, adjustments := d.PlayersByID(), adjustmentsOf(d)
		for n := max(1, first); n <= min(cmp.Or(last, len(d.Rounds)), len(d.Rounds)); n++ {
			counted, inTies := d.Counted(n).Games, len(standing.Ties(d, n)) > 0
			for i := range counted {
				g, ruled := &d.Round(n).Games[i], counted[i].Ruling
				if g.Outcome != model.Played {
					g = &counted[i]
				}
				a, b := listSeat(g, 0, players), listSeat(g, 1, players)
				one, two := &g.Seats[0], &g.Seats[1]
				x, y := adjustments[playerRound{one.Player, n}], adjustments[playerRound{two.Player, n}]
				rows = append(rows, []string{
					d.Name, strconv.Itoa(n), words.UnlessZero(g.Table), a.name, a.score, b.name, b.score,
					words.UnlessZero(int(g.Starts)), string(g.Outcome), a.award, b.award,
					one.Word, words.UnlessZero(one.WordScore), two.Word, words.UnlessZero(two.WordScore),
					listAdjustment(x), x.Reason, listAdjustment(y), y.Reason,
					teamInTie(d, inTies, players[one.Player]), teamInTie(d, inTies, players[two.Player]),
					words.When(ruled.Against == 0, string(ruled.Kind)), words.When(ruled.Against == 1, string(ruled.Kind)),
					listBingos(one.Plays), listBingos(two.Plays), words.UnlessZero(g.HandicapOf(0)), words.UnlessZero(g.HandicapOf(1)),
				})
			}
		}
	}
	return newListing(rows, textColumn("division"), numberColumn("round"), numberColumn("table"),
		textColumn("player1"), numberColumn("score1"), textColumn("player2"), numberColumn("score2"),
		numberColumn("starts"), textColumn("outcome"), optionalText("award1"), optionalText("award2"),
		optionalText("word1"), optionalNumber("word_score1"), optionalText("word2"), optionalNumber("word_score2"),
		optionalNumber("adjustment1"), optionalText("adjustment_reason1"),
		optionalNumber("adjustment2"), optionalText("adjustment_reason2"),
		optionalText("team1"), optionalText("team2"), optionalText("ruling1"), optionalText("ruling2"),
		optionalText("bingos1"), optionalText("bingos2"), optionalNumber("handicap1"), optionalNumber("handicap2"))
}

// listBingos is empty if the columns of the high word say it all.
func listBingos(p model.Plays) string {
	return words.When(p.MoreWords != "" || p.Counted > 0, p.Typed())
}

func listAdjustment(a model.Adjustment) string {
	if a.Spread == 0 {
		return ""
	}
	return strconv.Itoa(a.Spread)
}

type listedSeat struct{ name, score, award string }

// NoAward is how model.Neutral is written, since an empty award means the usual one.
const NoAward = "none"

func listSeat(g *model.Game, i int, players map[model.PlayerID]*model.Player) listedSeat {
	seat := g.Seats[i]
	if seat.Player == 0 {
		return listedSeat{}
	}
	listed := listedSeat{name: players[seat.Player].Name}
	if g.Outcome != model.Pending {
		listed.score = strconv.Itoa(seat.Score)
	}
	if !g.IsMeeting() && seat.Award != UsualAward(g.Outcome, seat.Score) {
		listed.award = cmp.Or(string(seat.Award), NoAward)
	}
	return listed
}

// UsualAward returns the award that a round not played has if its row states none.
func UsualAward(outcome model.Outcome, margin int) model.Award {
	if outcome == model.Bye {
		return model.Win
	}
	return grid.AwardOf(margin)
}

// teamInTie returns a player's team, or "" if the player is nil or teams do not meet as teams in that round.
func teamInTie(d *model.Division, inTies bool, p *model.Player) string {
	if p == nil || !inTies {
		return ""
	}
	return d.Event().TeamOf(p)
}

// playerRound identifies one round of one player.
type playerRound struct {
	player model.PlayerID
	round  int
}

// adjustmentsOf sums each player's adjustments in each round, and joins their reasons.
func adjustmentsOf(d *model.Division) map[playerRound]model.Adjustment {
	sums := map[playerRound]model.Adjustment{}
	for _, a := range d.Adjustments {
		if a.Spread == 0 {
			continue // a warning is private
		}
		key := playerRound{a.Player, d.RoundOf(a)}
		a.Spread, a.Reason = sums[key].Spread+a.Spread, words.Join("; ", sums[key].Reason, a.Reason)
		sums[key] = a
	}
	return sums
}
