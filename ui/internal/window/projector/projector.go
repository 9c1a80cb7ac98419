// Package projector is the second window, for the hall to read.
package projector

import (
	"cmp"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/public"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

const slideTime, raceTime = 10 * time.Second, time.Minute

// Links are what the projector asks of the shell.
type Links struct {
	// Clock returns the text of the round clock.
	Clock func() string
	// Address is where phones find the event, and Notice the director's message. Either may be empty.
	Address, Notice func() string
	// Closed is called when the window closes.
	Closed func()
}

// Projector is a second window, in large type, that pages by itself.
type Projector struct {
	host                       host.Host
	links                      Links
	hall                       *noticeView
	win                        fyne.Window
	event, title, clock, guide *kit.Text
	grids                      [2]*kit.Grid
	lists, right               fyne.CanvasObject
	banner                     *bannerView
	figure                     *parts.FigureView
	figureRoot                 fyne.CanvasObject
	// reveal is nil except during a prize-giving.
	reveal *revealDialog
	// race, unless it is nil, is the chart that the director has put up in place of the slides.
	race    *chosenRace
	slides  []slide
	at      int
	shownAt time.Time
	held    bool
	size    fyne.Size
	// stale means that the slides are out of date. They are rebuilt on the next tick, so as not to slow typing.
	stale bool
}

// Open shows the projector.
func Open(h host.Host, links Links) *Projector {
	p := &Projector{
		host: h, links: links, hall: newNoticeView(), win: fyne.CurrentApp().NewWindow("Wallchart projector"),
		grids: [2]*kit.Grid{kit.NewGrid(), kit.NewGrid()}, banner: newBannerView(), figure: parts.NewFigureView(),
		shownAt: h.Now(), stale: true,
		event: kit.NewText("", kit.Style{Tone: kit.SideDim, Bold: true, Fit: kit.Shorten}),
		title: kit.NewText("", kit.Style{Tone: kit.OnSide, Bold: true, Fit: kit.Shorten}),
		clock: kit.NewText("", kit.Style{Tone: kit.Tile, Bold: true}),
		guide: kit.NewText("", kit.Style{Tone: kit.Muted, Size: kit.SmallSize, Fit: kit.Shorten, Align: fyne.TextAlignCenter}),
	}
	p.grids[0].Empty = "Pairings and standings will appear here."
	p.right, p.figureRoot = kit.Grow(p.grids[1]), kit.Grow(p.figure)
	p.lists = kit.Grow(kit.Pad(8, 12, kit.Across(kit.Grow(p.grids[0]), p.right)))
	p.win.SetPadded(false)
	top := kit.Across(kit.Grow(kit.Tight(kit.Down(p.event, p.title))), p.clock, p.hall.corner)
	// Without the scroll, Fyne would not let the window shrink below the size of its large type.
	p.win.SetContent(container.NewScroll(kit.Tight(kit.Down(kit.NewPanel(kit.Side, "", 0, kit.Pad(6, 24, top)),
		p.hall.bar, p.lists, p.banner.root, p.figureRoot, kit.Pad(2, 0, p.guide)))))
	p.win.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { kit.Guard(func() { p.typed(key.Name) }) })
	// On a Mac, Fyne takes the menus away while this window is in front, and Cmd+W with them.
	closeKey := &desktop.CustomShortcut{KeyName: fyne.KeyW, Modifier: fyne.KeyModifierSuper}
	p.win.Canvas().AddShortcut(closeKey, func(fyne.Shortcut) { p.win.Close() })
	for _, grid := range p.grids {
		grid.OnTap = func(int, int) { p.win.Canvas().Unfocus() }
	}
	p.win.SetOnClosed(func() {
		if p.reveal != nil {
			p.reveal.dialog.Close()
		}
		links.Closed()
	})
	p.win.Resize(fyne.NewSize(1024, 620))
	p.win.Show()
	p.Tick()
	return p
}

// Window returns the projector's window.
func (p *Projector) Window() fyne.Window { return p.win }

// Refresh notes that the tournament has changed.
func (p *Projector) Refresh() { p.stale = true }

type chosenRace struct {
	division model.DivisionID
	player   model.PlayerID
	round    int
}

// ShowRace puts up one player's race, or for the ID 0 the leaders', up to a round, for a minute or until the page is turned.
func (p *Projector) ShowRace(d *model.Division, player model.PlayerID, round int) {
	p.race, p.shownAt, p.stale = &chosenRace{d.ID, player, round}, p.host.Now().Add(raceTime-slideTime), true
	p.Tick()
}

// slides is nil if there is no such race now, or it would give the winners away.
func (r *chosenRace) slides(t *model.Tournament) []slide {
	if r == nil || t.Division(r.division) == nil || public.HoldsPlaces(t.Division(r.division)) {
		return nil
	}
	d := t.Division(r.division)
	plot, err := reports.RacePlot(d, r.round, r.player)
	if err != nil {
		return nil
	}
	return []slide{raceSlide(plot).of(d)}
}

func (p *Projector) typed(key fyne.KeyName) {
	switch key {
	case fyne.KeyF, fyne.KeyF11:
		// RequestFullScreenSecondary would pick the monitor, but wrongly if two have the same name.
		p.win.SetFullScreen(!p.win.FullScreen())
	case fyne.KeyEscape:
		p.win.SetFullScreen(false)
	case fyne.KeySpace:
		if p.reveal != nil {
			p.turn(1)
			return
		}
		p.held = !p.held
		p.turn(0)
	case fyne.KeyRight, fyne.KeyPageDown, fyne.KeyReturn:
		p.turn(1)
	case fyne.KeyLeft, fyne.KeyPageUp:
		p.turn(-1)
	}
}

// turn moves on or back by some slides. It wraps round, except in a prize-giving.
func (p *Projector) turn(by int) {
	if p.race != nil && by != 0 && p.reveal == nil {
		p.race, p.at, p.slides = nil, -by, eventSlides(p.host.Event())
	}
	if p.reveal != nil {
		p.at = max(0, min(p.at+by, len(p.slides)-1))
	} else {
		p.at += len(p.slides) + by
	}
	p.shownAt = p.host.Now()
	p.show()
	if p.reveal != nil && p.at == len(p.slides)-1 && director.HoldsWinners(p.host.Event()) {
		host.Do(p.host, director.ShowWinners())
	}
}

// Tick moves the clock, and turns the page when it is due.
func (p *Projector) Tick() {
	if p.reveal != nil && p.reveal.dialog.Closed() {
		p.reveal, p.at, p.shownAt, p.stale = nil, 0, p.host.Now(), true
	}
	if p.hall.set(p.links.Address(), p.links.Notice()) {
		p.stale = true
	}
	if size := p.win.Canvas().Size(); p.stale || size != p.size {
		p.stale, p.size = false, size
		if p.reveal != nil {
			p.slides = prizeGivingSlides(p.host.Event())
		} else if p.slides = p.race.slides(p.host.Event()); p.slides == nil {
			p.race, p.slides = nil, eventSlides(p.host.Event())
		}
		p.show()
	}
	if p.reveal != nil {
		p.clock.Set("")
		return
	}
	if !p.held && p.host.Now().Sub(p.shownAt) >= slideTime {
		p.turn(1)
	}
	p.clock.Set(p.links.Clock())
}

func (p *Projector) show() {
	unit := min(p.size.Height/(37+p.hall.units()), p.size.Width/58)
	p.hall.scale(unit)
	p.event.Style.Size, p.title.Style.Size, p.clock.Style.Size = unit, unit*1.8, unit*3
	p.at = max(0, p.at) % max(1, len(p.slides))
	var current slide
	if len(p.slides) > 0 {
		current = p.slides[p.at]
	}
	p.event.Text, p.title.Text = words.Join("  ·  ", p.host.Event().Name, current.subtitle), current.title
	kit.SetVisible(p.lists, current.banner == nil && current.figure == nil)
	kit.SetVisible(p.figureRoot, current.figure != nil)
	kit.SetVisible(p.banner.root, current.banner != nil)
	switch {
	case current.banner != nil:
		p.banner.show(current.banner, unit, p.size.Width)
	case current.figure != nil:
		p.figure.Set(current.figure)
	default:
		p.showList(current, unit)
	}
	p.guide.Text = p.guideText()
	if p.reveal != nil {
		p.reveal.show(p.slides, p.at)
	}
	p.win.Content().Refresh()
}

func (p *Projector) showList(s slide, unit float32) {
	left := cmp.Or(s.right, len(s.rows))
	kit.SetVisible(p.right, s.right > 0)
	for i, rows := range [][]kit.Row{s.rows[:left], s.rows[left:]} {
		p.grids[i].TextSize = unit
		if s.right == 0 {
			// A short list on its own has room for larger type.
			p.grids[i].TextSize = min(unit*1.7, max(unit, p.size.Height*0.37/float32(left+1)))
		}
		p.grids[i].Set(s.columns, rows)
	}
}

func (p *Projector) guideText() string {
	const fullScreen = "Drag this window to the projector, then press F for full screen"
	space := "Space holds this page"
	switch {
	case p.reveal != nil && p.win.FullScreen():
		return ""
	case p.reveal != nil:
		return fullScreen + "  ·  Space reveals the next"
	case p.held:
		space = "Held: Space carries on"
	}
	return fmt.Sprintf("Page %d of %d  ·  %s  ·  Arrow keys turn pages  ·  %s",
		p.at+1, max(1, len(p.slides)), fullScreen, space)
}
