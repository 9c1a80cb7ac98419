package layout

import (
	"bytes"
	_ "embed" // the fonts
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"

	"wallchart/reports"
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

// outlineOf is empty for a glyph that is only a picture, as most colour emoji are.
func outlineOf(face *font.Face, glyph font.GID) []font.Segment {
	outline, _ := face.GlyphDataOutline(uint16(glyph))
	return outline.Segments
}

// preferredFamilies are tried first for a character that the built-in fonts lack: each system's
// sans-serif fonts, then those that have emoji as plain outlines and not in colour.
var preferredFamilies = []string{
	"Noto Sans CJK SC", "Noto Sans Thai", "Microsoft YaHei", "Microsoft JhengHei", "Leelawadee UI", "Malgun Gothic",
	"Nirmala UI", "Segoe UI", "PingFang SC", "Hiragino Sans GB", "Thonburi", "Garuda", "Arial", fontscan.SansSerif,
	"Segoe UI Symbol", "Apple Symbols", "Noto Emoji", "Noto Sans Symbols 2", "DejaVu Sans", "Symbola",
}

// faces chooses a face for each character of a line, as go-text's segmenter asks for them.
type faces struct {
	// sans is the built-in font, by whether it is bold. serif is nil until it is needed.
	sans  map[bool]*font.Face
	serif *font.Face
	// none is the face given to arrows, and to characters that no font can draw.
	none *font.Face
	// system is nil until a character needs it, since the first scan of a computer's fonts is slow.
	system *fontscan.FontMap
	script language.Script
	// line is the line being split, and last the face of the character before.
	line styledText
	last *font.Face
}

// ResolveFace is shaping.Fontmap. An accent stays in the face of its letter if it can.
func (f *faces) ResolveFace(r rune) *font.Face {
	switch sans := f.sans[f.line.bold]; {
	case f.last != nil && unicode.IsMark(r) && has(f.last, r):
	case f.line.serif && int(r) < len(serifFont().advances) && serifFont().advances[r] > 0:
		if f.serif == nil {
			f.serif = font.NewFace(serifFont().font)
		}
		f.last = f.serif
	case string(r) == reports.Up || string(r) == reports.Down:
		f.last = f.none
	case has(sans, r):
		f.last = sans
	default:
		f.last = f.fromSystem(r)
	}
	return f.last
}

func (f *faces) fromSystem(r rune) *font.Face {
	if f.system == nil {
		cache, err := os.UserCacheDir()
		if err != nil || os.MkdirAll(filepath.Join(cache, "wallchart"), 0o700) != nil {
			cache = os.TempDir()
		}
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		// If the scan fails, each character that needed it is reported as missing.
		_ = f.system.UseSystemFonts(filepath.Join(cache, "wallchart"))
		f.system.SetQuery(fontscan.Query{Families: preferredFamilies})
	}
	// Setting the script makes the map sort its fonts again, so it is set only when it changes.
	if script := language.LookupScript(r); script != f.script {
		f.script = script
		f.system.SetScript(script)
	}
	// The map returns some face even if none has the character. A Mac's LastResort has a placeholder for all.
	if face := f.system.ResolveFace(r); face != nil {
		family, _ := f.system.FontMetadata(face.Font)
		glyph, ok := face.NominalGlyph(r)
		if ok && len(outlineOf(face, glyph)) > 0 && !strings.Contains(family, "lastresort") {
			return face
		}
	}
	return f.none
}

func has(face *font.Face, r rune) bool {
	_, ok := face.NominalGlyph(r)
	return ok
}
