package layout

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// Picture draws page i of a sheet, as large as fits in so many pixels.
func (d *Document) Picture(sheet []Page, i, width, height int) image.Image {
	page := sheet[i]
	s := &picture{document: d, scale: min(float64(width)/page.size.W, float64(height)/page.size.H)}
	s.image = image.NewRGBA(image.Rect(0, 0, int(s.scale*page.size.W), int(s.scale*page.size.H)))
	draw.Draw(s.image, s.image.Rect, image.White, image.Point{}, draw.Src)
	(&Canvas{Document: d, surface: s, missing: map[string]bool{}}).draw(page, i+1, len(sheet))
	return s.image
}

// Sketch is the Picture of a lone page with no stationery. paint is given the whole of it.
func Sketch(paper Size, width, height int, paint func(c *Canvas, page Box)) image.Image {
	d := New(Stationery{Paper: paper})
	return d.Picture([]Page{d.BarePage(false, func(c *Canvas, _ Box) { paint(c, Box{W: paper.W, H: paper.H}) })}, 0, width, height)
}

// picture is a surface of pixels. A point is at origin plus scale times its place.
type picture struct {
	document *Document
	image    *image.RGBA
	origin   Point
	scale    float64
	raster   vector.Rasterizer
}

func (s *picture) pixel(p Point) Point {
	return Point{s.origin.X + s.scale*p.X, s.origin.Y + s.scale*p.Y}
}

// paint fills the path that trace draws, placing each point with the function that it is given.
// Only the pixels around the points in reach are touched.
func (s *picture) paint(ink Colour, reach []Point, trace func(place func(Point) (x, y float32))) {
	var area image.Rectangle
	for _, p := range reach {
		p = s.pixel(p)
		area = area.Union(image.Rect(int(p.X)-1, int(p.Y)-1, int(p.X)+2, int(p.Y)+2))
	}
	if area = area.Intersect(s.image.Rect); area.Empty() {
		return
	}
	s.raster.Reset(area.Dx(), area.Dy())
	trace(func(p Point) (x, y float32) {
		p = s.pixel(p)
		return float32(p.X) - float32(area.Min.X), float32(p.Y) - float32(area.Min.Y)
	})
	s.raster.ClosePath()
	colour := color.RGBA{uint8(255 * ink.R), uint8(255 * ink.G), uint8(255 * ink.B), 255}
	s.raster.Draw(s.image, area, image.NewUniform(colour), image.Point{})
}

func (s *picture) fill(ink Colour, points []Point) {
	s.paint(ink, points, func(place func(Point) (x, y float32)) {
		s.raster.MoveTo(place(points[0]))
		for _, p := range points[1:] {
			s.raster.LineTo(place(p))
		}
	})
}

func (s *picture) stroke(pen Pen, closed bool, points []Point) {
	dash := pen.dash()
	if closed {
		points = append(slices.Clip(points), points[0])
	}
	for i, to := range points[1:] {
		from, half := points[i], pen.Weight/2
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		at := func(along, across float64) Point {
			x, y := (to.X-from.X)/length, (to.Y-from.Y)/length
			return Point{from.X + along*x - across*y, from.Y + along*y + across*x}
		}
		start, step := 0.0, length
		switch {
		case length == 0:
			continue
		case pen.Dashed:
			step = dash
		case closed:
			start, step = -half, length+pen.Weight
		}
		for ; start < length; start += 2 * step {
			end := start + step
			if pen.Dashed {
				end = min(end, length)
			}
			s.fill(pen.Colour, []Point{at(start, -half), at(end, -half), at(end, half), at(start, half)})
		}
		if pen.Round && !pen.Dashed {
			s.fill(pen.Colour, Box{to.X - half, to.Y - half, pen.Weight, pen.Weight}.Rounded(half))
		}
	}
}

func (s *picture) text(text string, style Style, at Point) {
	face, advances := s.document.typesetter.sans[style.Bold], &builtInFont(style.Bold).advances
	for _, r := range text {
		id, _ := face.NominalGlyph(r)
		s.glyph(glyphKey{face: face, id: id}, style, at)
		at.X += float64(advances[r]) * style.Size / 1000
	}
}

func (s *picture) glyph(key glyphKey, style Style, at Point) {
	unit, outline := style.Size/float64(key.face.Upem()), outlineOf(key.face, key.id)
	onPage := func(p font.SegmentPoint) Point { return Point{at.X + unit*float64(p.X), at.Y - unit*float64(p.Y)} }
	var reach []Point
	for i := range outline {
		for _, p := range outline[i].ArgsSlice() {
			reach = append(reach, onPage(p))
		}
	}
	s.paint(style.Colour, reach, func(place func(Point) (x, y float32)) {
		for _, segment := range outline {
			var x, y [3]float32
			for i, p := range segment.ArgsSlice() {
				x[i], y[i] = place(onPage(p))
			}
			switch segment.Op {
			case opentype.SegmentOpMoveTo:
				s.raster.ClosePath()
				s.raster.MoveTo(x[0], y[0])
			case opentype.SegmentOpLineTo:
				s.raster.LineTo(x[0], y[0])
			case opentype.SegmentOpQuadTo:
				s.raster.QuadTo(x[0], y[0], x[1], y[1])
			case opentype.SegmentOpCubeTo:
				s.raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
			}
		}
	})
}

func (*picture) transcribe(run, Style, Point) {}

func (s *picture) logo(box Box) {
	if logo, err := png.Decode(bytes.NewReader(s.document.stationery.Logo)); err == nil {
		corner, size := s.pixel(Point{box.X, box.Y}), logo.Bounds().Size()
		place := [6]float64{s.scale * box.W / float64(size.X), 0, corner.X, 0, s.scale * box.H / float64(size.Y), corner.Y}
		draw.BiLinear.Transform(s.image, place, logo, logo.Bounds(), draw.Src, nil)
	}
}

func (s *picture) upsideDown(about Point, draw func()) {
	origin := s.origin
	s.origin, s.scale = s.pixel(Point{2 * about.X, 2 * about.Y}), -s.scale
	draw()
	s.origin, s.scale = origin, -s.scale
}
