package layout

import (
	"bytes"
	"cmp"
	_ "embed" // the fonts
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

var (
	//go:embed fonts/NotoSans-Regular.ttf
	regularFile []byte
	//go:embed fonts/NotoSans-Bold.ttf
	boldFile []byte
	//go:embed fonts/EBGaramond12-Regular.otf
	serifFile []byte

	regularFont = sync.OnceValue(func() *builtIn { return loadBuiltIn(regularFile) })
	boldFont    = sync.OnceValue(func() *builtIn { return loadBuiltIn(boldFile) })
	serifFont   = sync.OnceValue(func() *builtIn { return loadBuiltIn(serifFile) })
)

// builtIn is a font that comes with the program.
type builtIn struct {
	font *font.Font
	// advances are in thousandths of an em, and 0 for a character that is
	// missing or needs shaping.
	advances [0x2200]uint16
}

func builtInFont(bold bool) *builtIn {
	if bold {
		return boldFont()
	}
	return regularFont()
}

func loadBuiltIn(file []byte) *builtIn {
	face, err := font.ParseTTF(bytes.NewReader(file))
	if err != nil {
		panic("the embedded font is damaged: " + err.Error())
	}
	b := &builtIn{font: face.Font}
	for r := range rune(len(b.advances)) {
		glyph, ok := face.NominalGlyph(r)
		if ok && unicode.IsGraphic(r) && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) {
			b.advances[r] = uint16(face.HorizontalAdvance(glyph) * 1000 / float32(face.Upem()))
		}
	}
	return b
}

// width returns the width of text in ems, if this font can set it without shaping.
func (b *builtIn) width(text string) (ems float64, ok bool) {
	sum := 0
	for _, r := range text {
		if int(r) >= len(b.advances) || b.advances[r] == 0 {
			return 0, false
		}
		sum += int(b.advances[r])
	}
	return float64(sum) / 1000, true
}

// systemFonts lists the machine's fonts, plainest first. The scan is slow the
// first time, so it waits until a character needs it.
var systemFonts = sync.OnceValue(func() []fontscan.Footprint {
	cache, err := os.UserCacheDir()
	if err != nil || os.MkdirAll(filepath.Join(cache, "wallchart"), 0o700) != nil {
		cache = os.TempDir()
	}
	// With no fonts found, each character that needed one is reported as missing.
	found, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "wallchart"))
	found = slices.DeleteFunc(found, func(f fontscan.Footprint) bool { return strings.Contains(f.Family, "lastresort") })
	slices.SortFunc(found, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(unlikeness(&a), unlikeness(&b)), cmp.Compare(a.Location.File, b.Location.File), cmp.Compare(a.Location.Index, b.Location.Index))
	})
	return found
})

// plainFamilies are parts of the names of each system's sans-serif fonts.
var plainFamilies = []string{
	"notosans", "yahei", "jhenghei", "leelawadee", "malgun", "nirmala", "segoeui",
	"pingfang", "hiraginosans", "thonburi", "gothic", "garuda", "arial", "sans",
}

// unlikeness is lowest for the upright, regular fonts that best match the built-in one.
func unlikeness(f *fontscan.Footprint) float64 {
	score := math.Abs(float64(f.Aspect.Weight-font.WeightNormal)) + 100*math.Abs(float64(f.Aspect.Stretch-font.StretchNormal))
	if f.Aspect.Style == font.StyleItalic {
		score += 1000
	}
	family := slices.IndexFunc(plainFamilies, func(part string) bool { return strings.Contains(f.Family, part) })
	if family < 0 || strings.Contains(f.Family, "mono") {
		family = len(plainFamilies)
	}
	return score + float64(family)
}

// fontFinder finds a face for each character that the built-in font lacks.
type fontFinder struct {
	opened map[fontscan.Location]*font.Face
	found  map[rune]*font.Face
}

// find returns nil if no font has an outline for r.
func (f *fontFinder) find(r rune) *font.Face {
	face, known := f.found[r]
	if known {
		return face
	}
	fonts := systemFonts()
	for i := range fonts {
		if !fonts[i].Runes.Contains(r) {
			continue
		}
		if candidate := f.open(fonts[i].Location); candidate != nil && canDraw(candidate, r) {
			face = candidate
			break
		}
	}
	f.found[r] = face
	return face
}

func (f *fontFinder) open(at fontscan.Location) *font.Face {
	face, known := f.opened[at]
	if known {
		return face
	}
	if file, err := os.ReadFile(at.File); err == nil {
		if faces, err := font.ParseTTC(bytes.NewReader(file)); err == nil && int(at.Index) < len(faces) {
			face = faces[at.Index]
		}
	}
	f.opened[at] = face
	return face
}

func canDraw(face *font.Face, r rune) bool {
	glyph, ok := face.NominalGlyph(r)
	return ok && len(outlineOf(face, glyph)) > 0
}

// outlineOf is empty for a glyph that is only a picture, as colour emoji are.
func outlineOf(face *font.Face, glyph font.GID) []font.Segment {
	switch data := face.GlyphData(glyph).(type) {
	case font.GlyphOutline:
		return data.Segments
	case font.GlyphSVG:
		return data.Outline.Segments
	}
	return nil
}
