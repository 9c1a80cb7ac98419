package round

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// gameRef is a game as it stood when the director chose it.
type gameRef struct {
	division *model.Division
	round    int
	game     *model.Game
}

func (r gameRef) fixture() model.Fixture        { return r.division.Fixture(r.round, r.game) }
func (r gameRef) player(seat int) *model.Player { return r.division.Player(r.game.Seats[seat].Player) }
func (r gameRef) seen() *model.Tournament       { return r.division.Event() }
func (r gameRef) place() string                 { return r.division.Place(r.round, r.game) }

// gameAction is something done to one game, from a menu, a button or a key of the entry line.
type gameAction struct {
	label   string
	applies func(*model.Game) bool
	run     func(gameRef)
}

func (s *Screen) actionsOnGame(d *model.Division) []gameAction {
	is := func(outcomes ...model.Outcome) func(*model.Game) bool {
		return func(g *model.Game) bool { return slices.Contains(outcomes, g.Outcome) }
	}
	unplayed := []gameAction{
		{"Win and margin…", is(model.Bye, model.Absent, model.Forfeit), s.editUnplayed},
		{"No-show…", is(model.Pending), s.noShow},
		{"Forfeit…", is(model.Pending, model.Played), s.forfeit},
	}
	if d.DropsIn() {
		unplayed = []gameAction{{"Cancel the game", is(model.Pending), s.cancelGame}}
	}
	return slices.Concat([]gameAction{{"Scores…", is(model.Pending, model.Played), s.editScores}}, unplayed, []gameAction{
		{"Ruling…", (*model.Game).Paired, func(ref gameRef) { s.RuleOnGame(ref.division, ref.round, ref.game) }},
		{"Swap the scores", func(g *model.Game) bool { return g.Outcome == model.Played && g.Ruling.Kind == "" }, s.swapScores},
		{"Words…", is(model.Pending, model.Played), s.editWords},
		{"Switch who started", is(model.Pending, model.Played), s.atOnce(slips.SwitchStarter)},
		{"Clear the result", is(model.Played, model.Forfeit), s.atOnce(slips.ClearResult)},
	})
}

func (s *Screen) offersFor(ref gameRef) (offers []kit.Offer) {
	for _, a := range s.actionsOnGame(ref.division) {
		if ref.game != nil && a.applies(ref.game) {
			offers = append(offers, kit.Offer{Label: a.label, Run: func() { a.run(ref) }})
		}
	}
	if ref.game != nil && ref.game.Outcome == model.Pending {
		offers = append(offers, s.StreamOffers(ref.fixture())...)
	}
	return offers
}

// MenuOffers returns the menu's actions on a game. Each takes the game in view on this screen, or asks for one.
func (s *Screen) MenuOffers() (offers []kit.Offer) {
	for _, a := range s.actionsOnGame(s.Division()) {
		offers = append(offers, kit.Offer{Label: a.label, Run: func() {
			if ref := s.gameInView(); ref.game != nil && s.CurrentTab() == s.Tab && a.applies(ref.game) {
				a.run(ref)
			} else {
				s.askWhoseGame(a)
			}
		}})
	}
	return offers
}

func (s *Screen) askWhoseGame(a gameAction) {
	d := s.Division()
	n, title := s.Round(d), strings.TrimSuffix(a.label, "…")+": whose game"
	gameOf := func(p *model.Player) gameRef {
		round := n
		if d.DropsIn() {
			round = director.RoundOf(d, p.ID)
		}
		return gameRef{d, round, director.GameOf(d, round, p.ID)}
	}
	parts.ChoosePlayer(s, title+words.When(!d.DropsIn(), fmt.Sprint(" in round ", n))+"?", []*model.Division{d},
		func(_ *model.Division, p *model.Player) bool {
			return gameOf(p).game != nil && a.applies(gameOf(p).game)
		},
		func(_ *model.Division, p *model.Player) { a.run(gameOf(p)) })
}

// saveGame saves a change to one game, and then says whether a later round's pairings are affected.
func (s *Screen) saveGame(ref gameRef, change director.Change) *kit.Work {
	return s.Save(change).Then(func() { s.afterEdit(ref.fixture(), *ref.game) })
}

func (s *Screen) afterEdit(game model.Fixture, was model.Game) {
	if before := s.cleared.Before(s.Event(), game, was); before != nil {
		s.afterCorrection(before)
	}
}

// atOnce returns an action that needs no dialog.
func (s *Screen) atOnce(change func(*model.Tournament, model.Fixture) director.Change) func(gameRef) {
	return func(ref gameRef) { host.Try(s, s.saveGame(ref, change(ref.seen(), ref.fixture()))) }
}

func (s *Screen) swapScores(ref gameRef) {
	scores := hall.Entry{Outcome: model.Played, Scores: hall.ResultOf(ref.game).Scores}
	host.Try(s, s.saveEntry(ref, scores.Reversed()))
}

// editGame shows a form that changes one game. read returns how to save what was typed. If it warns about
// that, it takes a second Save.
func (s *Screen) editGame(ref gameRef, title string, width float32, form fyne.CanvasObject,
	read func() (save func() *kit.Work, warning string, err error)) {
	var warned string
	parts.Form{Title: title + ", " + ref.place(), Width: width, Start: func() *kit.Work {
		save, warning, err := read()
		if warning != "" && warning != warned {
			warned, err = warning, errors.New(warning+" Save again if it is right")
		}
		return kit.Ended(err).Chain(save)
	}}.Show(s, form)
}

func (s *Screen) editScores(ref gameRef) {
	var entries [2]*kit.Entry
	form := kit.Down()
	for seat := range entries {
		entries[seat] = kit.NewEntry("", "")
		if ref.game.Outcome == model.Played {
			entries[seat].Replace(strconv.Itoa(ref.game.Seats[seat].Score))
		}
		form.Add(kit.Across(kit.Grow(kit.NewText(ref.player(seat).Name, kit.Style{Fit: kit.Shorten, Size: 15})),
			kit.AtLeast(90, 0, entries[seat])))
	}
	// Enter moves on to the second score, as it does on the entry line.
	entries[0].OnKey = func(key *fyne.KeyEvent) bool {
		if kit.IsEnter(key) {
			s.Window().Canvas().Focus(entries[1])
		}
		return kit.IsEnter(key)
	}
	s.editGame(ref, "Scores", 440, form, func() (save func() *kit.Work, warning string, err error) {
		var scores [2]int
		for seat, entry := range entries {
			if scores[seat], err = strconv.Atoi(strings.TrimSpace(entry.Text)); err != nil {
				return nil, "", fmt.Errorf("type a score for %s", ref.player(seat).Name)
			}
		}
		r := slips.Check(s.Event(), hall.Slip{Game: ref.fixture(), Entry: hall.Entry{Outcome: model.Played, Scores: scores}})
		if r.Has(model.Unusable) {
			return nil, "", errors.New(r.Why())
		}
		return func() *kit.Work { return s.saveConfirmed(r) }, r.Why(), nil
	})
}

func (s *Screen) editWords(ref gameRef) {
	var typed [2]*kit.Entry
	form := kit.Down()
	for seat := range typed {
		typed[seat] = kit.NewEntry(ref.game.Seats[seat].Typed(), "None")
		form.Add(kit.Field(ref.player(seat).Name, typed[seat]))
	}
	form.Add(kit.Field("", kit.Hint("Words with or without their scores, such as QUIXOTIC 131, RETAINS. Or just a number of bingos.")))
	s.editGame(ref, "Bingos and high words", 640, form, func() (func() *kit.Work, string, error) {
		change := slips.SetPlays(ref.seen(), ref.fixture(), [2]string{typed[0].Text, typed[1].Text})
		return func() *kit.Work { return s.saveGame(ref, change) }, "", nil
	})
}

func correctionTopic(id model.DivisionID) host.Topic {
	return host.Topic(fmt.Sprint("correction ", id))
}

// AfterRuling is afterCorrection for a ruling, which has its own message. So it speaks only of what can still be changed.
func (s *Screen) AfterRuling(before *model.Division) { s.checkEffect(before, slips.WouldDiffer) }

// afterCorrection tells the director whether a changed result would have changed a round that is already paired.
func (s *Screen) afterCorrection(before *model.Division) { s.checkEffect(before, slips.NothingPosted) }

func (s *Screen) checkEffect(before *model.Division, least slips.Impact) {
	after := s.Event().Division(before.ID)
	var effect slips.Effect
	kit.Background(func() error {
		effect = slips.EffectOf(before, after)
		return nil
	}).Then(func() {
		if !s.closed && (effect.Impact >= least || effect.Qualified != "") {
			s.tellEffect(after, effect)
		}
	})
}

func (s *Screen) tellEffect(d *model.Division, effect slips.Effect) {
	n := effect.Round
	ask := func() { s.AskToPairAgain(d.ID, n) }
	switch {
	case effect.Qualified != "":
		s.Notify(host.Notice{Topic: correctionTopic(d.ID), Text: effect.Qualified, Offers: []kit.Offer{{Label: "OK"}}})
	case effect.Impact == slips.NothingPosted:
	case effect.Impact == slips.SamePairings:
		s.Say(fmt.Sprintf("Corrected. It makes no difference to the pairings of round %d", n))
	case effect.Impact == slips.AlreadyPlayed:
		s.Say(fmt.Sprintf("Corrected. Round %d would have been paired differently, but has been played and stands", n))
	case s.TypingResults():
		s.Notify(host.Notice{
			Topic: correctionTopic(d.ID),
			Text: fmt.Sprintf("The correction is saved. Round %d of %s would now be paired differently, "+
				"and has not been changed.", n, parts.DivisionTitle(d)),
			Offers:  []kit.Offer{{Label: "Keep the pairings"}, {Label: "Pair it again…", Run: ask}},
			Expired: func() bool { return effect.Moot(s.Event()) },
		})
	default:
		ask()
	}
}
