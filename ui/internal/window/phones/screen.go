// Package phones is the Phones screen: the switch for the hall's pages, the notice,
// the codes, and publishing to the web.
package phones

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/reports/paper"
	"wallchart/reports/public"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/audience"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/publish"
	"wallchart/ui/internal/web"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

const restartTopic host.Topic = "restart"

// Links are what the screen needs from the shell and from other screens.
type Links struct {
	// ReadClub reads the event's folder, and NextEvening starts the club's next evening.
	ReadClub     func(use func(*club.Club)) *kit.Work
	NextEvening  func()
	OpenDocument func(path string) error
	File         *store.File
	// Print offers to print a job.
	Print func(paper.Job)
	// Changed tells the shell that what Wanted or Badges return has changed.
	Changed func()
}

// Screen is the Phones tab. It also owns the server and the publisher, which run
// whichever tab is in front.
type Screen struct {
	host.ScreenBase
	Links
	serving         *serving
	publishing      *publishing
	notice, privacy *kit.Text
	// asked is set once the director has opened the screen.
	asked bool
	seen  snapshot
}

// snapshot is everything that the screen shows. The screen is redrawn only when it changes.
type snapshot struct {
	event *model.Tournament
	hall  *hall.State
	on    bool
	// elsewhere is set while another program, such as the serve command, has the pages on.
	elsewhere  bool
	server     web.Status
	publishing bool
	published  publish.Status
}

// New returns the screen, with nothing switched on.
func New(h host.Host, links Links) *Screen {
	s := &Screen{ScreenBase: host.ScreenBase{Host: h, Tab: host.PhonesTab, Sheet: paper.ScoreCardsSheet}, Links: links}
	s.serving, s.publishing, s.notice = newServing(s), newPublishing(s), kit.Hint("")
	notice := kit.Card(kit.Down(cardTitle("Notice", kit.NewButton("Write…", nil, s.EditNotice)), s.notice))
	s.privacy = kit.Paragraph("")
	privacy := kit.Card(kit.Down(cardTitle(string(setup.Public), kit.NewButton("Change…", nil, s.EditPrivacy)), s.privacy))
	s.Root = container.NewVScroll(container.NewGridWithColumns(2, kit.Down(s.serving.root), kit.Down(privacy, notice, s.publishing.root)))
	return s
}

func cardTitle(title string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Across(append([]fyne.CanvasObject{kit.Grow(kit.NewText(title, kit.Style{Size: 16, Bold: true, Fit: kit.Shorten}))},
		buttons...)...)
}

// Open brings the screen to the front, and gives it a tab from now on.
func (s *Screen) Open() {
	s.asked = true
	s.Show()
}

// OfferRestart offers to switch on the phones or publishing that an unfinished event has used. Neither starts by
// itself.
func (s *Screen) OfferRestart() {
	h := s.File.Hall()
	notice := host.Notice{Topic: restartTopic, Text: "Opening a tournament does not switch its phones or publishing back on."}
	if h.Address != "" && !web.IsServed(s.File) {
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
		notice.Expired = func() bool { return s.seen.elsewhere && h.Publishing.To == "" }
		s.Notify(notice)
	}
}

// Wanted reports whether the screen has a tab. A club night has none until it asks.
func (s *Screen) Wanted() bool {
	h := s.File.Hall()
	return s.asked || h.Address != "" || h.Publishing.To != "" || h.Notice != ""
}

// Refresh is part of host.Screen.
func (s *Screen) Refresh(*model.Division) {
	h := s.File.Hall()
	s.serving.show(h)
	s.publishing.show(h)
	s.privacy.Set(audience.Summary(s.Event()))
	s.notice.SetToned(h.Notice, "")
	if h.Notice == "" {
		s.notice.SetToned("A line of yours for every phone and the projector.", kit.Muted)
	}
	s.Root.Refresh()
}

// Tick shows what has changed in the hall. It never moves the keyboard.
func (s *Screen) Tick() {
	now := snapshot{event: s.Event(), hall: s.File.Hall(), on: s.serving.server != nil, publishing: s.publishing.publisher != nil}
	if now.on {
		now.server = s.serving.server.Status()
	} else if now.hall.Address != "" {
		now.elsewhere = web.IsServed(s.File)
	}
	now.published = s.publishing.status()
	was := s.seen
	if now == was {
		return
	}
	s.seen = now
	if was.event != nil && now.event != was.event {
		s.tellStalePages(was.event)
	}
	if now.server.MovedFrom != was.server.MovedFrom || now.server.MovedFrom != "" && now.server.Address != was.server.Address {
		s.serving.tellMove(now.server)
	}
	if now.published.Stopped != was.published.Stopped {
		s.publishing.tellStop(now.published)
	}
	if now.publishing {
		s.publishing.tellClubSite(now.published)
	}
	if s.CurrentTab() == s.Tab {
		s.Refresh(nil)
	}
	s.Changed()
}

// Badges say what is switched on.
func (s *Screen) Badges() (badges []host.Badge) {
	add := func(label, state string, urgent bool) {
		badges = append(badges, host.Badge{Label: label, State: state, Urgent: urgent, Tab: s.Tab})
	}
	switch status := s.seen.server; {
	case s.seen.on && status.Offline:
		add("Phones on", "no network", true)
	case s.seen.on:
		add("Phones on", fmt.Sprint(status.Phones), false)
	case s.seen.elsewhere:
		add("Phones on", "elsewhere", false)
	case s.File.Hall().Address != "":
		add("Phones off", "", false)
	}
	switch status := s.seen.published; {
	case s.seen.publishing && status.Problem != nil:
		add("Publishing", "failed", true)
	case s.seen.publishing && status.Succeeded.IsZero():
		add("Publishing", "starting", false)
	case s.seen.publishing:
		add("Published", status.Succeeded.Format("15:04"), false)
	case s.File.Hall().Publishing.To != "":
		add("Publishing off", "", false)
	}
	return badges
}

// Address returns the address for phones to open. It is empty while the server and publishing are off.
func (s *Screen) Address() string {
	if published := s.File.Hall().Publishing.Address; s.seen.publishing && published != "" {
		return published
	}
	return s.seen.server.Address
}

// IsOn reports whether the pages are being served or published from this window.
func (s *Screen) IsOn() bool { return s.serving.server != nil || s.publishing.publisher != nil }

// Notice returns the director's notice.
func (s *Screen) Notice() string { return s.File.Hall().Notice }

// QRLinks returns where printed QR codes lead, once the event has an address.
func (s *Screen) QRLinks() paper.Links {
	if h := s.File.Hall(); h.Address != "" || h.Publishing.Address != "" {
		return web.Links(s.Event(), h)
	}
	return paper.Links{}
}

// Closing returns two functions, to be called off the window's thread. One stops the server. The other publishes
// what is left and stops, and says why if the published pages are out of date.
func (s *Screen) Closing() (stopServing func(), finishPublishing func(context.Context) error) {
	server, publisher := s.serving.server, s.publishing.publisher
	s.serving.server, s.publishing.publisher = nil, nil
	stopServing, finishPublishing = func() {}, func(context.Context) error { return nil }
	if server != nil {
		stopServing = server.Stop
	}
	if publisher != nil {
		finishPublishing = publisher.Finish
	}
	return stopServing, finishPublishing
}

// EditPrivacy asks what the public may see.
func (s *Screen) EditPrivacy() {
	parts.EditSettings(s, setup.Public, kit.Field("", kit.Hint("To change one player's public name, or leave them unnamed, "+
		"edit them under Players. Paper and the projector always have whole names.")))
}

// tellStalePages says so if the director has just made private something that is published, and publishing is off.
func (s *Screen) tellStalePages(before *model.Tournament) {
	if s.seen.publishing || s.File.Hall().Publishing.To == "" || !audience.HidesMore(before, s.Event()) {
		return
	}
	s.Notify(host.Notice{
		Topic: restartTopic, Text: "Publishing is off, so the published pages still show what they did.",
		Offers: []kit.Offer{{Label: "Start publishing", Run: s.publishing.start}, {Label: "Not now"}},
	})
}

// saveToHall saves a change, and shows it without waiting for the next Tick.
func (s *Screen) saveToHall(change director.Change) *kit.Work {
	return s.Save(change).Finally(func(error) { s.Tick() })
}

// EditNotice asks for the line that phones and the projector show.
func (s *Screen) EditNotice() {
	entry := kit.NewEntry(s.Notice(), "Round 5 starts at 14:15")
	form := parts.Form{Title: "Notice", Button: "Show it", Width: 620}
	form.Start = func() *kit.Work { return s.saveToHall(director.SetNotice(entry.Text)) }
	if s.Notice() != "" {
		form.Others = []kit.Action{{Label: "Take it down", Start: func() *kit.Work { return s.saveToHall(director.SetNotice("")) }}}
	}
	hint, names := kit.Hint(""), public.NamesOf(s.Event())
	dialog := form.Show(s, entry, kit.AtLeast(0, 56, hint))
	entry.OnChanged = func(text string) {
		defer dialog.Refit()
		if warning := audience.NoticeWarning(names, text); warning != "" {
			hint.SetToned(warning, kit.Caution)
		} else {
			hint.SetToned("It shows at once on the projector, on every phone and on the published pages.", kit.Muted)
		}
	}
	entry.OnChanged(entry.Text)
}

// warn shows a notice with a button that leads to this screen. Empty text removes it.
func (s *Screen) warn(topic host.Topic, text string) {
	s.Notify(host.Notice{Topic: topic, Text: text, Offers: []kit.Offer{{Label: "OK"}, {Label: "Show", Run: s.Open}}})
}

// waitToStop runs stop off the window's thread, and then shows the new state.
func (s *Screen) waitToStop(stop func()) *kit.Work {
	return kit.Wait(s.Window(), "Stopping…", func(context.Context) error {
		stop()
		return nil
	}).Then(s.Tick)
}
