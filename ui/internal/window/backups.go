package window

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"wallchart/model/store"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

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
		Content: kit.Down(kit.Grow(list), kit.Paragraph("Every division goes back to that time, and later results go. Undo brings them back.")),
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
