package simulation

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director/slips"
)

// A request is a POST if it has a form.
type request struct {
	path string
	form url.Values
}

type reply struct {
	status int
	body   string
}

func (v *venue) ask(r request) reply {
	method := http.MethodGet
	if r.form != nil {
		method = http.MethodPost
		v.note("%s %v", r.path, r.form)
	}
	sent, err := http.NewRequest(method, v.server.Status().Address+r.path, strings.NewReader(r.form.Encode()))
	modeltest.Must(v, err)
	sent.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Accept": {"application/json"}, "Accept-Encoding": {"identity"}}
	answer, err := http.DefaultClient.Do(sent)
	modeltest.Must(v, err)
	body, err := io.ReadAll(answer.Body)
	modeltest.Must(v, err)
	modeltest.Must(v, answer.Body.Close())
	if r.form.Has("slip") && answer.StatusCode == http.StatusOK {
		v.sent = append(v.sent, r)
	}
	return reply{answer.StatusCode, string(body)}
}

// requestArrivesAgain checks rule 4, as after a lost answer or a reload, however long ago that was.
func (v *venue) requestArrivesAgain() {
	if len(v.sent) == 0 {
		return
	}
	event, inbox := v.event(), slices.Clone(v.file.Hall().Slips)
	v.ask(pick(v, v.sent))
	if event != v.event() || !slices.Equal(inbox, v.file.Hall().Slips) {
		v.Fatal("rule 4: a slip that was sent again changed something")
	}
}

// A helper is at a second desk. One with scripts sends the game that their page shows, and goes on offline.
type helper struct {
	name    string
	scripts bool
	page    deskPage
	unsent  []unsentSlip
}

type unsentSlip struct {
	typing
	form url.Values
}

type deskPage struct {
	Hands []struct {
		Field string
		Round int
	}
	Games []struct {
		Round, Table int
		Players      [2]struct{ Name, Game string }
	}
	GoOn map[string]int
}

func (h *helper) path(v *venue) string {
	code, _ := v.file.Hall().Helper(h.name)
	return "/desk/" + string(code.Secret)
}

func (h *helper) hand() url.Values {
	hand := url.Values{}
	for _, field := range h.page.Hands {
		hand.Set(field.Field, strconv.Itoa(field.Round))
	}
	return hand
}

func (h *helper) look(v *venue, hand url.Values) {
	h.page = deskPage{}
	modeltest.Must(v, json.Unmarshal([]byte(v.ask(request{path: h.path(v) + "/games?" + hand.Encode()}).body), &h.page))
	for i, field := range h.page.Hands {
		if asked, _ := strconv.Atoi(hand.Get(field.Field)); asked > 0 && field.Round != min(asked, len(v.event().Divisions[i].Rounds)) {
			v.Fatalf("rule 3: the round in hand of %s went from %d to %d by itself", h.name, asked, field.Round)
		}
	}
}

func (v *venue) helperLooks() {
	h := &v.helpers[v.rand.IntN(2)]
	hand := h.hand()
	if v.oneIn(2) {
		for field, round := range h.page.GoOn {
			hand.Set(field, strconv.Itoa(round))
		}
	}
	h.look(v, hand)
}

func (v *venue) helperTypes() {
	h := &v.helpers[v.rand.IntN(2)]
	if !h.scripts || h.page.Hands == nil {
		h.look(v, h.hand())
	}
	p, brought := v.nextPaper()
	if !brought {
		return
	}
	form := h.hand()
	hand, _ := strconv.Atoi(form.Get(fmt.Sprint("round-", p.division.ID)))
	t := v.hurry(p, hand)
	v.written++
	maps.Copy(form, url.Values{"slip": {fmt.Sprint("slip", v.written)}, "keys": {t.keys}})
	for i := range 2 {
		if t.forfeits[i] {
			form.Set(fmt.Sprint("forfeit", i+1), "on")
		} else if t.forfeits == [2]bool{} {
			form.Set(fmt.Sprint("score", i+1), strconv.Itoa(t.scores[i]))
		}
	}
	if p.word != "" {
		form.Set(fmt.Sprint("word", 1+t.second), p.word+" 74")
	}
	if h.scripts {
		form.Set("game", h.gameShown(t))
	}
	h.unsent = append(h.unsent, unsentSlip{t, form})
	if !h.scripts || v.oneIn(2) {
		h.send(v)
	}
}

// gameShown returns the paper's game as the page has it, however old the page is.
func (h *helper) gameShown(t typing) string {
	for _, g := range h.page.Games {
		names := [2]string{given(g.Players[0].Name), given(g.Players[1].Name)}
		if g.Round == t.round && names == seated(t.game, t.names) && !t.wrong {
			return g.Players[1-t.second].Game
		}
	}
	return "none"
}

func (h *helper) send(v *venue) {
	for _, slip := range h.unsent {
		var answer struct {
			Verdict slips.Verdict
			Confirm string
			Fields  map[string]string
		}
		sent := request{h.path(v), slip.form}
		if v.oneIn(4) {
			v.ask(sent) // the answer is lost
		}
		modeltest.Must(v, json.Unmarshal([]byte(v.ask(sent).body), &answer))
		v.retyped(h.name, slip.scores)
		v.arrived(h.name, slip.scores)
		if answer.Confirm == "" || slip.wrong || v.oneIn(2) {
			continue
		}
		if want := fmt.Sprintf("%d–%d", slip.scores[0], slip.scores[1]); !strings.Contains(answer.Confirm, want) {
			v.Fatalf("rule 5: the button “%s” confirms %s", answer.Confirm, want)
		}
		confirm := url.Values{"sure": {"on"}, "slip": {slip.form.Get("slip") + "+"}}
		for name, value := range answer.Fields {
			confirm.Set(name, value)
		}
		v.ask(request{h.path(v), confirm})
	}
	h.unsent = nil
}

func (v *venue) networkComesBack() { v.helpers[0].send(v) }

// A button is one on a player's page, with the form that it sends.
type button struct {
	label string
	request
}

var (
	folded   = regexp.MustCompile(`(?s)<details.*?</details>`)
	forms    = regexp.MustCompile(`(?s)<form [^>]*action="([^"]*)".*?<button[^>]*>(.*?)</button>`)
	unseen   = regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`)
	sendForm = regexp.MustCompile(`^Send the result`)
)

func (v *venue) pathOf(id model.PlayerID) string {
	return "/p/" + string(v.file.Hall().Secrets(v.event())[id])
}

// buttons returns those that a player can tap without unfolding anything, from the top of their page.
func (v *venue) buttons(id model.PlayerID) (all []button) {
	page := folded.ReplaceAllString(v.ask(request{path: v.pathOf(id)}).body, "")
	for _, form := range forms.FindAllStringSubmatch(page, -1) {
		b := button{form[2], request{form[1], url.Values{}}}
		for _, field := range unseen.FindAllStringSubmatch(form[0], -1) {
			b.form.Set(field[1], field[2])
		}
		if scores := b.form.Get("mine") + "–" + b.form.Get("theirs"); b.form.Has("mine") && !strings.Contains(b.label, scores) {
			v.Fatalf("rule 5: the button “%s” confirms %s", b.label, scores)
		}
		all = append(all, b)
	}
	return all
}

func (v *venue) claim(g game, seat int, scores [2]int) {
	v.written++
	v.ask(request{v.pathOf(g.Seats[seat].Player) + "/result", url.Values{
		"slip": {fmt.Sprint("claim", v.written)}, "round": {strconv.Itoa(g.round)}, "opponent": {fmt.Sprint(g.Seats[1-seat].Player)},
		"mine": {strconv.Itoa(scores[seat])}, "theirs": {strconv.Itoa(scores[1-seat])},
	}})
}

// playerSends has someone send their scores, perhaps the wrong way round, while their opponent's finger is over Send.
func (v *venue) playerSends() {
	p, brought := v.nextPaper()
	if !brought || p.forfeits != [2]bool{} {
		return
	}
	seat, scores := v.rand.IntN(2), seated(p.game, p.scores)
	if seat == 0 && v.oneIn(4) {
		slices.Reverse(scores[:])
	}
	opponent := p.Seats[1-seat].Player
	before := v.buttons(opponent)
	v.claim(p.game, seat, scores)
	after := v.buttons(opponent)
	isSend := func(b button) bool { return sendForm.MatchString(b.label) }
	if at := slices.IndexFunc(before, isSend); at >= 0 && before[at].form.Get("round") == strconv.Itoa(p.round) &&
		(at >= len(after) || after[at].label != before[at].label) {
		v.Fatalf("rule 5: “%s” has moved: %v", before[at].label, after)
	}
}

// playerSaysYes confirms the right scores, and taps the same place again without looking.
func (v *venue) playerSaysYes() {
	for _, g := range v.games(func(g game) bool { return g.Outcome == model.Pending && len(v.meant[g.meeting]) > 0 }) {
		seat := v.rand.IntN(2)
		id, scores := g.Seats[seat].Player, seated(g, v.paperFor(g).scores)
		// Their next opponent may be quick off the mark too.
		for _, next := range v.games(func(n game) bool { return n.round == g.round+1 && n.SeatOf(id) >= 0 && n.Outcome == model.Pending }) {
			if p := v.paperFor(next); p.forfeits == [2]bool{} {
				v.claim(next, 1-next.SeatOf(id), seated(next, p.scores))
			}
		}
		before := v.buttons(id)
		at := slices.IndexFunc(before, func(b button) bool {
			return strings.Contains(b.label, fmt.Sprintf("%d–%d in ", scores[seat], scores[1-seat])) && b.form.Get("round") == strconv.Itoa(g.round)
		})
		if at < 0 {
			continue
		}
		v.ask(before[at].request)
		if after := v.buttons(id); at < len(after) && after[at].form.Has("mine") && !slices.ContainsFunc(before,
			func(b button) bool { return b.label == after[at].label }) {
			v.Fatalf("rule 5: “%s” has appeared where “%s” was", after[at].label, before[at].label)
		}
		return
	}
}

// playerMistakesRound sends scores for the wrong game, and takes them back.
func (v *venue) playerMistakesRound() {
	open := v.games(func(g game) bool { return g.Outcome == model.Pending })
	if len(open) == 0 {
		return
	}
	g, scores := pick(v, open), v.newScores()
	v.claim(g, 0, scores)
	v.ask(request{v.pathOf(g.Seats[0].Player) + "/take-back", url.Values{"round": {strconv.Itoa(g.round)}}})
	for _, item := range v.inbox() {
		if slices.ContainsFunc(item, func(r slips.Review) bool { return r.Slip.Scores == scores }) {
			v.Fatalf("the claim of %v cannot be taken back", scores)
		}
	}
}
