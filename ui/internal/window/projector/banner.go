package projector

import (
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/ui/internal/kit"
)

// banner is a few words in the largest type.
type banner struct {
	caption string
	lines   []string
	detail  string
}

type bannerView struct {
	root                   fyne.CanvasObject
	caption, lines, detail *kit.Text
}

func newBannerView() *bannerView {
	text := func(tone kit.Tone, bold bool) *kit.Text {
		return kit.NewText("", kit.Style{Tone: tone, Bold: bold, Fit: kit.Wrap, Align: fyne.TextAlignCenter})
	}
	v := &bannerView{caption: text(kit.Tile, true), lines: text(kit.OnSide, true), detail: text(kit.SideDim, false)}
	v.root = kit.Grow(kit.NewPanel(kit.SideLit, "", 0, kit.Pad(8, 24, kit.Down(kit.Grow(), v.caption, v.lines, v.detail, kit.Grow()))))
	return v
}

// show sizes the type to fit, given the projector's unit of size.
func (v *bannerView) show(b *banner, unit, width float32) {
	size := min(4.4*unit, 12*unit/float32(max(1, len(b.lines))))
	for _, line := range b.lines {
		wide := fyne.MeasureText(line, size, fyne.TextStyle{Bold: true}).Width
		size = max(unit, min(size, size*0.9*width/max(wide, 1)))
	}
	v.caption.Style.Size, v.lines.Style.Size, v.detail.Style.Size = 2.4*unit, size, 1.5*unit
	v.caption.Text, v.lines.Text, v.detail.Text = b.caption, strings.Join(b.lines, "\n"), b.detail
}
