package round

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"wallchart/model"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// entryLine is where results are typed. It shows a desk.Line, and is a single widget so that no key is lost while the
// focus moves between fields.
type entryLine struct {
	widget.BaseWidget
	screen  *Screen
	line    desk.Line
	focused bool
	// entered are the slips saved lately, newest first.
	entered []slips.Slip

	panel          *kit.Panel
	query          *entryBox
	scores         [2]*entryBox
	names, roles   [2]*kit.Text
	round, table   *kit.Text
	verdict, guide *kit.Text
	recent         [3]*kit.Text
	slip, idle     fyne.CanvasObject
}

type entryBox struct {
	*kit.Panel
	text *kit.Text
}

func newEntryBox(width float32) *entryBox {
	text := kit.NewText("", kit.Style{Size: kit.HeadingSize, Bold: true, Fit: kit.Shorten})
	return &entryBox{kit.NewPanel(kit.Page, kit.Line, 5, kit.AtLeast(width, 0, kit.Pad(5, 8, text))), text}
}

func (b *entryBox) show(text string, active bool) {
	if active {
		b.SetTones(theme.ColorNameSelection, kit.Accent)
		text += "|"
	} else {
		b.SetTones(kit.Page, kit.Line)
	}
	b.text.Set(text)
}

func newEntryLine(s *Screen) *entryLine {
	e := &entryLine{
		screen: s, query: newEntryBox(128),
		round:   kit.NewText("", kit.Style{Size: 20, Bold: true}),
		table:   kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten}),
		verdict: kit.NewText("", kit.Style{Size: 16, Bold: true, Tone: kit.Accent, Fit: kit.Shorten, Align: fyne.TextAlignTrailing}),
		guide:   kit.NewText("", kit.Style{Size: 13, Fit: kit.Wrap}),
	}
	e.ExtendBaseWidget(e)
	event := func() (*model.Tournament, model.DivisionID) { return s.Event(), host.DivisionID(s) }
	e.line = desk.Line{Event: event, Save: e.save, Do: e.do}
	slip := kit.Across(kit.AtLeast(124, 0, kit.Tight(kit.Down(e.round, e.table))))
	for i := range e.scores {
		e.scores[i] = newEntryBox(76)
		e.names[i] = kit.NewText("", kit.Style{Size: kit.LargeSize, Bold: true, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})
		e.roles[i] = kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})
		slip.Add(kit.Grow(kit.Tight(kit.Down(e.names[i], e.roles[i]))))
		slip.Add(e.scores[i].Panel)
	}
	e.slip = slip
	e.idle = kit.NewText("Type a table number, a name, or # and a player number", kit.Style{Size: 16, Tone: kit.Muted, Fit: kit.Shorten})
	recent := container.NewGridWithColumns(len(e.recent))
	for i := range e.recent {
		e.recent[i] = kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten})
		recent.Add(e.recent[i])
	}
	e.panel = kit.Card(kit.Tight(kit.Down(
		kit.Across(e.query.Panel, kit.Grow(kit.Pad(0, 6, kit.AtLeast(0, slip.MinSize().Height, container.NewStack(e.idle, e.slip))))),
		kit.Pad(4, 0, kit.Across(kit.Grow(e.guide), kit.AtLeast(270, 0, e.verdict))), recent)))
	return e
}

func (e *entryLine) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(e.panel) }
func (e *entryLine) Tapped(*fyne.PointEvent)             { e.screen.Window().Canvas().Focus(e) }
func (e *entryLine) TypedRune(r rune)                    { e.press(desk.Key(r)) }

// AcceptsTab lets Tab move from the first score to the second.
func (e *entryLine) AcceptsTab() bool { return e.line.Step == desk.FirstScore }

func (e *entryLine) FocusGained() {
	e.focused = true
	e.show()
}

func (e *entryLine) FocusLost() {
	e.focused = false
	e.show()
}

func (e *entryLine) TypedKey(event *fyne.KeyEvent) {
	keys := map[fyne.KeyName]desk.Key{
		fyne.KeyReturn: desk.Enter, fyne.KeyEnter: desk.Enter, fyne.KeyTab: desk.Enter, fyne.KeyBackspace: desk.Erase,
		fyne.KeyEscape: desk.Escape, fyne.KeyUp: desk.Previous, fyne.KeyDown: desk.Next,
	}
	grid := e.screen.grid
	if e.line.Step == desk.Finding && e.line.Query == "" && grid.Navigate(event) {
		e.screen.Window().Canvas().Focus(grid)
	} else if key, ok := keys[event.Name]; ok {
		e.press(key)
	}
}

func (e *entryLine) press(key desk.Key) {
	kit.Guard(func() { e.line.Press(key) })
	e.show()
}

func (e *entryLine) load(slip slips.Slip) {
	e.line.Load(slip)
	e.screen.Window().Canvas().Focus(e)
	e.show()
}

func (e *entryLine) game() (gameRef, bool) {
	slip, ok := e.line.Slip()
	if !ok {
		return gameRef{}, false
	}
	d, g, err := slip.In(e.screen.Event())
	return gameRef{d, slip.Round, g}, err == nil
}

func (e *entryLine) save(slip slips.Slip, scores [2]int) error {
	s := e.screen
	if _, _, err := slip.In(s.Event()); err != nil {
		return err
	}
	s.saveGame(slip, slips.Scores(s.Event(), slip, scores)).Finally(func(err error) {
		if err == nil {
			e.remember(slip)
			s.followSlip(slip)
		}
		e.line.Saved(err)
		e.show()
	})
	return desk.ErrSaving
}

func (e *entryLine) remember(slip slips.Slip) {
	others := slices.DeleteFunc(e.entered, func(other slips.Slip) bool { return other.SameGame(slip) })
	e.entered = slices.Insert(others, 0, slip)
	e.entered = e.entered[:min(len(e.entered), len(e.recent))]
}

// settled lists a game among the recent ones and clears the line, after a forfeit, a no-show or a swap.
func (e *entryLine) settled(slip slips.Slip) {
	e.remember(slip)
	if shown, ok := e.line.Slip(); ok && shown.SameGame(slip) {
		e.line.Clear()
	}
	e.show()
}

func (e *entryLine) do(command desk.Command, slip slips.Slip) {
	s := e.screen
	ref, ok := e.game()
	if !ok {
		return
	}
	switch command {
	case desk.Forfeit:
		s.forfeit(ref)
	case desk.NoShow:
		s.noShow(ref)
	case desk.HighWord:
		s.highWord(ref)
	case desk.SwitchStarter:
		s.atOnce(slips.SwitchStarter)(ref)
	case desk.SwapScores:
		if ref.game.Outcome != model.Played {
			e.line.Problem = "This game has no saved scores to swap."
			return
		}
		s.atOnce(slips.SwapScores)(ref)
		e.settled(slip)
	}
}
