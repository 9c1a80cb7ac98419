package clubroom

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"wallchart/ui/internal/kit"
)

type point struct {
	rating int
	label  string
}

// plot draws two or more ratings, evenly spaced, over round-numbered rules.
type plot struct {
	points      []point
	low, step   int
	rules       []*canvas.Line
	ruleLabels  []*canvas.Text
	segments    []*canvas.Line
	dots        []*canvas.Circle
	pointLabels []*canvas.Text
}

func newPlot(points []point) *fyne.Container {
	p, root := &plot{points: points}, &fyne.Container{}
	label := func(text string, align fyne.TextAlign) *canvas.Text {
		t := &canvas.Text{Text: text, Color: theme.Color(kit.Muted), TextSize: kit.SmallSize, Alignment: align}
		root.Add(t)
		return t
	}
	line := func(tone kit.Tone, width float32) *canvas.Line {
		l := &canvas.Line{StrokeColor: theme.Color(tone), StrokeWidth: width}
		root.Add(l)
		return l
	}
	for i := range p.chooseScale() {
		p.rules, p.ruleLabels = append(p.rules, line(kit.Line, 1)), append(p.ruleLabels, label(strconv.Itoa(p.low+i*p.step), fyne.TextAlignTrailing))
	}
	for i, at := range points {
		if i > 0 {
			p.segments = append(p.segments, line(kit.Accent, 2))
		}
		p.dots, p.pointLabels = append(p.dots, canvas.NewCircle(theme.Color(kit.Accent))), append(p.pointLabels, label(at.label, fyne.TextAlignCenter))
		root.Add(p.dots[i])
	}
	root.Layout = p
	return root
}

// chooseScale finds the finest round step that needs at most five rules, and returns how many it does.
func (p *plot) chooseScale() (rules int) {
	lowest, highest := p.points[0].rating, p.points[0].rating
	for _, at := range p.points {
		lowest, highest = min(lowest, at.rating), max(highest, at.rating)
	}
	for _, p.step = range []int{5, 10, 20, 50, 100, 200, 500, 1000, 5000} {
		p.low = lowest / p.step * p.step
		if rules = max(2, (highest-p.low+p.step-1)/p.step+1); rules <= 5 {
			break
		}
	}
	return rules
}

func (p *plot) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(200, 120) }

func (p *plot) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const left, right, top, bottom, labelWidth, labelHeight = 48, 44, 12, 30, 88, 18
	width, height := size.Width-left-right, size.Height-top-bottom
	y := func(rating int) float32 {
		return top + height*(1-float32(rating-p.low)/float32(p.step*(len(p.rules)-1)))
	}
	for i, rule := range p.rules {
		level := y(p.low + i*p.step)
		rule.Position1, rule.Position2 = fyne.NewPos(left, level), fyne.NewPos(left+width, level)
		place(p.ruleLabels[i], 0, level-labelHeight/2, left-10, labelHeight)
	}
	gap := width / float32(len(p.points)-1)
	radius, labelEvery := max(1.5, min(4, gap/4)), 1+int(labelWidth/max(gap, 0.1))
	var last fyne.Position
	for i, at := range p.points {
		here := fyne.NewPos(left+gap*float32(i), y(at.rating))
		if i > 0 {
			p.segments[i-1].Position1, p.segments[i-1].Position2 = last, here
		}
		place(p.dots[i], here.X-radius, here.Y-radius, 2*radius, 2*radius)
		place(p.pointLabels[i], here.X-labelWidth/2, size.Height-labelHeight-4, labelWidth, labelHeight)
		p.pointLabels[i].Hidden, last = (len(p.points)-1-i)%labelEvery != 0, here
	}
}

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}
