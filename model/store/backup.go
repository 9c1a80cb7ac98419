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

	"wallchart/model"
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
	// Label says when it was made, such as "Before round 4 of division A".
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
		return "", fmt.Errorf("there is no folder for Wallchart's backups and settings, "+
			"so set WALLCHART_HOME to one: %w", err)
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
		if _, err := versionOf(tx); err != nil {
			return err
		}
		identity, err = identityOf(tx)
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

// safeName keeps at most length letters, digits and spaces of text, for use in a file's name.
// It names the folders of existing backups, so it must not change.
func safeName(text string, length int) string {
	unsafe := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) }
	letters := []rune(strings.Join(strings.FieldsFunc(text, unsafe), " "))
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

// backUp copies the file as last committed. A failure goes to BackupProblem, and stops nothing.
func (f *File) backUp(path, identity, label string) {
	err := writeBackup(path, identity, label)
	if err != nil {
		err = backupError("the automatic backup could not be made", err)
	}
	f.backupProblem.Store(&err)
}

// backupError does not wrap err, since a Fault inside would be mistaken for
// trouble with the tournament's own file.
func backupError(problem string, err error) error { return errors.New(problem + ": " + err.Error()) }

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
	name := at.UTC().Format(backupTime) + " " + safeName(identity, 10) + " " + safeName(label, 60) + Extension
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

// backupLabel returns the label for a backup if an edit pairs a round, or else "".
func backupLabel(from, to *model.Tournament) string {
	for _, d := range to.Divisions {
		for i := range d.Rounds {
			old := inRound.find(from, ownerKey{int(d.ID), i + 1})
			if old == nil || pairedAgain(old, &d.Rounds[i]) {
				return fmt.Sprintf("Before round %d of division %s", i+1, d.Name)
			}
		}
	}
	return ""
}

// pairedAgain reports whether every pair is new, or more of them than a swap makes.
func pairedAgain(old, now *model.Round) bool {
	samePlayers := func(a, b model.Game) bool {
		return a.Seats[0].Player == b.Seats[0].Player && a.Seats[1].Player == b.Seats[1].Player
	}
	if shared(old.Games, now.Games) || slices.EqualFunc(old.Games, now.Games, samePlayers) {
		return false
	}
	opponents := make(map[model.PlayerID]model.PlayerID, 2*len(old.Games))
	for i := range old.Games {
		if g := &old.Games[i]; g.Paired() {
			opponents[g.Seats[0].Player], opponents[g.Seats[1].Player] = g.Seats[1].Player, g.Seats[0].Player
		}
	}
	fresh, kept := 0, 0
	for i := range now.Games {
		switch g := &now.Games[i]; {
		case !g.Paired():
		case opponents[g.Seats[0].Player] == g.Seats[1].Player:
			kept++
		default:
			fresh++
		}
	}
	return fresh > 2 || fresh > 0 && kept == 0 && len(opponents) > 0
}

// Restore puts the tournament as it was in a backup, as one step that can be undone.
func (f *File) Restore(b Backup) error {
	saved, err := Read(b.Path)
	if err != nil {
		return backupError("that backup cannot be restored", err)
	}
	return f.Update("Restore the backup of "+b.At.Format("2 Jan 15:04"), func(t *model.Tournament) error {
		saved.KeepContacts(t.Books.Contacts)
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
	return fileOf(openCopy(path))
}
