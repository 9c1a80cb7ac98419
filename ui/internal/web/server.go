// Package web serves a tournament to the phones in the hall: the pages of
// reports.Site for anyone, a page of their own for each player, and a second desk.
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
)

// Options overrule, for one run, what the file says.
type Options struct {
	// Listen is HOST:PORT, or empty for every network on the port last used.
	Listen string
	// AnyPort gives up the port last used if another program has it.
	AnyPort bool
	// Results is empty for the file's setting.
	Results hall.Mode
}

// Server is the hall's pages, running.
type Server struct {
	file    *store.File
	options Options
	http    *http.Server
	bound   *net.TCPAddr
	// ending is done once Stop is called.
	ending context.Context
	end    context.CancelFunc
	ended  sync.WaitGroup

	press    press
	visitors visitors
	// beat is closed and replaced at each heartbeat.
	beat atomic.Pointer[chan struct{}]
	// looks rations the visits that check the file for another program's changes.
	looks *rate.Limiter
	// rebuilds rations those of held pages whose gist is unchanged.
	rebuilds *rate.Limiter
	// writing queues the hall's writes, so that at most one is ever ahead of the desk's.
	writing sync.Mutex
	// posting guards bag, which is nil while no claim waits.
	posting sync.Mutex
	bag     *postbag
	place   atomic.Pointer[Status]
}

// Status is how the server stands.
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
	mostConnections = 4000
	largestRequest  = 16 << 10
	requestTime     = 10 * time.Second
	// A page that is held open is answered after longestWait at the latest.
	longestWait = 25 * time.Second
	// heartbeat is how often held pages are looked at again, however many results arrive.
	heartbeat = 300 * time.Millisecond
)

// Start listens, gives a code to each player who has none, and serves until Stop.
func Start(f *store.File, options Options) (*Server, error) {
	listener, err := listen(f.Hall().Settings, options)
	if err != nil {
		return nil, err
	}
	s := &Server{file: f, options: options, bound: listener.Addr().(*net.TCPAddr), looks: rate.NewLimiter(20, 20)}
	s.place.Store(&Status{Address: f.Hall().Address})
	if err := s.findPlace(); err != nil {
		_ = listener.Close()
		return nil, err
	}
	s.ending, s.end = context.WithCancel(context.Background())
	s.rebuilds = rate.NewLimiter(100, 60)
	s.beat.Store(new(make(chan struct{})))
	s.http = &http.Server{
		Handler: s.routes(), BaseContext: func(net.Listener) context.Context { return s.ending },
		ReadTimeout: requestTime, WriteTimeout: longestWait + requestTime, IdleTimeout: time.Minute, MaxHeaderBytes: largestRequest,
		ErrorLog: log.New(io.Discard, "", 0), // phones drop connections all day
	}
	_, unfollow := f.Subscribe()
	s.ended.Go(func() { _ = s.http.Serve(netutil.LimitListener(listener, mostConnections)) })
	s.ended.Go(func() {
		defer unfollow()
		s.keepTime()
	})
	return s, nil
}

// Stop closes the port, after giving any result on its way a moment to be answered.
func (s *Server) Stop() {
	s.end()
	grace, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	if s.http.Shutdown(grace) != nil {
		_ = s.http.Close()
	}
	s.ended.Wait()
}

// Status returns how the server stands.
func (s *Server) Status() Status {
	status := *s.place.Load()
	status.Phones = s.visitors.count(time.Now())
	return status
}

func (s *Server) mode(h *hall.State) hall.Mode { return cmp.Or(s.options.Results, h.Results) }

func (s *Server) keepTime() {
	beats, checks := time.NewTicker(heartbeat), time.NewTicker(3*time.Second)
	defer beats.Stop()
	defer checks.Stop()
	for {
		select {
		case <-s.ending.Done():
			return
		case <-beats.C:
			close(*s.beat.Swap(new(make(chan struct{}))))
		case <-checks.C:
			_ = s.findPlace() // the file's trouble is shown elsewhere, and the next check tries again
		}
	}
}

// findPlace notices the address that phones can reach, and keeps it in the file for printing.
func (s *Server) findPlace() error {
	h, was := s.file.Hall(), s.place.Load()
	now := placeOf(s.bound, h.Settings, Networks(), *was)
	// Only a move is saved, or two servers of one file would take turns for ever.
	if now.Address != was.Address || len(h.Secrets()) == 0 {
		err := director.ServeAt(now.Address).Save(context.Background(), s.file, store.Desk)
		if err != nil {
			return err
		}
	}
	s.place.Store(&now)
	return nil
}
