package web

import (
	"net/http"
	"time"

	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director/judge"
)

// judgePage is what the template "judge" takes. Nothing of the word list is in it but its name.
type judgePage struct {
	Path, Station, List string
	// Ruled is nil until there is a verdict.
	Ruled *hall.Challenge
	// Problem is why there is none, and Typed what to mend.
	Problem, Typed string

	VerdictSeconds, IdleSeconds float64
	LongestPlay                 int
}

// judgeVerdict is the answer to the page's script.
type judgeVerdict struct {
	Words      string `json:"words"`
	Acceptable bool   `json:"acceptable"`
	List       string `json:"list"`
}

var errNoWordList = refusal{http.StatusConflict, "The judge has no word list just now, so there is no verdict. Please call the director."}

// judgePage shows a station, with the verdict on any words that were posted.
func (s *Server) judgePage(w http.ResponseWriter, r *http.Request) {
	code, err := s.checkCode(r, r.PathValue("code"), isStation)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	page := judgePage{
		Path: pathOf(code), Station: code.Name, LongestPlay: judge.LongestPlay,
		VerdictSeconds: judge.VerdictTime.Seconds(), IdleSeconds: judge.IdleTime.Seconds(),
	}
	err = s.judge(r, &page)
	if r.Header.Get("Accept") == jsonType && r.Method == http.MethodPost {
		if err != nil {
			s.refuse(w, r, err)
		} else {
			writeJSON(w, judgeVerdict{page.Ruled.Words, page.Ruled.Acceptable, page.List})
		}
		return
	}
	w.Header().Set("Content-Type", htmlType)
	if err != nil {
		reason := forVisitor(err)
		if page.Problem, page.Typed = reason.text, r.PostFormValue("words"); r.Method == http.MethodPost {
			w.WriteHeader(reason.status)
		}
	}
	_ = templates.ExecuteTemplate(w, "judge", page) // if the connection has dropped, the player asks again
}

func (s *Server) judge(r *http.Request, page *judgePage) error {
	list, err := judge.Load(s.file.Hall().WordList)
	if err != nil {
		return errNoWordList // the cause names a file of the director's
	}
	if page.List = list.Name; r.Method != http.MethodPost {
		return nil
	}
	ruled, err := judge.Rule(list, page.Station, r.PostFormValue("words"), time.Now())
	if err != nil {
		return err
	}
	page.Ruled = &ruled
	_ = s.save(judge.Log(ruled), store.Desk) // two players are waiting, and the file's trouble is shown at the desk
	return nil
}
