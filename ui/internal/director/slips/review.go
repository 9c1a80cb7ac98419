// Package slips enters and corrects results. The window, a second desk, a phone and a results file all make a
// hall.Slip, and one function answers each: it is saved, was already saved, or is set aside in the inbox.
package slips

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
)

// Review is what a slip would do to a tournament.
type Review struct {
	Slip hall.Slip
	// Division is nil if the slip's game cannot be found. Was is that game, and Now is the game with the slip.
	Division *model.Division
	Was, Now model.Game
	// Doubts are the reasons not to save it, apart from those that its author has answered.
	Doubts []model.Doubt
}

// Check reviews a slip.
func Check(t *model.Tournament, slip hall.Slip) Review {
	r := Review{Slip: slip}
	unusable := func(format string, args ...any) Review {
		r.Now, r.Doubts = r.Was, []model.Doubt{{Kind: model.Unusable, Text: words.Capital(fmt.Sprintf(format, args...)) + "."}}
		return r
	}
	if slip.Game == (model.Fixture{}) {
		return unusable("“%s” named no game, or more than one", slip.Keys)
	}
	d, g, err := slip.Game.In(t)
	if err != nil {
		return unusable("%v", err)
	}
	r.Division, r.Was, r.Now = d, *g, *g
	if slip.Unread != "" {
		return unusable("“%s” was not understood", slip.Unread)
	}
	if err := write(&r.Now, slip, t.Settings.ForfeitMargin); err != nil {
		return unusable("%v", err)
	}
	if err := d.CheckCounts(&r.Now); err != nil && r.Now != r.Was {
		return unusable("%v", err)
	}
	r.Doubts = d.Doubts(slip.Game.Round, r.Now)
	if slip.Author != "" && g.Outcome != model.Pending && r.Now != *g && r.Now.SameResult(g) && !addsWord(slip, *g, r.Now) {
		r.Doubts = []model.Doubt{{Kind: model.Replaces, Text: "This changes a word or who started in a finished game."}}
	}
	r.Doubts = slices.DeleteFunc(r.Doubts, func(doubt model.Doubt) bool {
		if doubt.Kind == model.Replaces {
			return byDirector(slip) && slip.Replaces == hall.ResultOf(g)
		}
		return slip.Sure
	})
	return r
}

// addsWord reports whether a slip gives a game's scores again, and only adds words.
func addsWord(slip hall.Slip, was, now model.Game) bool {
	for i := range was.Seats {
		if now.Seats[i].Includes(was.Seats[i].Plays) {
			was.Seats[i].Plays = now.Seats[i].Plays
		}
	}
	return slip.Outcome == model.Played && was == now
}

func byDirector(slip hall.Slip) bool { return slip.Author == "" && !slip.Claim }

// write puts what a slip says into its game.
func write(g *model.Game, slip hall.Slip, forfeitMargin int) error {
	e := slip.Entry
	if g.SeatOf(slip.Game.Players[0].ID) == 1 {
		e = e.Reversed()
	}
	switch {
	case !g.Paired():
		return errors.New("a bye or an absence has no scores")
	case e.Outcome == model.Forfeit:
		g.SetForfeit(e.Forfeits, forfeitMargin)
	case e.Outcome == model.Played:
		if err := cmp.Or(model.CheckScore(e.Scores[0]), g.SetScores(e.Scores[0], e.Scores[1])); err != nil {
			return err
		}
	}
	g.Starts = cmp.Or(e.Starts, g.Starts)
	for seat, plays := range e.Words {
		g.Seats[seat].Plays = g.Seats[seat].With(plays)
	}
	return nil
}

// Has reports whether there is a doubt of that kind.
func (r Review) Has(kind model.DoubtKind) bool {
	return slices.ContainsFunc(r.Doubts, func(d model.Doubt) bool { return d.Kind == kind })
}

// isSaved reports whether the game already is as the slip says.
func (r Review) isSaved() bool { return len(r.Doubts) == 0 && r.Now == r.Was }

// Why words the doubts.
func (r Review) Why() string { return sentences(r.Doubts) }

func sentences(doubts []model.Doubt) string {
	var texts []string
	for _, doubt := range doubts {
		texts = append(texts, doubt.Text)
	}
	return strings.Join(texts, " ")
}

// Confirmed returns the slip as the director confirms it, having seen this review. It is set aside again if
// the game has had another result since.
func (r Review) Confirmed() hall.Slip {
	return hall.Slip{
		ID: hall.NewSlipID(), Game: r.Slip.Game, Keys: r.Slip.Keys, Entry: r.Slip.Entry,
		Sure: true, Replaces: hall.ResultOf(&r.Was), Amends: r.Slip.ID,
	}
}

// Names returns the names of the slip's players as they are now, which are empty if it names no game.
func (r Review) Names() (names [2]string) {
	for i, who := range r.Slip.Game.Players {
		names[i] = who.Name
		if r.Division != nil {
			names[i] = r.Division.NameOf(who.ID)
		}
	}
	return names
}

// Place returns "Round 3, table 7", or the keys of a slip that names no game.
func (r Review) Place() string {
	if r.Slip.Game.Round == 0 {
		return "“" + r.Slip.Keys + "”"
	}
	return words.Capital(r.Division.Place(r.Slip.Game.Round, &r.Was))
}

// Says returns what the slip says, such as "Ann 400–390 Ben, JINX 74 by Ben".
func (r Review) Says() string {
	e, names := r.Slip.Entry, r.Names()
	who := func(i int) string { return cmp.Or(names[i], fmt.Sprint("player ", i+1)) }
	var parts []string
	switch {
	case e.Outcome == model.Played:
		parts = append(parts, words.Join(" ", names[0], words.Number(e.Scores[0])+"–"+words.Number(e.Scores[1]), names[1]))
	case e.Outcome == model.Forfeit && e.Forfeits[0] && e.Forfeits[1]:
		parts = append(parts, who(0)+" and "+who(1)+" both forfeit")
	case e.Outcome == model.Forfeit:
		loser := slices.Index(e.Forfeits[:], true)
		parts = append(parts, who(loser)+" forfeits to "+who(1-loser))
	}
	for i, plays := range e.Words {
		if plays != (model.Plays{}) {
			parts = append(parts, plays.Summary()+" by "+who(i))
		}
	}
	if e.Starts != model.Unsettled {
		parts = append(parts, who(int(e.Starts-model.FirstSeat))+" started")
	}
	return words.Join(", ", append(parts, words.When(e.Unread != "", "“"+e.Unread+"”"))...)
}

// From returns who gave the slip.
func (r Review) From() string {
	if r.Slip.Claim {
		return r.Names()[0]
	}
	return cmp.Or(r.Slip.Author, "the desk")
}
