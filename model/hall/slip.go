package hall

import (
	"crypto/rand"
	"slices"
	"time"

	"wallchart/model"
)

// SlipID is a slip's own name, by which one that is sent twice is taken once.
type SlipID string

// NewSlipID returns an ID that no other slip has.
func NewSlipID() SlipID { return SlipID(rand.Text()[:12]) }

// Slip is one game's result as someone gave it, at a desk, on a phone or in a file.
type Slip struct {
	ID SlipID
	// Game is zero if the Keys named no one game.
	Game model.Fixture
	// Keys are what was typed to find the game.
	Keys string
	Entry
	// Author is the helper at a second desk. It is empty for the director, and for a claim.
	Author string
	// Claim marks a result sent by the Game's first player, which counts only once it is accepted.
	Claim bool
	// Sure is set once the author has confirmed an odd score. Replaces is the result that they then saw.
	Sure     bool
	Replaces Result
	// Amends is the slip in the inbox that this one confirms or takes the place of.
	Amends SlipID
	At     time.Time
	Fate   Fate
}

// Entry is what a slip says, in the order of its game's players. The tags are part of the file's format.
type Entry struct {
	// Outcome is Played, Forfeit, or empty if the slip gives only words or who started.
	Outcome  model.Outcome `json:"outcome,omitzero"`
	Scores   [2]int        `json:"scores,omitzero"`
	Forfeits [2]bool       `json:"forfeits,omitzero"`
	// Starts is Unsettled unless the slip says who started.
	Starts model.Starter  `json:"starts,omitzero"`
	Words  [2]model.Plays `json:"words,omitzero"`
	// Unread is whatever was typed and could not be understood.
	Unread string `json:"unread,omitzero"`
}

// OnlyScores reports whether the entry is two scores and nothing else.
func (e Entry) OnlyScores() bool { return e == Entry{Outcome: model.Played, Scores: e.Scores} }

// Reversed returns the entry with the other player first.
func (e Entry) Reversed() Entry {
	slices.Reverse(e.Scores[:])
	slices.Reverse(e.Forfeits[:])
	slices.Reverse(e.Words[:])
	if e.Starts != model.Unsettled {
		e.Starts = model.FirstSeat + model.SecondSeat - e.Starts
	}
	return e
}

// Result is how a game stands, in the order of its seats. The tags are part of the file's format.
type Result struct {
	Outcome model.Outcome `json:"outcome,omitzero"`
	Scores  [2]int        `json:"scores,omitzero"`
}

// ResultOf returns how a game stands.
func ResultOf(g *model.Game) Result {
	return Result{g.Outcome, [2]int{g.Seats[0].Score, g.Seats[1].Score}}
}

// Fate is what has become of a slip in the inbox.
type Fate string

// A Taken slip is kept so that it can wait again if its result is undone. A Refused one was sent back or
// discarded by the director.
const (
	Waiting Fate = ""
	Taken   Fate = "taken"
	Refused Fate = "refused"
)

// Slip returns the slip with that ID, or nil.
func (s *State) Slip(id SlipID) *Slip {
	if i := slices.IndexFunc(s.Slips, func(slip Slip) bool { return slip.ID == id }); i >= 0 {
		return &s.Slips[i]
	}
	return nil
}

// Claim returns what the first player of a game has claimed for it, or nil.
func (s *State) Claim(game model.Fixture) *Slip {
	for i := range s.Slips {
		if c := &s.Slips[i]; c.Game.Players[0].ID == game.Players[0].ID && c.Claim && c.Game == game {
			return c
		}
	}
	return nil
}

// Drop removes the slips for which unwanted is true.
func (s *State) Drop(unwanted func(*Slip) bool) {
	s.Slips = slices.DeleteFunc(s.Slips, func(slip Slip) bool { return unwanted(&slip) })
}
