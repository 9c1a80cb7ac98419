package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// Up and Down are drawn as shapes, so they print on a machine with no fonts.
const (
	Up   = "▲"
	Down = "▼"
)

type runKind int

const (
	builtInRun runKind = iota // real text in the embedded font
	outlineRun                // shaped glyphs, drawn from a font's outlines
	symbolRun                 // Up, Down, or a box for a character that no font has
)

const (
	symbolWidth = 0.75
	shapingEm   = 1000
	// A descender may hang so many ems below its line, into the air above the next.
	overhang   = 0.1
	leastScale = 0.7
)

// run is a piece of a line that is drawn one way. Its width is in ems.
type run struct {
	kind        runKind
	text        string
	width       float64
	face        *font.Face
	script      language.Script
	rightToLeft bool
	glyphs      []shaping.Glyph
	// scale shrinks glyphs that would stand out of the line, as Thai marks can.
	scale float64
}

type styledText struct {
	text string
	bold bool
}

// typesetter measures and shapes the text of one document.
type typesetter struct {
	finder  fontFinder
	shaper  shaping.HarfbuzzShaper
	builtIn map[bool]*font.Face
	shaped  map[styledText][]run
}

func newTypesetter() *typesetter {
	t := &typesetter{
		finder:  fontFinder{opened: map[fontscan.Location]*font.Face{}, found: map[rune]*font.Face{}},
		builtIn: map[bool]*font.Face{false: font.NewFace(regularFont().font), true: font.NewFace(boldFont().font)},
		shaped:  map[styledText][]run{},
	}
	t.shaper.SetFontCacheSize(16)
	return t
}

// width returns the width of a line in ems.
func (t *typesetter) width(text string, bold bool) float64 {
	ems, ok := builtInFont(bold).width(text)
	if !ok {
		for _, r := range t.runs(text, bold) {
			ems += r.width
		}
	}
	return ems
}

// runs splits a line by the font that can draw it, and shapes each piece.
func (t *typesetter) runs(text string, bold bool) []run {
	key := styledText{text, bold}
	runs, known := t.shaped[key]
	if known {
		return runs
	}
	for _, cluster := range clusters(printable(text)) {
		runs = appendRun(runs, t.runFor(cluster, bold))
	}
	for i := range runs {
		switch r := &runs[i]; r.kind {
		case builtInRun:
			r.width, _ = builtInFont(bold).width(r.text)
		case outlineRun:
			t.shape(r)
		case symbolRun:
			r.width = symbolWidth
		}
	}
	t.shaped[key] = runs
	return runs
}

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

func (t *typesetter) runFor(cluster string, bold bool) run {
	if _, ok := builtInFont(bold).width(cluster); ok {
		return run{kind: builtInRun, text: cluster}
	}
	if cluster == Up || cluster == Down {
		return run{kind: symbolRun, text: cluster}
	}
	base, _ := utf8.DecodeRuneInString(cluster)
	face := t.builtIn[bold]
	for _, r := range cluster {
		if face != nil && !covers(face, cluster) {
			face = t.finder.find(r)
		}
	}
	if face == nil || !covers(face, cluster) {
		return run{kind: symbolRun, text: cluster}
	}
	class, _ := bidi.LookupRune(base)
	return run{
		kind: outlineRun, text: cluster, face: face, script: language.LookupScript(base),
		rightToLeft: class.Class() == bidi.R || class.Class() == bidi.AL,
	}
}

func covers(face *font.Face, cluster string) bool {
	return !strings.ContainsFunc(cluster, func(r rune) bool {
		_, ok := face.NominalGlyph(r)
		return !ok && !unicode.Is(unicode.Join_Control, r)
	})
}

// appendRun joins like runs. Right-to-left words join across the space or hyphen
// between them, so that they are reversed together.
func appendRun(runs []run, next run) []run {
	continues := func(r run) bool {
		return r.kind == next.kind && r.kind != symbolRun && r.face == next.face && r.script == next.script && r.rightToLeft == next.rightToLeft
	}
	n := len(runs)
	switch {
	case n > 0 && continues(runs[n-1]):
		runs[n-1].text += next.text
		return runs
	case n > 1 && next.rightToLeft && continues(runs[n-2]) && strings.Trim(runs[n-1].text, " -") == "" && covers(next.face, runs[n-1].text):
		runs[n-2].text += runs[n-1].text + next.text
		return runs[:n-1]
	}
	return append(runs, next)
}

func (t *typesetter) shape(r *run) {
	text := []rune(r.text)
	input := shaping.Input{Text: text, RunEnd: len(text), Face: r.face, Size: fixed.I(shapingEm), Script: r.script}
	if r.rightToLeft {
		input.Direction = di.DirectionRTL
		// A PDF holds text in the order in which it is seen.
		seen := slices.Clone(text)
		slices.Reverse(seen)
		r.text = string(seen)
	}
	shaped := t.shaper.Shape(input)
	reach := 1.0
	for _, g := range shaped.Glyphs {
		top := toEms(g.YOffset + g.YBearing)
		reach = max(reach, top/ascent, -(top+toEms(g.Height))/(Leading-ascent+overhang))
	}
	r.scale = max(leastScale, 1/reach)
	r.glyphs, r.width = shaped.Glyphs, r.scale*toEms(shaped.Advance)
}

func toEms(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingEm }
