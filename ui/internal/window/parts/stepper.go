package parts

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Stepper is the pair of arrows that chooses the round which a screen shows.
type Stepper struct {
	host       host.Host
	Controls   fyne.CanvasObject
	title      *kit.Text
	back, next *kit.Button
	prefix     string
	usual      func(*model.Division) int
	division   model.DivisionID
	// Pinned is the round that the director stepped to, or 0 for the usual one.
	Pinned int
}

// NewStepper returns a stepper that shows the round given by usual until the director steps away from it.
func NewStepper(h host.Host, prefix string, usual func(*model.Division) int) *Stepper {
	r := &Stepper{host: h, prefix: prefix, usual: usual, title: kit.NewText("", kit.Style{Size: 19, Bold: true})}
	r.back = kit.NewButton("", theme.NavigateBackIcon(), func() { r.Step(-1) })
	r.next = kit.NewButton("", theme.NavigateNextIcon(), func() { r.Step(1) })
	r.Controls = kit.Across(r.back, r.next, kit.Pad(0, 4, r.title))
	return r
}

// Round returns the round to show.
func (r *Stepper) Round(d *model.Division) int {
	if d.DropsIn() {
		r.Pin(d.ID, 0)
		return len(d.Rounds)
	}
	usual := r.usual(d)
	if d.ID != r.division || r.Pinned > len(d.Rounds) || r.Pinned == usual {
		r.division, r.Pinned = d.ID, 0
	}
	return cmp.Or(r.Pinned, usual)
}

// Step moves to another paired round.
func (r *Stepper) Step(by int) {
	d := r.host.Division()
	if to := r.Round(d) + by; d.Round(to) != nil {
		r.Pinned = to
		r.host.ShowTab(r.host.CurrentTab())
	}
}

// ShowRound brings the Controls up to date and returns the round to show.
func (r *Stepper) ShowRound(d *model.Division) int {
	n := r.Round(d)
	kit.SetVisible(r.back, !d.DropsIn())
	kit.SetVisible(r.next, !d.DropsIn())
	switch {
	case d.DropsIn():
		r.title.Set(words.Capital(reports.EveningStatus(d)))
	case n == 0:
		r.title.Set("Before round 1")
	default:
		r.title.Set(r.prefix + " " + pairing.OutOf(d, n))
	}
	kit.SetEnabled(r.back, n > 1)
	kit.SetEnabled(r.next, n < len(d.Rounds))
	return n
}

// Pin shows a round, until the division's progress reaches it.
func (r *Stepper) Pin(id model.DivisionID, round int) { r.division, r.Pinned = id, round }
