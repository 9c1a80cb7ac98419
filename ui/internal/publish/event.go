package publish

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/reports"
	"wallchart/ui/internal/director"
)

// A Wall is everything that the published pages show.
type Wall struct {
	// Path is the tournament's file, whose time the front page gives.
	Path       string
	Event      *model.Tournament
	Notice     string
	Clock      store.Clock
	ShortNames bool
	// club keeps the events that the season was last read from. It may be nil.
	club *exchange.ClubFolder
}

// Site returns the pages.
func (w Wall) Site() Site {
	options := reports.SiteOptions{Notice: w.Notice, ClockEnds: w.Clock.EndsAt, ClockHeld: w.Clock.Left, ShortNames: w.ShortNames}
	if info, err := os.Stat(w.Path); err == nil {
		options.Updated = info.ModTime()
	}
	if w.Event.Season.Published {
		folder := cmp.Or(w.club, exchange.NewClubFolder(filepath.Dir(w.Path)))
		// A folder that cannot be read must not hold up the day's results. The club's own screen says what is wrong.
		if _, season, err := director.ReadSeason(context.Background(), folder, w.Event.Season, ""); err == nil {
			options.Season = reports.Season(season)
		}
	}
	return reports.NewSite(w.Event, options)
}

func wallOf(f *store.File, settings hall.Publishing, club *exchange.ClubFolder) Wall {
	clock, _ := f.Clock() // on an error it is the clock as last seen
	clock.EndsAt = clock.EndsAt.Round(0).UTC()
	return Wall{f.Path(), f.Tournament(), f.Hall().Notice, clock, settings.ShortNames, club}
}

// Follow publishes an open tournament now and after each change that shows on
// its pages, until Stop. report hears each new Status on another goroutine.
func Follow(f *store.File, target Target, report func(Status)) *Publisher {
	pace := folderPace
	if target.Remote() {
		pace = serverPace
	}
	changes, unfollow := f.Subscribe()
	club := exchange.NewClubFolder(filepath.Dir(f.Path()))
	last := wallOf(f, target.Publishing, club)
	p := start(target, func() Site { return wallOf(f, target.Publishing, club).Site() }, report, pace)
	go func() {
		<-p.ended
		unfollow()
	}()
	go func() {
		for range changes {
			if now := wallOf(f, target.Publishing, club); now != last {
				last = now
				p.change()
			}
		}
	}()
	return p
}
