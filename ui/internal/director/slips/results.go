// Package slips enters and corrects results, whether they come from the desk, a phone or a file.
package slips

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/resultfile"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Slip names a game by its players, in the order in which their scores are given.
type Slip struct {
	Division model.DivisionID
	Round    int
	Players  [2]model.PlayerID
}

// Of names a game in its printed order.
func Of(d *model.Division, round int, g *model.Game) Slip {
	return Slip{d.ID, round, [2]model.PlayerID{g.Seats[0].Player, g.Seats[1].Player}}
}

// In finds the game in a tournament. It fails if the pairing has since changed.
func (s Slip) In(t *model.Tournament) (*model.Division, *model.Game, error) {
	d := t.Division(s.Division)
	if d == nil {
		return nil, nil, change.ErrDivisionGone
	}
	g, err := d.FindGame(s.Round, s.Players[0], s.Players[1])
	return d, g, err
}

// SameGame reports whether two slips name one game, in either order.
func (s Slip) SameGame(other Slip) bool {
	return s.Division == other.Division && s.Round == other.Round && slices.Contains(s.Players[:], other.Players[0])
}

// Doubt returns, in sentences, why a slip's scores need a second look, or nothing.
func Doubt(t *model.Tournament, slip Slip, scores [2]int) string {
	d := t.Division(slip.Division)
	if d == nil {
		return ""
	}
	reported := model.Game{Outcome: model.Played}
	for i := range reported.Seats {
		reported.Seats[i] = model.Seat{Player: slip.Players[i], Score: scores[i]}
	}
	return sentences(d.Doubts(slip.Round, reported))
}

// DoubtOfCorrection is Doubt for a result that the director has opened in order to change it.
func DoubtOfCorrection(d *model.Division, round int, edited model.Game) string {
	return sentences(slices.DeleteFunc(d.Doubts(round, edited), func(doubt model.Doubt) bool { return doubt.Kind == model.Replaces }))
}

func sentences(doubts []model.Doubt) string {
	var texts []string
	for _, doubt := range doubts {
		texts = append(texts, doubt.Text)
	}
	return strings.Join(texts, " ")
}

// editGame changes one game. If a result was entered since the game was seen, and the edit would
// change it, the edit fails with model.ErrHasResult.
func editGame(seen *model.Tournament, slip Slip, what string, edit func(*model.Game) error) director.Change {
	d, was, err := slip.In(seen)
	if err != nil {
		return change.Refused(err)
	}
	return change.In(d, what+", "+director.Place(slip.Round, was), func(d *model.Division) error {
		_, g, err := slip.In(d.Event())
		if err != nil {
			return err
		}
		found := *g
		if err := edit(g); err != nil {
			return err
		}
		if found.Outcome != model.Pending && !found.SameResult(was) && !found.SameResult(g) {
			return fmt.Errorf("%s has just been entered elsewhere, and %w", found.Describe(d.NameOf), model.ErrHasResult)
		}
		return nil
	})
}

// Scores enters or corrects a game's scores, given in the slip's order.
func Scores(seen *model.Tournament, slip Slip, scores [2]int) director.Change {
	what := "Result"
	if _, g, err := slip.In(seen); err == nil && g.Outcome != model.Pending {
		what = "Correction"
	}
	return editGame(seen, slip, what, func(g *model.Game) error {
		first := g.SeatOf(slip.Players[0])
		return g.SetScores(scores[first], scores[1-first])
	})
}

// FirstScores is Scores for those who may not correct: it fails with
// model.ErrHasResult if the game has any other result.
func FirstScores(seen *model.Tournament, slip Slip, scores [2]int) director.Change {
	return OpenOnly(slip, Scores(seen, slip, scores))
}

// SwapScores gives each player the other's score.
func SwapScores(seen *model.Tournament, slip Slip) director.Change {
	return editGame(seen, slip, "Swap scores", func(g *model.Game) error {
		if g.Outcome != model.Played {
			return errors.New("that game has no scores to swap yet")
		}
		return g.SetScores(g.Seats[1].Score, g.Seats[0].Score)
	})
}

// SwitchStarter records that the other player went first.
func SwitchStarter(seen *model.Tournament, slip Slip) director.Change {
	return editGame(seen, slip, "Who started", func(g *model.Game) error {
		if g.Starts == model.FirstSeat {
			g.Starts = model.SecondSeat
		} else {
			g.Starts = model.FirstSeat
		}
		return nil
	})
}

// ClearResult opens a game again.
func ClearResult(seen *model.Tournament, slip Slip) director.Change {
	return editGame(seen, slip, "Clear result", func(g *model.Game) error {
		g.Reopen()
		return nil
	})
}

// HighWords sets each player's high word and its score, in the slip's order.
func HighWords(seen *model.Tournament, slip Slip, words [2]string, scores [2]int) director.Change {
	return editGame(seen, slip, "High word", func(g *model.Game) error {
		for i, id := range slip.Players {
			word := strings.ToUpper(model.CleanText(words[i]))
			if (word == "") != (scores[i] == 0) {
				return errors.New("give both the word and its score")
			}
			g.Seats[g.SeatOf(id)].Word, g.Seats[g.SeatOf(id)].WordScore = word, scores[i]
		}
		return nil
	})
}

// Forfeit records that one player or both, in the slip's order, have forfeited.
func Forfeit(seen *model.Tournament, slip Slip, forfeited [2]bool) director.Change {
	return editGame(seen, slip, "Forfeit", func(g *model.Game) error {
		first := g.SeatOf(slip.Players[0])
		g.SetForfeit([2]bool{forfeited[first], forfeited[1-first]}, seen.Settings.ForfeitMargin)
		return nil
	})
}

// SetWorth gives a bye, an absence or a forfeit the wins and margins of edited.
func SetWorth(seen *model.Tournament, slip Slip, edited model.Game) director.Change {
	return editGame(seen, slip, "Edit "+string(edited.Outcome), func(g *model.Game) error {
		g.Seats, g.Outcome = edited.Seats, edited.Outcome
		return nil
	})
}

// Imported says what a file of results held.
type Imported struct {
	Games    int
	Warnings []flaw.Warning
}

// Import records every game of the file called name, or those of one division, and
// fills in report. Without correct, a different result fails with model.ErrHasResult.
func Import(name string, file *resultfile.Results, division string, correct bool, report *Imported) director.Change {
	return change.New("Results from "+model.CleanText(name), func(t *model.Tournament) (err error) {
		report.Games, report.Warnings, err = file.Import(t, division, correct)
		return err
	})
}
