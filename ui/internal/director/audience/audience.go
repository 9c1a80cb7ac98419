// Package audience gathers what the public view is made from, and tells the director what it shows.
package audience

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"wallchart/model"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/store"
	"wallchart/reports/public"
)

// ViewOf returns the view of the event that is saved at a path, to be published.
func ViewOf(path string, t *model.Tournament, notice string) *public.View {
	return viewOf(path, public.Source{Event: t, Notice: notice}, clubfolder.New(filepath.Dir(path)))
}

func viewOf(path string, source public.Source, club *clubfolder.Folder) *public.View {
	source.Updated = time.Now()
	if info, err := os.Stat(path); err == nil {
		source.Updated = info.ModTime()
	}
	if rules := source.Event.Season; rules.Published {
		// A folder that cannot be read must not hold up the day's results. The club's screen reports it.
		if c, err := club.Read(context.Background()); err == nil {
			source.Season, _ = c.PublicSeason(rules)
		}
	}
	return public.Of(source)
}

// SourceOf returns what an open file has for the public now, without its season. It can be compared with ==.
func SourceOf(f *store.File) public.Source {
	t, h := f.State()
	clock, _ := f.Clock() // on an error it is the clock as last seen
	return public.Source{Event: t, Notice: h.Notice, Clock: public.Clock{Ends: clock.EndsAt.Round(0).UTC(), Holds: clock.Left}}
}

// A Feed follows an open file for a publisher. Only one goroutine may use it.
type Feed struct {
	file *store.File
	club *clubfolder.Folder
	seen public.Source
}

// NewFeed returns the feed of a file.
func NewFeed(f *store.File) *Feed {
	return &Feed{file: f, club: clubfolder.New(filepath.Dir(f.Path()))}
}

// Subscribe signals each change to the file, until the function that it returns is called.
func (f *Feed) Subscribe() (<-chan struct{}, func()) { return f.file.Subscribe() }

// View returns what the public may see now.
func (f *Feed) View() *public.View {
	f.seen = SourceOf(f.file)
	return viewOf(f.file.Path(), f.seen, f.club)
}

// Stale reports whether the event has changed since the last View.
func (f *Feed) Stale() bool { return SourceOf(f.file) != f.seen }
