package web

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc64"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"
	"weak"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/reports"
)

// An edition is the wall at one moment, with each page that has been asked for.
type edition struct {
	event  *model.Tournament
	notice string
	clock  store.Clock
	site   *reports.Site
	// pages is guarded by press.pages.
	pages map[string]*page
}

// A page is built once, by whoever first wants it.
type page struct {
	// variant is what it depends on beyond its edition.
	variant string
	build   func() error
	body    []byte
	version string
	packed  func() []byte
}

// A press makes pages one at a time, which leaves the other core to the desk.
type press struct {
	pages  sync.Mutex
	latest *edition

	looking, working sync.Mutex
	scratch          bytes.Buffer
	packer           *gzip.Writer
}

func (s *Server) edition() *edition {
	s.press.pages.Lock()
	defer s.press.pages.Unlock()
	t, h := s.file.Tournament(), s.file.Hall()
	clock, _ := s.file.Clock() // on an error it is the clock as last seen
	e := s.press.latest
	if e == nil || e.event != t || e.notice != h.Notice || !e.clock.EndsAt.Equal(clock.EndsAt) || e.clock.Left != clock.Left {
		options := reports.SiteOptions{Notice: h.Notice, ClockEnds: clock.EndsAt, ClockHeld: clock.Left, Served: true}
		e = &edition{t, h.Notice, clock, reports.NewSite(t, options), map[string]*page{}}
		s.press.latest = e
	}
	return e
}

var checksums = crc64.MakeTable(crc64.ECMA)

func (p *press) page(e *edition, name, variant string, write func(io.Writer) error) (*page, error) {
	p.pages.Lock()
	made := e.pages[name]
	if made == nil || made.variant != variant {
		made = p.newPage(variant, write)
		e.pages[name] = made
	}
	p.pages.Unlock()
	return made, made.build()
}

func (p *press) newPage(variant string, write func(io.Writer) error) *page {
	made := &page{variant: variant}
	made.build = sync.OnceValue(func() (err error) {
		made.body, err = p.run(write)
		made.version = fmt.Sprintf(`W/"%x"`, crc64.Checksum(made.body, checksums))
		return err
	})
	made.packed = sync.OnceValue(func() []byte {
		packed, _ := p.run(func(w io.Writer) error { // a buffer takes any write
			if p.packer == nil {
				p.packer, _ = gzip.NewWriterLevel(w, gzip.BestSpeed)
			}
			p.packer.Reset(w)
			_, _ = p.packer.Write(made.body)
			return p.packer.Close()
		})
		return packed
	})
	return made
}

func (p *press) run(write func(io.Writer) error) ([]byte, error) {
	p.working.Lock()
	defer p.working.Unlock()
	p.scratch.Reset()
	err := write(&p.scratch)
	return bytes.Clone(p.scratch.Bytes()), err
}

// isHeld reports whether a request asks to be answered only when its page changes.
func isHeld(r *http.Request) bool { return strings.HasPrefix(r.Header.Get("Prefer"), "wait") }

// errLater, from any look at a held page but the first, puts it off until the next heartbeat.
var errLater = errors.New("later")

// show answers with the page that find returns. A held request is looked at
// again on each heartbeat, until the page differs from the visitor's.
func (s *Server) show(w http.ResponseWriter, r *http.Request, contentType string, find func(*edition, *hall.State) (*page, error)) {
	// These are weak, or each waiting page would keep an old tournament alive.
	var e weak.Pointer[edition]
	var h weak.Pointer[hall.State]
	var found *page
	look := func() error {
		if isHeld(r) {
			// One at a time, or a heartbeat's thousand would crowd out the desk.
			s.press.looking.Lock()
			defer s.press.looking.Unlock()
		}
		nowE, nowH := s.edition(), s.file.Hall()
		if nowE == e.Value() && nowH == h.Value() {
			return nil
		}
		now, err := find(nowE, nowH)
		if errors.Is(err, errLater) {
			return nil
		}
		e, h, found = weak.Make(nowE), weak.Make(nowH), now
		return err
	}
	theirs, until := r.Header.Get("If-None-Match"), time.Now().Add(longestWait)
	for waiting := isHeld(r); ; {
		if waiting {
			select {
			case <-*s.beat.Load():
			case <-r.Context().Done():
			}
			waiting = r.Context().Err() == nil && time.Now().Before(until)
		}
		if err := look(); err != nil {
			s.refuse(w, r, err)
			return
		}
		if !waiting || found.version != theirs {
			break
		}
	}
	header := w.Header()
	header.Set("ETag", found.version)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "private, no-cache")
	if found.version == theirs {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	body := found.body
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = found.packed()
	}
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", fmt.Sprint(len(body)))
	_, _ = w.Write(body) // a phone that has gone will ask again
}
