// Package site makes an event's web pages from its public view: to be served, published as a folder, or
// exported as one file.
package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"wallchart/model/words"
	"wallchart/reports/logo"
	"wallchart/reports/public"
)

// Form is where a site's pages go, which decides how they link to each other.
type Form int

// A Folder has relative links, and works from anywhere. Served links start at the hall's own server's root.
// In oneFile they are anchors.
const (
	Folder Form = iota
	Served
	oneFile
)

// Site is one state of an event as a flat folder of web pages, each made when it
// is asked for. It is safe for use by several goroutines.
type Site struct {
	view      *public.View
	form      Form
	divisions []division
	// names lists the files other than players' pages. Each is in pages or in assets.
	names  []string
	pages  map[string]func() sitePage
	assets map[string]func() []byte
	// moved, on a club's site, returns the page that has taken the place of one published earlier.
	moved func(name string) string
	// frame is what is the same on most pages, set once.
	frame func() siteFrame
}

// The files of a site, apart from those of its divisions and players.
const (
	frontPage   = "index.html"
	PlayersPage = "players.html"
	entriesPage = "entries.html"
	prizesPage  = "prizes.html"
	seasonPage  = "season.html"
	overallPage = "overall.html"
	styleFile   = "site.css"
	scriptFile  = "live.js"
	logoFile    = "logo.png"
	// FeedFile is what broadcast tools read.
	FeedFile = "tourney.js"
)

// PlayerPage returns the name of the file that has a player's games.
func PlayerPage(id public.PlayerID) string { return "player-" + strconv.Itoa(int(id)) + ".html" }

// newSite has the styles, script and logo of a view, and no pages yet.
func newSite(v *public.View, form Form) *Site {
	s := &Site{view: v, form: form, pages: map[string]func() sitePage{}, assets: map[string]func() []byte{}}
	s.frame = sync.OnceValue(s.newFrame)
	s.addAsset(styleFile, func() []byte { return webFile(styleFile) })
	s.addAsset(scriptFile, func() []byte { return append(findScript(), webFile(scriptFile)...) })
	if len(v.Logo) > 0 {
		s.addAsset(logoFile, sync.OnceValue(func() []byte { return logo.ForWeb(v.Logo) }))
	}
	return s
}

// New lays out the site of a view.
func New(v *public.View, form Form) *Site {
	s := newSite(v, form)
	s.addPage(frontPage, s.front)
	for _, d := range v.Divisions {
		s.addDivision(d)
	}
	s.addPage(PlayersPage, s.players)
	if v.Entries != nil {
		s.addPage(entriesPage, func() sitePage { return s.tablePage(v.Entries(), "") })
	}
	if v.Prizes != nil {
		s.addPage(prizesPage, func() sitePage { return s.tablePage(*v.Prizes, "") })
	}
	if v.Overall != nil {
		s.addPage(overallPage, func() sitePage { return s.tablePage(v.Overall(), "") })
	}
	if v.Season != nil {
		s.addPage(seasonPage, func() sitePage { return s.tablePage(*v.Season, "") })
	}
	s.addAsset(FeedFile, v.Feed)
	if form == Served {
		s.addAsset(overlayStyles, func() []byte { return webFile(overlayStyles) })
	}
	for _, d := range s.divisions {
		s.addRounds(d)
	}
	return s
}

func (s *Site) addAsset(name string, content func() []byte) {
	s.names, s.assets[name] = append(s.names, name), content
}

func (s *Site) addPage(name string, page func() sitePage) {
	s.names, s.pages[name] = append(s.names, name), page
}

// Files lists the site's files, those that most people want first.
func (s *Site) Files() []string {
	names := slices.Clone(s.names)
	for _, d := range s.divisions {
		for _, p := range d.Entrants() {
			names = append(names, PlayerPage(p.ID))
		}
	}
	return names
}

// pageNamed returns what makes a page, or nil.
func (s *Site) pageNamed(name string) func() sitePage {
	number, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(name, "player-"), ".html"))
	id := public.PlayerID(number)
	if d, ok := s.divisionOf(id); ok && name == PlayerPage(id) {
		return func() sitePage { return s.playerPage(d, id, nil) }
	}
	return s.pages[name]
}

func (s *Site) divisionOf(id public.PlayerID) (division, bool) {
	for _, d := range s.divisions {
		if id != 0 && d.Has(id) {
			return d, true
		}
	}
	return division{}, false
}

// Has reports whether the site has a file.
func (s *Site) Has(name string) bool { return s.assets[name] != nil || s.pageNamed(name) != nil }

// Forwards reports whether a file that was published before, and is not among the Files now, is to lead its
// readers on to another.
func (s *Site) Forwards(name string) bool { return s.moved != nil && strings.HasSuffix(name, ".html") }

// Write writes one file. It fails with fs.ErrNotExist for a name that the site neither Has nor Forwards.
func (s *Site) Write(w io.Writer, name string) error {
	if content := s.assets[name]; content != nil {
		_, err := w.Write(content())
		return err
	}
	if page := s.pageNamed(name); page != nil {
		return page().write(w)
	}
	if s.Forwards(name) {
		return webTemplates.ExecuteTemplate(w, "moved", s.moved(name))
	}
	return fs.ErrNotExist
}

// Mark says which event the site is of, and what it withholds.
func (s *Site) Mark() public.Mark { return s.view.Mark }

// Stamp is the text in which each page says when it was updated. A page that differs only in that need not be sent again.
func (s *Site) Stamp() string {
	return words.When(!s.view.Updated.IsZero(), "Updated "+s.view.Updated.Format("2 January 2006, 15:04"))
}

// OwnPage is what a player sees of their own page and nobody else does.
type OwnPage struct {
	// Round is the one that they are playing. An open game of an earlier round is passed over.
	Round int
	// Panel goes under that game.
	Panel template.HTML
}

// WriteOwn writes a player's page as they see it with their code.
func (s *Site) WriteOwn(w io.Writer, id public.PlayerID, own OwnPage) error {
	if d, ok := s.divisionOf(id); ok {
		return s.playerPage(d, id, &own).write(w)
	}
	return fs.ErrNotExist
}

// WriteOther writes any content with the site's header and styles. The page does not refresh itself.
func (s *Site) WriteOther(w io.Writer, title string, body template.HTML) error {
	page := s.page("other", title)
	page.Body, page.Still, page.Notice, page.Clock = body, true, "", nil
	return page.write(w)
}

// WriteJSON writes the event's name, games and standings, for scripts.
func (s *Site) WriteJSON(w io.Writer) error {
	games, standings := s.view.Listings()
	name, err := json.Marshal(s.view.Name)
	fmt.Fprintf(w, `{"name": %s,`+"\n"+`"games": `, name)
	err = errors.Join(err, games.WriteJSON(w))
	fmt.Fprint(w, `,"standings": `)
	err = errors.Join(err, standings.WriteJSON(w))
	fmt.Fprintln(w, "}")
	return err
}

// link returns the address of a file.
func (s *Site) link(name string) string {
	switch s.form {
	case Served:
		return "/" + strings.TrimPrefix(name, frontPage)
	case oneFile:
		return "#" + anchorOf(name)
	default:
		return name
	}
}

func (s *Site) playerLink(id public.PlayerID) string { return s.link(PlayerPage(id)) }

// sitePage is what the templates take.
type sitePage struct {
	siteFrame
	Name, Place, Notice string
	// Kind names the template for the page's middle.
	Kind, Title string
	// Players is the address of that page.
	Players         string
	Logo            template.URL
	Served, OneFile bool
	Clock           *siteClock
	// Still pages are never refreshed, and those with a Form only by script.
	Still, Form bool
	// Rows of links: to other divisions, a division's sheets, and its rounds.
	Divisions, Tabs, Rounds siteLinks
	// Find, unless it is nil, offers a box that narrows the page to a name.
	Find    *siteFind
	Table   *webTable
	Bracket *webBracket
	Race    *webPlot
	Cards   []frontCard
	Names   siteLinks
	// PrizesHeld says on the front page that the prizes are still to come.
	PrizesHeld bool
	Player     *sitePlayer
	Club       *clubPage
	Body       template.HTML
}

// siteFind is what the box for a name says when it finds none.
type siteFind struct {
	Missing string
	// Elsewhere is set if the list of all players is worth trying.
	Elsewhere bool
}

// siteClock is the round clock in words, which the script turns to a countdown.
type siteClock struct {
	Text string
	// Ends is in milliseconds of Unix time, or 0 while the clock is held.
	Ends int64
}

// siteFrame has the parts of a page that the templates of those names make.
type siteFrame struct{ Assets, Home, Stamp, Footer template.HTML }

func (s *Site) newFrame() siteFrame {
	data := struct {
		*public.View
		Root, Home, Stamp string
	}{s.view, words.When(s.form == Served, "/"), s.link(frontPage), s.Stamp()}
	part := func(name string) template.HTML {
		var out strings.Builder
		_ = webTemplates.ExecuteTemplate(&out, name, data) // plain text cannot fail to render
		return template.HTML(out.String())
	}
	return siteFrame{part("assets"), part("home"), part("stamp"), part("footer")}
}

func (s *Site) page(kind, title string) sitePage {
	v := s.view
	page := sitePage{
		siteFrame: s.frame(), Name: v.Name, Place: v.Place, Notice: v.Notice, Kind: kind, Title: title, Players: s.link(PlayersPage),
		Served: s.form == Served, OneFile: s.form == oneFile,
	}
	if page.Served { // in a folder, a clock on every page would rewrite them all
		page.Clock = s.clock()
	}
	return page
}

func (s *Site) clock() *siteClock {
	switch ends, held := s.view.Clock.Ends, s.view.Clock.Holds; {
	case !ends.IsZero():
		return &siteClock{"Time is up at " + ends.Local().Format("15:04"), ends.UnixMilli()}
	case held > 0:
		minutes := int((held + time.Minute - 1) / time.Minute)
		return &siteClock{Text: "The clock is held with " + words.Count(minutes, "minute") + " left"}
	}
	return nil
}

func (p sitePage) write(w io.Writer) error { return webTemplates.ExecuteTemplate(w, "site.html", p) }
