package parts

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
)

// FigureView shows a bracket or a plot, drawn as on paper at whatever size the widget has.
type FigureView struct {
	widget.BaseWidget
	picture *canvas.Image
	figure  paper.Figure
	// stale is set when the figure or the size changes while a picture is being drawn.
	busy, stale bool
	dark        bool
}

// NewFigureView returns an empty view.
func NewFigureView() *FigureView {
	v := &FigureView{picture: &canvas.Image{FillMode: canvas.ImageFillContain}}
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer is part of fyne.Widget.
func (v *FigureView) CreateRenderer() fyne.WidgetRenderer {
	return figureRenderer{widget.NewSimpleRenderer(v.picture), v}
}

type figureRenderer struct {
	fyne.WidgetRenderer
	view *FigureView
}

// Refresh follows a change between light and dark.
func (r figureRenderer) Refresh() {
	if r.view.dark != kit.IsDark() {
		r.view.draw()
	}
	r.WidgetRenderer.Refresh()
}

// Set replaces what is shown.
func (v *FigureView) Set(figure paper.Figure) {
	v.figure = figure
	v.draw()
}

// Resize draws the figure again for its new size.
func (v *FigureView) Resize(size fyne.Size) {
	if size != v.Size() {
		v.BaseWidget.Resize(size)
		v.draw()
	}
}

func (v *FigureView) draw() {
	const least = 50
	size, scale := v.Size(), float32(1)
	v.stale = v.busy
	if v.busy || v.figure == nil || size.Width < least || size.Height < least {
		return
	}
	if c := fyne.CurrentApp().Driver().CanvasForObject(v); c != nil {
		pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(size.Width, 0))
		scale = float32(pixels) / size.Width
	}
	figure, dark := v.figure, kit.IsDark()
	v.dark = dark
	var picture image.Image
	v.busy = true
	kit.Background(func() error {
		picture = figure.Picture(int(scale*size.Width), int(scale*size.Height), dark)
		return nil
	}).Finally(func(error) {
		v.busy, v.picture.Image = false, picture
		v.picture.Refresh()
		if v.stale {
			v.draw()
		}
	})
}
