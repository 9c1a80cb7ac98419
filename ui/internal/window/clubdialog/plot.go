package clubdialog

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// plot lays out a reports.Plot.
type plot struct {
	root *fyne.Container
	reports.Plot
	size fyne.Size
}

func newPlot(of reports.Plot) *fyne.Container {
	root := &fyne.Container{}
	root.Layout = &plot{root: root, Plot: of}
	return root
}

func (p *plot) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(200, 120) }

// Layout draws the graph afresh whenever its size changes.
func (p *plot) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const left, right, top, bottom, labelWidth, labelHeight = 48, 44, 12, 30, 88, 18
	if size == p.size {
		return
	}
	var drawn []fyne.CanvasObject
	place := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(width, height))
		drawn = append(drawn, o)
	}
	label := func(text string, align fyne.TextAlign) *canvas.Text {
		return &canvas.Text{Text: text, Color: theme.Color(kit.Muted), TextSize: kit.SmallSize, Alignment: align}
	}
	line := func(tone kit.Tone, width float32, from, to fyne.Position) {
		drawn = append(drawn, &canvas.Line{StrokeColor: theme.Color(tone), StrokeWidth: width, Position1: from, Position2: to})
	}
	width, height := size.Width-left-right, size.Height-top-bottom
	lines := p.Lines()
	y := func(value int) float32 {
		return top + height*(1-float32(value-lines[0])/float32(lines[len(lines)-1]-lines[0]))
	}
	for _, value := range lines {
		line(kit.Line, 1, fyne.NewPos(left, y(value)), fyne.NewPos(left+width, y(value)))
		place(label(strconv.Itoa(value), fyne.TextAlignTrailing), 0, y(value)-labelHeight/2, left-10, labelHeight)
	}
	gap := width / float32(len(p.Points)-1)
	radius := max(1, min(4, gap/4))
	for i, at := range p.Points {
		here := fyne.NewPos(left+gap*float32(i), y(at.Value))
		if i > 0 {
			line(kit.Accent, 2, fyne.NewPos(here.X-gap, y(p.Points[i-1].Value)), here)
		}
		place(canvas.NewCircle(theme.Color(kit.Accent)), here.X-radius, here.Y-radius, 2*radius, 2*radius)
	}
	for _, i := range p.Labelled(1 + int(width/labelWidth)) {
		place(label(p.Points[i].Label, fyne.TextAlignCenter), left+gap*float32(i)-labelWidth/2, size.Height-labelHeight-4, labelWidth, labelHeight)
	}
	p.root.Objects, p.size = drawn, size
}
