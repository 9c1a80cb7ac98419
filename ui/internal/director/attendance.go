package director

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/ui/internal/director/internal/change"
)

// SetCheckIn turns check-in on or off in some divisions.
func SetCheckIn(on bool, seen ...*model.Division) Change {
	label := "Turn check-in off"
	if on {
		label = "Turn check-in on"
	}
	changes := make([]Change, len(seen))
	for i, d := range seen {
		changes[i] = change.In(d, label, func(d *model.Division) error {
			d.CheckIn = on
			return nil
		})
	}
	return change.Together(label, changes...)
}

// SetCheckedIn records whether a player is in the hall.
func SetCheckedIn(seen *model.Division, p *model.Player, here bool) Change {
	label := "Check out "
	if here {
		label = "Check in "
	}
	return change.In(seen, label+p.Name, func(d *model.Division) error { return d.SetCheckedIn(p.ID, here) })
}

// CheckEveryoneIn records that all of a division's players are in the hall.
func CheckEveryoneIn(seen *model.Division) Change {
	return change.In(seen, "Check everyone in", func(d *model.Division) error {
		for _, p := range d.Seeded() {
			if !p.CheckedIn {
				if err := d.SetCheckedIn(p.ID, true); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// OpenRounds returns the rounds in which a player has a game still to play.
func OpenRounds(d *model.Division, id model.PlayerID) (rounds []int) {
	for i := range d.Rounds {
		if g := d.Rounds[i].GameOf(id); g != nil && g.Outcome == model.Pending {
			rounds = append(rounds, i+1)
		}
	}
	return rounds
}

// SeatedIn returns the round that a player is in, if their game there is still open, or else 0.
func SeatedIn(d *model.Division, id model.PlayerID) int {
	if n := RoundOf(d, id); slices.Contains(OpenRounds(d, id), n) {
		return n
	}
	return 0
}

// Withdraw takes a player out of the rounds to come. Their open games become forfeits. Before round 1 of
// an event that keeps its entries, it cancels theirs.
func Withdraw(seen *model.Division, p *model.Player) Change {
	return change.In(seen, "Withdraw "+p.Name, func(d *model.Division) error { return booking.Withdraw(d, p.ID) })
}

// Forfeited returns the rounds in which a player's open game has since become a forfeit.
func Forfeited(before, after *model.Division, id model.PlayerID) []int {
	return slices.DeleteFunc(OpenRounds(before, id), func(n int) bool {
		g := GameOf(after, n, id)
		return g == nil || g.Outcome != model.Forfeit
	})
}

// WithdrawAfter withdraws a player who will first finish their game in round n.
func WithdrawAfter(seen *model.Division, p *model.Player, n int) Change {
	label := fmt.Sprintf("Withdraw %s after round %d", p.Name, n)
	return change.In(seen, label, func(d *model.Division) error { return d.WithdrawAfter(p.ID, n) })
}

// Return brings back a player who withdrew.
func Return(seen *model.Division, p *model.Player) Change {
	return change.In(seen, p.Name+" returns", func(d *model.Division) error { return d.Return(p.ID) })
}

// SetRoundsOff sets the rounds that a player will miss.
func SetRoundsOff(seen *model.Division, p *model.Player, rounds []int) Change {
	return change.In(seen, "Rounds off for "+p.Name, func(d *model.Division) error { return d.SetRoundsOff(p.ID, rounds) })
}

// MendNoShow gives the opponent of a player who is missing from round n something in place of the game.
func MendNoShow(seen *model.Division, n int, missing *model.Player, remedy model.Remedy) Change {
	return change.In(seen, "No-show: "+missing.Name, func(d *model.Division) error { return d.MendNoShow(n, missing.ID, remedy) })
}

// Reseating is a game that a leaver's opponent could have in place of a forfeit.
type Reseating struct {
	Round             int
	Opponent, Partner *model.Player
	remedy            model.Remedy
}

func (r Reseating) String() string {
	return fmt.Sprintf("%s plays %s in round %d", r.Opponent.Name, r.Partner.Name, r.Round)
}

// Reseatings returns those for a player's open games after a round, against the player with the bye or a stand-by.
// A fixed schedule, a tie or a match has none, since its opponents are not the director's to choose.
func Reseatings(d *model.Division, id model.PlayerID, after int) (all []Reseating) {
	for _, n := range OpenRounds(d, id) {
		r := d.Round(n)
		if _, inMatch := r.Rivals()[id]; d.DropsIn() || n <= after || r.Block.Scheduled || len(r.Ties) > 0 || inMatch {
			continue
		}
		opponent := d.Player(r.GameOf(id).Opponent(id))
		if p := d.ByePlayer(n); p != nil && !opponent.StandBy {
			all = append(all, Reseating{n, opponent, p, model.MeetByePlayer})
		} else if p := d.FreeStandBy(n); p != nil && !opponent.StandBy {
			all = append(all, Reseating{n, opponent, p, model.MeetStandBy})
		}
	}
	return all
}

// Reseated returns a change that takes a player out, having first given their opponents those games.
func Reseated(seen *model.Division, p *model.Player, games []Reseating, exit Change) Change {
	for _, r := range games {
		exit = exit.After(MendNoShow(seen, r.Round, p, r.remedy))
	}
	return exit
}
