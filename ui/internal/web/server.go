// Package web serves a tournament to the phones in the hall: the pages of
// site.Site for anyone, a page of their own for each player, a second desk, the word judge and the stream.
// It only asks the director and shows the answer.
package web

import (
	"cmp"
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/time/rate"

	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/faultlog"
)

// Options override the file's settings for one run.
type Options struct {
	// Listen is HOST:PORT, or empty for every network on the port last used.
	Listen string
	// AnyPort gives up the port last used if another program has it.
	AnyPort bool
	// Results is empty for the file's setting.
	Results hall.Mode
}

// Server serves the hall's pages.
type Server struct {
	file    *store.File
	options Options
	http    *http.Server
	bound   *net.TCPAddr
	// running is cancelled by Stop, which then waits for the workers.
	running context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	status  atomic.Pointer[Status]

	cache    pageCache
	visitors visitors
	writes   writeQueue
	// nextBeat is closed and replaced at each heartbeat, which wakes the long polls.
	nextBeat atomic.Pointer[chan struct{}]
	// polling lets one long poll check its page at a time, so that a thousand cannot starve the desk.
	polling sync.Mutex
	// refreshLimit limits how often requests check the file for another program's changes.
	refreshLimit *rate.Limiter
	// rebuildLimit limits how often players' pages are rebuilt when nothing urgent on them has changed.
	rebuildLimit *rate.Limiter
}

// Status says where the pages are, and who can reach them.
type Status struct {
	// Address is what phones open, such as http://192.168.1.5:8015.
	Address string
	// MovedFrom is an earlier address, which printed QR codes may still hold.
	MovedFrom string
	// Offline is set while this computer is on no network, and Private if the pages
	// are served to it alone.
	Offline, Private bool
	// Phones counts the other devices heard from lately.
	Phones int
}

// The limits on a request.
const (
	maxConnections = 4000
	largestRequest = 16 << 10
	requestTime    = 10 * time.Second
	// A long poll is answered after longestWait at the latest.
	longestWait = 25 * time.Second
	// heartbeat is how often long polls are checked, however many results arrive.
	heartbeat = 300 * time.Millisecond
	// checkEvery is how often the address is checked.
	checkEvery = 3 * time.Second
)

// Start listens, gives a code to each player who has none, and serves until Stop.
func Start(f *store.File, options Options) (*Server, error) {
	listener, err := listen(f.Hall().Settings, options)
	if err != nil {
		return nil, err
	}
	s := &Server{file: f, options: options, bound: listener.Addr().(*net.TCPAddr)}
	s.refreshLimit, s.rebuildLimit = rate.NewLimiter(20, 20), rate.NewLimiter(100, 60)
	s.status.Store(&Status{Address: f.Hall().Address})
	err = s.updateAddress()
	if mode := s.mode(f.Hall()); err == nil && mode == hall.Agree {
		err = s.save(slips.SettleAgreed(mode), store.Desk)
	}
	if err != nil {
		_ = listener.Close()
		return nil, err
	}
	s.running, s.cancel = context.WithCancel(context.Background())
	s.nextBeat.Store(new(make(chan struct{})))
	s.http = &http.Server{
		Handler: s.routes(), BaseContext: func(net.Listener) context.Context { return s.running },
		ReadTimeout: requestTime, WriteTimeout: longestWait + requestTime, IdleTimeout: time.Minute,
		MaxHeaderBytes: largestRequest, ErrorLog: log.New(io.Discard, "", 0), // phones drop connections all day
	}
	markServed(f)
	_, unfollow := f.Subscribe() // this makes f pick up other programs' changes
	s.workers.Go(func() { _ = s.http.Serve(netutil.LimitListener(listener, maxConnections)) })
	s.workers.Go(func() {
		defer unfollow()
		s.tick()
	})
	return s, nil
}

// Stop closes the port, after giving any result on its way a moment to be answered.
func (s *Server) Stop() {
	s.cancel()
	grace, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	if s.http.Shutdown(grace) != nil {
		_ = s.http.Close()
	}
	s.workers.Wait()
}

// Status returns the server's address and its visitors now.
func (s *Server) Status() Status {
	status := *s.status.Load()
	status.Phones = s.visitors.count(time.Now())
	return status
}

func (s *Server) mode(h *hall.State) hall.Mode { return cmp.Or(s.options.Results, h.Results) }

// tick sends the heartbeats and watches for a change of address, until Stop.
func (s *Server) tick() {
	beats, checks := time.Tick(heartbeat), time.Tick(checkEvery)
	defer unmarkServed(s.file)
	for {
		select {
		case <-s.running.Done():
			return
		case <-beats:
			close(*s.nextBeat.Swap(new(make(chan struct{}))))
		case <-checks:
			markServed(s.file)
			// The file's trouble is shown elsewhere, and the next check tries again.
			_ = faultlog.Catch(func() { _ = s.updateAddress() })
		}
	}
}

// updateAddress finds the address that phones can reach, and saves it in the file for printing.
func (s *Server) updateAddress() error {
	h, was := s.file.Hall(), s.status.Load()
	now := statusAt(s.bound, h.Settings, Networks(), *was)
	// Save only when this server has moved, or two servers of one file would keep overwriting each other.
	if now.Address != was.Address || !h.HasPlayerCodes() {
		err := director.ServeAt(now.Address).Save(context.Background(), s.file, store.Desk)
		if err != nil {
			return err
		}
	}
	s.status.Store(&now)
	return nil
}
