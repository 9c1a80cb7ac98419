package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Panel is a coloured background that follows the theme.
type Panel struct {
	widget.BaseWidget
	fill, edge Tone
	radius     float32
	content    fyne.CanvasObject
}

// NewPanel returns content on a background. An empty tone draws nothing.
func NewPanel(fill, edge Tone, radius float32, content fyne.CanvasObject) *Panel {
	p := &Panel{}
	p.init(p, fill, edge, radius, content)
	return p
}

func (p *Panel) init(self fyne.Widget, fill, edge Tone, radius float32, content fyne.CanvasObject) {
	p.fill, p.edge, p.radius, p.content = fill, edge, radius, content
	p.ExtendBaseWidget(self)
}

// Card returns content, padded, on a raised surface.
func Card(content fyne.CanvasObject) *Panel { return NewPanel(Surface, Line, 8, Pad(10, 14, content)) }

// Rule returns a thin line.
func Rule(tone Tone, thickness float32) *Panel {
	return NewPanel(tone, "", 0, AtLeast(thickness, thickness, Grow()))
}

// SetTones changes the colours.
func (p *Panel) SetTones(fill, edge Tone) {
	if fill != p.fill || edge != p.edge {
		p.fill, p.edge = fill, edge
		p.Refresh()
	}
}

// CreateRenderer is part of fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	back := &canvas.Rectangle{CornerRadius: p.radius}
	r := &panelRenderer{WidgetRenderer: widget.NewSimpleRenderer(container.NewStack(back, p.content)), panel: p, back: back}
	r.paint()
	return r
}

type panelRenderer struct {
	fyne.WidgetRenderer
	panel *Panel
	back  *canvas.Rectangle
}

func (r *panelRenderer) paint() {
	r.back.FillColor, r.back.StrokeWidth = color.Transparent, 0
	if r.panel.fill != "" {
		r.back.FillColor = colorOf(r.panel.fill)
	}
	if r.panel.edge != "" {
		r.back.StrokeColor, r.back.StrokeWidth = colorOf(r.panel.edge), 1
	}
}

func (r *panelRenderer) Refresh() {
	r.paint()
	r.WidgetRenderer.Refresh()
}

// Tappable is a panel that can be clicked.
type Tappable struct {
	Panel
	OnTapped func()
}

// NewTappable returns content that calls tapped when clicked.
func NewTappable(radius float32, content fyne.CanvasObject, tapped func()) *Tappable {
	t := &Tappable{OnTapped: tapped}
	t.init(t, "", "", radius, content)
	return t
}

// Tapped is part of fyne.Tappable.
func (t *Tappable) Tapped(*fyne.PointEvent) { Guard(t.OnTapped) }

// Meter is a thin bar that shows progress.
type Meter struct {
	*fyne.Container
	fraction float32
}

// NewMeter returns an empty meter.
func NewMeter(track, bar Tone) *Meter {
	m := &Meter{}
	m.Container = container.New(meterLayout{m}, NewPanel(track, "", 2, Grow()), NewPanel(bar, "", 2, Grow()))
	return m
}

// Set fills done parts in total.
func (m *Meter) Set(done, total int) {
	m.fraction = float32(done) / float32(max(1, total))
	m.Refresh()
}

type meterLayout struct{ meter *Meter }

func (meterLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(40, 5) }

func (l meterLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	top := (size.Height - 5) / 2
	place(objects[0], 0, top, size.Width, 5)
	place(objects[1], 0, top, size.Width*l.meter.fraction, 5)
	SetVisible(objects[1], l.meter.fraction > 0)
}
