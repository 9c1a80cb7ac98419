package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director/slips"
)

// A second desk is a form that sends whole slips. It holds its own rounds in hand, and each slip has an ID,
// so the server keeps nothing between two requests and a slip may be sent any number of times.

// handField names the form's field for a division's round in hand.
func handField(d *model.Division) string { return fmt.Sprint("round-", d.ID) }

func readHand(t *model.Tournament, form url.Values) desk.Hand {
	hand := desk.Hand{}
	for _, d := range t.Divisions {
		hand[d.ID], _ = strconv.Atoi(form.Get(handField(d))) // without one, the desk starts afresh
	}
	return hand
}

func (s *Server) deskPage(w http.ResponseWriter, r *http.Request) {
	if code, err := s.checkCode(r, r.PathValue("code"), isDesk); err != nil {
		s.refuse(w, r, err)
	} else {
		s.writeDesk(w, r, code, r.URL.Query(), deskSlip{})
	}
}

func (s *Server) writeDesk(w http.ResponseWriter, r *http.Request, code hall.Code, form url.Values, last deskSlip) {
	t, h := s.file.State()
	view := deskViewOf(t, h, code, readHand(t, form))
	body, err := render("desk", deskPage{view, pathOf(code), code.Name, storageKey(t, code), hall.NewSlipID(), last})
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	w.Header().Set("Content-Type", htmlType)
	_ = s.snapshot().site.WriteOther(w, "Second desk", body) // if the connection has dropped, the helper asks again
}

// deskGames gives the script what it needs to go on without the network, or the games for keys that it cannot match.
func (s *Server) deskGames(w http.ResponseWriter, r *http.Request) {
	code, err := s.checkCode(r, r.PathValue("code"), isDesk)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	t, h := s.file.State()
	query := r.URL.Query()
	if query.Has("keys") {
		writeJSON(w, deskFoundOf(t, desk.Find(t, query.Get("keys"), readHand(t, query), h.Moves)))
	} else {
		writeJSON(w, deskViewOf(t, h, code, readHand(t, query)))
	}
}

func writeJSON[T any](w http.ResponseWriter, value T) {
	w.Header().Set("Content-Type", jsonType)
	_ = json.NewEncoder(w).Encode(value) // if the connection has dropped, the script asks again
}

func (s *Server) takeDeskSlip(w http.ResponseWriter, r *http.Request) {
	code, err := s.checkCode(r, r.PathValue("code"), isDesk)
	var slip hall.Slip
	if err == nil {
		t, h := s.file.State()
		slip, err = readSlip(t, h.Moves, r.PostForm)
	}
	var answer slips.Answer
	if err == nil {
		slip.Author = code.Name
		if old := s.file.Hall().Slip(slip.Amends); old != nil {
			slip = desk.Amending(*old, slip)
		}
		answer, err = s.take(slip)
	}
	switch {
	case err != nil:
		s.refuse(w, r, err)
	case r.Header.Get("Accept") == jsonType:
		writeJSON(w, deskSlipOf(answer))
	default:
		s.writeDesk(w, r, code, r.PostForm, deskSlipOf(answer))
	}
}

// noGame is the form's game when the page showed several and none was chosen.
const noGame = "none"

// readSlip reads a desk's form. Its game is the one that the page showed. If the page showed none, as without
// scripts, it is the one that the keys name beyond doubt.
func readSlip(t *model.Tournament, moves hall.Moves, form url.Values) (hall.Slip, error) {
	for name, values := range form {
		if name != "game" && utf8.RuneCountInString(values[0]) > 2*desk.LongestField {
			return hall.Slip{}, fmt.Errorf("a field is longer than the limit of %d characters, so nothing was saved", 2*desk.LongestField)
		}
	}
	typed := desk.Form{Stray: model.CleanText(form.Get("stray"))}
	for i, n := range []string{"1", "2"} {
		typed.Scores[i], typed.Words[i], typed.Forfeits[i] = form.Get("score"+n), form.Get("word"+n), form.Has("forfeit"+n)
		if form.Get("starts") == n {
			typed.Starts = model.FirstSeat + model.Starter(i)
		}
	}
	slip := hall.Slip{
		ID: slipID(form), Keys: model.CleanText(form.Get("keys")), Entry: typed.Entry(),
		Sure: form.Has("sure"), Amends: hall.SlipID(form.Get("amends")),
	}
	if slip.Entry == (hall.Entry{}) {
		return slip, errors.New("that slip has no scores, so nothing was saved")
	}
	switch game := form.Get("game"); game {
	case noGame:
	case "":
		if found := desk.Find(t, slip.Keys, readHand(t, form), moves); found.Sure {
			slip.Game = found.Games[0]
		}
	default:
		if json.Unmarshal([]byte(game), &slip.Game) != nil || slip.Game.Round < 1 {
			return slip, errors.New("that slip's game was not understood, so nothing was saved")
		}
	}
	return slip, nil
}

// slipID returns the ID that a form came with, or a new one.
func slipID(form url.Values) hall.SlipID {
	const longest = 40
	id := model.CleanText(form.Get("slip"))
	return cmp.Or(hall.SlipID(words.When(len(id) <= longest, id)), hall.NewSlipID())
}
