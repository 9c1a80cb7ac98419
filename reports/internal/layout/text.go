package layout

import (
	"strings"
	"unicode"
)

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

// Style is a size of type, in points, and its look.
type Style struct {
	Size float64
	Bold bool
	// Serif is the face for certificates. It has no bold.
	Serif  bool
	Colour Colour
}

func (s Style) sized(size float64) Style {
	s.Size = size
	return s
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
	ems, plain := builtInFont(style.Bold).width(text)
	if !plain || style.Serif {
		ems = 0
		for _, r := range d.typesetter.runs(styledText{text, style.Bold && !style.Serif, style.Serif}) {
			ems += r.width
		}
	}
	return ems * style.Size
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
		return Text{[]string{text}, style.sized(size)}
	}
	return d.Wrap(text, style.sized(max(MinSize, wrapped*style.Size)), width, maxLines)
}

// Squeeze sets text on so many lines at most, shrinking it as far as it must.
func (d *Document) Squeeze(text string, style Style, width float64, most int) Text {
	const step, leastOnOneLine = 0.94, 0.7
	if full := d.Width(text, style); full > width && leastOnOneLine*full <= width {
		return d.Fit(text, style, width)
	}
	longestWord := 0.0
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "-", "- ")) {
		longestWord = max(longestWord, d.Width(word, style)/style.Size)
	}
	for style.Size > MinSize && (longestWord*style.Size > width || len(d.Wrap(text, style, width, maxLines).lines) > most) {
		style.Size = max(MinSize, step*style.Size)
	}
	return d.Wrap(text, style, width, most)
}

// Wrap breaks text at spaces and hyphens, or within a word wider than a line. Text
// that runs past the last line allowed ends in an ellipsis.
func (d *Document) Wrap(text string, style Style, width float64, most int) Text {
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

// printable drops what has no shape of its own, and makes every space a plain one.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector) && !unicode.Is(unicode.Join_Control, r):
			return -1
		}
		return r
	}, text)
}

// clusters splits text into characters, each with the marks that sit on it.
func clusters(text string) []string {
	var found []string
	start := 0
	for i, r := range text {
		if i > 0 && !unicode.In(r, unicode.Mark, unicode.Join_Control) {
			found, start = append(found, text[start:i]), i
		}
	}
	if text != "" {
		found = append(found, text[start:])
	}
	return found
}
