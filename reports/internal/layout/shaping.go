package layout

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

type runKind int

const (
	builtInRun runKind = iota // real text in the embedded font
	outlineRun                // shaped glyphs, drawn from a font's outlines
	symbolRun                 // an arrow, or a box for a character that no font has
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
	faces
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	shaped    map[styledText][]run
}

func newTypesetter() *typesetter {
	t := &typesetter{shaped: map[styledText][]run{}}
	t.sans = map[bool]*font.Face{false: font.NewFace(regularFont().font), true: font.NewFace(boldFont().font)}
	t.none = &font.Face{Font: regularFont().font}
	t.shaper.SetFontCacheSize(16)
	return t
}

// runs splits a line by face, script and direction, and returns the shaped pieces from left to right.
func (t *typesetter) runs(line styledText) []run {
	runs, known := t.shaped[line]
	if known {
		return runs
	}
	text := printable(line.text)
	// The segmenter would leave a space in the face before it, which may have none. It is
	// shown an underscore instead, which always goes to a built-in font.
	letters, shown := []rune(text), []rune(strings.ReplaceAll(text, " ", "_"))
	t.line, t.last = line, nil
	// The serif font misplaces an accent that is a character of its own, as in many Yoruba names.
	t.line.serif = line.serif && !strings.ContainsFunc(text, func(r rune) bool { return r >= 0x300 && r <= 0x36F })
	input := shaping.Input{Text: shown, RunEnd: len(shown), Size: fixed.I(shapingEm)}
	for _, piece := range t.segmenter.Split(input, &t.faces) {
		piece.Text = letters
		part := string(letters[piece.RunStart:piece.RunEnd])
		switch width, plain := builtInFont(line.bold).width(part); {
		case part == "": // an empty line comes back as one piece with no face
		case plain && piece.Face == t.sans[line.bold]:
			runs = append(runs, run{kind: builtInRun, text: part, width: width})
		case piece.Face == t.none:
			for _, cluster := range clusters(part) {
				runs = append(runs, run{kind: symbolRun, text: cluster, width: symbolWidth})
			}
		default:
			runs = append(runs, t.shape(piece, part))
		}
	}
	reverseRightToLeft(runs)
	t.shaped[line] = runs
	return runs
}

// reverseRightToLeft reverses each series of right-to-left words that only spaces or hyphens part.
// The rest of the line keeps its order, so that a player's number still follows the name.
func reverseRightToLeft(runs []run) {
	for first := 0; first < len(runs); first++ {
		last := first
		for i := first; i < len(runs) && runs[first].rightToLeft; i++ {
			if runs[i].rightToLeft {
				last = i
			} else if strings.Trim(runs[i].text, " -") != "" {
				break
			}
		}
		slices.Reverse(runs[first : last+1])
		first = last
	}
}

func (t *typesetter) shape(piece shaping.Input, text string) run {
	if piece.Face == t.serif {
		// Lining figures, since this font's usual 1 looks like a small I.
		piece.FontFeatures = []shaping.FontFeature{{Tag: opentype.MustNewTag("lnum"), Value: 1}}
	}
	if piece.Face == t.serif || piece.Face == t.sans[t.line.bold] {
		piece.Direction = di.DirectionLTR // punctuation after a right-to-left name is not mirrored
	}
	shaped, reach := t.shaper.Shape(piece), 1.0
	for _, g := range shaped.Glyphs {
		top := toEms(g.YOffset + g.YBearing)
		reach = max(reach, top/ascent, -(top+toEms(g.Height))/(Leading-ascent+overhang))
	}
	r := run{kind: outlineRun, text: text, face: piece.Face, glyphs: shaped.Glyphs, scale: max(leastScale, 1/reach)}
	r.width, r.rightToLeft = r.scale*toEms(shaped.Advance), piece.Direction == di.DirectionRTL
	if r.rightToLeft {
		// A PDF holds text in the order in which it is seen.
		seen := []rune(text)
		slices.Reverse(seen)
		r.text = string(seen)
	}
	return r
}

func toEms(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingEm }
