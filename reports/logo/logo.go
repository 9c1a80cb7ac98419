// Package logo checks the picture that a director chooses, and shrinks it for paper and for the web.
package logo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color/palette"
	_ "image/jpeg" // a logo may be a JPEG
	"image/png"

	"golang.org/x/image/draw"
)

const (
	maxLogoBytes = 20 << 20
	maxLogoSide  = 5000
	// A logo is kept within these, which is 400 dots an inch as printed.
	logoWidth, logoHeight = 720, 300
)

// Prepare turns a PNG or JPEG picture into the small, opaque PNG that a tournament's stationery holds.
func Prepare(picture []byte) ([]byte, error) {
	source, err := decode(picture)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = png.Encode(&out, source)
	return out.Bytes(), err
}

// ForWeb returns a picture as a PNG of a few kilobytes, or nil if it cannot be read.
// A photograph is cut down to a fixed palette to fit.
func ForWeb(picture []byte) []byte {
	const wide, tall, mostBytes = 200, 80, 10 << 10
	source, err := decode(picture)
	if err != nil {
		return nil
	}
	box := within(source, wide, tall)
	var out bytes.Buffer
	for _, small := range []draw.Image{image.NewRGBA(box), image.NewPaletted(box, palette.WebSafe)} {
		draw.BiLinear.Scale(small, box, source, source.Bounds(), draw.Src, nil)
		out.Reset()
		if png.Encode(&out, small) == nil && out.Len() <= mostBytes {
			break
		}
	}
	return out.Bytes()
}

// decode checks a picture against the limits, and returns it on white at the size for printing.
func decode(picture []byte) (image.Image, error) {
	if len(picture) > maxLogoBytes {
		return nil, fmt.Errorf("the picture is larger than the limit of %d MB", maxLogoBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(picture))
	if err != nil || format != "png" && format != "jpeg" || size.Width < 1 || size.Height < 1 {
		return nil, errors.New("a logo must be a PNG or JPEG picture")
	}
	if max(size.Width, size.Height) > maxLogoSide {
		return nil, fmt.Errorf("the picture is %d by %d pixels, and the limit is %d a side",
			size.Width, size.Height, maxLogoSide)
	}
	source, _, err := image.Decode(bytes.NewReader(picture))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	small := image.NewRGBA(within(source, logoWidth, logoHeight))
	draw.Draw(small, small.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(small, small.Bounds(), source, source.Bounds(), draw.Over, nil)
	return small, nil
}

// within returns a picture's bounds, shrunk in proportion to fit a size.
func within(picture image.Image, wide, tall float64) image.Rectangle {
	w, h := float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy())
	scale := min(1, wide/w, tall/h)
	return image.Rect(0, 0, max(1, int(scale*w)), max(1, int(scale*h)))
}
