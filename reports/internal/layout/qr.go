package layout

import (
	"image/color"

	"github.com/boombuler/barcode/qr"
)

// QR draws text as a QR code that fills a square, which needs a white margin of
// a seventh of its side. Text too long for any code draws nothing.
func (c *Canvas) QR(text string, square Box) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return
	}
	side := code.Bounds().Dx()
	unit := square.W / float64(side)
	dark := func(x, y int) bool { return x < side && color.GrayModel.Convert(code.At(x, y)) == color.Gray{} }
	for y := range side {
		for x := 0; x < side; x++ {
			from := x
			for dark(x, y) {
				x++
			}
			if x > from { // rows overlap a little, or a viewer shows seams between them
				c.Fill(Box{square.X + float64(from)*unit, square.Y + float64(y)*unit, float64(x-from) * unit, 1.04 * unit}, 0)
			}
		}
	}
}
