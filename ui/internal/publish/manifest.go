package publish

import (
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"wallchart/model/words"
	"wallchart/reports/public"
	"wallchart/reports/site"
)

// A manifest says what Wallchart has published in a folder. It is kept beside the files, so that it serves
// after a restart and from another computer.
type manifest struct {
	// Event is nil in a folder with no pages.
	Event *public.Mark `json:"event"`
	// Files has a digest of each file's content. It is empty while an upload of that file may be unfinished.
	Files map[string]string `json:"files"`
}

const (
	manifestName    = "wallchart-files.json"
	largestManifest = 4 << 20
)

// readManifest reads the manifest of a folder that has those files. now is the event about to be published.
func readManifest(p destination, names []string, now public.Mark) (m manifest, err error) {
	name := manifestName
	if !slices.Contains(names, name) {
		name += tempSuffix // a server that cannot rename over a file has deleted the old one first
	}
	if !slices.Contains(names, name) {
		return m, nil
	}
	content, err := p.read(name)
	if err != nil {
		return m, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	switch {
	case json.Unmarshal(content, &m) == nil && m.Files != nil:
	case json.Unmarshal(content, &m.Files) == nil: // an earlier release listed only the files
		if slices.Contains(names, site.PlayersPage) {
			page, err := p.read(site.PlayersPage)
			m.Event = markOfPage(string(page), now)
			return m, err
		}
	case name == manifestName:
		return m, permanentError{fmt.Errorf("%s, the list of files published before, is damaged: "+
			"empty the folder, or choose another", manifestName)}
	}
	return m, nil
}

var (
	pageEvent  = regexp.MustCompile(`data-event="([^"]*)"`)
	pageName   = regexp.MustCompile(`<li><a href="player-\d+\.html">([^<]*)`)
	hasInitial = regexp.MustCompile(` \pL\.( #\d+)? ?$`)
)

// markOfPage works out the mark of an earlier release's pages from their list of players.
func markOfPage(page string, now public.Mark) *public.Mark {
	mark := &public.Mark{Name: now.Name, Place: now.Place, File: now.File}
	if event := pageEvent.FindStringSubmatch(page); event != nil && html.UnescapeString(event[1]) != now.Name+" "+now.Place {
		return &public.Mark{Name: strings.TrimSpace(html.UnescapeString(event[1]))}
	}
	names, short := pageName.FindAllStringSubmatch(page, -1), 0
	for _, name := range names {
		if hasInitial.MatchString(name[1]) {
			short++
		}
	}
	mark.ShortNames = 2*short > len(names)
	return mark
}

func (m manifest) save(p destination) error {
	content, _ := json.Marshal(m) // it holds only text and numbers
	return replace(p, manifestName, content)
}

// OtherEventError is a folder that holds the pages of another event.
type OtherEventError struct {
	Other string
	// Inner is the name of a folder within it that would suit this event.
	Inner string
}

func (e *OtherEventError) Error() string {
	return fmt.Sprintf("that folder holds the pages of another event, “%s”, so nothing was changed", e.Other)
}

// ShowsMoreError is a site that would show what the pages there withhold, although the director has not chosen that.
type ShowsMoreError struct{ More []string }

func (e *ShowsMoreError) Error() string {
	return "nothing was published, since unlike last time the pages would show " + words.List(e.More, "and")
}

// admits says why a site may not replace what is there, if it may not.
func (m manifest) admits(now public.Mark, showMore bool) error {
	switch {
	case m.Event == nil:
	case !now.IsEventOf(*m.Event):
		inner := strings.Join(words.Fold(words.FileName(now.Name)), "-")
		return permanentError{&OtherEventError{words.Dotted(m.Event.Name, m.Event.Place), words.Join("-", inner, now.Day)}}
	case len(now.Unasked(*m.Event)) > 0 && !showMore:
		return permanentError{&ShowsMoreError{now.Unasked(*m.Event)}}
	}
	return nil
}
