package kit

import (
	"cmp"
	"sort"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// The type sizes.
const (
	SmallSize   float32 = 12.5
	BodySize    float32 = 14
	LargeSize   float32 = 17
	HeadingSize float32 = 21
)

// Fit is what text does when it is too wide.
type Fit int

// The fits. Only Whole asks its container for width, so use the others for
// anything a user typed, or a long name would widen the window.
const (
	Whole Fit = iota
	Shorten
	Wrap
)

// Style is how text looks. The zero value is body text.
type Style struct {
	Size  float32
	Tone  Tone
	Bold  bool
	Align fyne.TextAlign
	Fit   Fit
}

func (s Style) size() float32 { return cmp.Or(s.Size, BodySize) }

func (s Style) measure(text string) fyne.Size {
	return fyne.MeasureText(text, s.size(), fyne.TextStyle{Bold: s.Bold})
}

func (s Style) paint(t *canvas.Text, text string) {
	t.Text, t.TextSize, t.Color, t.Alignment = text, s.size(), colorOf(s.Tone), s.Align
	t.TextStyle.Bold = s.Bold
}

// fitting returns how many runes fit in width when followed by suffix.
func (s Style) fitting(runes []rune, suffix string, width float32) int {
	return sort.Search(len(runes), func(n int) bool { return s.measure(string(runes[:n+1])+suffix).Width > width })
}

func (s Style) shorten(text string, width float32) string {
	if s.measure(text).Width <= width+0.5 {
		return text
	}
	runes := []rune(text)
	return strings.TrimSpace(string(runes[:s.fitting(runes, "…", width)])) + "…"
}

func (s Style) wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for s.measure(paragraph).Width > width {
			runes := []rune(paragraph)
			end := max(1, s.fitting(runes, "", width))
			for i := min(end, len(runes)-1); i > 0; i-- {
				if runes[i] == ' ' {
					end = i
					break
				}
			}
			lines = append(lines, string(runes[:end]))
			paragraph = strings.TrimLeft(string(runes[end:]), " ")
		}
		lines = append(lines, paragraph)
	}
	return lines
}

// Text is text with no padding of its own.
type Text struct {
	widget.BaseWidget
	Style Style
	Text  string
}

// NewText returns text in a style.
func NewText(text string, style Style) *Text {
	t := &Text{Text: text, Style: style}
	t.ExtendBaseWidget(t)
	return t
}

// Paragraph returns body text that wraps.
func Paragraph(text string) *Text { return NewText(text, Style{Fit: Wrap}) }

// Hint returns small, quiet text that wraps.
func Hint(text string) *Text { return NewText(text, Style{Fit: Wrap, Size: SmallSize, Tone: Muted}) }

// Set changes the text.
func (t *Text) Set(text string) { t.SetToned(text, t.Style.Tone) }

// SetToned changes the text and its colour.
func (t *Text) SetToned(text string, tone Tone) {
	if text != t.Text || tone != t.Style.Tone {
		t.Text, t.Style.Tone = text, tone
		t.Refresh()
	}
}

// SetOrHide changes the text, which takes no room while it is empty.
func (t *Text) SetOrHide(text string) {
	t.Set(text)
	SetVisible(t, text != "")
}

// CreateRenderer is part of fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &textRenderer{text: t}
	r.Layout(t.Size())
	return r
}

type textRenderer struct {
	text  *Text
	lines []fyne.CanvasObject
}

func (r *textRenderer) Layout(size fyne.Size) {
	style := r.text.Style
	lines := []string{r.text.Text}
	switch {
	case style.Fit == Shorten:
		lines[0] = style.shorten(lines[0], size.Width)
	case style.Fit == Wrap && size.Width > 4*style.size():
		lines = style.wrap(lines[0], size.Width)
	}
	for len(r.lines) < len(lines) {
		r.lines = append(r.lines, &canvas.Text{})
	}
	r.lines = r.lines[:len(lines)]
	height := style.measure("M").Height
	top := max(0, size.Height-height*float32(len(lines))) / 2
	for i, line := range lines {
		style.paint(r.lines[i].(*canvas.Text), line)
		place(r.lines[i], 0, top+height*float32(i), size.Width, height)
	}
}

func (r *textRenderer) MinSize() fyne.Size {
	style := r.text.Style
	size := fyne.NewSize(0, style.measure("M").Height*float32(len(r.lines)))
	if style.Fit == Whole {
		size.Width = style.measure(r.text.Text).Width
	}
	return size
}

func (r *textRenderer) Refresh() {
	r.Layout(r.text.Size())
	canvas.Refresh(r.text)
}

func (r *textRenderer) Objects() []fyne.CanvasObject { return r.lines }
func (r *textRenderer) Destroy()                     {}

// Sentence returns an error's text with a capital letter and a full stop.
func Sentence(text string) string {
	runes := []rune(strings.TrimSpace(text))
	if len(runes) == 0 {
		return ""
	}
	runes[0] = unicode.ToUpper(runes[0])
	if !strings.ContainsRune(".?!", runes[len(runes)-1]) {
		runes = append(runes, '.')
	}
	return string(runes)
}

// Clip shortens a name for a button or a menu, which would otherwise widen to fit it.
func Clip(text string) string {
	const most = 26
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
