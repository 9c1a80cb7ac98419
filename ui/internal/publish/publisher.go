package publish

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/reports"
	"wallchart/reports/site"
	"wallchart/ui/internal/director"
)

// Status says whether the target is up to date, and if not why.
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

// change asks for the site to be published again. It never waits.
func (p *Publisher) change() {
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// Status returns the latest status.
func (p *Publisher) Status() Status { return *p.status.Load() }

// Stop ends publishing. If that cuts an upload short, the next one finishes it.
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
		superseded := func() bool { return len(p.changed) > 0 && time.Since(began) > pace.longestUpload }
		done, err := mirror(ctx, target, site(), superseded)
		if ctx.Err() != nil {
			return
		}
		status.Working, status.Problem = done.Left > 0, err
		_, status.Stopped = errors.AsType[permanentError](err)
		if err != nil {
			wait = min(max(2*wait, pace.pause), pace.longestRetry)
			p.change()
		} else {
			wait = pace.pause
			if done.Left == 0 {
				status.Succeeded = time.Now()
			}
		}
		report(status)
	}
}

// Content is everything that the published pages show.
type Content struct {
	// Path is the tournament's file, whose time the front page gives.
	Path       string
	Event      *model.Tournament
	Notice     string
	Clock      store.Clock
	ShortNames bool
	// club caches the events that the season is read from. It may be nil.
	club *clubfolder.Folder
}

// Site returns the pages.
func (c Content) Site() Site {
	options := site.Options{Notice: c.Notice, ClockEnds: c.Clock.EndsAt, ClockHeld: c.Clock.Left}
	options.ShortNames = c.ShortNames
	if info, err := os.Stat(c.Path); err == nil {
		options.Updated = info.ModTime()
	}
	if c.Event.Season.Published {
		folder := cmp.Or(c.club, clubfolder.New(filepath.Dir(c.Path)))
		// A folder that cannot be read must not hold up the day's results. The club's screen reports it.
		if _, season, err := director.ReadSeason(context.Background(), folder, c.Event.Season, ""); err == nil {
			options.Season = reports.Season(season)
		}
	}
	return site.New(c.Event, options)
}

func contentOf(f *store.File, settings hall.Publishing, club *clubfolder.Folder) Content {
	clock, _ := f.Clock()                      // on an error it is the clock as last seen
	clock.EndsAt = clock.EndsAt.Round(0).UTC() // so that == compares the instant alone
	return Content{f.Path(), f.Tournament(), f.Hall().Notice, clock, settings.ShortNames, club}
}

// Follow publishes an open tournament now and after each change that shows on
// its pages, until Stop. report hears each new Status on another goroutine.
func Follow(f *store.File, target Target, report func(Status)) *Publisher {
	pace := folderPace
	if target.Remote() {
		pace = serverPace
	}
	changes, unfollow := f.Subscribe()
	club := clubfolder.New(filepath.Dir(f.Path()))
	last := contentOf(f, target.Publishing, club)
	p := start(target, func() Site { return contentOf(f, target.Publishing, club).Site() }, report, pace)
	go func() {
		<-p.ended
		unfollow()
	}()
	go func() {
		for range changes {
			if now := contentOf(f, target.Publishing, club); now != last {
				last = now
				p.change()
			}
		}
	}()
	return p
}
