package slips

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// ErrNotOpen marks a claim for a game that the player does not have open.
var ErrNotOpen = errors.New("nothing was sent")

// Entrant finds a player in whichever division has them, or returns nils.
func Entrant(t *model.Tournament, id model.PlayerID) (*model.Division, *model.Player) {
	for _, d := range t.Divisions {
		if p := d.Player(id); p != nil {
			return d, p
		}
	}
	return nil, nil
}

// SendClaims saves players' claims in one write, and returns an error or nil for each. A claim's
// Opponent may be 0, for whoever they are paired with. Sending a claim twice is no error. Call
// SettleClaim for each that was saved.
func SendClaims(f *store.File, mode hall.Mode, claims []hall.Claim) []error {
	refusals := make([]error, len(claims))
	failure := f.UpdateHall(func(t *model.Tournament, h *hall.State) error {
		for i, claim := range claims {
			refusals[i] = keepClaim(t, h, mode, claim)
		}
		return nil
	})
	for i := range refusals {
		refusals[i] = cmp.Or(refusals[i], failure)
	}
	return refusals
}

// SettleClaim makes a claim the result, if the mode allows and the opponent has sent the same.
func SettleClaim(f *store.File, mode hall.Mode, claim hall.Claim) {
	t := f.Tournament()
	if r, ok := reportOf(t, f.Hall(), claim.By, claim.Round); ok && r.Clear() && mode == hall.Agree {
		author := store.Author(r.Names[0] + " and " + r.Names[1] + ", by phone")
		// The claim is safe, so if this fails the game simply waits for the director.
		_ = r.Accept(t, 0).Save(context.Background(), f, author)
	}
}

func keepClaim(t *model.Tournament, h *hall.State, mode hall.Mode, claim hall.Claim) error {
	if mode == hall.Off {
		return fmt.Errorf("results go to the desk on paper at this event, so %w", ErrNotOpen)
	}
	if err := cmp.Or(model.CheckScore(claim.Mine), model.CheckScore(claim.Theirs)); err != nil {
		return err
	}
	d, _ := Entrant(t, claim.By)
	if d == nil {
		return fmt.Errorf("you are no longer in the tournament, so %w", ErrNotOpen)
	}
	g := director.GameOf(d, claim.Round, claim.By)
	if g == nil || !g.Paired() {
		return fmt.Errorf("you have no game in round %d, so %w", claim.Round, ErrNotOpen)
	}
	opponent := g.Opponent(claim.By)
	switch {
	case claim.Opponent != 0 && claim.Opponent != opponent:
		return fmt.Errorf("round %d was paired again and you now play %s, so %w", claim.Round, d.NameOf(opponent), ErrNotOpen)
	case agreesWith(g, claim):
		return nil
	case g.Outcome != model.Pending:
		return fmt.Errorf("round %d already has its result (%s), which only the director can change, so %w",
			claim.Round, g.Describe(d.NameOf), ErrNotOpen)
	}
	claim.Opponent, claim.Refused = opponent, false
	if known := h.Claim(claim.By, claim.Round); known != nil && !known.Refused &&
		known.Opponent == opponent && known.Mine == claim.Mine && known.Theirs == claim.Theirs {
		return nil
	}
	// A settled claim is kept until its player's next, so that Undo can bring it back.
	h.Claims = slices.DeleteFunc(h.Claims, func(c hall.Claim) bool {
		return c.By == claim.By && (c.Round == claim.Round || !isOpen(claimedGame(d, c)))
	})
	claim.At = time.Now().Round(0)
	h.Claims = append(h.Claims, claim)
	return nil
}

// claimedGame returns the game that a claim is for, or nil if those players are no longer paired.
func claimedGame(d *model.Division, c hall.Claim) *model.Game {
	if g := director.GameOf(d, c.Round, c.By); g != nil && g.Opponent(c.By) == c.Opponent {
		return g
	}
	return nil
}

func isOpen(g *model.Game) bool { return g != nil && g.Outcome == model.Pending }

func agreesWith(g *model.Game, c hall.Claim) bool {
	seat := g.SeatOf(c.By)
	return g.Outcome == model.Played && g.Seats[seat].Score == c.Mine && g.Seats[1-seat].Score == c.Theirs
}

// Report is an open game with what its players have claimed. Everything in it is
// in the order of the game's seats.
type Report struct {
	Slip  Slip
	Table int
	Names [2]string
	// Sent says which players have a claim standing, and Scores what each claims.
	Sent   [2]bool
	Scores [2][2]int
	// Doubt is what the desk would ask about those scores.
	Doubt string
}

// reportOf returns the report of a player's game, if it is open and has a claim.
func reportOf(t *model.Tournament, h *hall.State, id model.PlayerID, round int) (Report, bool) {
	d, _ := Entrant(t, id)
	if d == nil {
		return Report{}, false
	}
	g := director.GameOf(d, round, id)
	if !isOpen(g) {
		return Report{}, false
	}
	r := Report{Slip: Of(d, round, g), Table: g.Table}
	var doubts []string
	for seat, id := range r.Slip.Players {
		r.Names[seat] = d.NameOf(id)
		if c := h.Claim(id, round); c != nil && !c.Refused && c.Opponent == g.Opponent(id) {
			r.Sent[seat], r.Scores[seat][seat], r.Scores[seat][1-seat] = true, c.Mine, c.Theirs
			doubts = append(doubts, Doubt(t, r.Slip, r.Scores[seat]))
		}
	}
	if doubts != nil && !hasBegun(d, h, round) {
		doubts = append(doubts, fmt.Sprintf("This is for round %d, and round %d is still being played.", round, d.CurrentRound()))
	}
	r.Doubt = strings.TrimSpace(strings.Join(slices.Compact(doubts), " "))
	return r, r.Sent[0] || r.Sent[1]
}

// Inbox returns the games that wait for the director, the longest waiting first.
func Inbox(t *model.Tournament, h *hall.State) []Report {
	home := map[model.PlayerID]*model.Division{}
	for _, d := range t.Divisions {
		for i := range d.Players {
			home[d.Players[i].ID] = d
		}
	}
	var inbox []Report
	listed := map[*model.Game]bool{}
	for _, c := range h.Claims {
		if c.Refused || home[c.By] == nil {
			continue
		}
		if g := claimedGame(home[c.By], c); isOpen(g) && !listed[g] {
			r, _ := reportOf(t, h, c.By, c.Round)
			inbox, listed[g] = append(inbox, r), true
		}
	}
	return inbox
}

// Agreed reports whether both players have sent the same scores.
func (r Report) Agreed() bool { return r.Sent[0] && r.Sent[1] && r.Scores[0] == r.Scores[1] }

// Disputed reports whether the players have sent different scores.
func (r Report) Disputed() bool { return r.Sent[0] && r.Sent[1] && r.Scores[0] != r.Scores[1] }

// Clear reports whether both players agree and nothing about the scores is doubtful.
func (r Report) Clear() bool { return r.Agreed() && r.Doubt == "" }

// Accept makes the claim of the player in a seat the result. It overwrites nothing.
func (r Report) Accept(seen *model.Tournament, seat int) director.Change {
	result, sender := FirstScores(seen, r.Slip, r.Scores[seat]), r.Names[seat]
	if r.Agreed() {
		sender = "both players"
	}
	return change.Together(result.Label()+", sent by "+sender, result)
}

// AcceptClear accepts in one step all the reports that are Clear, and counts them.
// A game that has had a result meanwhile is left as it is.
func AcceptClear(seen *model.Tournament, inbox []Report) (director.Change, int) {
	agreed := slices.DeleteFunc(slices.Clone(inbox), func(r Report) bool { return !r.Clear() })
	if len(agreed) == 1 {
		return agreed[0].Accept(seen, 0), 1
	}
	return change.New(fmt.Sprintf("%d results, sent by both players", len(agreed)), func(t *model.Tournament) error {
		for _, r := range agreed {
			if _, g, err := r.Slip.In(t); err == nil && isOpen(g) {
				if err := r.Accept(t, 0).Apply(t); err != nil {
					return err
				}
			}
		}
		return nil
	}), len(agreed)
}

// SendBack refuses the claims shown in the report, which asks the players to send again.
func (r Report) SendBack() director.Change {
	return change.ToHall(func(_ *model.Tournament, h *hall.State) error {
		for seat, id := range r.Slip.Players {
			if c := h.Claim(id, r.Slip.Round); r.Sent[seat] && c != nil && c.Mine == r.Scores[seat][seat] && c.Theirs == r.Scores[seat][1-seat] {
				c.Refused = true
			}
		}
		return nil
	})
}
