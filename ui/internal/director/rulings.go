package director

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/ui/internal/director/internal/change"
)

// Rule records a ruling. It is refused if the player's game is no longer as it was seen, since the director
// decided on that.
func Rule(seen *model.Division, r model.Ruling) Change {
	label := reports.RulingTitle(r) + ": " + seen.NameOf(r.Player)
	return change.In(seen, label, func(d *model.Division) error {
		if was, now := seen.Player(r.Player), d.Player(r.Player); was != nil && now != nil && was.Identity() != now.Identity() {
			return change.Stale("%s was removed", was.Name)
		}
		was, now := GameOf(seen, r.Round, r.Player), GameOf(d, r.Round, r.Player)
		if r.Kind.OnGame() && was != nil && now != nil && (was.Opponent(r.Player) != now.Opponent(r.Player) || !was.SameResult(now)) {
			return change.Stale("the game became %s", now.Describe(d.NameOf))
		}
		return d.Rule(r)
	})
}

// Lift takes back one of a division's rulings.
func Lift(seen *model.Division, r model.Ruling) Change {
	return change.In(seen, "Lift a ruling: "+seen.NameOf(r.Player), func(d *model.Division) error { return d.Lift(r) })
}

// Preview says what a ruling would do after those games were made, or why it cannot apply.
func Preview(seen *model.Division, r model.Ruling, games ...Reseating) (string, error) {
	d := change.Scratch(seen)
	if err := Reseated(seen, seen.Player(r.Player), games, Rule(seen, r)).Apply(d.Event()); err != nil {
		return "", err
	}
	var replaced string
	if r.Kind.OnGame() {
		if was := GameOf(seen, r.Round, r.Player).AsPlayed(); was.Outcome == model.Played && r.Played {
			if now := GameOf(d, r.Round, r.Player).AsPlayed(); !now.SameResult(&was) {
				replaced = "This replaces " + was.Describe(d.NameOf) + "."
			}
		}
		r = RulingsOn(d, r.Player, r.Round)[0]
	}
	effect := words.Join(" ", reports.RulingEffect(d, r), replaced)
	for _, game := range games {
		effect += " " + game.String() + "."
	}
	return words.Join(" ", effect, Requalified(seen, d)), nil
}

// Requalified says who would be in a play-off that is paired, had a change come before it. It is empty if the same would.
func Requalified(before, after *model.Division) string {
	first, gained, lost := pairing.Requalified(before, after)
	names := func(ids []model.PlayerID) string {
		var names []string
		for _, id := range ids {
			names = append(names, after.NameOf(id))
		}
		return words.List(names, "and")
	}
	return words.When(first > 0, fmt.Sprintf("%s would now have qualified for the play-off, in place of %s. It stands as drawn: "+
		"to draw it again, remove the rounds from round %d on.", names(gained), names(lost), first))
}

// RulingsOn lists those against a player in a round, any on their game first. With round 0 it lists them all.
func RulingsOn(d *model.Division, id model.PlayerID, round int) []model.Ruling {
	return slices.DeleteFunc(d.Rulings(), func(r model.Ruling) bool { return r.Player != id || round != 0 && r.Round != round })
}

// UsualRound returns the round that a ruling is most likely about: the one that the player is in. A disqualification
// is from their last finished game, so that an opponent who is still to meet them has a bye.
func UsualRound(d *model.Division, id model.PlayerID, kind model.RulingKind) int {
	n := RoundOf(d, id)
	for ; kind == model.Disqualified && n > 0; n-- {
		if g := GameOf(d, n, id); g != nil && g.Paired() && g.Outcome != model.Pending {
			break
		}
	}
	return n
}

// RoundBeyondDoubt is UsualRound for a front end that cannot show it first. It fails where the ruling could as well
// be about the player's game before, as in a round robin or under lag.
func RoundBeyondDoubt(d *model.Division, r model.Ruling) (int, error) {
	n := UsualRound(d, r.Player, r.Kind)
	before, now := GameOf(d, n-1, r.Player), GameOf(d, n, r.Player)
	if !r.Kind.OnGame() || before == nil || now == nil || !before.Paired() || now.Outcome != model.Pending || !PairedAhead(d, n) {
		return n, nil
	}
	played, seat := before.AsPlayed(), before.SeatOf(r.Player)
	sameScores := r.Played && r.Scores == [2]int{played.Seats[seat].Score, played.Seats[1-seat].Score}
	if sameScores || d.Round(n).Count(model.Played) == 0 || before.Ruling.Kind == r.Kind && !r.Played {
		return 0, fmt.Errorf("that could be the game of %s in round %d or in round %d", d.NameOf(r.Player), n-1, n)
	}
	return n, nil
}
