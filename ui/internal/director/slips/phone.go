package slips

import (
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Phone is what a player may do and should know, beyond what is on the wall.
type Phone struct {
	// Entry is the player in the division where they are playing, and Round the round that their page is about.
	model.Entry
	Round int
	// CheckIn is set while the player is asked to check in, and CheckedIn once they
	// have and until play begins.
	CheckIn, CheckedIn bool
	// Games are the open games that they may report, in order.
	Games []PhoneGame
	// News says what became of claims that did not stand.
	News []string
}

// PhoneGame is an open game as one of its players sees it. Scores are theirs first.
type PhoneGame struct {
	Round int
	// Title is such as "round 3", or in a drop-in evening "game 7".
	Title    string
	Opponent Opponent
	// Handicap is the player's start, and is negative if it is the opponent's.
	Handicap int
	// Playing marks the game that the page leads with.
	Playing bool
	// Early marks a claim for a round that the hall has not clearly moved on to. Such a game can come to lead
	// because the player has just confirmed the one before, so its own confirmation must not be in view.
	Early bool
	// Mine and Theirs are what each has claimed, or nil. Doubt is what the desk would ask about those claims.
	Mine, Theirs *[2]int
	Doubt        string
	// SentBack is set if the director refused the player's claim.
	SentBack bool
}

// Opponent is whom a player faces.
type Opponent struct {
	ID   model.PlayerID
	Name string
}

// PhoneOf returns how things stand for a person, given their Entries.
func PhoneOf(entries []model.Entry, h *hall.State, mode hall.Mode) Phone {
	phones := make([]Phone, len(entries))
	for i, e := range entries {
		phones[i] = phoneIn(e, h)
	}
	slices.SortStableFunc(phones, func(a, b Phone) int { return b.urgency() - a.urgency() })
	phone := phones[0]
	for _, elsewhere := range phones[1:] {
		phone.News = append(phone.News, elsewhere.News...)
		for _, g := range elsewhere.Games {
			g.Playing = false
			phone.Games = append(phone.Games, g)
		}
	}
	if mode == hall.Off {
		return Phone{Entry: phone.Entry, Round: phone.Round}
	}
	d, p := entries[0].Division, entries[0].Player
	checking := d.CheckIn && !p.StandBy && !p.Withdrawn
	phone.CheckIn, phone.CheckedIn = checking && !p.CheckedIn, checking && p.CheckedIn && len(d.Rounds) == 0
	return phone
}

// urgency orders a stand-by's divisions: one with a game to play comes first, and then the one last played in.
func (p Phone) urgency() int {
	if slices.ContainsFunc(p.Games, func(g PhoneGame) bool { return g.Playing }) {
		return model.MaxRounds + 1
	}
	return p.Division.LastRoundOf(p.Player.ID)
}

// phoneIn leads with the player's first unreported game from the latest round that is under way. So a slip
// that is missing from an earlier round does not hide the game being played.
func phoneIn(e model.Entry, h *hall.State) Phone {
	d := e.Division
	posted := d.CurrentRound()
	phone := Phone{Entry: e, Round: posted, News: newsFor(e, h)}
	if d.DropsIn() {
		phone.Round = 0
		for _, n := range director.OpenRounds(d, e.Player.ID) {
			game := phoneGame(e, h, n, d.Round(n).GameOf(e.Player.ID))
			if game.Playing = phone.Round == 0 && game.Mine == nil; game.Playing {
				phone.Round = n
			}
			phone.Games = append(phone.Games, game)
		}
		return phone
	}
	for posted < len(d.Rounds) && 2*reported(e, h, posted) >= meetings(d.Round(posted)) {
		posted++
		if isUnderWay(e, h, posted) {
			phone.Round = posted
		}
	}
	last, leading := posted, false
	for n := d.CurrentRound(); n >= 1 && n <= len(d.Rounds); n++ {
		g := d.Round(n).GameOf(e.Player.ID)
		if g == nil || g.Outcome != model.Pending {
			last = max(last, min(n, phone.Round)+1)
			continue
		}
		game := phoneGame(e, h, n, g)
		if !leading && game.Mine == nil && n >= phone.Round && (n <= posted || !d.Round(n).Block.Scheduled) {
			game.Playing, leading, phone.Round = true, true, n
		}
		if game.Mine != nil {
			last = max(last, n+1)
		}
		if n <= last || game.Playing || game.Mine != nil || game.Theirs != nil {
			phone.Games = append(phone.Games, game)
		}
	}
	return phone
}

// isUnderWay takes a result or two games' claims as the sign that a round has begun. One claim may be a mistake.
func isUnderWay(e model.Entry, h *hall.State, round int) bool {
	return e.Division.Round(round).Count(model.Played) > 0 || reported(e, h, round) > 1
}

func meetings(r *model.Round) int {
	return r.Count(model.Pending) + r.Count(model.Played)
}

// reported counts the games of a round that were played or have a claim. It leaves out a claim by the
// player's opponent, which must not move the form that they are filling in.
func reported(e model.Entry, h *hall.State, round int) int {
	d, claimed := e.Division, map[model.PlayerID]bool{}
	for i := range h.Slips {
		if c := &h.Slips[i]; c.Claim && c.Game.Round == round && c.Game.Division == d.ID && c.Game.Players[1].ID != e.Player.ID {
			claimed[c.Game.Players[0].ID] = true
		}
	}
	n := 0
	for i := range d.Round(round).Games {
		g := &d.Round(round).Games[i]
		if g.Outcome == model.Played || g.Outcome == model.Pending && (claimed[g.Seats[0].Player] || claimed[g.Seats[1].Player]) {
			n++
		}
	}
	return n
}

func phoneGame(e model.Entry, h *hall.State, round int, g *model.Game) PhoneGame {
	d, fixture := e.Division, fixtureFor(e, round, g)
	opponent := fixture.Players[1].ID
	game := PhoneGame{Round: round, Title: d.When(round, g), Opponent: Opponent{opponent, d.NameOf(opponent)}}
	game.Handicap = g.NetHandicap(g.SeatOf(e.Player.ID))
	claims := claimsFor(d.Event(), h, fixture)
	for _, r := range claims {
		if r.Slip.Game == fixture {
			game.Mine = &r.Slip.Scores
		} else {
			game.Theirs = new(r.Slip.Reversed().Scores)
		}
	}
	if len(claims) > 0 {
		game.Doubt = claims.Why()
		game.Early = director.PairedAhead(d, round) &&
			(!isUnderWay(e, h, round) || 2*(reported(e, h, round-1)-1) < meetings(d.Round(round-1)))
		if d.DropsIn() {
			game.Early = isBusyElsewhere(e, round)
		}
	}
	game.SentBack = game.Mine == nil && h.Claim(fixture) != nil
	return game
}

// isBusyElsewhere reports whether a player of an evening has another game open, or has just ended one.
func isBusyElsewhere(e model.Entry, round int) bool {
	latest, own := 0, -1
	for n, g := range e.Division.Games() {
		if latest = max(latest, g.Ended); n != round && g.SeatOf(e.Player.ID) >= 0 {
			if own = max(own, g.Ended); g.Outcome == model.Pending {
				return true
			}
		}
	}
	return own == latest
}

// newsFor says which of a player's recent claims did not stand.
func newsFor(e model.Entry, h *hall.State) (news []string) {
	d := e.Division
	for i := range h.Slips {
		c := &h.Slips[i]
		if c.Game.Players[0] != e.Player.Identity() || !c.Claim || c.Fate == hall.Refused || c.Game.Round < d.CurrentRound()-1 {
			continue
		}
		switch r := Check(d.Event(), *c); {
		case r.Division == nil && d.DropsIn():
			news = append(news, fmt.Sprintf("That game was cancelled, so the %d–%d that you sent no longer counts.", c.Scores[0], c.Scores[1]))
		case r.Division == nil:
			news = append(news, fmt.Sprintf("The pairings of round %d were changed, so the %d–%d that you sent no longer counts.",
				c.Game.Round, c.Scores[0], c.Scores[1]))
		case r.Was.Outcome != model.Pending && !r.isSaved():
			news = append(news, fmt.Sprintf("For %s you sent %s, but the desk has %s. If that is wrong, see the director.",
				d.When(c.Game.Round, &r.Was), r.Now.Describe(d.NameOf), r.Was.Describe(d.NameOf)))
		}
	}
	return news
}

// CheckInByPhone checks a player in at their own request.
func CheckInByPhone(seen *model.Division, p *model.Player, mode hall.Mode) director.Change {
	return change.In(seen, "Check in "+p.Name, func(d *model.Division) error {
		switch now := d.Player(p.ID); {
		case mode == hall.Off || !d.CheckIn:
			return errors.New("there is no check-in by phone just now: please see the director")
		case now == nil || now.Identity() != p.Identity() || now.Withdrawn || now.StandBy:
			return errors.New("please check in at the desk")
		case now.CheckedIn:
			return nil
		}
		return d.SetCheckedIn(p.ID, true)
	})
}
