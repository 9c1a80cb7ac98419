package web

import (
	"cmp"
	"embed"
	"errors"
	"html/template"
	"io"
	"net/http"
	"path"
	"strings"
	"time"

	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/reports/site"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/faultlog"
)

//go:embed pages
var pageFiles embed.FS

var templates = template.Must(template.ParseFS(pageFiles, "pages/*.html"))

func render[T any](name string, data T) (template.HTML, error) {
	var out strings.Builder
	err := templates.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}

// pageFile serves a script or a style sheet that the route names.
func pageFile(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", contentTypes[path.Ext(r.URL.Path)])
	http.ServeFileFS(w, r, pageFiles, "pages"+r.URL.Path)
}

const (
	htmlType = "text/html; charset=utf-8"
	jsonType = "application/json"
)

// contentTypes replaces package mime, which on Windows reads a registry that may call a script plain text.
var contentTypes = map[string]string{
	".html": htmlType, ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".png": "image/png",
}

// handlers lists every route.
func (s *Server) handlers() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"GET /{$}":                 s.publicFile,
		"GET /{file}":              s.publicFile,
		"GET /api/event":           s.eventJSON,
		"GET /" + site.FeedFile:    s.feed,
		"GET /me":                  s.findMe,
		"POST /me":                 s.pickMe,
		"POST /code":               s.typedCode,
		"GET /p/{code}":            s.ownPage,
		"POST /p/{code}/result":    s.sendResult,
		"GET /p/{code}/{$}":        withoutSlash,
		"POST /p/{code}/take-back": s.takeBack,
		"POST /p/{code}/checkin":   s.checkIn,
		"GET /desk.js":             pageFile,
		"GET /desk/{code}":         s.deskPage,
		"POST /desk/{code}":        s.takeDeskSlip,
		"GET /desk/{code}/{$}":     withoutSlash,
		"GET /desk/{code}/games":   s.deskGames,
		"GET /judge.js":            pageFile,
		"GET /judge.css":           pageFile,
		"GET /judge/{code}":        s.judgePage,
		"POST /judge/{code}":       s.judgePage,
		"GET /judge/{code}/{$}":    withoutSlash,
		"GET /overlay/{table}":     s.overlay,
	}
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handler := range s.handlers() {
		mux.HandleFunc(pattern, handler)
	}
	crossSite := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; "+
			"form-action 'self'; frame-ancestors 'self'; base-uri 'none'")
		// With no-referrer a browser would also hide a form's Origin, which over
		// plain HTTP is the only way to tell our own forms from another site's.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("X-Robots-Tag", "noindex")
		header.Set("Cache-Control", "no-store")
		s.visitors.record(r, time.Now())
		if !isLongPoll(r) && s.refreshLimit.Allow() {
			_, _ = s.file.Refresh() // if it fails, the pages show the file as last read
		}
		var err error
		if crossSite.Check(r) != nil {
			err = refusal{http.StatusForbidden, "That was sent from another site, so it was refused."}
		} else if r.Method == http.MethodPost {
			err = readForm(w, r)
		}
		if err != nil {
			s.refuse(w, r, err)
			return
		}
		if faultlog.Catch(func() { mux.ServeHTTP(w, r) }) != nil {
			http.Error(w, "That failed because of a fault in Wallchart. Please tell the director.", http.StatusInternalServerError)
		}
	})
}

func readForm(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, largestRequest)
	err := r.ParseForm()
	if err == nil {
		err = r.ParseMultipartForm(largestRequest)
	}
	if _, large := errors.AsType[*http.MaxBytesError](err); large || r.ContentLength > largestRequest {
		return refusal{http.StatusRequestEntityTooLarge, "That is too much to send, so nothing was sent."}
	}
	if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return refusal{http.StatusBadRequest, "That did not arrive whole, so nothing was sent. Please try again."}
	}
	return nil
}

// A refusal is an error with the HTTP status and the words to answer with.
type refusal struct {
	status int
	text   string
}

func (r refusal) Error() string { return r.text }

// forVisitor words an error for someone who must not learn the file's path.
func forVisitor(err error) refusal {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	if _, ok := errors.AsType[*store.Fault](err); ok {
		return refusal{http.StatusLocked,
			"The desk cannot save just now, so nothing was sent. Try again, or tell the director."}
	}
	status := http.StatusBadRequest
	if errors.Is(err, slips.ErrNotOpen) {
		status = http.StatusConflict
	}
	return refusal{status, words.Capital(err.Error()) + "."}
}

// problemPage is what the template "problem" takes. After a wrong code, it offers what was Typed to be mended.
type problemPage struct {
	Text, Back, Typed string
	AsksForCode       bool
}

// refuse answers a browser with a page, and anything else with the bare reason.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	reason := forVisitor(err)
	reason.text = s.snapshot().names.Mask(reason.text)
	if !strings.Contains(r.Header.Get("Accept"), "text/html") {
		http.Error(w, reason.text, reason.status)
		return
	}
	problem := problemPage{Text: reason.text, Back: "/", AsksForCode: errors.Is(err, errUnknownCode)}
	if code, ok := s.file.Hall().Find(r.PathValue("code")); ok {
		problem.Back = pathOf(code)
	} else {
		problem.Typed = cmp.Or(r.PathValue("code"), r.PostFormValue("code"))
	}
	body, _ := render("problem", problem) // plain text cannot fail to render
	w.Header().Set("Content-Type", htmlType)
	w.WriteHeader(reason.status)
	_ = s.snapshot().site.WriteOther(w, "Sorry", body)
}

func (s *Server) publicFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(r.PathValue("file"), "index.html")
	if own := s.ownPageFor(r, name); own != "" {
		http.Redirect(w, r, own, http.StatusSeeOther)
		return
	}
	s.show(w, r, contentTypes[path.Ext(name)], func(snap *snapshot, _ *hall.State) (*page, error) {
		if !snap.site.Has(name) {
			return nil, refusal{http.StatusNotFound, "There is no such page."}
		}
		return s.cache.page(snap, name, "", func(w io.Writer) error { return snap.site.Write(w, name) })
	})
}
