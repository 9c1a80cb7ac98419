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
	"wallchart/reports/site"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// ownPanel is what the template "own" takes.
type ownPanel struct {
	slips.Phone
	Path, Name string
	// Agree is set if a claim becomes the result once the opponent confirms it.
	Agree bool
}

// gamePanel is one of an ownPanel's games.
type gamePanel struct {
	ownPanel
	slips.PhoneGame
}

// Panels lists the games in order, so that a result just sent still shows above the next game's form.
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

// An urgentState is what a player must see at once on their page. While it is unchanged
// the page seldom differs, so in a busy hall its rebuilding can wait for rebuildLimit.
type urgentState struct {
	notice          string
	clock           store.Clock
	rounds, current int
	checkedIn       bool
	games           [2]model.Game
	claims          [2][2]hall.Claim
}

func urgentStateOf(snap *snapshot, h *hall.State, d *model.Division, p *model.Player) urgentState {
	u := urgentState{notice: snap.notice, clock: snap.clock, checkedIn: p.CheckedIn}
	u.rounds, u.current = len(d.Rounds), d.CurrentRound()
	for i := range u.games {
		g := director.GameOf(d, u.current+i, p.ID)
		if g == nil {
			continue
		}
		u.games[i] = *g
		for seat, s := range u.games[i].Seats {
			if c := h.Claim(s.Player, u.current+i); c != nil {
				u.claims[i][seat] = *c
			}
		}
	}
	return u
}

func (s *Server) ownPage(w http.ResponseWriter, r *http.Request) {
	code, err := s.checkCode(r, r.PathValue("code"), isPlayer)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	setMeCookie(w, string(code.Secret))
	var built *urgentState
	s.show(w, r, htmlType, func(snap *snapshot, h *hall.State) (*page, error) {
		d, p := slips.Entrant(snap.event, code.Player)
		if _, valid := h.Find(string(code.Secret)); !valid || p == nil {
			return nil, errUnknownCode
		}
		now := urgentStateOf(snap, h, d, p)
		if built != nil && *built == now && !s.rebuildLimit.Allow() {
			return nil, errLater
		}
		built = &now
		mode := s.mode(h)
		panel := ownPanel{slips.PhoneOf(d, p, h, mode), pathOf(code), p.Name, mode == hall.Agree}
		var own site.OwnPage
		if n := len(panel.Games); n > 0 {
			own.Round = panel.Games[n-1].Round
		}
		if own.Panel, err = render("own", panel); err != nil {
			return nil, err
		}
		write := func(w io.Writer) error { return snap.site.WriteOwn(w, p.ID, own) }
		return s.cache.page(snap, panel.Path, string(own.Panel), write)
	})
}

// asPlayer does what a player's form asks, and sends them back to their page.
func (s *Server) asPlayer(w http.ResponseWriter, r *http.Request,
	do func(*model.Division, *model.Player, hall.Mode) error) {
	code, err := s.checkCode(r, r.PathValue("code"), isPlayer)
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
		claim := hall.Claim{By: p.ID, Round: number("round", "the round")}
		claim.Mine, claim.Theirs = number("mine", "your score"), number("theirs", "your opponent's score")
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
		author := store.Author(p.Name + ", by phone")
		return s.writes.run(func() error { return change.Save(context.Background(), s.file, author) })
	})
}

func (s *Server) typedCode(w http.ResponseWriter, r *http.Request) {
	code, err := s.checkCode(r, r.PostFormValue("code"), func(hall.Code) bool { return true })
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	http.Redirect(w, r, pathOf(code), http.StatusSeeOther)
}

// meCookie holds a player's code, or the ID of the player whom a spectator picked.
const meCookie = "wallchart-me"

func setMeCookie(w http.ResponseWriter, me string) {
	const week = 7 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: meCookie, Value: me, Path: "/me", MaxAge: week,
		HttpOnly: true, SameSite: http.SameSiteLaxMode})
}

func (s *Server) pickMe(w http.ResponseWriter, r *http.Request) {
	id, _ := strconv.Atoi(r.PostFormValue("player"))
	name := site.PlayerPage(model.PlayerID(id))
	if !s.snapshot().site.Has(name) {
		s.refuse(w, r, refusal{http.StatusNotFound, "There is no such player."})
		return
	}
	setMeCookie(w, strconv.Itoa(id))
	http.Redirect(w, r, "/"+name, http.StatusSeeOther)
}

func (s *Server) findMe(w http.ResponseWriter, r *http.Request) {
	to := "/players.html"
	if cookie, err := r.Cookie(meCookie); err == nil {
		if id, err := strconv.Atoi(cookie.Value); err == nil {
			if name := site.PlayerPage(model.PlayerID(id)); s.snapshot().site.Has(name) {
				to = "/" + name
			}
		} else if code, err := s.checkCode(r, cookie.Value, isPlayer); err == nil {
			to = pathOf(code)
		}
	}
	http.Redirect(w, r, to, http.StatusSeeOther)
}
