package web

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/reports/site"
)

const (
	privateNote = "needs insulin"
	markup      = `<i>"Ada" & co</i>`
)

func TestEveryRouteWithEveryVisitor(t *testing.T) {
	event := eventOf(t, 6)
	d := event.Divisions[0]
	event.Name, d.Name, d.Players[1].Name, d.Players[1].Club = markup, markup, "Ben "+markup, markup
	d.Players[0].Note, d.CheckIn = privateNote, true
	modeltest.Must(t, errors.Join(pairNeighbours(event), d.Rule(model.Ruling{Kind: model.Warned, Player: 1, Round: d.CurrentRound(), Spread: -20, Reason: privateNote}), d.Round(1).Games[2].SetScores(400, 300)))
	v := serve(t, event, hall.Review)
	replaced := v.file.Hall().Secrets(v.file.Tournament())[v.id("Cat")]
	modeltest.Must(t, v.file.UpdateHall(func(t *model.Tournament, h *hall.State) error {
		_, err := h.Replace(t, replaced)
		return errors.Join(err, h.SetNotice(markup))
	}))
	v.want(v.send("Dan", 1, 777, 333), kept)
	v.addStation()
	h := v.file.Hall()
	visitors := []hall.Secret{"BBBBBBBBBBBB", replaced, h.Secrets(v.file.Tournament())[v.id("Ann")], h.Helpers()[0].Secret, h.Helpers()[1].Secret}
	// Each route's status for a stranger, a replaced code, a player, a helper and a station, and whether it may write.
	routes := map[string]struct {
		statuses [5]int
		writes   bool
	}{
		"GET /{$}": {[5]int{200, 200, 200, 200, 200}, false}, "GET /{file}": {[5]int{200, 200, 200, 200, 200}, false},
		"GET /api/event": {[5]int{200, 200, 200, 200, 200}, false}, "GET /desk.js": {[5]int{200, 200, 200, 200, 200}, false},
		"GET /me": {[5]int{303, 303, 303, 303, 303}, false}, "POST /me": {[5]int{303, 303, 303, 303, 303}, false},
		"POST /code": {[5]int{404, 404, 303, 303, 303}, false}, "GET /p/{code}": {[5]int{404, 404, 200, 404, 404}, false},
		"POST /p/{code}/result": {[5]int{404, 404, 303, 404, 404}, true}, "POST /p/{code}/checkin": {[5]int{404, 404, 303, 404, 404}, true},
		"POST /p/{code}/take-back": {[5]int{404, 404, 303, 404, 404}, true}, "GET /desk/{code}/games": {[5]int{404, 404, 404, 200, 404}, false},
		"GET /p/{code}/{$}": {[5]int{303, 303, 303, 303, 303}, false}, "GET /desk/{code}/{$}": {[5]int{303, 303, 303, 303, 303}, false},
		"GET /desk/{code}": {[5]int{404, 404, 404, 200, 404}, false}, "POST /desk/{code}": {[5]int{404, 404, 404, 200, 404}, true},
		"GET /judge/{code}": {[5]int{404, 404, 404, 404, 200}, false}, "POST /judge/{code}": {[5]int{404, 404, 404, 404, 200}, true},
		"GET /judge/{code}/{$}": {[5]int{303, 303, 303, 303, 303}, false}, "GET /overlay/{table}": {[5]int{200, 200, 200, 200, 200}, false},
		"GET /judge.js": {[5]int{200, 200, 200, 200, 200}, false}, "GET /judge.css": {[5]int{200, 200, 200, 200, 200}, false},
		"GET /tourney.js": {[5]int{200, 200, 200, 200, 200}, false},
	}
	expect(t, fmt.Sprint(slices.Sorted(maps.Keys(routes))), fmt.Sprint(slices.Sorted(maps.Keys(v.server.handlers()))))
	for _, pattern := range slices.Sorted(maps.Keys(routes)) {
		route := routes[pattern]
		method, path, _ := strings.Cut(pattern, " ")
		files := []string{""}
		if path == "/{file}" {
			files = v.server.snapshot().site.Files()
		}
		for i, secret := range visitors {
			for _, file := range files {
				v.server.visitors.mu.Lock()
				clear(v.server.visitors.known) // or the wrong codes would be slowed
				v.server.visitors.mu.Unlock()
				at := strings.NewReplacer("{$}", "", "{file}", file, "{table}", "1", "{code}", string(secret)).Replace(path)
				form := url.Values{
					"code": {string(secret)}, "player": {"2"}, "round": {"1"}, "mine": {"400"}, "theirs": {"390"}, "keys": {"1"}, "starts": {"2"}, "words": {"qi"},
				}.Encode()
				headers := []string{"Accept", "text/html", "Cookie", meCookie + "=" + string(secret)}
				tournament, state := v.file.Tournament(), v.file.Hall()
				if method == http.MethodPost {
					v.want(v.ask(method, at, form, append(headers, "Origin", "http://elsewhere.example")...), 403, "another site")
					v.want(v.ask(method, at, form, append(headers, "Sec-Fetch-Site", "cross-site")...), 403)
					expect(t, tournament == v.file.Tournament() && state == v.file.Hall(), true)
				}
				r := v.ask(method, at, form, headers...)
				if i == 2 && file == site.PlayerPage(v.id("Ann")) {
					expect(t, r.Header.Get("Location"), v.own("Ann"))
					continue
				}
				v.want(r, route.statuses[i])
				expect(t, r.Header.Get("Referrer-Policy"), "same-origin")
				if wrote := tournament != v.file.Tournament() || state != v.file.Hall(); wrote != (route.writes && r.StatusCode < 400) {
					t.Errorf("%s by visitor %d: wrote is %v", pattern, i, wrote)
				}
				forbidden := []string{privateNote, "777", v.file.Path(), h.WordList.Path, listedOnly}
				if path != "/api/event" && at != "/tourney.js" {
					forbidden = append(forbidden, "<i>", `"Ada"`)
				}
				for _, code := range h.Codes {
					if code.Secret != secret || !strings.Contains(path, "code") && path != "/me" {
						forbidden = append(forbidden, string(code.Secret))
					}
				}
				for _, text := range forbidden {
					if strings.Contains(r.body+r.Header.Get("Location"), text) {
						t.Errorf("%s shows %q to visitor %d", at, text, i)
					}
				}
			}
		}
	}
	for _, path := range []string{"/Open.wallchart", "/p/", "/pages/desk.html", "/player-99.html", "/history"} {
		v.want(v.get(path), 404)
	}
}

func TestTheEventAsJSON(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.edit(func(d *model.Division) error { return d.Round(1).Games[1].SetScores(300, 500) })
	var event struct {
		Name  string
		Games []struct {
			Player2 string
			Score2  *int
		}
		Standings []struct {
			Name         string
			Rank, Spread int
		}
	}
	modeltest.Must(t, json.Unmarshal([]byte(v.get("/api/event").body), &event))
	expect(t, fmt.Sprintln(event.Name, len(event.Games), event.Games[0].Score2, *event.Games[1].Score2, event.Standings[0]), "Test Open 3 <nil> 500 {Dan Dump 1 200}\n")
}

func TestTheSiteRemembersAPlayerOrASpectatorWithoutScripts(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	me := func(after reply) string {
		return v.ask(http.MethodGet, "/me", "", "Cookie", meCookie+"="+after.Cookies()[0].Value).Header.Get("Location")
	}
	expect(t, v.get("/me").Header.Get("Location"), "/players.html")
	expect(t, me(v.get(v.own("Ann"))), v.own("Ann"))
	expect(t, me(v.ask(http.MethodPost, "/me", "player=3")), "/"+site.PlayerPage(3))
	typed := strings.ToLower(v.file.Hall().Secrets(v.file.Tournament())[1].Spaced())
	expect(t, v.ask(http.MethodPost, "/code", "code="+typed).Header.Get("Location"), v.own("Ann"))
}

func TestAStalledRequestIsAnsweredAndHoldsNobodyUp(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	conn, err := net.Dial("tcp", v.server.bound.String())
	modeltest.Must(t, err)
	defer func() { _ = conn.Close() }()
	fmt.Fprintf(conn, "POST %s/result HTTP/1.1\r\nHost: hall\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 27\r\n\r\nround=1&mine=400&theirs=39", v.own("Ann"))
	v.want(v.send("Cat", 1, 400, 390), kept)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	modeltest.Must(t, err)
	expect(t, response.StatusCode, 400)
	expect(t, len(v.file.Hall().Slips), 1)
}

func TestAFirstVisitIsSmall(t *testing.T) {
	v := serve(t, playedTo(t, eventOf(t, 100), 15), hall.Review)
	sent := func(path string) int { return len(v.ask(http.MethodGet, path, "", "Accept-Encoding", "gzip").body) }
	for _, page := range []string{"/", v.own("Ann"), "/d1-standings.html", "/d1-pairings.html", "/d1-wallchart.html", "/players.html"} {
		size := sent(page) + sent("/site.css") + sent("/live.js")
		if t.Logf("%s: %d bytes", page, size); size > 40_000 { // a logo adds up to 10 KB
			t.Errorf("a first visit to %s loads %d bytes", page, size)
		}
	}
}

// playedTo plays so many rounds, and pairs the next.
func playedTo(tb testing.TB, t *model.Tournament, rounds int) *model.Tournament {
	for n := 1; n <= rounds; n++ {
		modeltest.Must(tb, pairNeighbours(t))
		for _, d := range t.Divisions {
			for i := range d.Round(n).Games {
				modeltest.Must(tb, d.Round(n).Games[i].SetScores(300+(i*37+n*91)%199, 300+(i*53+n*17)%197))
			}
		}
	}
	modeltest.Must(tb, pairNeighbours(t))
	return t
}
