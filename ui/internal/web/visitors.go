package web

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"wallchart/model/hall"
)

// visitors remembers the devices heard from lately, by address.
type visitors struct {
	mu    sync.Mutex
	known map[netip.Addr]*visitor
	// waiting counts the answers to wrong codes that are being delayed.
	waiting atomic.Int32
}

type visitor struct {
	heard time.Time
	// own is set if the device is this computer.
	own     bool
	guesses *rate.Limiter
}

const (
	// A device counts as connected for this long after a request.
	connectedFor = 2 * time.Minute
	// Past freeGuesses wrong codes, a device gets one answer a second, each delayed by
	// longestPenalty at most. A right code never waits, even from the same address.
	freeGuesses    = 10
	longestPenalty = 2 * time.Second
	maxSlowed      = 200
)

// record notes a request, and returns the device that made it.
func (v *visitors) record(r *http.Request, now time.Time) *visitor {
	from, _ := netip.ParseAddrPort(r.RemoteAddr)
	v.mu.Lock()
	defer v.mu.Unlock()
	known := v.known[from.Addr()]
	if known == nil {
		if v.known == nil {
			v.known = map[netip.Addr]*visitor{}
		}
		v.forget(now)
		local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		own := local.AddrPort().Addr().Unmap() == from.Addr().Unmap()
		known = &visitor{own: own, guesses: rate.NewLimiter(1, freeGuesses)}
		v.known[from.Addr()] = known
	}
	known.heard = now
	return known
}

func (v *visitors) forget(now time.Time) {
	maps.DeleteFunc(v.known, func(_ netip.Addr, known *visitor) bool { return now.Sub(known.heard) > connectedFor })
}

func (v *visitors) count(now time.Time) (phones int) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.forget(now)
	for _, known := range v.known {
		if !known.own {
			phones++
		}
	}
	return phones
}

// slow delays the answer to a wrong code, unless so many are waiting that they
// could use up the hall's connections.
func (v *visitors) slow(r *http.Request) {
	turn := v.record(r, time.Now()).guesses.Reserve()
	penalty := turn.Delay()
	if penalty > longestPenalty {
		turn.Cancel()
		penalty = longestPenalty
	}
	defer v.waiting.Add(-1)
	if v.waiting.Add(1) <= maxSlowed {
		select {
		case <-time.After(penalty):
		case <-r.Context().Done():
		}
	}
}

var errUnknownCode = refusal{http.StatusNotFound,
	"That code is not known here. Check each letter, or ask the director: it may have been replaced."}

// checkCode returns the code typed if it exists and fits. Otherwise it slows the visitor and refuses.
func (s *Server) checkCode(r *http.Request, typed string, fits func(hall.Code) bool) (hall.Code, error) {
	code, ok := s.file.Hall().Find(typed)
	if !ok || !fits(code) || isPlayer(code) && len(s.file.Tournament().Entries(code.Holder())) == 0 {
		s.visitors.slow(r)
		return hall.Code{}, errUnknownCode
	}
	return code, nil
}

func isPlayer(c hall.Code) bool  { return c.Player != 0 }
func isDesk(c hall.Code) bool    { return c.Player == 0 && !c.Judge }
func isStation(c hall.Code) bool { return c.Judge }

func pathOf(c hall.Code) string {
	switch {
	case isStation(c):
		return "/judge/" + string(c.Secret)
	case isDesk(c):
		return "/desk/" + string(c.Secret)
	}
	return "/p/" + string(c.Secret)
}
