package web

import (
	"cmp"
	"fmt"
	"html/template"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/reports/public"
	"wallchart/reports/site"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// ownPanel is what the template "own" takes.
type ownPanel struct {
	slips.Phone
	Path string
	// Agree is set if a claim becomes the result once the opponent confirms it.
	Agree bool
}

// gamePanel is one of an ownPanel's games.
type gamePanel struct {
	Path  string
	Agree bool
	slips.PhoneGame
}

// Panels lists the games in order.
func (o ownPanel) Panels() []gamePanel {
	panels := make([]gamePanel, len(o.Games))
	for i, game := range o.Games {
		panels[i] = gamePanel{o.Path, o.Agree, game}
	}
	return panels
}

// Key tells the game's fields from those of any other.
func (g gamePanel) Key() string { return fmt.Sprintf("%d-%d", g.Round, g.Opponent.ID) }

// Disputed reports whether the players have sent different scores.
func (g gamePanel) Disputed() bool { return g.Mine != nil && g.Theirs != nil && *g.Mine != *g.Theirs }

// Verdict says who won by a pair of scores, as a check on their order.
func (g gamePanel) Verdict(scores [2]int) string {
	after := words.When(g.Handicap != 0, ", with the handicap")
	switch margin := g.Handicap + scores[0] - scores[1]; {
	case margin > 0:
		return fmt.Sprintf("You win by %d%s.", margin, after)
	case margin < 0:
		return fmt.Sprintf("%s wins by %d%s.", g.Opponent.Name, -margin, after)
	}
	return "A tie" + after + "."
}

// Heading is the Title at the start of a sentence.
func (g gamePanel) Heading() string { return words.Capital(g.Title) }

// An urgentState is what a player must see at once on their page. While it is unchanged
// the page seldom differs, so in a busy hall its rebuilding can wait for rebuildLimit.
type urgentState struct {
	notice          string
	clock           public.Clock
	privacy         model.Privacy
	rounds, current int
	game            model.Game
	// panel has the player's forms and claims.
	panel template.HTML
}

// inPublicNames rewords a player's panel, since their code does not entitle them to more than the public sees.
func inPublicNames(phone slips.Phone, names *public.Names) slips.Phone {
	for i := range phone.Games {
		game := &phone.Games[i]
		game.Opponent.Name, game.Doubt = names.Of(game.Opponent.ID), names.Mask(game.Doubt)
	}
	for i := range phone.News {
		phone.News[i] = names.Mask(phone.News[i])
	}
	return phone
}

func (s *Server) ownPage(w http.ResponseWriter, r *http.Request) {
	code, err := s.checkCode(r, r.PathValue("code"), isPlayer)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	setMeCookie(w, string(code.Secret))
	var built urgentState
	var last ownPanel
	s.show(w, r, htmlType, func(snap *snapshot, h *hall.State) (*page, error) {
		entries := snap.source.Event.Entries(code.Holder())
		if !slices.Contains(h.Codes, code) || len(entries) == 0 {
			return nil, errUnknownCode
		}
		mode := s.mode(h)
		panel := ownPanel{inPublicNames(slips.PhoneOf(entries, h, mode), snap.names), pathOf(code), mode == hall.Agree}
		d, id := panel.Division, panel.Player.ID
		now := urgentState{
			notice: snap.source.Notice, clock: snap.source.Clock, privacy: d.Event().Settings.Privacy,
			rounds: len(d.Rounds), current: panel.Round, panel: built.panel,
		}
		if g := director.GameOf(d, panel.Round, id); g != nil {
			now.game = *g
		}
		panel.Entry = model.Entry{} // or a waiting request would keep an old tournament in memory
		if !reflect.DeepEqual(panel, last) {
			if now.panel, err = render("own", panel); err != nil {
				return nil, err
			}
		}
		last = panel
		if built == now && !s.rebuildLimit.Allow() {
			return nil, errLater
		}
		built = now
		write := func(w io.Writer) error {
			return snap.site.WriteOwn(w, id, site.OwnPage{Round: now.current, Panel: now.panel})
		}
		return s.cache.page(snap, panel.Path, fmt.Sprint(now.current, now.panel), write)
	})
}

// asPlayer does what a player's form asks, and sends them back to their page.
func (s *Server) asPlayer(w http.ResponseWriter, r *http.Request, do func([]model.Entry) error) {
	code, err := s.checkCode(r, r.PathValue("code"), isPlayer)
	if err == nil {
		err = errUnknownCode
		if entries := s.file.Tournament().Entries(code.Holder()); len(entries) > 0 {
			err = do(entries)
		}
	}
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	http.Redirect(w, r, pathOf(code), http.StatusSeeOther)
}

func wholeNumber(r *http.Request, field, what string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(r.PostFormValue(field)))
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, so nothing was sent", what)
	}
	return n, nil
}

// gameOfForm returns the game that a player's form is about.
func gameOfForm(r *http.Request, entries []model.Entry) (model.Fixture, error) {
	round, err := wholeNumber(r, "round", "the round")
	opponent := 0
	if err == nil && r.PostFormValue("opponent") != "" {
		opponent, err = wholeNumber(r, "opponent", "the opponent")
	}
	if err != nil {
		return model.Fixture{}, err
	}
	return slips.GameOf(entries, round, model.PlayerID(opponent))
}

func (s *Server) sendResult(w http.ResponseWriter, r *http.Request) {
	s.asPlayer(w, r, func(entries []model.Entry) error {
		game, badGame := gameOfForm(r, entries)
		mine, badMine := wholeNumber(r, "mine", "your score")
		theirs, badTheirs := wholeNumber(r, "theirs", "your opponent's score")
		if err := cmp.Or(badGame, badMine, badTheirs); err != nil {
			return err
		}
		entry := hall.Entry{Outcome: model.Played, Scores: [2]int{mine, theirs}}
		answer, err := s.take(hall.Slip{ID: slipID(r.PostForm), Game: game, Entry: entry, Claim: true})
		return cmp.Or(err, answer.Refusal)
	})
}

func (s *Server) takeBack(w http.ResponseWriter, r *http.Request) {
	s.asPlayer(w, r, func(entries []model.Entry) error {
		game, err := gameOfForm(r, entries)
		if err != nil {
			return err
		}
		return s.save(slips.TakeBack(game), store.Desk)
	})
}

func (s *Server) checkIn(w http.ResponseWriter, r *http.Request) {
	s.asPlayer(w, r, func(entries []model.Entry) error {
		d, p := entries[0].Division, entries[0].Player
		return s.save(slips.CheckInByPhone(d, p, s.mode(s.file.Hall())), store.Author(p.Name+", by phone"))
	})
}
