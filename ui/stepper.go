package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

// roundStepper chooses the round that a screen shows. Until it is moved, it
// follows the division's progress.
type roundStepper struct {
	shell      *shell
	controls   fyne.CanvasObject
	title      *kit.Text
	back, next *kit.Button
	prefix     string
	usual      func(*model.Division) int
	division   model.DivisionID
	// pinned is the round that the director stepped to, or 0.
	pinned int
}

// stepped is a screen with a roundStepper.
type stepped interface{ step(by int) }

func newRoundStepper(s *shell, prefix string, usual func(*model.Division) int) *roundStepper {
	r := &roundStepper{shell: s, prefix: prefix, usual: usual, title: kit.NewText("", kit.Style{Size: 19, Bold: true})}
	r.back = kit.NewButton("", theme.NavigateBackIcon(), func() { r.step(-1) })
	r.next = kit.NewButton("", theme.NavigateNextIcon(), func() { r.step(1) })
	r.controls = kit.Across(r.back, r.next, kit.Pad(0, 4, r.title))
	return r
}

func (r *roundStepper) follow() { r.pinned = 0 }

func (r *roundStepper) round(d *model.Division) int {
	if d.ID != r.division || r.pinned > len(d.Rounds) || r.pinned == r.usual(d) {
		r.division, r.pinned = d.ID, 0
	}
	if r.pinned == 0 {
		return r.usual(d)
	}
	return r.pinned
}

func (r *roundStepper) step(by int) {
	d := r.shell.division()
	if to := r.round(d) + by; d.Round(to) != nil {
		r.pinned = to
		r.shell.frame.show(r.shell.frame.tab)
	}
}

// showRound brings the controls up to date and returns the round to show.
func (r *roundStepper) showRound(d *model.Division) int {
	n := r.round(d)
	if n == 0 {
		r.title.Set("Before round 1")
	} else {
		r.title.Set(fmt.Sprintf("%s %d of %d", r.prefix, n, d.TotalRounds()))
	}
	kit.SetEnabled(r.back, n > 1)
	kit.SetEnabled(r.next, n < len(d.Rounds))
	return n
}

func (s *shell) stepRound(by int) {
	if screen, ok := s.frame.screen().(stepped); ok {
		screen.step(by)
	}
}

// pin shows a round, until the division's progress reaches it.
func (r *roundStepper) pin(d *model.Division, round int) { r.division, r.pinned = d.ID, round }
