// Package audience gathers what the public view is made from, and tells the director what it shows.
package audience

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/exchange/clubfolder"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/reports/public"
	"wallchart/reports/site"
)

// ViewOf returns the view of the event that is saved at a path, to be published.
func ViewOf(path string, t *model.Tournament, notice string) *public.View {
	return viewOf(path, public.Source{Event: t, Notice: notice}, clubfolder.New(filepath.Dir(path)))
}

func viewOf(path string, source public.Source, folder *clubfolder.Folder) *public.View {
	source.Updated = time.Now()
	if info, err := os.Stat(path); err == nil {
		source.Updated = info.ModTime()
	}
	if source.Event.Season.Published {
		// A folder that cannot be read must not hold up the day's results. The club's screen reports it.
		source.Club, _ = folder.Read(context.Background())
	}
	return public.Of(source)
}

// ClubSite returns the whole site of the club that was read from a folder.
func ClubSite(c *club.Club, folder *clubfolder.Folder) (*site.Site, error) {
	view, err := public.OfClub(c, folder.Name(), time.Now())
	if err != nil {
		return nil, err
	}
	return site.OfClub(view), nil
}

// LeftOffSite says which of a club's events its site does not have, if any.
func LeftOffSite(c *club.Club) []string {
	var private []string
	for _, e := range c.Events {
		if !e.IsPublic() {
			private = append(private, e.File)
		}
	}
	if private == nil {
		return nil
	}
	return []string{"Not on the site, being out of the season or having secret winners: " + words.ShortList(private) + "."}
}

// SourceOf returns what an open file has for the public now, without its season. It can be compared with ==.
func SourceOf(f *store.File) public.Source {
	t, h := f.State()
	clock, _ := f.Clock() // on an error it is the clock as last seen
	return public.Source{Event: t, Notice: h.Notice, Clock: public.Clock{Ends: clock.EndsAt.Round(0).UTC(), Holds: clock.Left}}
}

// A Feed follows an open file for a publisher. Only one goroutine may use it.
type Feed struct {
	file      *store.File
	folder    *clubfolder.Folder
	wholeClub bool
	seen      public.Source
}

// NewFeed returns the feed of a file's own site, or of its whole club's.
func NewFeed(f *store.File, wholeClub bool) *Feed {
	return &Feed{file: f, folder: clubfolder.New(filepath.Dir(f.Path())), wholeClub: wholeClub}
}

// Subscribe signals each change to the file, until the function that it returns is called.
func (f *Feed) Subscribe() (<-chan struct{}, func()) { return f.file.Subscribe() }

// Site returns what the public may see now.
func (f *Feed) Site() (*site.Site, error) {
	if f.seen = SourceOf(f.file); !f.wholeClub {
		return site.New(viewOf(f.file.Path(), f.seen, f.folder), site.Folder), nil
	}
	c, err := f.folder.Read(context.Background())
	if err != nil {
		return nil, err
	}
	return ClubSite(c, f.folder)
}

// Stale reports whether the event has changed since the last Site.
func (f *Feed) Stale() bool { return SourceOf(f.file) != f.seen }
