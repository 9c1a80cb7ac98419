package slips

import (
	"slices"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
)

// Cleared remembers results that were cleared, so that entering another in their
// place counts as a correction.
type Cleared map[model.Fixture]model.Game

// Before is called after each edit to a game, with the game as it was. If the edit was a correction,
// it returns the division with the old result put back, for EffectOf. Otherwise it returns nil.
func (c Cleared) Before(t *model.Tournament, game model.Fixture, was model.Game) *model.Division {
	d, now, err := game.In(t)
	if err != nil {
		return nil
	}
	key := d.Fixture(game.Round, now)
	switch {
	case now.Outcome == model.Pending && was.Outcome != model.Pending:
		c[key] = was
	case was.Outcome == model.Pending:
		if old, ok := c[key]; ok {
			was = old
		}
	}
	if now.Outcome == model.Pending || was.Outcome == model.Pending || now.SameResult(&was) {
		return nil
	}
	before := *d
	before.Rounds = slices.Clone(d.Rounds)
	before.Rounds[game.Round-1] = d.Round(game.Round).Clone()
	*before.Round(game.Round).GameOf(game.Players[0].ID) = was
	return &before
}

// Impact is what a correction means for pairings already posted.
type Impact int

// The impacts.
const (
	// NothingPosted means that no round was paired from the old result.
	NothingPosted Impact = iota
	SamePairings
	// AlreadyPlayed means that a round would have been paired differently, but has been played.
	AlreadyPlayed
	WouldDiffer
)

// Effect is a correction's impact on the latest round paired from it.
type Effect struct {
	Impact Impact
	Round  int
	// Qualified is a sentence on who would now be in a play-off that is paired, or is empty.
	Qualified string
	before    *model.Division
}

// EffectOf compares a division before and after a correction. It pairs, so is slow.
func EffectOf(before, after *model.Division) Effect {
	e := Effect{before: before}
	if before == nil || after == nil {
		return e
	}
	e.Qualified = director.Requalified(before, after)
	var differs bool
	e.Round, differs = pairing.Affected(before, after)
	switch {
	case e.Round == 0:
	case !differs:
		e.Impact = SamePairings
	case after.Round(e.Round).Count(model.Pending) == 0:
		e.Impact = AlreadyPlayed
	default:
		e.Impact = WouldDiffer
	}
	return e
}

// Moot reports whether the effect no longer matters: the correction has been taken back, or the round
// has been removed or played.
func (e Effect) Moot(t *model.Tournament) bool {
	now := t.Division(e.before.ID)
	if now == nil || now.Round(e.Round) == nil || now.Round(e.Round).Count(model.Pending) == 0 {
		return true
	}
	sameGames := func(a, b model.Round) bool { return slices.Equal(a.Games, b.Games) }
	return slices.Equal(e.before.Adjustments, now.Adjustments) &&
		slices.EqualFunc(e.before.Rounds[:e.Round-1], now.Rounds[:e.Round-1], sameGames)
}
