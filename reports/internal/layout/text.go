package layout

import "strings"

const (
	// MinSize is the smallest type ever set, in points.
	MinSize = 8.0
	// Leading is the height of a line in ems, and ascent the part above the baseline.
	Leading = 1.37
	ascent  = 1.075
	// maxLines is enough for the longest name in the narrowest column.
	maxLines = 14
	// tolerance lets text fit a width that was worked out from that text.
	tolerance = 0.01
)

// Style is a size of type, in points, and its weight.
type Style struct {
	Size float64
	Bold bool
}

// Text is text that has been fitted to a width.
type Text struct {
	lines []string
	style Style
}

// Height returns the room that the text needs.
func (t Text) Height() float64 { return float64(len(t.lines)) * t.style.Size * Leading }

// Width returns the width of text set on one line.
func (d *Document) Width(text string, style Style) float64 {
	return d.typesetter.width(text, style.Bold) * style.Size
}

// Fit sets text within a width: on one line if a little shrinking is enough, and
// otherwise smaller still on several.
func (d *Document) Fit(text string, style Style, width float64) Text {
	const leastShrunk, wrapped = 0.7, 0.6
	if text == "" {
		return Text{style: style}
	}
	full := d.Width(text, style)
	if full <= width+tolerance {
		return Text{[]string{text}, style}
	}
	if size := style.Size * width / full; size >= max(MinSize, leastShrunk*style.Size) {
		return Text{[]string{text}, Style{size, style.Bold}}
	}
	return d.wrap(text, Style{max(MinSize, wrapped*style.Size), style.Bold}, width, maxLines)
}

// wrap breaks text at spaces and hyphens, or within a word wider than a line. Text
// that runs past the last line allowed ends in an ellipsis.
func (d *Document) wrap(text string, style Style, width float64, most int) Text {
	var lines []string
	line, used := "", 0.0
	place := func(gap, piece string) {
		pieceWidth, gapWidth := d.Width(piece, style), d.Width(gap, style)
		switch {
		case line == "":
			line, used = piece, pieceWidth
		case used+gapWidth+pieceWidth > width+tolerance:
			lines, line, used = append(lines, line), piece, pieceWidth
		default:
			line, used = line+gap+piece, used+gapWidth+pieceWidth
		}
	}
	for word := range strings.FieldsSeq(text) {
		var pieces []string
		for part := range strings.SplitAfterSeq(word, "-") {
			if d.Width(part, style) > width+tolerance {
				pieces = append(pieces, clusters(part)...)
			} else {
				pieces = append(pieces, part)
			}
		}
		place(" ", pieces[0])
		for _, piece := range pieces[1:] {
			place("", piece)
		}
	}
	if line != "" {
		lines = append(lines, line)
	}
	if len(lines) > most {
		last := clusters(lines[most-1])
		for len(last) > 0 && d.Width(strings.Join(last, "")+"…", style) > width {
			last = last[:len(last)-1]
		}
		lines = append(lines[:most-1], strings.Join(last, "")+"…")
	}
	return Text{lines, style}
}

// smaller is the size of secondary text beside text of the given size.
func smaller(size float64) float64 { return max(MinSize, min(size, size/2+3.5)) }
