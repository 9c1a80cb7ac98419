// Package site makes an event's web pages: the site that is served and published, and the
// single page that is exported. Its tables come from package reports, and privacy.go has
// the rules for what the site hides.
package site

import (
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"sync"
	"time"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/logo"
)

// Options is what a site shows beside the tournament.
type Options struct {
	// Notice is the director's line at the top of every page.
	Notice string
	// ClockEnds is when the round clock runs out, if it is running, and ClockHeld
	// what is left on it if it is paused.
	ClockEnds time.Time
	ClockHeld time.Duration
	// Updated, unless zero, is shown on the front page.
	Updated time.Time
	// ShortNames shows each player as a given name and an initial.
	ShortNames bool
	// Season, if it has rows, gets a page.
	Season reports.Table
	// Served makes pages for the hall's own server, whose links start at its root.
	// Otherwise they are relative, and the site works from any folder.
	Served bool
}

// Site is one state of an event as a flat folder of web pages, each made when it
// is asked for. It is safe for use by several goroutines.
type Site struct {
	options   Options
	event     *model.Tournament
	divisions []*division
	prizes    *webTable
	names     []string
	files     map[string]func(io.Writer) error
}

// The files that every site has.
const (
	frontPage   = "index.html"
	playersPage = "players.html"
	styleFile   = "style.css"
	siteStyle   = "site.css"
	scriptFile  = "live.js"
	logoFile    = "logo.png"
)

// The pages that a site may have.
const (
	prizesPage = "prizes.html"
	seasonPage = "season.html"
)

// PlayerPage returns the name of the file that has a player's games.
func PlayerPage(id model.PlayerID) string { return fmt.Sprintf("player-%d.html", id) }

// New lays out the site of a tournament. The caller must not change the tournament afterwards.
func New(t *model.Tournament, options Options) *Site {
	if options.ShortNames {
		t, options = withShortNames(t, options)
	}
	s := &Site{options: options, event: t, prizes: webPrizes(t), files: map[string]func(io.Writer) error{}}
	s.addBytes(siteStyle, func() []byte { return append(webFile(styleFile), webFile(siteStyle)...) })
	s.addBytes(scriptFile, func() []byte { return webFile(scriptFile) })
	if len(t.Stationery.Logo) > 0 {
		s.addBytes(logoFile, sync.OnceValue(func() []byte { return logo.ForWeb(t.Stationery.Logo) }))
	}
	s.addPage(frontPage, s.front)
	for _, d := range t.Divisions {
		if len(d.Players) > 0 {
			s.addDivision(d)
		}
	}
	s.addPage(playersPage, s.players)
	if s.prizes != nil {
		s.addPage(prizesPage, func() sitePage { return s.tablePage(s.prizes) })
	}
	if len(options.Season.Rows) > 0 {
		s.addPage(seasonPage, func() sitePage { return s.tablePage(toHTML(options.Season, "", nil)) })
	}
	for _, d := range s.divisions {
		for n := len(d.Rounds); n >= 1; n-- {
			s.addPage(d.roundPage(n), func() sitePage { return s.roundPage(d, n) })
		}
		for i := range d.Players {
			p := &d.Players[i]
			s.addPage(PlayerPage(p.ID), func() sitePage { return s.playerPage(d, p, nil) })
		}
	}
	return s
}

func (s *Site) add(name string, write func(io.Writer) error) {
	s.names, s.files[name] = append(s.names, name), write
}

func (s *Site) addBytes(name string, content func() []byte) {
	s.add(name, func(w io.Writer) error {
		_, err := w.Write(content())
		return err
	})
}

func (s *Site) addPage(name string, page func() sitePage) {
	s.add(name, func(w io.Writer) error { return page().write(w) })
}

// Files lists the site's files, those that most people want first. The caller
// must not change the list.
func (s *Site) Files() []string { return s.names }

// Has reports whether the site has a file.
func (s *Site) Has(name string) bool { return s.files[name] != nil }

// Write writes one file. It fails with fs.ErrNotExist for a name not listed.
func (s *Site) Write(w io.Writer, name string) error {
	if !s.Has(name) {
		return fs.ErrNotExist
	}
	return s.files[name](w)
}

// OwnPage is what a player sees of their own page and nobody else does.
type OwnPage struct {
	// Round is the one that they are playing. An open game of an earlier round is passed over.
	Round int
	// Panel goes under that game.
	Panel template.HTML
}

// WriteOwn writes a player's page as they see it with their code.
func (s *Site) WriteOwn(w io.Writer, id model.PlayerID, own OwnPage) error {
	for _, d := range s.divisions {
		if p := d.players[id]; p != nil {
			return s.playerPage(d, p, &own).write(w)
		}
	}
	return fs.ErrNotExist
}

// WriteOther writes any content with the site's header and styles. The page does not refresh itself.
func (s *Site) WriteOther(w io.Writer, title string, body template.HTML) error {
	page := s.page("other", title)
	page.Body, page.Still, page.Notice, page.Clock = body, true, "", nil
	return page.write(w)
}

// sitePage is what the template site.html takes.
type sitePage struct {
	webEvent
	// Kind names the template for the page's middle.
	Kind, Title  string
	Root         string
	Served, Logo bool
	Notice       string
	Clock        *siteClock
	// Still pages are never refreshed, and those with a Form only by script.
	Still, Form bool
	// Rows of links: to other divisions, a division's sheets, and its rounds.
	Divisions, Tabs, Rounds []siteLink
	// Find offers a box that narrows the page to a name.
	Find   bool
	Table  *webTable
	Cards  []frontCard
	Names  []siteLink
	Player *sitePlayer
	Body   template.HTML
}

type siteLink struct {
	Text, Detail, To string
	Here             bool
}

// siteClock is the round clock in words, which the script turns to a countdown.
type siteClock struct {
	Text string
	// Ends is in milliseconds of Unix time, or 0 while the clock is held.
	Ends int64
}

func (s *Site) root() string { return words.When(s.options.Served, "/") }

func (s *Site) page(kind, title string) sitePage {
	page := sitePage{
		webEvent: webEventOf(s.event), Kind: kind, Title: title,
		Root: s.root(), Served: s.options.Served, Logo: s.Has(logoFile), Notice: s.options.Notice,
	}
	if page.Served { // in a folder, a clock on every page would rewrite them all
		page.Clock = s.clock()
	}
	return page
}

func (s *Site) clock() *siteClock {
	switch ends, held := s.options.ClockEnds, s.options.ClockHeld; {
	case !ends.IsZero():
		return &siteClock{"Time is up at " + ends.Local().Format("15:04"), ends.UnixMilli()}
	case held > 0:
		return &siteClock{Text: "The clock is held with " + words.Count(int((held+time.Minute-1)/time.Minute), "minute") + " left"}
	}
	return nil
}

func (p sitePage) write(w io.Writer) error { return webTemplates.ExecuteTemplate(w, "site.html", p) }
