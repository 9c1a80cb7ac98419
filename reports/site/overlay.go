package site

import (
	"errors"
	"fmt"
	"io"

	"wallchart/model/words"
	"wallchart/reports/public"
)

const overlayStyles = "overlay.css"

// OverlayPart is what an overlay shows. The empty one is both.
type OverlayPart string

// The parts.
const (
	OverlayPlayers   OverlayPart = "players"
	OverlayStandings OverlayPart = "standings"
)

// Overlay asks for a transparent page to lay over the picture of a table.
type Overlay struct {
	Table int
	// Division is empty for the one that is using the table.
	Division string
	Show     OverlayPart
}

// overlayPage is what the template overlay.html takes.
type overlayPage struct {
	Event, Division, LeadersTitle string
	Board                         *public.Board
	Leaders                       []public.Competitor
}

// CheckOverlay says why there is no such overlay, or returns nil. A table with no game has an empty one.
func (s *Site) CheckOverlay(o Overlay) error {
	switch {
	case o.Table < 1:
		return errors.New("an overlay's address ends with the number of a table, as in /overlay/1")
	case o.Show != "" && o.Show != OverlayPlayers && o.Show != OverlayStandings:
		return fmt.Errorf("an overlay can show=%s or show=%s", OverlayPlayers, OverlayStandings)
	case o.Division != "" && s.view.DivisionNamed(o.Division) == nil:
		return errors.New("no division has that name")
	}
	return nil
}

// WriteOverlay writes an overlay, which keeps itself up to date when it is served.
func (s *Site) WriteOverlay(w io.Writer, o Overlay) error {
	const leaders = 8
	page := overlayPage{Event: s.view.Name}
	d := s.view.DivisionNamed(o.Division)
	if d == nil {
		d = s.view.DivisionAt(o.Table)
	}
	if d != nil {
		page.Division = words.When(len(s.divisions) > 1, d.Title)
		if o.Show != OverlayStandings {
			page.Board = d.Board(o.Table)
		}
		if o.Show != OverlayPlayers {
			page.LeadersTitle, page.Leaders = d.Leaders(leaders)
		}
	}
	return webTemplates.ExecuteTemplate(w, "overlay.html", page)
}
