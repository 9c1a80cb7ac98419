package web

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/reports"
	"wallchart/ui/internal/director/slips"
)

// ownPanel is what the template "own" takes.
type ownPanel struct {
	slips.Phone
	Path, Name string
	// Agree is set if an opponent's word makes a claim the result.
	Agree bool
}

// gamePanel is one of an ownPanel's games.
type gamePanel struct {
	ownPanel
	slips.PhoneGame
}

// Panels lists the games in order, so that what was just sent is not taken for an empty form.
func (o ownPanel) Panels() []gamePanel {
	panels := make([]gamePanel, len(o.Games))
	for i, game := range o.Games {
		panels[i] = gamePanel{o, game}
	}
	return panels
}

// Agreed reports whether both players have sent the same.
func (g gamePanel) Agreed() bool { return g.Mine != nil && g.Theirs != nil && *g.Mine == *g.Theirs }

// Verdict says who won by a pair of scores, as a check on their order.
func (g gamePanel) Verdict(scores [2]int) string {
	switch margin := scores[0] - scores[1]; {
	case margin > 0:
		return fmt.Sprintf("You win by %d.", margin)
	case margin < 0:
		return fmt.Sprintf("%s wins by %d.", g.Opponent.Name, -margin)
	}
	return "A tie."
}

// A gist is the part of a player's page that cannot wait. While it stays the same,
// the page is nearly always the same too, and in a busy hall takes its turn to be rebuilt.
type gist struct {
	notice          string
	clock           store.Clock
	rounds, current int
	checkedIn       bool
	games           [2]model.Game
	claims          [2][2]hall.Claim
}

func gistOf(e *edition, h *hall.State, d *model.Division, p *model.Player) gist {
	g := gist{notice: e.notice, clock: e.clock, rounds: len(d.Rounds), current: d.CurrentRound(), checkedIn: p.CheckedIn}
	for i := range g.games {
		r := d.Round(g.current + i)
		if r == nil || r.GameOf(p.ID) == nil {
			continue
		}
		g.games[i] = *r.GameOf(p.ID)
		for seat, s := range g.games[i].Seats {
			if c := h.Claim(s.Player, g.current+i); c != nil {
				g.claims[i][seat] = *c
			}
		}
	}
	return g
}

func (s *Server) ownPage(w http.ResponseWriter, r *http.Request) {
	code, err := s.admit(r, r.PathValue("code"), isPlayer)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	remember(w, string(code.Secret))
	var built *gist
	s.show(w, r, htmlType, func(e *edition, h *hall.State) (*page, error) {
		d, p := slips.Entrant(e.event, code.Player)
		if _, stands := h.Find(string(code.Secret)); !stands || p == nil {
			return nil, errUnknownCode
		}
		now := gistOf(e, h, d, p)
		if built != nil && *built == now && !s.rebuilds.Allow() {
			return nil, errLater
		}
		built = &now
		mode := s.mode(h)
		panel := ownPanel{slips.PhoneOf(d, p, h, mode), pathOf(code), p.Name, mode == hall.Agree}
		var own reports.OwnPage
		if n := len(panel.Games); n > 0 {
			own.Round = panel.Games[n-1].Round
		}
		if own.Panel, err = render("own", panel); err != nil {
			return nil, err
		}
		return s.press.page(e, panel.Path, string(own.Panel), func(w io.Writer) error { return e.site.WriteOwn(w, p.ID, own) })
	})
}

// asPlayer does what a player's form asks, and sends them back to their page.
func (s *Server) asPlayer(w http.ResponseWriter, r *http.Request, do func(*model.Division, *model.Player, hall.Mode) error) {
	code, err := s.admit(r, r.PathValue("code"), isPlayer)
	if err == nil {
		err = errUnknownCode
		if d, p := slips.Entrant(s.file.Tournament(), code.Player); p != nil {
			err = do(d, p, s.mode(s.file.Hall()))
		}
	}
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	http.Redirect(w, r, pathOf(code), http.StatusSeeOther)
}

func (s *Server) sendResult(w http.ResponseWriter, r *http.Request) {
	s.asPlayer(w, r, func(_ *model.Division, p *model.Player, mode hall.Mode) (err error) {
		number := func(field, what string) int {
			n, bad := strconv.Atoi(strings.TrimSpace(r.PostFormValue(field)))
			if bad != nil {
				err = cmp.Or(err, fmt.Errorf("%s must be a whole number, so nothing was sent", what))
			}
			return n
		}
		claim := hall.Claim{By: p.ID, Round: number("round", "the round"), Mine: number("mine", "your score"), Theirs: number("theirs", "your opponent's score")}
		if r.PostFormValue("opponent") != "" {
			claim.Opponent = model.PlayerID(number("opponent", "the opponent"))
		}
		if err != nil {
			return err
		}
		return s.sendClaim(mode, claim)
	})
}

func (s *Server) checkIn(w http.ResponseWriter, r *http.Request) {
	s.asPlayer(w, r, func(d *model.Division, p *model.Player, mode hall.Mode) error {
		change := slips.CheckInByPhone(d, p, mode)
		return s.inTurn(func() error { return change.Save(context.Background(), s.file, store.Author(p.Name+", by phone")) })
	})
}

func (s *Server) typedCode(w http.ResponseWriter, r *http.Request) {
	code, err := s.admit(r, r.PostFormValue("code"), func(hall.Code) bool { return true })
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	http.Redirect(w, r, pathOf(code), http.StatusSeeOther)
}

// meCookie holds a player's code, or the ID of the player whom a spectator picked.
const meCookie = "wallchart-me"

func remember(w http.ResponseWriter, me string) {
	const week = 7 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: meCookie, Value: me, Path: "/me", MaxAge: week, HttpOnly: true, SameSite: http.SameSiteLaxMode})
}

func (s *Server) pickMe(w http.ResponseWriter, r *http.Request) {
	id, _ := strconv.Atoi(r.PostFormValue("player"))
	name := reports.PlayerPage(model.PlayerID(id))
	if !s.edition().site.Has(name) {
		s.refuse(w, r, refusal{http.StatusNotFound, "There is no such player."})
		return
	}
	remember(w, strconv.Itoa(id))
	http.Redirect(w, r, "/"+name, http.StatusSeeOther)
}

func (s *Server) findMe(w http.ResponseWriter, r *http.Request) {
	to := "/players.html"
	if cookie, err := r.Cookie(meCookie); err == nil {
		if id, err := strconv.Atoi(cookie.Value); err == nil {
			if name := reports.PlayerPage(model.PlayerID(id)); s.edition().site.Has(name) {
				to = "/" + name
			}
		} else if code, err := s.admit(r, cookie.Value, isPlayer); err == nil {
			to = pathOf(code)
		}
	}
	http.Redirect(w, r, to, http.StatusSeeOther)
}
