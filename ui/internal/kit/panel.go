package kit

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/boombuler/barcode/qr"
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
	p := &Panel{fill: fill, edge: edge, radius: radius, content: content}
	p.ExtendBaseWidget(p)
	return p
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
	r := &panelRenderer{widget.NewSimpleRenderer(container.NewStack(back, p.content)), p, back}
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
	focusKeeper
	OnTapped func()
}

// NewTappable returns content that calls tapped when clicked.
func NewTappable(radius float32, content fyne.CanvasObject, tapped func()) *Tappable {
	t := &Tappable{Panel: Panel{radius: radius, content: content}, OnTapped: tapped}
	t.ExtendBaseWidget(t)
	return t
}

// Tapped is part of fyne.Tappable.
func (t *Tappable) Tapped(*fyne.PointEvent) {
	t.restoreFocus()
	Guard(t.OnTapped)
}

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

// Set fills the bar to the fraction done/total.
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

// QR is a QR code, black on white in either theme.
type QR struct {
	View *canvas.Image
	text string
}

// NewQR returns a code that is hidden until it is Set, and is at least side wide.
func NewQR(side float32) *QR {
	q := &QR{View: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}}
	q.View.SetMinSize(fyne.NewSquareSize(side))
	q.View.Hide()
	return q
}

// Set changes what the code says. Empty text hides it.
func (q *QR) Set(text string) {
	if text == q.text {
		return
	}
	q.text = text
	code, err := qr.Encode(text, qr.M, qr.Auto)
	SetVisible(q.View, text != "" && err == nil)
	if q.View.Visible() {
		const margin = 3
		picture := image.NewRGBA(image.Rect(0, 0, code.Bounds().Dx()+2*margin, code.Bounds().Dy()+2*margin))
		draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
		draw.Draw(picture, picture.Bounds().Inset(margin), code, image.Point{}, draw.Src)
		q.View.Image = picture
		q.View.Refresh()
	}
}
