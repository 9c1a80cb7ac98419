package site

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/public"
)

// webPlot is a plot as SVG. Its positions are percentages, so that its type keeps its size on any screen.
type webPlot struct {
	reports.Plot
	// link leads to a player's page. It is needed only by Key.
	link func(public.PlayerID) string
}

// Class picks the styles that suit the plot.
func (p webPlot) Class() string {
	return words.Join(" ", "plot", words.When(p.OfPlaces, "places"), words.When(len(p.Series) > 1, "race"))
}

// Note explains the scale, if that needs it.
func (p webPlot) Note() string { return p.Axis().Note() }

func (p webPlot) x(step int) float64 { return 100 * float64(step) / float64(len(p.Steps)-1) }

func (p webPlot) description() string {
	if len(p.Series) > 1 {
		return "The leaders' places, round by round"
	}
	return fmt.Sprintf("From %d to %d", p.Series[0].Values[0], p.Series[0].Last())
}

// Picture draws the plot.
func (p webPlot) Picture() template.HTML {
	var out strings.Builder
	axis := p.Axis()
	fmt.Fprintf(&out, `<svg role="img" aria-label="%s">`, p.description())
	depths := p.Depths(axis)
	p.writeAxes(&out, axis)
	out.WriteString(`<svg viewBox="0 0 100 100" preserveAspectRatio="none">`)
	for i := len(p.Series) - 1; i >= 0; i-- {
		fmt.Fprintf(&out, `<polyline %s points="`, lineLook(i))
		for step, depth := range depths[i] {
			fmt.Fprintf(&out, "%.1f,%.1f ", p.x(step), 100*depth)
		}
		out.WriteString(`"/>`)
	}
	out.WriteString("</svg>")
	const nameGap = 0.055
	for i, depth := range slices.Backward(p.NameDepths(axis, nameGap)) {
		s := p.Series[i]
		for _, step := range p.Spaced(reports.MostMarkers) {
			writeMarker(&out, i, p.x(step), 100*depths[i][step])
		}
		if len(p.Series) > 1 {
			fmt.Fprintf(&out, `<text class="name" x="100%%" dx="14" y="%.1f%%" dy="5">%d. %s</text>`, 100*depth, s.Last(), template.HTMLEscapeString(s.Name))
		}
	}
	return template.HTML(out.String() + "</svg>")
}

func (p webPlot) writeAxes(out *strings.Builder, axis reports.Axis) {
	labels, labelGap, lastLabel := 3, 0.045, -1.0
	if p.OfPlaces {
		labels = 9
	}
	if len(p.Series) == 1 {
		labelGap = 0.09
	}
	if axis.Knee > 0 {
		fmt.Fprintf(out, `<rect width="100%%" y="%.1f%%" height="%.1f%%"/>`, 100*axis.Depth(axis.Knee), 100-100*axis.Depth(axis.Knee))
	}
	for _, value := range axis.Lines {
		if depth := axis.Depth(value); depth-lastLabel >= labelGap {
			fmt.Fprintf(out, `<line x2="100%%" y1="%.1f%%" y2="%.1[1]f%%"/><text x="-10" y="%.1[1]f%%" dy="4" text-anchor="end">%d</text>`, 100*depth, value)
			lastLabel = depth
		}
	}
	for _, step := range p.Spaced(labels) {
		anchor := words.When(!p.OfPlaces, map[int]string{0: "start", len(p.Steps) - 1: "end"}[step])
		fmt.Fprintf(out, `<text x="%.1f%%" y="100%%" dy="20" text-anchor="%s">%s</text>`,
			p.x(step), cmp.Or(anchor, "middle"), template.HTMLEscapeString(p.Steps[step]))
	}
}

func lookClass(i int) string {
	return words.Join(" ", fmt.Sprint("s", i), words.When(reports.Looks[i].Hollow, "hollow"), words.When(reports.Looks[i].Dashed, "dashed"))
}

func lineLook(i int) string {
	return fmt.Sprintf(`class="%s" stroke-width="%.1f"`, lookClass(i), 1.1*reports.Looks[i].Weight)
}

// markerShapes has the SVG of each of the Looks.
var markerShapes = func() (shapes [len(reports.Looks)]string) {
	const radius = 4
	for i, look := range reports.Looks {
		points := ""
		for _, corner := range look.Marker {
			points += fmt.Sprintf("%.1f,%.1f ", radius*corner[0], radius*corner[1])
		}
		shapes[i] = fmt.Sprintf(`<polygon class="%s" points="%s"/>`, lookClass(i), points)
		if look.IsRound() {
			shapes[i] = fmt.Sprintf(`<circle class="%s" r="%.1f"/>`, lookClass(i), -radius*look.Marker[0][1])
		}
	}
	return shapes
}()

func writeMarker(out *strings.Builder, look int, x, y float64) {
	fmt.Fprintf(out, `<svg x="%.1f%%" y="%.1f%%">%s</svg>`, x, y, markerShapes[look])
}

// Key lists the lines, each with a sample of its look.
func (p webPlot) Key() template.HTML {
	var out strings.Builder
	for i, s := range p.Series {
		fmt.Fprintf(&out, `<li><a href="%s"><svg aria-hidden="true"><polyline %s points="0,8 36,8"/>`, p.link(s.Player), lineLook(i))
		writeMarker(&out, i, 50, 50)
		fmt.Fprintf(&out, "</svg><span>%d. %s</span> <small>%s</small></a></li>\n", s.Last(), template.HTMLEscapeString(s.Name), s.Record)
	}
	return template.HTML(out.String())
}
