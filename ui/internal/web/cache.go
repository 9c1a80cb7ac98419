package web

import (
	"bytes"
	"cmp"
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

	"wallchart/model/hall"
	"wallchart/reports/public"
	"wallchart/reports/site"
	"wallchart/ui/internal/director/audience"
)

// A snapshot is the event as the pages show it at one moment, with the pages built from it so far.
type snapshot struct {
	source public.Source
	names  *public.Names
	site   *site.Site
	pages  map[string]*page // guarded by pageCache.mu
}

// A page is built once, by the first request that wants it.
type page struct {
	// variant is what it depends on besides its snapshot. Another variant replaces it.
	variant string
	build   func() error
	body    []byte
	etag    string
	gzipped func() []byte
}

// A pageCache keeps the pages of the latest snapshot. It builds one at a time, so
// that a full hall leaves a core free for the desk.
type pageCache struct {
	mu     sync.Mutex
	latest *snapshot

	building sync.Mutex // guards buffer and gzip
	buffer   bytes.Buffer
	gzip     *gzip.Writer
}

// snapshot returns the latest snapshot, which is new if anything on the pages has changed.
func (s *Server) snapshot() *snapshot {
	s.cache.mu.Lock()
	defer s.cache.mu.Unlock()
	now, old := audience.SourceOf(s.file), cmp.Or(s.cache.latest, &snapshot{})
	if old.source == now {
		return old
	}
	named := now
	named.Names = old.names.For(now.Event)
	s.cache.latest = &snapshot{now, named.Names, site.New(public.Of(named), site.Served), map[string]*page{}}
	return s.cache.latest
}

var checksums = crc64.MakeTable(crc64.ECMA)

// page returns a snapshot's page, and calls write only if it has not been built yet.
func (c *pageCache) page(snap *snapshot, name, variant string, write func(io.Writer) error) (*page, error) {
	c.mu.Lock()
	p := snap.pages[name]
	if p == nil || p.variant != variant {
		p = c.newPage(variant, write)
		snap.pages[name] = p
	}
	c.mu.Unlock()
	return p, p.build()
}

func (c *pageCache) newPage(variant string, write func(io.Writer) error) *page {
	p := &page{variant: variant}
	p.build = sync.OnceValue(func() (err error) {
		p.body, err = c.capture(write)
		p.etag = fmt.Sprintf(`W/"%x"`, crc64.Checksum(p.body, checksums))
		return err
	})
	p.gzipped = sync.OnceValue(func() []byte {
		gzipped, _ := c.capture(func(w io.Writer) error { // writing to a buffer cannot fail
			if c.gzip == nil {
				c.gzip, _ = gzip.NewWriterLevel(w, gzip.BestSpeed)
			}
			c.gzip.Reset(w)
			_, _ = c.gzip.Write(p.body)
			return c.gzip.Close()
		})
		return gzipped
	})
	return p
}

// capture returns what write writes. Only one runs at a time.
func (c *pageCache) capture(write func(io.Writer) error) ([]byte, error) {
	c.building.Lock()
	defer c.building.Unlock()
	c.buffer.Reset()
	err := write(&c.buffer)
	return bytes.Clone(c.buffer.Bytes()), err
}

// isLongPoll reports whether a request asks to be answered only when its page changes.
func isLongPoll(r *http.Request) bool { return strings.HasPrefix(r.Header.Get("Prefer"), "wait") }

// A pageFinder returns a request's page as it is now. After its first call it may
// return errLater, to be asked again at the next heartbeat.
type pageFinder func(*snapshot, *hall.State) (*page, error)

var errLater = errors.New("later")

// show answers with the page that find returns. A long poll is checked again at
// each heartbeat, until the page differs from the one that the browser has.
func (s *Server) show(w http.ResponseWriter, r *http.Request, contentType string, find pageFinder) {
	// These are weak, or each waiting request would keep an old tournament in memory.
	var lastSnap weak.Pointer[snapshot]
	var lastHall weak.Pointer[hall.State]
	var found *page
	check := func() error {
		if isLongPoll(r) {
			s.polling.Lock()
			defer s.polling.Unlock()
		}
		snap, h := s.snapshot(), s.file.Hall()
		if snap == lastSnap.Value() && h == lastHall.Value() {
			return nil
		}
		p, err := find(snap, h)
		if errors.Is(err, errLater) {
			return nil
		}
		lastSnap, lastHall, found = weak.Make(snap), weak.Make(h), p
		return err
	}
	theirs, until := r.Header.Get("If-None-Match"), time.Now().Add(longestWait)
	for waiting := isLongPoll(r); ; {
		if waiting {
			select {
			case <-*s.nextBeat.Load():
			case <-r.Context().Done():
			}
			waiting = r.Context().Err() == nil && time.Now().Before(until)
		}
		if err := check(); err != nil {
			s.refuse(w, r, err)
			return
		}
		if !waiting || found.etag != theirs {
			break
		}
	}
	header := w.Header()
	header.Set("ETag", found.etag)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "private, no-cache")
	if found.etag == theirs {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	body := found.body
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = found.gzipped()
	}
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", fmt.Sprint(len(body)))
	_, _ = w.Write(body) // if the connection has dropped, the phone asks again
}
