package publish

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

// Status is how publishing stands.
type Status struct {
	// Succeeded is when the target was last brought up to date.
	Succeeded time.Time
	Working   bool
	// Problem is why the last try failed. Unless Stopped, another follows.
	Problem error
	Stopped bool
}

// Publisher keeps a target up to date in the background.
type Publisher struct {
	status  atomic.Pointer[Status]
	changed chan struct{}
	stop    context.CancelFunc
	ended   chan struct{}
}

// pace is how often a Publisher works.
type pace struct {
	// rest follows each success, so that a run of results goes up together.
	rest time.Duration
	// longestRetry caps the wait after a failure, which doubles from rest.
	longestRetry time.Duration
	// turn is how long old pages may hold up newer standings.
	turn time.Duration
}

var (
	folderPace = pace{time.Second, 10 * time.Second, time.Minute}
	// Web hosts turn away an address that connects more often.
	serverPace = pace{6 * time.Second, time.Minute, 15 * time.Second}
)

// start publishes what site returns, now and after each call of change.
func start(target Target, site func() Site, report func(Status), pace pace) *Publisher {
	ctx, stop := context.WithCancel(context.Background())
	p := &Publisher{changed: make(chan struct{}, 1), stop: stop, ended: make(chan struct{})}
	p.status.Store(&Status{Working: true})
	p.change()
	go p.run(ctx, target, site, pace, func(s Status) {
		p.status.Store(&s)
		report(s)
	})
	return p
}

// change says that the site is no longer as published. It never waits.
func (p *Publisher) change() {
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// Status returns how publishing stands.
func (p *Publisher) Status() Status { return *p.status.Load() }

// Stop ends publishing. An upload that it cuts short is mended by the next.
func (p *Publisher) Stop() {
	p.stop()
	<-p.ended
}

func (p *Publisher) run(ctx context.Context, target Target, site func() Site, pace pace, report func(Status)) {
	defer close(p.ended)
	var status Status
	for wait := time.Duration(0); !status.Stopped; {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
		select {
		case <-p.changed:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return
		}
		status.Working = true
		report(status)
		began := time.Now()
		done, err := mirror(ctx, target, site(), func() bool { return len(p.changed) > 0 && time.Since(began) > pace.turn })
		if ctx.Err() != nil {
			return
		}
		status.Working, status.Problem = done.Left > 0, err
		_, status.Stopped = errors.AsType[stuckError](err)
		if err != nil {
			wait = min(max(2*wait, pace.rest), pace.longestRetry)
			p.change()
		} else if wait = pace.rest; done.Left == 0 {
			status.Succeeded = time.Now()
		}
		report(status)
	}
}
