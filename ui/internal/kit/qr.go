package kit

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/boombuler/barcode/qr"
)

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
