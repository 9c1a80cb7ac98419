package parts

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
)

// BracketView shows a part of a bracket as its sheet draws it, filling the room that it is given.
type BracketView struct {
	widget.BaseWidget
	picture *canvas.Image
	part    *paper.BracketPart
	// stale is set when the part or the size changes while a picture is being drawn.
	busy, stale bool
}

// NewBracketView returns an empty view.
func NewBracketView() *BracketView {
	v := &BracketView{picture: &canvas.Image{FillMode: canvas.ImageFillContain}}
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer is part of fyne.Widget.
func (v *BracketView) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(v.picture)
}

// Set replaces what is shown.
func (v *BracketView) Set(part paper.BracketPart) {
	v.part = &part
	v.draw()
}

// Resize draws the bracket again for its new size.
func (v *BracketView) Resize(size fyne.Size) {
	if size != v.Size() {
		v.BaseWidget.Resize(size)
		v.draw()
	}
}

func (v *BracketView) draw() {
	const least = 50
	size, scale := v.Size(), float32(1)
	if v.stale = v.busy; v.busy || v.part == nil || size.Width < least || size.Height < least {
		return
	}
	if c := fyne.CurrentApp().Driver().CanvasForObject(v); c != nil {
		pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(size.Width, 0))
		scale = float32(pixels) / size.Width
	}
	part := *v.part
	var picture image.Image
	v.busy = true
	kit.Background(func() error {
		picture = part.Picture(int(scale*size.Width), int(scale*size.Height))
		return nil
	}).Finally(func(error) {
		v.busy, v.picture.Image = false, picture
		if v.picture.Refresh(); v.stale {
			v.draw()
		}
	})
}
