package ui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/kit"
)

// gameRef is a game as it stood when the director chose it.
type gameRef struct {
	division *model.Division
	round    int
	game     *model.Game
}

func (r gameRef) slip() desk.Slip               { return desk.SlipOf(r.division, r.round, r.game) }
func (r gameRef) player(seat int) *model.Player { return r.division.Player(r.game.Seats[seat].Player) }
func (r gameRef) place() string                 { return gamePlace(r.round, r.game) }

// gameAction is something done to one game, from a menu, a button or a key of the entry line.
type gameAction struct {
	label   string
	applies func(*model.Game) bool
	run     func(gameRef)
}

func (s *shell) actionsOnGame() []gameAction {
	is := func(outcomes ...model.Outcome) func(*model.Game) bool {
		return func(g *model.Game) bool { return slices.Contains(outcomes, g.Outcome) }
	}
	return []gameAction{
		{"Scores…", is(model.Pending, model.Played), s.editScores},
		{"Win and margin…", is(model.Bye, model.Absent, model.Forfeit), s.editUnplayed},
		{"No-show…", is(model.Pending), s.noShow},
		{"Forfeit…", is(model.Pending, model.Played), s.forfeit},
		{"Swap the scores", is(model.Played), s.swapScores},
		{"High word…", is(model.Pending, model.Played), s.highWord},
		{"Switch who started", is(model.Pending, model.Played), s.switchStarter},
		{"Clear the result", is(model.Played, model.Forfeit), s.clearResult},
	}
}

func (s *shell) offersForGame(ref gameRef) []offer {
	var offers []offer
	for _, a := range s.actionsOnGame() {
		if a.applies(ref.game) {
			offers = append(offers, offer{a.label, func() { a.run(ref) }})
		}
	}
	return offers
}

// withGame runs a menu action on the game in view, or asks whose game is meant.
func (s *shell) withGame(a gameAction) {
	if ref, ok := s.frame.round.gameInView(); ok && s.frame.tab == roundTab && a.applies(ref.game) {
		a.run(ref)
		return
	}
	d := s.division()
	n := s.frame.round.round(d)
	s.choosePlayer(fmt.Sprintf("%s: whose game in round %d?", strings.TrimSuffix(a.label, "…"), n), []*model.Division{d},
		func(d *model.Division, p *model.Player) bool {
			return n > 0 && d.Round(n).GameOf(p.ID) != nil && a.applies(d.Round(n).GameOf(p.ID))
		},
		func(d *model.Division, p *model.Player) { a.run(gameRef{d, n, d.Round(n).GameOf(p.ID)}) })
}

// editGame changes one game, and then says whether a later round's pairings are affected.
func (s *shell) editGame(slip desk.Slip, what string, edit func(*model.Game) error) error {
	_, g, err := slip.In(s.event())
	if err != nil {
		return err
	}
	err = s.updateIn(slip.Division, what+", "+gamePlace(slip.Round, g), func(d *model.Division) error {
		_, g, err := slip.In(d.Event())
		if err != nil {
			return err
		}
		return edit(g)
	})
	if err == nil {
		s.afterGameEdit(slip, *g)
	}
	return err
}

// saveScores stores scores given in the slip's order.
func (s *shell) saveScores(slip desk.Slip, scores [2]int) error {
	_, seen, err := slip.In(s.event())
	if err != nil {
		return err
	}
	what := "Result"
	if seen.Outcome != model.Pending {
		what = "Correction"
	}
	return s.editGame(slip, what, func(g *model.Game) error {
		if g.Outcome != model.Pending && g.Seats != seen.Seats {
			return errors.New("another program has just entered a different result for this game; saving again will replace it")
		}
		if g.Seats[0].Player != slip.Players[0] {
			return g.SetScores(scores[1], scores[0])
		}
		return g.SetScores(scores[0], scores[1])
	})
}

func (s *shell) editScores(ref gameRef) {
	var entries [2]*kit.Entry
	form := kit.Down()
	for seat := range entries {
		entries[seat] = kit.NewEntry("", "")
		if ref.game.Outcome == model.Played {
			entries[seat].Replace(strconv.Itoa(ref.game.Seats[seat].Score))
		}
		form.Add(kit.Across(kit.Grow(kit.NewText(ref.player(seat).Name, kit.Style{Fit: kit.Shorten, Size: 15})), kit.AtLeast(90, 0, entries[seat])))
	}
	// Enter moves on to the second score, as it does on the entry line.
	entries[0].OnKey = func(key *fyne.KeyEvent) bool {
		if kit.IsEnter(key) {
			s.win.Canvas().Focus(entries[1])
		}
		return kit.IsEnter(key)
	}
	queried := [2]int{model.MinScore - 1}
	kit.Show(s.win, kit.Spec{Title: "Scores, " + ref.place(), Width: 440, Content: form, Actions: []kit.Action{{Label: "Save", Run: func() error {
		var scores [2]int
		for seat, entry := range entries {
			var err error
			if scores[seat], err = strconv.Atoi(strings.TrimSpace(entry.Text)); err != nil {
				return fmt.Errorf("type a score for %s", ref.player(seat).Name)
			}
		}
		if doubt := desk.Unusual(scores); doubt != "" && scores != queried {
			queried = scores
			return errors.New(doubt + " Save again if it is right")
		}
		return s.saveScores(ref.slip(), scores)
	}}}})
}

func (s *shell) swapScores(ref gameRef) {
	s.complain("Nothing was changed", s.editGame(ref.slip(), "Swap scores", func(g *model.Game) error {
		if g.Outcome != model.Played {
			return errors.New("that game has no scores to swap yet")
		}
		return g.SetScores(g.Seats[1].Score, g.Seats[0].Score)
	}))
}

func (s *shell) switchStarter(ref gameRef) {
	s.complain("Nothing was changed", s.editGame(ref.slip(), "Who started", func(g *model.Game) error {
		if g.Starts == model.FirstSeat {
			g.Starts = model.SecondSeat
		} else {
			g.Starts = model.FirstSeat
		}
		return nil
	}))
}

func (s *shell) clearResult(ref gameRef) {
	s.complain("Nothing was changed", s.editGame(ref.slip(), "Clear result", func(g *model.Game) error {
		g.Reopen()
		return nil
	}))
}

func (s *shell) highWord(ref gameRef) {
	var words, scores [2]*kit.Entry
	form := kit.Down()
	for seat := range words {
		words[seat], scores[seat] = kit.NewEntry(ref.game.Seats[seat].Word, "Word"), kit.NewNumberEntry(ref.game.Seats[seat].WordScore, "Score")
		form.Add(kit.Field(ref.player(seat).Name, kit.Across(kit.Grow(words[seat]), kit.AtLeast(84, 0, scores[seat]))))
	}
	save := func() error {
		return s.editGame(ref.slip(), "High word", func(g *model.Game) error {
			for i := range words {
				score, err := scores[i].Number("a word's score")
				word := strings.ToUpper(model.CleanText(words[i].Text))
				if err != nil {
					return err
				} else if (word == "") != (score == 0) {
					return errors.New("give both the word and its score")
				}
				seat := &g.Seats[g.SeatOf(ref.game.Seats[i].Player)]
				seat.Word, seat.WordScore = word, score
			}
			return nil
		})
	}
	kit.Show(s.win, kit.Spec{Title: "High word, " + ref.place(), Content: form, Actions: []kit.Action{{Label: "Save", Run: save}}})
}
