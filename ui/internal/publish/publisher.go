package publish

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"wallchart/reports/site"
	"wallchart/ui/internal/faultlog"
)

// A Source is a site that changes with an event.
type Source interface {
	// Subscribe signals each change to the event, until the function that it returns is called.
	Subscribe() (<-chan struct{}, func())
	Site() (*site.Site, error)
	// Stale reports whether the site has changed since it was last asked for.
	Stale() bool
}

// Status says whether the target is up to date, and if not why.
type Status struct {
	// Succeeded is when the target was last brought up to date.
	Succeeded time.Time
	Working   bool
	// Problem is why the last try failed. Unless Stopped, another follows. After a ShowsMoreError, the next change
	// to the event is tried too.
	Problem error
	Stopped bool
}

// isDue reports whether an upload is due even if the event has not changed.
func (s Status) isDue() bool { return s.Working || s.Problem != nil && !s.Stopped }

// isFinal reports whether no change to the event could get publishing going again.
func (s Status) isFinal() bool {
	_, showsMore := errors.AsType[*ShowsMoreError](s.Problem)
	return s.Stopped && !showsMore
}

// Publisher keeps a target up to date in the background.
type Publisher struct {
	status atomic.Pointer[Status]
	stop   context.CancelFunc
	// finish closes finishing, which asks for one last upload.
	finish           func()
	finishing, ended chan struct{}
}

// pace is how often a Publisher works.
type pace struct {
	// pause follows each success, so that several results go up together.
	pause time.Duration
	// longestRetry caps the wait after a failure, which doubles from pause.
	longestRetry time.Duration
	// longestUpload is how long an upload goes on before it starts again with a newer site.
	longestUpload time.Duration
}

var (
	folderPace = pace{time.Second, 10 * time.Second, time.Minute}
	// Web hosts turn away an address that connects more often.
	serverPace = pace{6 * time.Second, time.Minute, 15 * time.Second}
)

// Follow publishes an event now and after each change that shows on its pages, until Stop or Finish. report
// hears each new Status on another goroutine.
func Follow(source Source, target Target, report func(Status)) *Publisher {
	if target.Remote() {
		return follow(source, target, report, serverPace)
	}
	return follow(source, target, report, folderPace)
}

func follow(source Source, target Target, report func(Status), pace pace) *Publisher {
	ctx, stop := context.WithCancel(context.Background())
	p := &Publisher{stop: stop, finishing: make(chan struct{}), ended: make(chan struct{})}
	p.finish = sync.OnceFunc(func() { close(p.finishing) })
	p.status.Store(&Status{Working: true})
	tell := func(s Status) {
		p.status.Store(&s)
		report(s)
	}
	go func() {
		defer close(p.ended)
		if fault := faultlog.Catch(func() { p.run(ctx, source, target, pace, tell) }); fault != nil {
			tell(Status{Succeeded: p.Status().Succeeded, Problem: fault, Stopped: true})
		}
	}()
	return p
}

// Status returns the latest status.
func (p *Publisher) Status() Status { return *p.status.Load() }

// Stop ends publishing at once. If that cuts an upload short, the next one finishes it.
func (p *Publisher) Stop() {
	p.stop()
	<-p.ended
}

// Finish sends what has not been sent yet, and then ends publishing. It returns why the pages are out of
// date, if they are.
func (p *Publisher) Finish(ctx context.Context) error {
	defer context.AfterFunc(ctx, p.stop)()
	p.finish()
	<-p.ended
	p.stop()
	if status := p.Status(); status.Working {
		return errors.New("publishing was cancelled before it had finished")
	}
	return p.Status().Problem
}

func (p *Publisher) isFinishing() bool {
	select {
	case <-p.finishing:
		return true
	default:
		return false
	}
}

func (p *Publisher) run(ctx context.Context, source Source, target Target, pace pace, report func(Status)) {
	changes, unfollow := source.Subscribe()
	defer unfollow()
	status := Status{Working: true}
	for wait, last := time.Duration(0), false; !status.isFinal() && !last; {
		select {
		case <-time.After(wait):
		case <-p.finishing:
		case <-ctx.Done():
		}
		for last = p.isFinishing(); !status.isDue() && !source.Stale(); last = p.isFinishing() {
			if last || ctx.Err() != nil {
				return
			}
			select {
			case _, open := <-changes:
				if !open {
					return
				}
			case <-p.finishing:
			case <-ctx.Done():
			}
		}
		status.Working = true
		report(status)
		began := time.Now()
		superseded := func() bool { return !last && time.Since(began) > pace.longestUpload && source.Stale() }
		var done Done
		pages, err := source.Site()
		if err == nil {
			done, err = mirror(ctx, target, pages, superseded)
		}
		if ctx.Err() != nil {
			return
		}
		status.Working, status.Problem = done.Left > 0, err
		_, status.Stopped = errors.AsType[permanentError](err)
		if err != nil {
			wait = min(max(2*wait, pace.pause), pace.longestRetry)
		} else if wait, target.ShowMore = pace.pause, false; done.Left == 0 {
			status.Succeeded = time.Now()
		}
		report(status)
	}
}
