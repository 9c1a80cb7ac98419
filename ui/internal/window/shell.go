// Package window is the shell of the program's window: its menus, opening and saving files, and the frame round the
// screens. Each package below it is a screen or a set of dialogs, except for host and parts, which they share.
package window

import (
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/projector"
)

// The keys of what is remembered between runs.
const (
	prefWidth  = "width"
	prefHeight = "height"
	prefRecent = "recent"
	prefFolder = "folder"
	prefShade  = "shade"
)

// shell owns the main window and the open tournament, and is the Host of every screen and dialog.
type shell struct {
	app fyne.App
	win fyne.Window
	screens
	// file, event and frame are nil on the start screen.
	file *store.File
	// event is the saved state that the window shows. It moves on only between
	// the director's actions, though the file may change at any time.
	event *model.Tournament
	// hall is the state from which waiting was worked out.
	hall      *hall.State
	waiting   slips.Inbox
	frame     *frame
	shown     model.DivisionID
	projector *projector.Projector
	// letSleep is nil unless the laptop is being kept awake.
	letSleep func()
	watchers map[*kit.Dialog]func()
	// writing counts the saves in progress, and outsideSeen the other programs' changes already reported.
	writing, outsideSeen int
	lastBrowsed          string
	menuLabels           []string

	// openDocument hands a file to the system's viewer.
	openDocument func(path string) error
	// openElsewhere opens a file in a window of its own.
	openElsewhere func(path string) error
	now           func() time.Time
}

func newShell(a fyne.App) *shell {
	s := &shell{
		app: a, win: a.NewWindow("Wallchart"), openDocument: desktop.OpenDocument, now: time.Now,
		openElsewhere: desktop.OpenInAnotherWindow,
		watchers:      map[*kit.Dialog]func(){},
	}
	prefs := a.Preferences()
	a.Settings().SetTheme(kit.NewTheme(kit.Shade(prefs.String(prefShade))))
	s.win.SetPadded(false)
	s.win.SetMaster()
	s.win.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) {
		if len(uris) > 0 && kit.TopDialog() == nil {
			kit.Guard(func() { s.openPath(uris[0].Path()) })
		}
	})
	s.win.SetOnClosed(func() {
		s.rememberSize()
		s.rescueOnExit()
	})
	s.win.Canvas().SetOnTypedKey(s.unfocusedKey)
	s.win.Canvas().SetOnTypedRune(s.unfocusedRune)
	s.showStart()
	s.win.Resize(fyne.NewSize(float32(prefs.FloatWithFallback(prefWidth, 1240)), float32(prefs.FloatWithFallback(prefHeight, 680))))
	return s
}

func (s *shell) rememberSize() {
	size := s.win.Canvas().Size()
	if size.Width < 200 || size.Height < 200 {
		return // On Windows a minimised window has no size.
	}
	s.app.Preferences().SetFloat(prefWidth, float64(size.Width))
	s.app.Preferences().SetFloat(prefHeight, float64(size.Height))
}

// unfocusedRune sends what is typed with nothing focused to the screen's main control.
func (s *shell) unfocusedRune(r rune) { s.refocus(func(main fyne.Focusable) { main.TypedRune(r) }) }

func (s *shell) unfocusedKey(key *fyne.KeyEvent) {
	if !kit.DialogKey(key) {
		s.refocus(func(main fyne.Focusable) { main.TypedKey(key) })
	}
}

func (s *shell) refocus(then func(main fyne.Focusable)) {
	if s.frame != nil && kit.TopDialog() == nil {
		s.frame.focus()
		if focused := s.win.Canvas().Focused(); focused != nil {
			then(focused)
		}
	}
}

func (s *shell) Window() fyne.Window      { return s.win }
func (s *shell) Now() time.Time           { return s.now() }
func (s *shell) Event() *model.Tournament { return s.event }

func (s *shell) Inbox() slips.Inbox { return s.waiting }

func (s *shell) Path() string {
	if s.file == nil {
		return ""
	}
	return s.file.Path()
}

func (s *shell) Division() *model.Division {
	if s.event == nil {
		return nil
	}
	if s.event.Division(s.shown) == nil && len(s.event.Divisions) > 0 {
		s.shown = s.event.Divisions[0].ID
	}
	return s.event.Division(s.shown)
}

func (s *shell) Watch(dialog *kit.Dialog, refresh func()) {
	s.watchers[dialog] = refresh
	refresh()
}

func (s *shell) Complain(title string, err error) { kit.Complain(s.win, title, err) }

func (s *shell) Say(text string) {
	if s.frame != nil {
		s.frame.status.say(text)
	}
}

// refresh shows the tournament as it is now saved.
func (s *shell) refresh() {
	s.event, s.hall = s.file.State()
	s.waiting = slips.InboxOf(s.event, s.hall)
	if s.event.Name != s.win.Title() {
		s.win.SetTitle(s.event.Name)
	}
	s.syncMenu()
	s.frame.refresh()
	if s.projector != nil {
		s.projector.Refresh()
	}
	for dialog, refresh := range s.watchers {
		if dialog.Closed() {
			delete(s.watchers, dialog)
		} else {
			refresh()
		}
	}
}

// tick updates the clock, the inbox, the phones and the projector, and tries again any slip that could not be saved.
func (s *shell) tick() {
	if s.frame != nil {
		s.frame.sidebar.showClock()
		if s.writing == 0 {
			s.round.SendSlips()
			s.phones.Tick()
			if s.hall != s.file.Hall() {
				s.refresh()
			}
		}
		s.judge.Tick()
	}
	if s.projector != nil {
		s.projector.Tick()
	}
}

func (s *shell) showProjector() {
	if s.projector != nil {
		s.projector.Window().RequestFocus()
		return
	}
	closed := func() {
		s.projector = nil
		s.stayAwakeIfNeeded()
	}
	links := projector.Links{Clock: s.clockReading, Address: s.phones.Address, Notice: s.phones.Notice, Closed: closed}
	s.projector = projector.Open(s, links)
	s.stayAwakeIfNeeded()
}

// stayAwakeIfNeeded keeps the laptop from sleeping while the projector, the judge, the phones or publishing depend on it.
// The screen stays on too, since many laptops sleep as soon as it goes off.
func (s *shell) stayAwakeIfNeeded() {
	needed := s.projector != nil || s.file != nil && (s.phones.IsOn() || s.judge.OwnWindow() != nil)
	if needed == (s.letSleep != nil) {
		return
	}
	s.app.Driver().SetDisableScreenBlanking(needed)
	if needed {
		s.letSleep = desktop.StayAwake()
	} else {
		s.letSleep()
		s.letSleep = nil
	}
}
