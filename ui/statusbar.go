package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

// statusBar says that all is saved, what Undo would do, and which tables are missing.
type statusBar struct {
	shell       *shell
	view        fyne.CanvasObject
	left, right *kit.Text
	rightHalf   fyne.CanvasObject
	progress    *kit.Meter
	message     string
}

func newStatusBar(s *shell) *statusBar {
	b := &statusBar{
		shell:    s,
		left:     kit.NewText("", kit.Style{Size: 13, Fit: kit.Shorten}),
		right:    kit.NewText("", kit.Style{Size: 13, Bold: true, Fit: kit.Shorten, Align: fyne.TextAlignTrailing}),
		progress: kit.NewMeter(kit.Line, kit.Accent),
	}
	b.progress.Hide()
	b.rightHalf = kit.Grow(b.right)
	b.view = kit.NewPanel(kit.Surface, "", 0, kit.Pad(5, 16, kit.Across(b.progress.Container, kit.Grow(b.left), b.rightHalf)))
	return b
}

// say shows a message until the next change.
func (b *statusBar) say(message string) {
	b.message = message
	b.refresh()
}

func (b *statusBar) clear() { b.message = "" }

func (b *statusBar) refresh() {
	file := b.shell.file
	switch {
	case b.shell.frame.fault != nil:
		b.left.SetToned("Changes cannot be saved just now", kit.Danger)
	case b.message != "":
		b.left.SetToned(b.message, kit.Accent)
	case file.BackupProblem() != nil:
		b.left.SetToned("Saved, but the automatic backup failed: "+file.BackupProblem().Error(), kit.Caution)
	case file.UndoLabel() != "":
		b.left.SetToned("Saved · Undo: "+file.UndoLabel(), kit.Muted)
	default:
		b.left.SetToned("Saved in "+file.Path(), kit.Muted)
	}
	const fitsInHalf = 70
	b.right.Set(waitingFor(b.shell.event()))
	kit.SetVisible(b.rightHalf, b.right.Text != "" && len([]rune(b.message)) <= fitsInHalf)
}

// waitingFor lists the open tables of every division's current round.
func waitingFor(t *model.Tournament) string {
	var tables []int
	for _, d := range t.Divisions {
		if r := d.Round(d.CurrentRound()); r != nil {
			for i := range r.Games {
				if r.Games[i].Outcome == model.Pending {
					tables = append(tables, r.Games[i].Table)
				}
			}
		}
	}
	switch len(tables) {
	case 0:
		return ""
	case 1:
		return "Waiting for " + span("table", tables[0], tables[0])
	}
	slices.Sort(tables)
	tables = slices.Compact(tables)
	var runs []string
	for len(tables) > 0 {
		n := 1
		for n < len(tables) && tables[n] == tables[0]+n {
			n++
		}
		if n < 3 {
			runs = append(runs, commaList(tables[:n]))
		} else {
			runs = append(runs, blankIfZero(tables[0])+"–"+blankIfZero(tables[n-1]))
		}
		tables = tables[n:]
	}
	return "Waiting for tables " + strings.Join(runs, ", ")
}

// startProgress shows a meter, and returns a function that moves it from any goroutine.
func (b *statusBar) startProgress(message string) func(done, total int) {
	b.progress.Set(0, 1)
	b.progress.Show()
	b.say(message)
	shown := 0
	return func(done, total int) {
		if percent := 100 * done / max(1, total); percent != shown {
			shown = percent
			fyne.Do(func() { b.progress.Set(percent, 100) })
		}
	}
}

func (b *statusBar) endProgress(message string) {
	b.progress.Hide()
	b.say(message)
	b.view.Refresh()
}
