package ui

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

// The keys of what is remembered between runs.
const (
	prefWidth      = "width"
	prefHeight     = "height"
	prefRecent     = "recent"
	prefFolder     = "folder"
	prefShade      = "shade"
	prefRatingList = "ratingList"
)

// shell owns the main window and the open tournament. Screens read through it
// and change the tournament only through update.
type shell struct {
	app fyne.App
	win fyne.Window
	// file and frame are nil on the start screen.
	file      *store.File
	frame     *frame
	shown     model.DivisionID
	projector *projector
	ratings   *exchange.RatingList
	watchers  map[*kit.Dialog]func()
	lastPoll  time.Time
	// pairing is set while a draw is worked out, so that a double click makes one.
	pairing     bool
	lastBrowsed string

	// background runs slow work off the window's thread, then done on it.
	background func(work, done func())
	// openDocument hands a file to the system's viewer.
	openDocument func(path string) error
	now          func() time.Time
}

func newShell(a fyne.App) *shell {
	s := &shell{
		app: a, win: a.NewWindow("Wallchart"), openDocument: desktop.OpenDocument, now: time.Now,
		watchers:   map[*kit.Dialog]func(){},
		background: func(work, done func()) { work(); done() },
	}
	prefs := a.Preferences()
	a.Settings().SetTheme(kit.NewTheme(kit.Shade(prefs.String(prefShade))))
	s.win.SetPadded(false)
	s.win.SetMaster()
	s.win.SetMainMenu(s.mainMenu())
	s.win.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) {
		if len(uris) > 0 && kit.TopDialog() == nil {
			kit.Guard(func() { s.openPath(uris[0].Path()) })
		}
	})
	s.win.SetOnClosed(func() {
		s.rememberSize()
		s.rescue()
	})
	s.win.Canvas().SetOnTypedKey(s.strayKey)
	s.win.Canvas().SetOnTypedRune(s.strayRune)
	s.showStart()
	s.win.Resize(fyne.NewSize(float32(prefs.FloatWithFallback(prefWidth, 1240)), float32(prefs.FloatWithFallback(prefHeight, 680))))
	return s
}

func (s *shell) rememberSize() {
	size := s.win.Canvas().Size()
	s.app.Preferences().SetFloat(prefWidth, float64(size.Width))
	s.app.Preferences().SetFloat(prefHeight, float64(size.Height))
}

// strayRune sends what is typed with nothing focused to the screen's main control.
func (s *shell) strayRune(r rune) {
	if s.frame != nil && kit.TopDialog() == nil {
		s.frame.focus()
		if focused := s.win.Canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		}
	}
}

func (s *shell) strayKey(key *fyne.KeyEvent) {
	if !kit.DialogKey(key) && s.frame != nil && kit.TopDialog() == nil && (kit.IsEnter(key) || key.Name == fyne.KeyEscape) {
		s.frame.focus()
		if focused := s.win.Canvas().Focused(); focused != nil {
			focused.TypedKey(key)
		}
	}
}

func (s *shell) event() *model.Tournament { return s.file.Tournament() }

// division returns the division on screen. It is nil only if there are none.
func (s *shell) division() *model.Division {
	t := s.event()
	if t.Division(s.shown) == nil && len(t.Divisions) > 0 {
		s.shown = t.Divisions[0].ID
	}
	return t.Division(s.shown)
}

// update is the one way in which the window changes the tournament.
func (s *shell) update(label string, edit func(*model.Tournament) error) error {
	return s.afterWrite(s.file.Update(label, edit))
}

// updateIn is update for an edit to one division.
func (s *shell) updateIn(id model.DivisionID, label string, edit func(*model.Division) error) error {
	if d := s.event().Division(id); d != nil && len(s.event().Divisions) > 1 {
		label += " (" + d.Name + ")"
	}
	return s.update(label, func(t *model.Tournament) error {
		d := t.Division(id)
		if d == nil {
			return errors.New("that division has been removed")
		}
		return edit(d)
	})
}

func (s *shell) afterWrite(err error) error {
	var fault *store.Fault
	if errors.As(err, &fault) || err == nil {
		s.frame.showFault(fault)
	}
	if err == nil {
		s.frame.status.clear()
	}
	s.refresh()
	return err
}

func (s *shell) refresh() {
	s.win.SetTitle(s.event().Name)
	s.frame.refresh()
	if s.projector != nil {
		s.projector.refresh()
	}
	for dialog, refresh := range s.watchers {
		if dialog.Closed() {
			delete(s.watchers, dialog)
		} else {
			refresh()
		}
	}
}

// watch fills a dialog now, and again after each change for as long as it is open.
func (s *shell) watch(dialog *kit.Dialog, refresh func()) {
	s.watchers[dialog] = refresh
	refresh()
}

// complain shows an error from an action that has no dialog of its own.
func (s *shell) complain(title string, err error) {
	if err != nil {
		kit.Tell(s.win, title, kit.Sentence(err.Error()))
	}
}

func (s *shell) say(text string) { s.frame.status.say(text) }

// tick keeps the clock moving and picks up changes made by other programs.
func (s *shell) tick() {
	if s.file == nil {
		return
	}
	if s.now().Sub(s.lastPoll) >= time.Second {
		s.lastPoll = s.now()
		s.poll()
	}
	s.frame.clock.tick()
	if s.projector != nil {
		s.projector.tick()
	}
}

func (s *shell) poll() {
	s.frame.clock.load()
	changed, err := s.file.Refresh()
	var fault *store.Fault
	if errors.As(err, &fault) || s.frame.fault != nil && s.frame.fault.Kind == store.Vanished {
		s.frame.showFault(fault)
	}
	if changed {
		s.refresh()
		s.say("Picked up a change made by another program")
	}
}

func (s *shell) undo() { s.travel("Undid", s.file.UndoLabel(), s.file.Undo) }
func (s *shell) redo() { s.travel("Redid", s.file.RedoLabel(), s.file.Redo) }

func (s *shell) travel(verb, pending string, step func() (string, error)) {
	if pending == "" {
		s.say("There are no more steps that way")
		return
	}
	label, err := step()
	if s.afterWrite(err) != nil {
		s.complain("Nothing was changed", err)
		return
	}
	s.say(verb + ": " + label)
}
