package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/site"
)

func (s *Server) typedCode(w http.ResponseWriter, r *http.Request) {
	code, err := s.checkCode(r, r.PostFormValue("code"), func(hall.Code) bool { return true })
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	http.Redirect(w, r, pathOf(code), http.StatusSeeOther)
}

// meCookie holds a player's code, or the ID of the player whom a spectator picked.
const meCookie = "wallchart-who"

func setMeCookie(w http.ResponseWriter, me string) {
	const week = 7 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: meCookie, Value: me, Path: "/", MaxAge: week,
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

// ownPageFor returns the page with the forms, if a visitor with a code asks for their own public page.
func (s *Server) ownPageFor(r *http.Request, name string) string {
	cookie, err := r.Cookie(meCookie)
	if err != nil || !strings.HasPrefix(name, "player-") || isLongPoll(r) {
		return ""
	}
	if _, err := strconv.Atoi(cookie.Value); err == nil {
		return ""
	}
	code, err := s.checkCode(r, cookie.Value, isPlayer)
	isTheirs := func(e model.Entry) bool { return site.PlayerPage(e.Player.ID) == name }
	return words.When(err == nil && slices.ContainsFunc(s.file.Tournament().Entries(code.Holder()), isTheirs), pathOf(code))
}

// withoutSlash sends a typed address that ends in a slash on to its page.
func withoutSlash(w http.ResponseWriter, r *http.Request) {
	http.Redirect(w, r, strings.TrimSuffix(r.URL.EscapedPath(), "/"), http.StatusSeeOther)
}
