package paper

import (
	"image"
	"math"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
)

// A Figure is drawn for a screen as it is on paper.
type Figure interface {
	// Picture fills so many pixels. The figure may keep to white paper even on a dark screen.
	Picture(width, height int, dark bool) image.Image
}

// palette has the colours of a plot. Those of the lines stay apart for the colour-blind too.
type palette struct {
	paper, ink, rule, shade layout.Colour
	lines                   [len(reports.Looks)]layout.Colour
}

func rgb(hex uint32) layout.Colour {
	return layout.Colour{R: float64(hex>>16) / 255, G: float64(hex>>8&0xff) / 255, B: float64(hex&0xff) / 255}
}

var (
	lightPalette = palette{rgb(0xffffff), rgb(0), rgb(0xd9d9d9), rgb(0xf3f1ea),
		[...]layout.Colour{rgb(0x14573f), rgb(0xc8500a), rgb(0x0a6cb5), rgb(0x9c3f8f), rgb(0x9a7500), rgb(0x555555)}}
	darkPalette = palette{rgb(0x1e2422), rgb(0xeceeea), rgb(0x39423f), rgb(0x262e2b),
		[...]layout.Colour{rgb(0x6fd3ad), rgb(0xff9d5c), rgb(0x6fb9f2), rgb(0xe39ad8), rgb(0xf0c975), rgb(0xb8c0bc)}}
)

// PlotFigure is a plot without its title.
type PlotFigure reports.Plot

// Picture is part of Figure.
func (f PlotFigure) Picture(width, height int, dark bool) image.Image {
	paper, colours := layout.Size{W: float64(width), H: float64(height)}, lightPalette
	if dark {
		colours = darkPalette
	}
	size := min(paper.H/30, paper.W/58)
	if !f.OfPlaces {
		size = paper.H / 13
	}
	return layout.Sketch(paper, width, height, func(c *layout.Canvas, page layout.Box) {
		c.Shape(colours.paper, page.Corners()...)
		drawPlot(c, reports.Plot(f), page.Inset(0.6*size, 0.3*size), size, colours)
	})
}

func (p *printer) race(d *model.Division, round int) ([]layout.Page, error) {
	if p.Player != 0 && d.Player(p.Player) == nil {
		return nil, nil
	}
	plot, err := reports.RacePlot(d, round, p.Player)
	if err != nil {
		return nil, err
	}
	heading := layout.Heading{Title: plot.Title, Division: divisionTitle(d), Subtitle: plot.Subtitle, Caution: plot.Caution}
	return []layout.Page{p.doc.Page(true, func(c *layout.Canvas, body layout.Box) {
		drawPlot(c, plot, c.Head(heading, body).Inset(0, 8), body.W/68, lightPalette)
	})}, nil
}

// plotForm holds the measurements of a plot on its page.
type plotForm struct {
	reports.Plot
	*layout.Canvas
	palette
	axis   reports.Axis
	depths [][]float64
	// area is what the values span, and size that of the names' type.
	area layout.Box
	size float64
}

func drawPlot(c *layout.Canvas, plot reports.Plot, box layout.Box, size float64, colours palette) {
	f := &plotForm{Plot: plot, Canvas: c, palette: colours, axis: plot.Axis(), size: size}
	f.depths = plot.Depths(f.axis)
	left, right, above, below := 3.2*size, 3*size, 0.8*size, 2*size
	if plot.OfPlaces {
		right, above, below = f.namesWidth(0.3*box.W), 2*size, 3.6*size
	}
	f.area = layout.Box{X: box.X + left, Y: box.Y + above, W: box.W - left - right, H: box.H - above - below}
	f.drawAxes(box)
	for i := len(plot.Series) - 1; i >= 0; i-- {
		f.drawLine(i)
	}
	for i := len(plot.Series) - 1; i >= 0; i-- {
		f.drawMarkers(i)
	}
	if plot.OfPlaces {
		f.drawNames(box.Right())
	}
}

func (f *plotForm) style(scale float64, bold bool) layout.Style {
	return layout.Style{Size: max(layout.MinSize, scale*f.size), Bold: bold, Colour: f.ink}
}

func finish(s reports.Series) string { return words.Dotted(words.Ordinal(s.Last()), s.Record) }

// nameGap is the room, in ems, between a line's end and its name.
const nameGap = 3.9

func (f *plotForm) namesWidth(most float64) (width float64) {
	for _, s := range f.Series {
		width = max(width, f.Width(s.Name, f.style(1, true)), f.Width(finish(s), f.style(0.8, false)))
	}
	return min(most, width+nameGap*f.size+1)
}

// at returns where line i is at a step.
func (f *plotForm) at(i, step int) layout.Point {
	return layout.Point{X: f.area.X + f.area.W*float64(step)/float64(len(f.Steps)-1), Y: f.area.Y + f.area.H*f.depths[i][step]}
}

func (f *plotForm) labelAt(text string, style layout.Style, middle layout.Point) {
	f.Label(text, style, layout.Box{X: middle.X, Y: middle.Y}, reports.Centre)
}

func (f *plotForm) drawAxes(box layout.Box) {
	small, area := f.style(0.85, false), f.area
	if f.axis.Knee > 0 {
		top := area.Y + area.H*f.axis.Depth(f.axis.Knee)
		f.Shape(f.shade, area.Strip(top, area.Bottom()-top+0.5*f.size).Corners()...)
	}
	lastLabel := math.Inf(-1)
	for _, value := range f.axis.Lines {
		y := area.Y + area.H*f.axis.Depth(value)
		f.Line(layout.Pen{Weight: f.size / 16, Colour: f.rule}, layout.Point{X: area.X, Y: y}, layout.Point{X: area.Right(), Y: y})
		if y-lastLabel > layout.Leading*small.Size {
			f.Label(words.Number(value), small, layout.Box{X: area.X - 1.1*f.size, Y: y}, reports.Right)
			lastLabel = y
		}
	}
	widest := f.Width(f.Steps[len(f.Steps)-1], small) + f.size
	for _, step := range f.Spaced(1 + int(area.W/widest)) {
		f.labelAt(f.Steps[step], small, layout.Point{X: f.at(0, step).X, Y: area.Bottom() + 1.5*f.size})
	}
	if f.OfPlaces {
		f.Label("Place", f.style(0.85, true), layout.Box{X: box.X, Y: box.Y, H: f.size}, reports.Left)
		foot := area.Strip(area.Bottom()+2.9*f.size, 0)
		f.Label("After round", f.style(0.85, true), foot, reports.Left)
		foot.W = box.Right() - foot.X
		f.Label(f.axis.Note(), f.style(0.75, false), foot, reports.Right)
	}
}

func (f *plotForm) drawLine(i int) {
	points := make([]layout.Point, len(f.Steps))
	for step := range points {
		points[step] = f.at(i, step)
	}
	look := reports.Looks[i]
	f.Line(layout.Pen{Weight: look.Weight * f.size / 12, Colour: f.lines[i], Round: true, Dashed: look.Dashed}, points...)
}

func (f *plotForm) drawMarkers(i int) {
	values, pitch := f.Series[i].Values, f.area.W/float64(len(f.Steps)-1)
	radius, room := max(0.15*f.size, min(0.36*f.size, 0.25*pitch)), len(values)
	if len(f.Series) > 1 {
		radius, room = 0.36*f.size, reports.MostMarkers
	}
	for _, step := range f.Spaced(room) {
		f.drawMarker(i, f.at(i, step), radius)
	}
	if !f.OfPlaces || len(f.Series) > 1 {
		return
	}
	// A line on its own has room for its places, each on a disc.
	style := layout.Style{Size: 0.78 * f.size, Bold: true, Colour: f.paper}
	radius = max(0.68*f.size, f.Width(words.Number(slices.Max(values)), style)/2+0.2*f.size)
	for _, step := range f.Spaced(1 + int(f.area.W/(1.9*radius))) {
		at := f.at(i, step)
		f.Shape(f.lines[i], layout.Box{X: at.X, Y: at.Y}.Inset(-radius, -radius).Rounded(radius)...)
		f.labelAt(words.Number(values[step]), style, at)
	}
}

func (f *plotForm) drawMarker(i int, at layout.Point, radius float64) {
	look, fill := reports.Looks[i], f.lines[i]
	corners := make([]layout.Point, len(look.Marker))
	for c, corner := range look.Marker {
		corners[c] = layout.Point{X: at.X + radius*corner[0], Y: at.Y + radius*corner[1]}
	}
	if look.Hollow {
		fill = f.paper
	}
	f.Shape(fill, corners...)
	if look.Hollow {
		f.Outline(layout.Pen{Weight: radius / 3, Colour: f.lines[i]}, corners...)
	}
}

// drawNames puts each beside its line's marker and place, with the record below if there is room.
func (f *plotForm) drawNames(right float64) {
	pitch, twoLines := 1.4*f.size, f.area.H > 17*f.size
	if twoLines {
		pitch = 2.7 * f.size
	}
	for i, depth := range f.NameDepths(f.axis, pitch/f.area.H) {
		s := f.Series[i]
		end, key := f.at(i, len(f.Steps)-1), layout.Point{X: f.area.Right() + 2.6*f.size, Y: f.area.Y + depth*f.area.H}
		f.Line(layout.Pen{Weight: f.size / 20, Colour: f.lines[i]}, layout.Point{X: end.X + 0.9*f.size, Y: end.Y}, key)
		f.drawMarker(i, key, 0.42*f.size)
		name := layout.Box{X: f.area.Right() + nameGap*f.size - 0.4*f.size, Y: key.Y}
		name.W = right - name.X
		f.Draw(f.Squeeze(s.Name, f.style(1, true), name.W, 1), name, reports.Left)
		if name.Y += 1.28 * f.size; twoLines {
			f.Draw(f.Squeeze(finish(s), f.style(0.8, false), name.W, 1), name, reports.Left)
		}
	}
}
