package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
)

// deskState is a second desk's entry line between two requests. The browser
// holds it, so it survives a restart. It names the chosen game, so that keys sent
// again after a lost answer can only save the same result again.
type deskState struct {
	desk.Line
	Slip slips.Slip
	// Starts is who started the game taken, as last shown.
	Starts model.Starter
	// Prompt is the command that is waiting for an Answer, if any.
	Prompt *desk.Command
	Answer string
	// Saved are the last few results, newest first.
	Saved []string
}

// A secondDesk applies one request's keys to a desk.Line, as the window does.
type secondDesk struct {
	deskState
	server *Server
	author store.Author
}

// The keys that are not characters travel as control characters.
var controlKeys = map[rune]desk.Key{
	'\r': desk.Enter, '\b': desk.Erase, '\x1b': desk.Escape, '\x10': desk.Previous, '\x0e': desk.Next,
}

// longestTyping bounds what a line holds, so that its state always fits in a request.
const longestTyping = 200

func deskScript(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", contentTypes[".js"])
	http.ServeFileFS(w, r, pageFiles, "pages/desk.js")
}

func (s *Server) deskPage(w http.ResponseWriter, r *http.Request) { s.serveDesk(w, r, "{}", "") }

func (s *Server) deskKeys(w http.ResponseWriter, r *http.Request) {
	keys := r.PostFormValue("keys")
	switch {
	case r.PostFormValue("escape") != "":
		keys = "\x1b"
	case r.PostFormValue("next") != "":
		keys += "\x0e"
	case r.PostFormValue("enter") != "":
		keys += "\r"
	}
	s.serveDesk(w, r, r.PostFormValue("state"), keys)
}

func (s *Server) serveDesk(w http.ResponseWriter, r *http.Request, state, keys string) {
	code, err := s.checkCode(r, r.PathValue("code"), isHelper)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	d := &secondDesk{server: s, author: store.Author(code.Name)}
	if json.Unmarshal([]byte(state), &d.deskState) != nil || d.Step < desk.Finding || d.Step > desk.Asking ||
		d.Chosen < 0 || len(keys) > longestTyping || len(d.Held) > 2*longestTyping {
		s.refuse(w, r, refusal{http.StatusBadRequest,
			"The entry line was not understood, and nothing was saved. Open the page again."})
		return
	}
	d.resume()
	for _, typed := range keys {
		length := len(d.Query) + len(d.Held) + len(d.Answer) + len(d.Scores[0]+d.Scores[1])
		if key, ok := controlKeys[typed]; ok {
			d.press(key)
		} else if unicode.IsPrint(typed) && length < longestTyping {
			d.press(desk.Key(typed))
		}
	}
	body, err := render("desk", d.view(pathOf(code)))
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", htmlType)
	_ = s.snapshot().site.WriteOther(w, "Second desk", body) // the browser sends the keys again if this is lost
}

func (d *secondDesk) event() *model.Tournament { return d.server.file.Tournament() }

func (d *secondDesk) resume() {
	d.Event = func() (*model.Tournament, model.DivisionID) { return d.event(), d.Slip.Division }
	d.Save = func(slip slips.Slip, scores [2]int) error {
		return d.saveResult(slip, slips.FirstScores(d.event(), slip, scores))
	}
	d.Do = d.command
	if d.Step != desk.Finding {
		// The line needs the query's other games to tell whether rounds overlap.
		d.Matches = desk.Find(d.event(), d.Query, d.Slip.Division)
		d.Chosen = slices.Index(d.Matches, d.Slip)
		if d.Chosen < 0 {
			d.Matches, d.Chosen = []slips.Slip{d.Slip}, 0
		}
	}
	d.Refresh()
}

func (d *secondDesk) press(key desk.Key) {
	slip, taken := d.Line.Slip()
	switch {
	case d.Prompt == nil || !taken:
		d.Prompt = nil
		finding := d.Step == desk.Finding
		d.Press(key)
		if _, g, err := slip.In(d.event()); finding && err == nil {
			d.Starts = g.Starts
		}
	case key == desk.Escape:
		d.Prompt, d.Problem = nil, ""
	case key == desk.Erase:
		d.Answer = ""
	case key == desk.Enter:
		d.Problem = ""
		if err := d.answer(slip); err != nil {
			d.Answer, d.Problem = "", "Not saved: "+err.Error()
		}
	case key >= 0:
		d.Answer += string(key)
	}
}

var errDirectorOnly = errors.New("only the director can correct a result or change a pairing")

func (d *secondDesk) save(slip slips.Slip, change director.Change) error {
	change = slips.OpenOnly(slip, change)
	err := d.server.writes.run(func() error { return change.Save(context.Background(), d.server.file, d.author) })
	if _, inFile := errors.AsType[*store.Fault](err); inFile {
		return errors.New("the tournament cannot be written just now, so tell the director")
	} else if errors.Is(err, model.ErrHasResult) {
		return errDirectorOnly
	}
	return err
}

func (d *secondDesk) saveResult(slip slips.Slip, change director.Change) error {
	const remembered = 6
	if err := d.save(slip, change); err != nil {
		return err
	}
	if division, g, err := slip.In(d.event()); err == nil {
		latest := placeOfGame(division, slip, g) + ": " + g.Describe(division.NameOf)
		d.Saved = append([]string{latest}, d.Saved[:min(len(d.Saved), remembered-1)]...)
	}
	return nil
}

func (d *secondDesk) command(command desk.Command, slip slips.Slip) {
	var err error
	switch command {
	case desk.Forfeit, desk.HighWord:
		d.Prompt, d.Answer = &command, ""
	case desk.SwitchStarter:
		if _, g, gone := slip.In(d.event()); gone == nil && g.Starts == d.Starts {
			err = d.save(slip, slips.SwitchStarter(d.event(), slip))
		}
	case desk.SwapScores, desk.NoShow:
		err = errDirectorOnly
	}
	if err != nil {
		d.Problem = "Not changed: " + err.Error()
	}
}

// answer carries out the prompt: "1", "2" or "3" for a forfeit, and "1 QUIZ 98" for a high word.
func (d *secondDesk) answer(slip slips.Slip) error {
	t := d.event()
	_, g, err := slip.In(t)
	if err != nil {
		return err
	}
	fields := append(strings.Fields(d.Answer), "", "", "")
	who, _ := strconv.Atoi(fields[0])
	if *d.Prompt == desk.Forfeit {
		if who < 1 || who > 3 {
			return errors.New("type 1, 2 or 3")
		}
		err := d.saveResult(slip, slips.Forfeit(t, slip, [2]bool{who != 2, who != 1}))
		if err == nil {
			d.Prompt = nil
			d.Clear()
		}
		return err
	}
	score, err := strconv.Atoi(fields[2])
	if who != 1 && who != 2 || err != nil {
		return fmt.Errorf("“%s” is not a player, a word and its score", d.Answer)
	}
	var played [2]string
	var scores [2]int
	for i, id := range slip.Players {
		played[i], scores[i] = g.Seats[g.SeatOf(id)].Word, g.Seats[g.SeatOf(id)].WordScore
	}
	played[who-1], scores[who-1] = fields[1], score
	err = d.save(slip, slips.HighWords(t, slip, played, scores))
	if err == nil {
		d.Prompt = nil
	}
	return err
}
