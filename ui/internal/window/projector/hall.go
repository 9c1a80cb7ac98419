package projector

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/ui/internal/kit"
)

// codeUnits is the side of the QR code, which a phone must read from a few steps away.
const codeUnits = 7

// hallView is the QR code in the corner, and the bar with the director's notice.
type hallView struct {
	corner, bar     fyne.CanvasObject
	code            *kit.QR
	address         string
	caption, notice *kit.Text
}

func newHallView() *hallView {
	v := &hallView{
		code:    kit.NewQR(0),
		caption: kit.NewText("", kit.Style{Tone: kit.OnSide, Bold: true, Fit: kit.Shorten, Align: fyne.TextAlignCenter}),
		notice:  kit.NewText("", kit.Style{Tone: kit.Side, Bold: true, Fit: kit.Wrap, Align: fyne.TextAlignCenter}),
	}
	v.corner = kit.Tight(kit.Down(container.NewCenter(v.code.View), v.caption))
	v.bar = kit.NewPanel(kit.Tile, "", 0, kit.Pad(4, 24, v.notice))
	v.corner.Hide()
	v.bar.Hide()
	return v
}

// set reports whether anything has changed.
func (v *hallView) set(address, notice string) bool {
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

// units returns the height that the view takes from the slides.
func (v *hallView) units() (height float32) {
	if v.address != "" {
		height += codeUnits - 3
	}
	if v.notice.Text != "" {
		const lettersAcross = 70
		height += 0.8 + 1.7*float32(1+len([]rune(v.notice.Text))/lettersAcross)
	}
	return height
}

func (v *hallView) scale(unit float32) {
	v.code.View.SetMinSize(fyne.NewSize(1.4*codeUnits*unit, codeUnits*unit))
	v.caption.Style.Size, v.notice.Style.Size = 0.75*unit, 1.3*unit
}
