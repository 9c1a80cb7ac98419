package window

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model/store"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

const stampLayout = "Mon 2 Jan 15:04:05"

func (s *shell) showHistory() {
	steps, err := s.file.History()
	if err != nil {
		s.Complain("The history cannot be read", err)
		return
	}
	rows := make([]kit.Row, len(steps))
	for i, step := range steps {
		label, state := kit.Cell{Text: step.Label, Bold: step.Current}, kit.Cell{}
		switch {
		case step.Current:
			state = kit.Cell{Text: "you are here", Tone: kit.Accent, Bold: true}
		case step.Undone:
			label.Tone, state = kit.Muted, kit.Cell{Text: "undone", Tone: kit.Muted}
		}
		rows[i].Cells = []kit.Cell{{Text: step.At.Local().Format(stampLayout)}, label, {Text: string(step.Author), Tone: kit.Muted}, state}
	}
	var author kit.Column
	if slices.ContainsFunc(steps, func(step store.Step) bool { return step.Author != store.Desk }) {
		author.Title = "By, if not the desk"
	}
	list, detail := kit.NewGrid(), kit.NewGrid()
	list.Set([]kit.Column{{Title: "When"}, {Title: "Change", Grow: true}, author, {}}, rows)
	detail.Empty = "This step has no old and new values."
	dialog := kit.Show(s.win, kit.Spec{
		Title: "History", Width: 1040, Height: 680, Dismiss: "Close", Focus: list,
		Content: kit.Down(kit.Grow(list), kit.Grow(detail),
			kit.Hint("Returning to a point loses nothing: the later steps stay in this list.")),
		Actions: []kit.Action{{Label: "Return to this point", Start: func() *kit.Work {
			if list.Selected() < 0 {
				return kit.Ended(errors.New("select a step first"))
			}
			step := steps[list.Selected()]
			return s.write("Going back…", func(_ context.Context, file *store.File) error { return file.ReturnTo(step.ID) }).
				Then(func() { s.Say("Returned to just after: " + step.Label) })
		}}},
	})
	list.OnSelect = func(row int) {
		if row < 0 {
			return
		}
		changes, err := s.file.Changes(steps[row].ID)
		rows := make([]kit.Row, len(changes))
		for i, c := range changes {
			rows[i].Cells = []kit.Cell{{Text: c.Subject}, {Text: c.Old, Tone: kit.Muted}, {Text: c.New}}
		}
		detail.Set([]kit.Column{{Title: "What", Grow: true}, {Title: "Old", Grow: true}, {Title: "New", Grow: true}}, rows)
		dialog.Report(err)
	}
	list.Select(slices.IndexFunc(steps, func(step store.Step) bool { return step.Current }))
}

func (s *shell) showBackups() {
	path := s.file.Path()
	kit.Compute(s.win, "Looking for backups…", func() ([]store.Backup, error) { return store.Backups(path) }, s.listBackups).
		Finally(func(err error) { s.Complain("The backups cannot be read", err) })
}

func (s *shell) listBackups(backups []store.Backup) {
	rows := make([]kit.Row, len(backups))
	for i, b := range backups {
		rows[i].Cells = []kit.Cell{{Text: b.At.Local().Format(stampLayout)}, {Text: b.Label}}
	}
	list := kit.NewGrid()
	list.Empty = "There are no backups yet. One is made before each round is paired."
	list.Set([]kit.Column{{Title: "When"}, {Title: "Backup", Grow: true}}, rows)
	kit.Show(s.win, kit.Spec{
		Title: "Restore a backup", Width: 680, Height: 460, Focus: list,
		Content: kit.Down(kit.Grow(list),
			kit.Paragraph("Every division goes back to that time, and later results go. Undo brings them back.")),
		Actions: []kit.Action{{Label: "Restore", Start: func() *kit.Work {
			if list.Selected() < 0 {
				return kit.Ended(errors.New("select a backup first"))
			}
			backup := backups[list.Selected()]
			return s.write("Restoring…", func(_ context.Context, file *store.File) error { return file.Restore(backup) })
		}}},
	})
	list.Select(0)
}

// offerRecovery offers the latest backup of a file that will not open.
func (s *shell) offerRecovery(path string, cause error, backup store.Backup) {
	folder := filepath.Dir(path)
	if !isFolder(folder) {
		folder = s.folder()
	}
	target := host.UnusedPath(folder, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))+" recovered")
	text := fmt.Sprintf("%s\n\nIts latest backup is “%s”, from %s. It can be opened as a new file, %s.",
		kit.Sentence(cause.Error()), backup.Label, backup.At.Local().Format(stampLayout), filepath.Base(target))
	kit.Ask(s.win, "That file cannot be opened", text, kit.Action{Label: "Open the backup", Start: func() *kit.Work {
		return s.open(func() (*store.File, error) { return store.Recover(backup, target) }).Then(s.rememberOpenFile)
	}})
}
