package layout

import "math"

// Corners returns a box's corners, clockwise from the top left.
func (b Box) Corners() []Point {
	return []Point{{b.X, b.Y}, {b.Right(), b.Y}, {b.Right(), b.Bottom()}, {b.X, b.Bottom()}}
}

// Middle returns the box's centre.
func (b Box) Middle() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Rounded returns the outline of a box with round corners.
func (b Box) Rounded(radius float64) []Point {
	steps := 3 + int(radius/2)
	var points []Point
	for i, centre := range b.Inset(radius, radius).Corners() {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(i+2) + float64(step)/float64(steps)) * math.Pi / 2)
			points = append(points, Point{centre.X + radius*cos, centre.Y + radius*sin})
		}
	}
	return points
}

// Shape fills the figure that has those corners.
func (c *Canvas) Shape(colour Colour, corners ...Point) { c.surface.fill(colour, corners) }

// Outline draws round the figure that has those corners.
func (c *Canvas) Outline(pen Pen, corners ...Point) { c.surface.stroke(pen, true, corners) }

// Line draws from point to point.
func (c *Canvas) Line(pen Pen, points ...Point) { c.surface.stroke(pen, false, points) }

// Rule draws a straight black line.
func (c *Canvas) Rule(x1, y1, x2, y2, weight float64) {
	c.Line(Pen{Weight: weight}, Point{x1, y1}, Point{x2, y2})
}

// CutLine draws a dashed line.
func (c *Canvas) CutLine(x1, y1, x2, y2 float64) {
	c.Line(Pen{Weight: 0.5, Dashed: true}, Point{x1, y1}, Point{x2, y2})
}

// Frame draws the outline of a box.
func (c *Canvas) Frame(box Box, weight float64) { c.Outline(Pen{Weight: weight}, box.Corners()...) }

// Fill paints a box in a grey, from 0 for black to 1 for white.
func (c *Canvas) Fill(box Box, grey float64) { c.Shape(Colour{grey, grey, grey}, box.Corners()...) }

// Tick draws a tick that fills a box.
func (c *Canvas) Tick(box Box) {
	at := func(x, y float64) Point { return Point{box.X + x*box.W, box.Y + y*box.H} }
	c.Line(Pen{Weight: box.W / 7, Round: true}, at(0.2, 0.5), at(0.42, 0.75), at(0.8, 0.22))
}

// UpsideDown turns what draw draws in a box, for the far side of a folded card.
func (c *Canvas) UpsideDown(box Box, draw func()) { c.surface.upsideDown(box.Middle(), draw) }

// Logo draws the logo, if there is one, at the right of a box and as large as fits.
func (c *Canvas) Logo(box Box) {
	if w := c.LogoWidth(box.W, box.H); w > 0 {
		h := w / c.logoShape
		c.surface.logo(Box{box.Right() - w, box.Y + (box.H-h)/2, w, h})
	}
}

// LogoWidth returns how wide the logo is in a box of that size, or 0 with no logo.
func (d *Document) LogoWidth(w, h float64) float64 { return min(w, h*d.logoShape) }
