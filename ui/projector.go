package ui

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/ui/internal/kit"
)

const (
	slideTime = 10 * time.Second
	// rowsPerColumn fixes the type size as a share of the screen's height.
	rowsPerColumn = 12
)

// projector is a second window, in large type, that pages by itself.
type projector struct {
	shell                      *shell
	win                        fyne.Window
	event, title, clock, guide *kit.Text
	grids                      [2]*kit.Grid
	right                      fyne.CanvasObject
	slides                     []slide
	at                         int
	shownAt                    time.Time
	held                       bool
	size                       fyne.Size
	// stale is set by a change. The slides are rebuilt on the next tick, so as not to slow the desk.
	stale bool
}

func (s *shell) showProjector() {
	if s.projector != nil {
		s.projector.win.RequestFocus()
		return
	}
	p := &projector{
		shell: s, win: s.app.NewWindow("Wallchart projector"), grids: [2]*kit.Grid{kit.NewGrid(), kit.NewGrid()}, shownAt: s.now(), stale: true,
		event: kit.NewText("", kit.Style{Tone: kit.SideDim, Bold: true, Fit: kit.Shorten}),
		title: kit.NewText("", kit.Style{Tone: kit.OnSide, Bold: true, Fit: kit.Shorten}),
		clock: kit.NewText("", kit.Style{Tone: kit.Tile, Bold: true}),
		guide: kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.SmallSize, Fit: kit.Shorten, Align: fyne.TextAlignCenter}),
	}
	s.projector = p
	p.grids[0].Empty = "Pairings and standings will appear here."
	p.right = kit.Grow(p.grids[1])
	p.win.SetPadded(false)
	// The scroll keeps the large type from fixing a least size for the window.
	p.win.SetContent(container.NewScroll(kit.Tight(kit.Down(
		kit.NewPanel(kit.Side, "", 0, kit.Pad(6, 24, kit.Across(kit.Grow(kit.Tight(kit.Down(p.event, p.title))), p.clock))),
		kit.Grow(kit.Pad(8, 12, kit.Across(kit.Grow(p.grids[0]), p.right))), kit.Pad(2, 0, p.guide)))))
	p.win.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { kit.Guard(func() { p.typed(key.Name) }) })
	for _, grid := range p.grids {
		grid.OnTap = func(int, int) { p.win.Canvas().Unfocus() }
	}
	p.win.SetOnClosed(func() { s.projector = nil })
	p.win.Resize(fyne.NewSize(1024, 620))
	p.win.Show()
	p.tick()
}

func (p *projector) refresh() { p.stale = true }

func (p *projector) typed(key fyne.KeyName) {
	switch key {
	case fyne.KeyF, fyne.KeyF11:
		p.win.SetFullScreen(!p.win.FullScreen())
	case fyne.KeyEscape:
		p.win.SetFullScreen(false)
	case fyne.KeySpace:
		p.held = !p.held
		p.turn(0)
	case fyne.KeyRight:
		p.turn(1)
	case fyne.KeyLeft:
		p.turn(len(p.slides) - 1)
	default:
	}
}

func (p *projector) turn(by int) {
	p.at, p.shownAt = p.at+by, p.shell.now()
	p.show()
}

func (p *projector) tick() {
	if size := p.win.Canvas().Size(); p.stale || size != p.size {
		p.slides, p.stale, p.size = slidesOf(p.shell.event(), 2*rowsPerColumn), false, size
		p.show()
	}
	if !p.held && p.shell.now().Sub(p.shownAt) >= slideTime {
		p.turn(1)
	}
	p.clock.Set(p.shell.frame.clock.reading())
}

func (p *projector) show() {
	unit := min(p.size.Height/36, p.size.Width/52)
	p.event.Style.Size, p.title.Style.Size, p.clock.Style.Size = unit, unit*1.8, unit*3
	p.event.Text = p.shell.event().Name
	p.at %= max(1, len(p.slides))
	var current slide
	if len(p.slides) > 0 {
		current = p.slides[p.at]
	}
	p.title.Text = current.title
	left := len(current.rows)
	if left > rowsPerColumn {
		if left = (left + 1) / 2; current.rows[left-1].Heading != "" {
			left--
		}
	}
	kit.SetVisible(p.right, left < len(current.rows))
	for i, rows := range [][]kit.Row{current.rows[:left], current.rows[left:]} {
		p.grids[i].TextSize = unit
		if !p.right.Visible() {
			// A short list on its own has room for larger type.
			p.grids[i].TextSize = min(unit*1.7, max(unit, p.size.Height*0.37/float32(left+1)))
		}
		p.grids[i].Set(current.columns, rows)
	}
	guide := "Space holds this page"
	if p.held {
		guide = "Held: Space carries on"
	}
	p.guide.Text = fmt.Sprintf("Page %d of %d  ·  Drag this window to the projector, then press F for full screen  ·  Arrow keys turn pages  ·  %s", p.at+1, max(1, len(p.slides)), guide)
	p.win.Content().Refresh()
}
