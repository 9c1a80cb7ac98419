package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

// EraseContacts blanks every contact in the file and in its backups, for good. Both are then rewritten, since
// SQLite leaves old text in the pages that it frees.
func (f *File) EraseContacts() error {
	err := f.write(func(tx *sql.Tx, s *state) error {
		s.tournament = s.tournament.Clone()
		clear(s.tournament.Books.Contacts)
		if err := blankContacts(tx); err != nil {
			return err
		}
		return setCurrent(tx, s.current) // so that other programs notice
	})
	if err != nil {
		return err
	}
	f.busy.Lock()
	defer f.busy.Unlock()
	s := f.state.Load()
	if err := vacuum(s.path); err != nil {
		return fmt.Errorf("the contact details are gone, but traces may be left in the file, so erase them again: %w", diagnose(s.path, err))
	}
	backups, err := Backups(s.path)
	for _, b := range backups {
		err = errors.Join(err, eraseFromBackup(b.Path, s.identity))
	}
	if err != nil {
		return backupError("the contact details are gone from the tournament, but not from all its backups", err)
	}
	return nil
}

func blankContacts(tx *sql.Tx) error {
	_, err := tx.Exec("UPDATE contacts SET email = '', phone = ''")
	return err
}

func vacuum(path string) error {
	return connect(path, writing, func(db *sql.DB) error {
		_, err := db.Exec("VACUUM")
		return err
	})
}

// eraseFromBackup leaves alone a backup of another tournament, or one from before there were contacts.
func eraseFromBackup(path, identity string) error {
	ours := false
	err := transact(path, writing, func(tx *sql.Tx) error {
		v, err := versionOf(tx)
		if err != nil || slices.ContainsFunc(v.pending, func(p part) bool { return p.name == "3-entries" }) {
			return err
		}
		found, err := identityOf(tx)
		if ours = found == identity; !ours {
			return err
		}
		return blankContacts(tx)
	})
	if err == nil && ours {
		err = vacuum(path)
	}
	return diagnose(path, err)
}
