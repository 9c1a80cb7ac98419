package reports

import (
	"bytes"
	"errors"
	"fmt"
	"image"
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

// PrepareLogo turns a PNG or JPEG picture into the small, opaque PNG that
// Stationery.Logo holds.
func PrepareLogo(picture []byte) ([]byte, error) {
	if len(picture) > maxLogoBytes {
		return nil, fmt.Errorf("the picture is larger than the limit of %d MB", maxLogoBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(picture))
	if err != nil || format != "png" && format != "jpeg" || size.Width < 1 || size.Height < 1 {
		return nil, errors.New("a logo must be a PNG or JPEG picture")
	}
	if max(size.Width, size.Height) > maxLogoSide {
		return nil, fmt.Errorf("the picture is %d by %d pixels, and the limit is %d a side", size.Width, size.Height, maxLogoSide)
	}
	source, _, err := image.Decode(bytes.NewReader(picture))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	scale := min(1, logoWidth/float64(size.Width), logoHeight/float64(size.Height))
	logo := image.NewRGBA(image.Rect(0, 0, max(1, int(scale*float64(size.Width))), max(1, int(scale*float64(size.Height)))))
	draw.Draw(logo, logo.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(logo, logo.Bounds(), source, source.Bounds(), draw.Over, nil)
	var out bytes.Buffer
	if err := png.Encode(&out, logo); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
