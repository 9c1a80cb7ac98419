package store

import (
	"path/filepath"

	"wallchart/model"
)

// Restore puts the tournament as it was in a backup, as one step that can be undone.
func (f *File) Restore(b Backup) error {
	saved, err := Read(b.Path)
	if err != nil {
		return aboutBackup("that backup cannot be restored", err)
	}
	return f.Update("Restore the backup of "+b.At.Format("2 Jan 15:04"), func(t *model.Tournament) error {
		*t = *saved
		return nil
	})
}

// Recover makes a new file from a backup, with the history up to it. It never overwrites.
func Recover(b Backup, path string) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if _, err := Read(b.Path); err != nil {
		return nil, err
	}
	if err := copyFile(b.Path, path); err != nil {
		return nil, err
	}
	s, err := openCopy(path)
	if err != nil {
		return nil, err
	}
	return fileOf(s), nil
}
