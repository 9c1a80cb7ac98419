package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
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
	text        string
	bold, serif bool
}

// typesetter measures and shapes the text of one document.
type typesetter struct {
	finder  fontFinder
	shaper  shaping.HarfbuzzShaper
	builtIn map[bool]*font.Face
	// serif is nil until it is needed.
	serif  *font.Face
	shaped map[styledText][]run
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
		return totalWidth(t.runs(styledText{text: text, bold: bold}))
	}
	return ems
}

func totalWidth(runs []run) (ems float64) {
	for _, r := range runs {
		ems += r.width
	}
	return ems
}

// runs splits a line by the font that can draw it, and shapes each piece.
func (t *typesetter) runs(key styledText) []run {
	runs, known := t.shaped[key]
	if known {
		return runs
	}
	for _, cluster := range clusters(printable(key.text)) {
		runs = appendRun(runs, t.runFor(cluster, key))
	}
	for i := range runs {
		switch r := &runs[i]; r.kind {
		case builtInRun:
			r.width, _ = builtInFont(key.bold).width(r.text)
		case outlineRun:
			t.shape(r)
		case symbolRun:
			r.width = symbolWidth
		}
	}
	t.shaped[key] = runs
	return runs
}

func (t *typesetter) runFor(cluster string, in styledText) run {
	if in.serif {
		if t.serif == nil {
			t.serif = font.NewFace(serifFont().font)
		}
		if _, ok := serifFont().width(cluster); ok {
			return run{kind: outlineRun, text: cluster, face: t.serif, script: language.Latin}
		}
	}
	if _, ok := builtInFont(in.bold).width(cluster); ok {
		return run{kind: builtInRun, text: cluster}
	}
	if cluster == Up || cluster == Down {
		return run{kind: symbolRun, text: cluster}
	}
	base, _ := utf8.DecodeRuneInString(cluster)
	face := t.builtIn[in.bold]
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
	if r.face == t.serif {
		// Its own figure 1 looks like a small I.
		input.FontFeatures = []shaping.FontFeature{{Tag: opentype.MustNewTag("lnum"), Value: 1}}
	}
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
