package projector

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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

func centredText(tone kit.Tone) *kit.Text {
	return kit.NewText("", kit.Style{Tone: tone, Bold: true, Fit: kit.Wrap, Align: fyne.TextAlignCenter})
}

func newBannerView() *bannerView {
	v := &bannerView{caption: centredText(kit.Tile), lines: centredText(kit.OnSide), detail: centredText(kit.SideDim)}
	v.detail.Style.Bold = false
	centred := kit.Down(kit.Grow(), v.caption, v.lines, v.detail, kit.Grow())
	v.root = kit.Grow(kit.NewPanel(kit.SideLit, "", 0, kit.Pad(8, 24, centred)))
	return v
}

// show displays a banner in the largest type that fits. unit is the projector's ordinary type size.
func (v *bannerView) show(b *banner, unit, width float32) {
	size := min(4.4*unit, 12*unit/float32(max(1, len(b.lines))))
	for _, line := range b.lines {
		wide := fyne.MeasureText(line, size, fyne.TextStyle{Bold: true}).Width
		size = max(unit, min(size, size*0.9*width/max(wide, 1)))
	}
	v.caption.Style.Size, v.lines.Style.Size, v.detail.Style.Size = 2.4*unit, size, 1.5*unit
	v.caption.Text, v.lines.Text, v.detail.Text = b.caption, strings.Join(b.lines, "\n"), b.detail
}

// codeUnits is the side of the QR code, which a phone must read from a few steps away.
const codeUnits = 7

// noticeView is the QR code in the corner, and the bar with the director's notice.
type noticeView struct {
	corner, bar     fyne.CanvasObject
	code            *kit.QR
	address         string
	caption, notice *kit.Text
}

func newNoticeView() *noticeView {
	v := &noticeView{code: kit.NewQR(0), caption: centredText(kit.OnSide), notice: centredText(kit.Side)}
	v.caption.Style.Fit = kit.Shorten
	v.corner = kit.Tight(kit.Down(container.NewCenter(v.code.View), v.caption))
	v.bar = kit.NewPanel(kit.Tile, "", 0, kit.Pad(4, 24, v.notice))
	v.corner.Hide()
	v.bar.Hide()
	return v
}

// set shows an address and a notice, and reports whether anything has changed.
func (v *noticeView) set(address, notice string) bool {
	if address == v.address && notice == v.notice.Text {
		return false
	}
	v.address, v.notice.Text = address, notice
	_, v.caption.Text, _ = strings.Cut(address, "://")
	v.code.Set(address)
	kit.SetVisible(v.corner, address != "")
	kit.SetVisible(v.bar, notice != "")
	return true
}

// units returns the height that the view takes from the slides, in multiples of the projector's type size.
func (v *noticeView) units() (height float32) {
	if v.address != "" {
		height += codeUnits - 3
	}
	if v.notice.Text != "" {
		const lettersAcross = 70
		height += 0.8 + 1.7*float32(1+len([]rune(v.notice.Text))/lettersAcross)
	}
	return height
}

func (v *noticeView) scale(unit float32) {
	v.code.View.SetMinSize(fyne.NewSize(1.4*codeUnits*unit, codeUnits*unit))
	v.caption.Style.Size, v.notice.Style.Size = 0.75*unit, 1.3*unit
}
