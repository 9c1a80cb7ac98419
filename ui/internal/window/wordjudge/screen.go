package wordjudge

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"wallchart/model/exchange/wordlist"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/director/judge"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// station names the laptop's own judge in the log.
const station = "Director's laptop"

// screen is the judge's window, and the one widget that fills it and takes its keys.
type screen struct {
	widget.BaseWidget
	judge *Judge
	win   fyne.Window
	list  *wordlist.List
	// typed is in capitals, with a space after each finished word.
	typed string
	// ruled is the verdict on show, or nil, and problem why there is none.
	ruled   *hall.Challenge
	problem string
	// since is when the screen last changed.
	since time.Time
	// enters is 1 when Enter goes down and one more each time that it is typed, or 0 while it is up.
	enters int
}

func newScreen(j *Judge) *screen {
	s := &screen{judge: j, win: fyne.CurrentApp().NewWindow("Wallchart word judge")}
	s.ExtendBaseWidget(s)
	s.win.SetPadded(false)
	s.win.SetContent(s)
	s.win.SetOnClosed(func() {
		j.screen = nil
		j.Changed()
	})
	s.win.Resize(fyne.NewSize(1024, 620))
	s.win.SetFullScreen(true)
	s.win.Show()
	s.win.Canvas().Focus(s)
	return s
}

func (s *screen) use(list *wordlist.List) {
	s.list = list
	s.Refresh()
}

func (s *screen) set(typed string, ruled *hall.Challenge, problem string) {
	s.typed, s.ruled, s.problem, s.since = typed, ruled, problem, s.judge.Now()
	s.Refresh()
}

func (s *screen) tick() {
	shown := s.judge.Now().Sub(s.since)
	if s.ruled != nil && shown >= judge.VerdictTime || s.typed != "" && shown >= judge.IdleTime {
		s.set("", nil, "")
	}
}

// TypedRune is part of fyne.Focusable. A letter begins the next challenge at once, so that none is lost from it.
func (s *screen) TypedRune(r rune) {
	switch letter := string(unicode.ToUpper(r)); {
	case r == ' ' || r == ',':
		s.nextWord()
	case !unicode.IsGraphic(r): // any other key makes a tile, or QU?Z would be judged as QUZ
	case s.ruled != nil:
		s.set(letter, nil, "")
	case utf8.RuneCountInString(s.typed) < judge.LongestPlay-1:
		s.set(s.typed+letter, nil, "")
	}
}

// TypedKey is part of fyne.Focusable. Enter goes on to the next word, as in other judges: if it gave the verdict,
// it would tell on the first word alone.
func (s *screen) TypedKey(key *fyne.KeyEvent) {
	if kit.IsEnter(key) && s.enters > 0 {
		s.enters++
	}
	switch {
	case kit.IsEnter(key) && s.enters > 2: // it is being held down
	case key.Name == fyne.KeyEscape:
		s.set("", nil, "")
	case key.Name == fyne.KeyF11:
		s.win.SetFullScreen(!s.win.FullScreen())
	case s.ruled != nil || s.typed == "":
	case key.Name == fyne.KeyBackspace:
		_, last := utf8.DecodeLastRuneInString(s.typed)
		s.set(s.typed[:len(s.typed)-last], nil, "")
	case key.Name == fyne.KeyTab, kit.IsEnter(key) && strings.HasSuffix(s.typed, " "):
		kit.Guard(s.rule)
	case kit.IsEnter(key):
		s.nextWord()
	}
}

func (s *screen) nextWord() {
	if s.ruled == nil && s.typed != "" {
		s.set(strings.TrimSpace(s.typed)+" ", nil, "")
	}
}

func (s *screen) rule() {
	j := s.judge
	list, err := judge.Load(j.Hall().WordList) // another program may have chosen another
	if err != nil {
		s.set(s.typed, nil, words.Capital(judge.ErrNoList.Error())+" just now, so there is no verdict. Please call the director.")
		return
	}
	ruled, err := judge.Rule(list, station, s.typed, j.Now())
	if s.list = list; err != nil {
		s.set(s.typed, nil, kit.Sentence(err.Error()))
		return
	}
	s.set(ruled.Words, &ruled, "")
	j.SaveBehind(judge.Log(ruled)).Finally(func(err error) {
		if err != nil {
			j.Notify(host.Notice{Topic: "judge", Offers: []kit.Offer{{Label: "OK"}},
				Text: ruled.Words + " was judged " + ruled.Verdict() + ", but could not be logged. " + kit.Sentence(err.Error())})
		}
	})
}

// KeyDown is part of desktop.Keyable.
func (s *screen) KeyDown(key *fyne.KeyEvent) {
	if kit.IsEnter(key) {
		s.enters = 1
	}
}

// KeyUp is part of desktop.Keyable.
func (s *screen) KeyUp(key *fyne.KeyEvent) {
	if kit.IsEnter(key) {
		s.enters = 0
	}
}

// TypedShortcut is part of fyne.Shortcutable.
func (s *screen) TypedShortcut(shortcut fyne.Shortcut) {
	if shortcut.ShortcutName() == s.judge.LeaveKey.ShortcutName() {
		s.win.Close()
	}
}

// AcceptsTab is part of fyne.Tabbable.
func (*screen) AcceptsTab() bool { return true }

// FocusGained is part of fyne.Focusable.
func (*screen) FocusGained() {}

// FocusLost is part of fyne.Focusable.
func (*screen) FocusLost() {}

// Tapped keeps the keyboard, which Fyne would take away at a click.
func (s *screen) Tapped(*fyne.PointEvent) { s.win.Canvas().Focus(s) }
