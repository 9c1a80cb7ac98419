package store

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"
)

const (
	// A file keeps its newest backups: up to maxBackups of them, and beyond the
	// first minBackups only as many as fit in maxBackupBytes.
	minBackups, maxBackups = 3, 40
	maxBackupBytes         = 500 << 20

	backupTime = "20060102T150405.000Z"
)

// Backup is an automatic copy of a tournament, and itself a tournament file.
type Backup struct {
	Path string
	At   time.Time
	// Label is the occasion, such as "Before round 4 of division A".
	Label string
}

// Home returns the program's own folder, which may not exist yet: the
// WALLCHART_HOME variable, or Wallchart in the user's configuration folder.
func Home() (string, error) {
	if home := os.Getenv("WALLCHART_HOME"); home != "" {
		return filepath.Abs(home)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for Wallchart's backups and settings, so set WALLCHART_HOME to one: %w", err)
	}
	return filepath.Join(config, "Wallchart"), nil
}

// Backups lists, newest first, the backups made of the file at path, even if it
// is damaged or gone. If it can be read, those made under its other names are
// listed too.
func Backups(path string) ([]Backup, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	own, err := backupFolder(path)
	if err != nil {
		return nil, err
	}
	backups, err := backupsIn(own, "")
	if err != nil {
		return nil, fmt.Errorf("the backups cannot be listed: %w", err)
	}
	if identity := peekIdentity(path); identity != "" {
		folders, _ := os.ReadDir(filepath.Dir(own))
		for _, folder := range folders {
			if folder.Name() != filepath.Base(own) {
				elsewhere, _ := backupsIn(filepath.Join(filepath.Dir(own), folder.Name()), identity)
				backups = append(backups, elsewhere...)
			}
		}
	}
	slices.SortStableFunc(backups, func(a, b Backup) int { return b.At.Compare(a.At) })
	return backups, nil
}

// peekIdentity returns the identity of the tournament at path, or "".
func peekIdentity(path string) (identity string) {
	_ = transact(path, peeking, func(tx *sql.Tx) (err error) {
		if _, err = versionOf(tx); err == nil {
			identity, err = identityOf(tx)
		}
		return err
	})
	return identity
}

func backupFolder(path string) (string, error) {
	home, err := Home()
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		path = strings.ToLower(path)
	}
	sum := sha256.Sum256([]byte(path))
	name := fmt.Sprintf("%s-%x", safeName(strings.TrimSuffix(filepath.Base(path), Extension), 30), sum[:6])
	return filepath.Join(home, "backups", name), err
}

// safeName cuts text to so many letters, digits and spaces, which every system takes.
// It names the folders of existing backups, so it must not change.
func safeName(text string, length int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(length, len(letters))]))
}

// backupsIn lists a folder, newest first: one tournament's backups, or with no
// identity all of them. Each is named "TIME IDENTITY LABEL.wallchart".
func backupsIn(folder, identity string) ([]Backup, error) {
	entries, err := os.ReadDir(folder)
	if os.IsNotExist(err) {
		return nil, nil
	}
	var backups []Backup
	for _, entry := range slices.Backward(entries) {
		name, ours := strings.CutSuffix(entry.Name(), Extension)
		parts := strings.SplitN(name, " ", 3)
		at, err := time.Parse(backupTime, parts[0])
		if info, gone := entry.Info(); !ours || err != nil || len(parts) < 3 || gone != nil || info.Size() == 0 {
			continue
		}
		if identity == "" || parts[1] == identity {
			backups = append(backups, Backup{filepath.Join(folder, entry.Name()), at.Local(), parts[2]})
		}
	}
	return backups, err
}

func hasBackups(path string) bool {
	folder, err := backupFolder(path)
	if err != nil {
		return false
	}
	backups, _ := backupsIn(folder, "")
	return len(backups) > 0
}

// BackupProblem returns why the last automatic backup failed, or nil.
func (f *File) BackupProblem() error {
	if problem := f.backupProblem.Load(); problem != nil {
		return *problem
	}
	return nil
}

// backUp copies the file as last committed. A failure is only noted.
func (f *File) backUp(path, identity, label string) {
	err := writeBackup(path, identity, label)
	if err != nil {
		err = aboutBackup("the automatic backup could not be made", err)
	}
	f.backupProblem.Store(&err)
}

// aboutBackup keeps only the words of err, since a Fault inside would pass for
// trouble with the tournament's own file.
func aboutBackup(problem string, err error) error { return errors.New(problem + ": " + err.Error()) }

func writeBackup(path, identity, label string) error {
	folder, err := backupFolder(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	older, err := backupsIn(folder, "")
	if err != nil {
		return err
	}
	at := time.Now().Truncate(time.Millisecond)
	if len(older) > 0 && !at.After(older[0].At) {
		at = older[0].At.Add(time.Millisecond) // a clock set back must not make this the oldest
	}
	name := fmt.Sprintf("%s %s %s%s", at.UTC().Format(backupTime), safeName(identity, 10), safeName(label, 60), Extension)
	if err := copyFile(path, filepath.Join(folder, name)); err != nil {
		return err
	}
	prune(folder)
	return nil
}

func prune(folder string) {
	backups, _ := backupsIn(folder, "")
	var bytes int64
	for i, b := range backups {
		bytes += stampOf(b.Path).size
		if i >= maxBackups || i >= minBackups && bytes > maxBackupBytes {
			_ = os.Remove(b.Path) // the next backup tries again
		}
	}
}
