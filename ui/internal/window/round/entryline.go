package round

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/ui/internal/desk"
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
	// entered are the slips answered lately, newest first.
	entered []hall.Slip
	// sending is set while slips are being saved, and failure is why the last try failed.
	sending bool
	failure error

	panel          *kit.Panel
	query          *entryBox
	scores         [2]*entryBox
	names, roles   [2]*kit.Text
	round, table   *kit.Text
	verdict, guide *kit.Text
	recent         [3]*kit.Text
	hint           *kit.Text
	goOn           *kit.Button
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

// show draws the box. kept marks text that the next key replaces.
func (b *entryBox) show(text string, active, kept bool) {
	switch {
	case active && kept && text != "":
		b.SetTones(kit.Alarm, kit.Accent)
	case active:
		b.SetTones(theme.ColorNameSelection, kit.Accent)
		text += "|"
	default:
		b.SetTones(kit.Page, kit.Line)
	}
	b.text.Set(text)
}

func newEntryLine(s *Screen) *entryLine {
	e := &entryLine{
		screen: s, query: newEntryBox(128),
		round:   kit.NewText("", kit.Style{Size: 24, Bold: true}),
		table:   kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten}),
		verdict: kit.NewText("", kit.Style{Size: 16, Bold: true, Tone: kit.Accent, Fit: kit.Shorten, Align: fyne.TextAlignTrailing}),
		guide:   kit.NewText("", kit.Style{Size: 13, Fit: kit.Wrap}),
	}
	e.ExtendBaseWidget(e)
	event := func() (*model.Tournament, model.DivisionID) { return s.Event(), host.DivisionID(s) }
	e.line = desk.Line{Event: event, Moves: s.Moves, NoShow: e.noShow, Hand: maps.Clone(s.keptHand)}
	slip := kit.Across()
	for i := range e.scores {
		e.scores[i] = newEntryBox(76)
		e.names[i] = kit.NewText("", kit.Style{Size: kit.LargeSize, Bold: true, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})
		e.roles[i] = kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten, Align: fyne.TextAlignTrailing})
		slip.Add(kit.Grow(kit.Tight(kit.Down(e.names[i], e.roles[i]))))
		slip.Add(e.scores[i].Panel)
	}
	e.slip = slip
	e.hint, e.goOn = kit.NewText("", kit.Style{Size: 16, Fit: kit.Shorten}), kit.NewButton("", nil, s.carryOn)
	e.goOn.Hide()
	e.idle = kit.Across(kit.Grow(e.hint), container.NewCenter(e.goOn))
	recent := container.NewGridWithColumns(len(e.recent))
	for i := range e.recent {
		e.recent[i] = kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten})
		recent.Add(e.recent[i])
	}
	e.panel = kit.Card(kit.Tight(kit.Down(
		kit.Across(kit.AtLeast(124, 0, kit.Tight(kit.Down(e.round, e.table))), e.query.Panel,
			kit.Grow(kit.Pad(0, 6, kit.AtLeast(0, slip.MinSize().Height, container.NewStack(e.idle, e.slip))))),
		kit.Pad(4, 0, kit.Across(kit.Grow(e.guide), kit.AtLeast(270, 0, e.verdict))), recent)))
	return e
}

func (e *entryLine) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(e.panel) }
func (e *entryLine) Tapped(*fyne.PointEvent)             { e.screen.Window().Canvas().Focus(e) }
func (e *entryLine) TypedRune(r rune)                    { e.press(desk.Key(r)) }

// AcceptsTab makes Tab do as Enter does, once a slip is begun.
func (e *entryLine) AcceptsTab() bool { return !e.line.Idle() }

// TakesKeysDuringWork is part of kit.Uninterrupted.
func (e *entryLine) TakesKeysDuringWork() {}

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
	if e.line.Idle() && grid.Navigate(event) {
		e.screen.Window().Canvas().Focus(grid)
	} else if event.Name == fyne.KeyTab && e.line.Prompt == desk.WhatWord {
		e.press(' ')
	} else if key, ok := keys[event.Name]; ok {
		e.press(key)
	}
}

func (e *entryLine) press(key desk.Key) {
	kit.Guard(func() {
		if key == ' ' && e.line.Idle() && e.screen.Division().DropsIn() {
			e.screen.PairFree()
			return
		}
		hand := maps.Clone(e.line.Hand)
		e.line.Press(key)
		e.send()
		if (key == ']' || key == '[') && !maps.Equal(hand, e.line.Hand) {
			e.screen.EnterResults()
		}
	})
	e.show()
}

func (e *entryLine) load(game model.Fixture) {
	e.line.Load(game)
	e.screen.Window().Canvas().Focus(e)
	e.show()
}

func (e *entryLine) game() (gameRef, bool) {
	game, _ := e.line.Game()
	d, g, err := game.In(e.screen.Event())
	return gameRef{d, game.Round, g}, err == nil
}

func (e *entryLine) noShow(model.Fixture) {
	if ref, found := e.game(); found && !ref.division.DropsIn() {
		e.screen.noShow(ref)
	}
}

// send saves the slips that have been typed, while the typist goes on. After a failure they stay on the line.
func (e *entryLine) send() {
	s := e.screen
	if e.sending || len(e.line.Unsent) == 0 {
		return
	}
	batch := s.Unsent()
	e.sending = true
	s.SaveBehind(batch.Take()).Finally(func(err error) {
		e.sending, e.failure = false, err
		if err == nil && !s.closed {
			e.line.Answered(batch.Answers)
			s.answered(batch.Answers)
			e.send()
		}
		e.show()
	})
}

func (e *entryLine) remember(slip hall.Slip) {
	others := slices.DeleteFunc(e.entered, func(other hall.Slip) bool {
		return other.ID == slip.Amends && slip.Amends != "" || other.Game.Round > 0 && other.Game.SameGame(slip.Game)
	})
	e.entered = slices.Insert(others, 0, slip)
	e.entered = e.entered[:min(len(e.entered), len(e.recent))]
}

// settled lists a game among the recent ones and clears the line, after a forfeit or a no-show from a dialog.
func (e *entryLine) settled(game model.Fixture) {
	e.remember(hall.Slip{Game: game})
	if shown, ok := e.line.Game(); ok && shown.SameGame(game) {
		e.line.Clear()
	}
	e.show()
}
