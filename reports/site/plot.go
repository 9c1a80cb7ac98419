package site

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"

	"wallchart/reports"
)

type webPlot struct{ reports.Plot }

// Picture draws the plot as SVG. Its positions are percentages, so that its type keeps its size on any screen.
func (p webPlot) Picture() template.HTML {
	const labels, mostDots = 3, 40
	lines, last := p.Lines(), len(p.Points)-1
	x := func(i int) float64 { return 100 * float64(i) / float64(last) }
	y := func(value int) float64 {
		return 100 - 100*float64(value-lines[0])/float64(lines[len(lines)-1]-lines[0])
	}
	var out strings.Builder
	fmt.Fprintf(&out, `<svg role="img" aria-label="From %d to %d">`, p.Points[0].Value, p.Points[last].Value)
	for _, value := range lines {
		fmt.Fprintf(&out, `<line x2="100%%" y1="%.1f%%" y2="%.1[1]f%%"/><text x="-8" y="%.1[1]f%%" dy="4" text-anchor="end">%d</text>`, y(value), value)
	}
	for _, i := range p.Labelled(labels) {
		anchor := map[int]string{0: "start", last: "end"}[i]
		fmt.Fprintf(&out, `<text x="%.1f%%" y="100%%" dy="20" text-anchor="%s">%s</text>`,
			x(i), cmp.Or(anchor, "middle"), template.HTMLEscapeString(p.Points[i].Label))
	}
	out.WriteString(`<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="`)
	for i, point := range p.Points {
		fmt.Fprintf(&out, "%.1f,%.1f ", x(i), y(point.Value))
	}
	out.WriteString(`"/></svg>`)
	for i, point := range p.Points {
		if last < mostDots || i == last {
			fmt.Fprintf(&out, `<circle cx="%.1f%%" cy="%.1f%%" r="3.5"/>`, x(i), y(point.Value))
		}
	}
	return template.HTML(out.String() + "</svg>")
}
