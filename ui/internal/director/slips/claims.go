package slips

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// ErrNotOpen marks a claim for a game that the player does not have open.
var ErrNotOpen = errors.New("nothing was sent")

// GameOf returns the game that a player means by a round and an opponent, with them first. The opponent may
// be 0, for whoever they are paired with.
func GameOf(entries []model.Entry, round int, opponent model.PlayerID) (model.Fixture, error) {
	var games []model.Fixture
	for _, e := range entries {
		if g := director.GameOf(e.Division, round, e.Player.ID); g != nil && g.Paired() {
			games = append(games, fixtureFor(e, round, g))
		}
	}
	named := slices.IndexFunc(games, func(f model.Fixture) bool { return f.Players[1].ID == opponent })
	switch {
	case named >= 0:
		return games[named], nil
	case entries[0].Division.DropsIn() && (opponent != 0 || len(games) == 0):
		return model.Fixture{}, fmt.Errorf("that game was cancelled, so %w", ErrNotOpen)
	case len(games) == 0:
		return model.Fixture{}, fmt.Errorf("you have no game in round %d, so %w", round, ErrNotOpen)
	case len(games) > 1:
		return model.Fixture{}, fmt.Errorf("you play round %d in more than one division, so %w", round, ErrNotOpen)
	case opponent != 0:
		now := entries[0].Division.Event().Division(games[0].Division).NameOf(games[0].Players[1].ID)
		return model.Fixture{}, fmt.Errorf("round %d was paired again and you now play %s, so %w", round, now, ErrNotOpen)
	}
	return games[0], nil
}

// fixtureFor names a player's game with them first.
func fixtureFor(e model.Entry, round int, g *model.Game) model.Fixture {
	if g.SeatOf(e.Player.ID) == 1 {
		return e.Division.Fixture(round, g).Reversed()
	}
	return e.Division.Fixture(round, g)
}

// takeClaim keeps a claim in place of the player's last for that game. If the mode allows and the opponent
// has sent the same, it saves the result in the same write.
func takeClaim(w *store.Writer, mode hall.Mode, claim hall.Slip) (Answer, error) {
	t, h := w.Tournament(), w.Hall()
	a := Answer{Review: Check(t, claim), Verdict: Refused}
	a.Refusal = refuseClaim(mode, a.Review)
	switch known := h.Claim(claim.Game); {
	case a.Refusal != nil:
		return a, nil
	case a.isSaved():
		a.Verdict = AlreadySaved
		return a, nil
	case known == nil || known.Fate == hall.Refused || known.Entry != claim.Entry:
		// A settled claim is kept until its player's next, so that Undo can bring it back.
		h.Drop(func(old *hall.Slip) bool {
			return old.Claim && old.Game.Players[0] == claim.Game.Players[0] && (old.Game == claim.Game || !isOpen(t, old.Game))
		})
		keep(h, claim)
	}
	a.Verdict = SetAside
	saved, err := settle(w, mode, claim.Game)
	if saved {
		a.Verdict = Saved
	}
	return a, err
}

func refuseClaim(mode hall.Mode, r Review) error {
	round := r.Slip.Game.Round
	switch outOfRange := cmp.Or(model.CheckScore(r.Slip.Scores[0]), model.CheckScore(r.Slip.Scores[1])); {
	case mode == hall.Off:
		return fmt.Errorf("results go to the desk on paper at this event, so %w", ErrNotOpen)
	case outOfRange != nil:
		return outOfRange
	case r.Division == nil:
		return fmt.Errorf("round %d was paired again, so %w", round, ErrNotOpen)
	case r.Was.Outcome != model.Pending && !r.isSaved():
		return finishedError(r.Division, round, &r.Was)
	}
	return nil
}

func finishedError(d *model.Division, round int, g *model.Game) error {
	return fmt.Errorf("%s already has its result (%s), which only the director can change, so %w",
		d.When(round, g), g.Describe(d.NameOf), ErrNotOpen)
}

func isOpen(t *model.Tournament, game model.Fixture) bool {
	_, g, err := game.In(t)
	return err == nil && g.Outcome == model.Pending
}

// settle saves a game whose players agree, if the mode allows. A result that has been undone is left to the director.
func settle(w *store.Writer, mode hall.Mode, game model.Fixture) (saved bool, err error) {
	if mode != hall.Agree || !isOpen(w.Tournament(), game) {
		return false, nil
	}
	item := claimsFor(w.Tournament(), w.Hall(), game)
	if !item.Clear() || item[0].Slip.Fate == hall.Taken && item[1].Slip.Fate == hall.Taken {
		return false, nil
	}
	a := answer(w.Tournament(), w.Hall(), item[0].Confirmed())
	if err := w.SetGame(game, a.Now); err != nil {
		return false, err
	}
	author := store.Author(item[0].From() + " and " + item[1].From() + ", by phone")
	return true, w.EndStep(author, a.label(sentByBoth))
}

// SettleAgreed saves every game whose players agree, if the mode allows. It is for claims that were sent under
// another mode.
func SettleAgreed(mode hall.Mode) director.Change {
	return change.ToAll(func(w *store.Writer) error {
		for _, item := range InboxOf(w.Tournament(), w.Hall()) {
			if _, err := settle(w, mode, item[0].Slip.Game); err != nil {
				return err
			}
		}
		return nil
	})
}

// claimsFor returns the claims that stand for an open game, in the order of its seats.
func claimsFor(t *model.Tournament, h *hall.State, game model.Fixture) (item Item) {
	for _, f := range []model.Fixture{game, game.Reversed()} {
		if c := h.Claim(f); c != nil && c.Fate != hall.Refused {
			item = append(item, checkClaim(t, h, *c))
		}
	}
	if len(item) == 2 && item[0].Was.SeatOf(game.Players[0].ID) == 1 {
		slices.Reverse(item)
	}
	return item
}

// checkClaim is Check, and also doubts the first result of a round from a player who has not reported an earlier game.
func checkClaim(t *model.Tournament, h *hall.State, claim hall.Slip) Review {
	r := Check(t, claim)
	d, round := r.Division, claim.Game.Round
	if d == nil || d.DropsIn() || d.Round(round).Count(model.Played) > 0 {
		return r
	}
	for n := d.CurrentRound(); n < round; n++ {
		if g := d.Round(n).GameOf(claim.Game.Players[0].ID); g != nil && !isReported(d, h, n, g) {
			text := fmt.Sprintf("This is for round %d, and %s has no result yet for round %d.", round, r.From(), n)
			r.Doubts = append(r.Doubts, model.Doubt{Kind: model.Unusual, Text: text})
			break
		}
	}
	return r
}

// isReported reports whether a game has a result or a claim.
func isReported(d *model.Division, h *hall.State, round int, g *model.Game) bool {
	if g.Outcome != model.Pending {
		return true
	}
	game := d.Fixture(round, g)
	return h.Claim(game) != nil || h.Claim(game.Reversed()) != nil
}

// TakeBack removes a player's claim for a game, given with them first. Doing so twice is no error.
func TakeBack(game model.Fixture) director.Change {
	return change.ToHall(func(t *model.Tournament, h *hall.State) error {
		if d, g, err := game.In(t); err == nil && g.Outcome != model.Pending {
			return finishedError(d, game.Round, g)
		}
		h.Drop(func(slip *hall.Slip) bool { return slip.Claim && slip.Game == game })
		return nil
	})
}
