// Package phones is the Phones screen: the switch for the hall's pages, the inbox
// of results that players send, the notice, the codes, and publishing to the web.
package phones

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/publish"
	"wallchart/ui/internal/web"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

const recallTopic host.Topic = "recall"

// Links are what the screen asks of the shell and, through it, of other rooms.
type Links struct {
	File *store.File
	// Show brings this screen to the front, and Showing says whether it is there.
	Show    func()
	Showing func() bool
	// BeginSlip takes a key, and those after it, to the entry line.
	BeginSlip func(key rune)
	// Print offers to print a job.
	Print func(paper.Job)
	// Changed tells the shell that what Wanted or Badges return has changed.
	Changed func()
}

// Screen is the Phones tab. It also owns the server and the publisher, which run
// whichever tab is in front.
type Screen struct {
	host.Host
	Links
	root       fyne.CanvasObject
	inbox      *inbox
	serving    *serving
	publishing *publishing
	notice     *kit.Text
	// asked is set once the director has opened the screen.
	asked bool
	seen  glance
}

// A glance is all that the screen shows, so that it is redrawn only when that changes.
type glance struct {
	event      *model.Tournament
	hall       *hall.State
	on         bool
	server     web.Status
	publishing bool
	published  publish.Status
}

// New returns the screen, with nothing switched on.
func New(h host.Host, links Links) *Screen {
	s := &Screen{Host: h, Links: links, notice: kit.Hint("")}
	s.inbox, s.serving, s.publishing = newInbox(s), newServing(s), newPublishing(s)
	notice := kit.Card(kit.Down(cardTitle("Notice", kit.NewButton("Write…", nil, s.EditNotice)), s.notice))
	side := container.NewVScroll(kit.Down(s.serving.root, notice, s.publishing.root))
	s.root = kit.Across(kit.Grow(s.inbox.root), kit.AtLeast(356, 0, side))
	return s
}

func cardTitle(title string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Across(append([]fyne.CanvasObject{kit.Grow(kit.NewText(title, kit.Style{Size: 16, Bold: true, Fit: kit.Shorten}))}, buttons...)...)
}

// Open brings the screen to the front, and gives it a tab from now on.
func (s *Screen) Open() {
	s.asked = true
	s.Show()
}

// Recall offers to switch on again what an unfinished event has used, since nothing starts unasked.
func (s *Screen) Recall() {
	h, notice := s.File.Hall(), host.Notice{Topic: recallTopic, Text: "Opening a tournament does not switch its phones or publishing back on."}
	if h.Address != "" {
		notice.Offers = append(notice.Offers, kit.Offer{Label: "Switch phones on", Run: s.Switch})
	}
	if h.Publishing.To != "" {
		notice.Offers = append(notice.Offers, kit.Offer{Label: "Start publishing", Run: s.publishing.start})
	}
	if len(notice.Offers) == 2 {
		notice.Offers = []kit.Offer{{Label: "Switch both on", Run: func() {
			s.publishing.start()
			s.Switch()
		}}}
	}
	if notice.Offers != nil && len(director.Unfinished(s.Event())) > 0 {
		notice.Offers = append(notice.Offers, kit.Offer{Label: "Not now"})
		s.Notify(notice)
	}
}

// Wanted reports whether the screen has a tab. A club night has none until it asks.
func (s *Screen) Wanted() bool {
	h := s.File.Hall()
	return s.asked || h.Address != "" || h.Publishing.To != "" || h.Notice != ""
}

// View is part of host.Screen.
func (s *Screen) View() fyne.CanvasObject { return s.root }

// Keyboard is part of host.Screen.
func (s *Screen) Keyboard() fyne.Focusable { return s.inbox.grid }

// PrintJob is part of host.Screen.
func (s *Screen) PrintJob() paper.Job { return parts.SheetJob(paper.ScoreCardsSheet, 0) }

// Refresh is part of host.Screen.
func (s *Screen) Refresh(*model.Division) {
	h := s.File.Hall()
	s.inbox.show(slips.Inbox(s.Event(), h))
	s.serving.show(h)
	s.publishing.show(h)
	if s.notice.SetToned(h.Notice, ""); h.Notice == "" {
		s.notice.SetToned("A line of yours for every phone and the projector.", kit.Muted)
	}
	s.root.Refresh()
}

// Tick notices what has changed in the hall. Nothing here takes the keyboard.
func (s *Screen) Tick() {
	now := glance{event: s.Event(), hall: s.File.Hall(), on: s.serving.server != nil, publishing: s.publishing.publisher != nil}
	if now.on {
		now.server = s.serving.server.Status()
	}
	if now.publishing {
		now.published = s.publishing.publisher.Status()
	}
	was := s.seen
	if now == was {
		return
	}
	if s.seen = now; now.server.MovedFrom != was.server.MovedFrom || now.server.MovedFrom != "" && now.server.Address != was.server.Address {
		s.serving.tellMove(now.server)
	}
	if now.published.Stopped != was.published.Stopped {
		s.publishing.tellStop(now.published)
	}
	if s.Showing() {
		s.Refresh(nil)
	}
	s.Changed()
}

// A Badge is a line for the sidebar.
type Badge struct {
	Label, State string
	// Urgent marks a state that needs the director.
	Urgent bool
}

// Badges say what is switched on and what waits, whichever tab is in front.
func (s *Screen) Badges() (badges []Badge) {
	switch status := s.seen.server; {
	case s.seen.on && status.Offline:
		badges = append(badges, Badge{"Phones on", "no network", true})
	case s.seen.on:
		badges = append(badges, Badge{"Phones on", fmt.Sprint(status.Phones), false})
	case s.File.Hall().Address != "":
		badges = append(badges, Badge{"Phones off", "", false})
	}
	if waiting := len(slips.Inbox(s.Event(), s.File.Hall())); waiting > 0 {
		badges = append(badges, Badge{"Inbox", words.Count(waiting, "result"), true})
	}
	switch status := s.seen.published; {
	case s.seen.publishing && status.Problem != nil:
		badges = append(badges, Badge{"Publishing", "failed", true})
	case s.seen.publishing && status.Succeeded.IsZero():
		badges = append(badges, Badge{"Publishing", "starting", false})
	case s.seen.publishing:
		badges = append(badges, Badge{"Published", status.Succeeded.Format("15:04"), false})
	case s.File.Hall().Publishing.To != "":
		badges = append(badges, Badge{"Publishing off", "", false})
	}
	return badges
}

// Address returns where the hall should point its phones, or nothing while all is off.
func (s *Screen) Address() string {
	if published := s.File.Hall().Publishing.Address; s.seen.publishing && published != "" {
		return published
	}
	return s.seen.server.Address
}

// Notice returns the director's notice.
func (s *Screen) Notice() string { return s.File.Hall().Notice }

// QRLinks returns where printed QR codes lead, once the event has an address.
func (s *Screen) QRLinks() paper.Links {
	if h := s.File.Hall(); h.Address != "" || h.Publishing.Address != "" {
		return web.Links(s.Event(), h)
	}
	return paper.Links{}
}

// Closing returns the work of stopping everything, for off the window's thread.
func (s *Screen) Closing() func() {
	server, publisher := s.serving.server, s.publishing.publisher
	s.serving.server, s.publishing.publisher = nil, nil
	return func() {
		if server != nil {
			server.Stop()
		}
		if publisher != nil {
			publisher.Stop()
		}
	}
}

// saveToHall saves a change, and shows it without waiting for the next Tick.
func (s *Screen) saveToHall(change director.Change) *kit.Work {
	return s.Save(change).Finally(func(error) { s.Tick() })
}

// EditNotice asks for the line that phones and the projector show.
func (s *Screen) EditNotice() {
	entry := kit.NewEntry(s.Notice(), "Round 5 starts at 14:15")
	actions := []kit.Action{{Label: "Show it", Start: func() *kit.Work { return s.saveToHall(director.SetNotice(entry.Text)) }}}
	if s.Notice() != "" {
		actions = append(actions, kit.Action{Label: "Take it down", Start: func() *kit.Work { return s.saveToHall(director.SetNotice("")) }})
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Notice", Width: 620, Actions: actions,
		Content: kit.Down(entry, kit.Hint("It shows at once on the projector, on every phone and on the published pages.")),
	})
}
