package slips

import (
	"errors"
	"fmt"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Phone is what a player may do and should know, beyond what is on the wall.
type Phone struct {
	// CheckIn is set while the player is asked to check in, and CheckedIn once they
	// have and until play begins.
	CheckIn, CheckedIn bool
	// Games are their open games, up to the first for which they have sent nothing.
	// The page leads with the last of them.
	Games []PhoneGame
	// News says what became of claims that did not stand.
	News []string
}

// PhoneGame is an open game as one of its players sees it. Scores are theirs first.
type PhoneGame struct {
	Round    int
	Opponent *model.Player
	// Mine and Theirs are what each has claimed, or nil.
	Mine, Theirs *[2]int
	// SentBack is set if the director refused the player's claim.
	SentBack bool
}

// PhoneOf returns how things stand for a player.
func PhoneOf(d *model.Division, p *model.Player, h *hall.State, mode hall.Mode) Phone {
	if mode == hall.Off {
		return Phone{}
	}
	checking := d.CheckIn && !p.StandBy && !p.Withdrawn
	phone := Phone{CheckIn: checking && !p.CheckedIn, CheckedIn: checking && p.CheckedIn && len(d.Rounds) == 0}
	for n := 1; n <= len(d.Rounds); n++ {
		g := director.GameOf(d, n, p.ID)
		if !isOpen(g) || !hasBegun(d, h, n) && h.Claim(p.ID, n) == nil {
			continue
		}
		game := PhoneGame{Round: n, Opponent: d.Player(g.Opponent(p.ID))}
		if c := h.Claim(p.ID, n); c != nil && c.Opponent == game.Opponent.ID {
			game.SentBack = c.Refused
			if !c.Refused {
				game.Mine = &[2]int{c.Mine, c.Theirs}
			}
		}
		if c := h.Claim(game.Opponent.ID, n); c != nil && c.Opponent == p.ID && !c.Refused {
			game.Theirs = &[2]int{c.Theirs, c.Mine}
		}
		phone.Games = append(phone.Games, game)
		if game.Mine == nil {
			break
		}
	}
	for _, c := range h.Claims {
		if c.By != p.ID || c.Refused || c.Round < d.CurrentRound()-1 {
			continue
		}
		switch g := claimedGame(d, c); {
		case g == nil:
			phone.News = append(phone.News, fmt.Sprintf("The pairings of round %d were changed, so the %d–%d that you sent no longer counts.",
				c.Round, c.Mine, c.Theirs))
		case !isOpen(g) && !agreesWith(g, c):
			phone.News = append(phone.News, fmt.Sprintf("You sent %d–%d for round %d, but the desk has %s. If that is wrong, see the director.",
				c.Mine, c.Theirs, c.Round, g.Describe(d.NameOf)))
		}
	}
	return phone
}

// hasBegun reports whether the hall may be playing a round. A round of a fixed schedule has not begun
// until every earlier game has a result or a claim.
func hasBegun(d *model.Division, h *hall.State, round int) bool {
	if !d.Round(round).Block.Scheduled {
		return true
	}
	for n := d.CurrentRound(); n < round; n++ {
		for _, g := range d.Round(n).Games {
			if g.Outcome == model.Pending && h.Claim(g.Seats[0].Player, n) == nil && h.Claim(g.Seats[1].Player, n) == nil {
				return false
			}
		}
	}
	return true
}

// CheckInByPhone checks a player in at their own request.
func CheckInByPhone(seen *model.Division, p *model.Player, mode hall.Mode) director.Change {
	return change.In(seen, "Check in "+p.Name, func(d *model.Division) error {
		switch now := d.Player(p.ID); {
		case mode == hall.Off || !d.CheckIn:
			return errors.New("there is no check-in by phone just now: please see the director")
		case now == nil || now.Withdrawn || now.StandBy:
			return errors.New("please check in at the desk")
		case now.CheckedIn:
			return nil
		}
		return d.SetCheckedIn(p.ID, true)
	})
}

// OpenOnly makes a change fail with model.ErrHasResult if it would alter a game
// that already has a result. It is for helpers, who may not correct.
func OpenOnly(slip Slip, c director.Change) director.Change {
	return change.New(c.Label(), func(t *model.Tournament) error {
		d, g, err := slip.In(t)
		if err != nil {
			return err
		}
		found := *g
		if err := c.Apply(t); err != nil || isOpen(&found) || *g == found {
			return err
		}
		return fmt.Errorf("round %d has %s: %w", slip.Round, found.Describe(d.NameOf), model.ErrHasResult)
	})
}
