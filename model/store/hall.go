package store

import (
	"database/sql"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
)

// Hall returns the saved codes, claims and settings for phones and the web.
// Like Tournament, it is a snapshot that nobody may change.
func (f *File) Hall() *hall.State { return f.state.Load().hall.State }

// UpdateHall changes the codes, claims and settings, outside the history. Holding the
// write lock, it gives edit the latest tournament, to read only, and a copy of the hall
// to change. If edit fails nothing changes, and its error is returned as it is.
func (f *File) UpdateHall(edit func(*model.Tournament, *hall.State) error) error {
	return f.write(func(tx *sql.Tx, s *state) error {
		next := s.hall.Clone()
		if err := edit(s.tournament, next); err != nil {
			return refusal{err}
		}
		return s.hall.save(tx, next)
	})
}

// ReadHall is Read for the codes, claims and settings. A file from before there
// were any has none.
func ReadHall(path string) (*hall.State, error) {
	found, err := readUpgraded(path, savedHall{}.reread)
	return found.State, err
}

// savedHall is the hall as it stands in the file.
type savedHall struct {
	*hall.State
	revision int64
}

const hallColumns = "results, notice, host, address, " +
	"publish_to, publish_trusted, publish_key_file, publish_address, publish_short_names"

const claimColumns = "player, round, opponent, mine, theirs, at, refused"

func hallFields(s *hall.Settings) []any {
	p := &s.Publishing
	return []any{&s.Results, &s.Notice, &s.Host, &s.Address, &p.To, &p.Trusted, &p.KeyFile, &p.Address, &p.ShortNames}
}

// reread returns the file's hall, which is h unless another program changed it.
func (h savedHall) reread(tx *sql.Tx) (savedHall, error) {
	now := savedHall{State: &hall.State{}}
	err := oneRow(tx, "SELECT revision FROM hall", &now.revision)
	if err != nil || h.State != nil && now.revision == h.revision {
		return h, err
	}
	if err := oneRow(tx, "SELECT "+hallColumns+" FROM hall", hallFields(&now.Settings)...); err != nil {
		return h, err
	}
	var code hall.Code
	const codes = "SELECT secret, player, name FROM hall_codes ORDER BY rowid"
	err = eachRow(tx, codes, nil, []any{&code.Secret, &code.Player, &code.Name}, func() error {
		now.Codes = append(now.Codes, code)
		return nil
	})
	if err != nil {
		return h, err
	}
	var c hall.Claim
	var at string
	const claims = "SELECT " + claimColumns + " FROM hall_claims ORDER BY rowid"
	fields := []any{&c.By, &c.Round, &c.Opponent, &c.Mine, &c.Theirs, &at, &c.Refused}
	return now, eachRow(tx, claims, nil, fields, func() (err error) {
		c.At, err = parseTime(at)
		now.Claims = append(now.Claims, c)
		return err
	})
}

// save writes the rows in which next differs, and takes it as the saved state.
func (h *savedHall) save(tx *sql.Tx, next *hall.State) error {
	if next.Settings == h.Settings && slices.Equal(next.Codes, h.Codes) && slices.Equal(next.Claims, h.Claims) {
		return nil
	}
	b := newBatch(tx)
	b.exec("UPDATE hall SET revision = revision + 1, ("+hallColumns+") = (?, ?, ?, ?, ?, ?, ?, ?, ?)",
		hallFields(&next.Settings)...)
	for _, c := range missingFrom(next.Codes, h.Codes) {
		b.exec("DELETE FROM hall_codes WHERE secret = ?", c.Secret)
	}
	for _, c := range missingFrom(h.Codes, next.Codes) {
		b.exec("INSERT INTO hall_codes (secret, player, name) VALUES (?, ?, ?)", c.Secret, c.Player, c.Name)
	}
	for _, c := range missingFrom(next.Claims, h.Claims) {
		b.exec("DELETE FROM hall_claims WHERE player = ? AND round = ?", c.By, c.Round)
	}
	for _, c := range missingFrom(h.Claims, next.Claims) {
		b.exec("INSERT INTO hall_claims ("+claimColumns+") VALUES (?, ?, ?, ?, ?, ?, ?)",
			c.By, c.Round, c.Opponent, c.Mine, c.Theirs, formatTime(c.At), c.Refused)
	}
	*h = savedHall{next, h.revision + 1}
	return b.err
}

// copyInto saves h, which may be empty, in a new file and returns it as saved there.
func (h savedHall) copyInto(tx *sql.Tx) (savedHall, error) {
	fresh, err := savedHall{}.reread(tx)
	if err == nil && h.State != nil {
		err = fresh.save(tx, h.State)
	}
	return fresh, err
}

// missingFrom returns the rows that are not in list.
func missingFrom[T comparable](list, rows []T) []T {
	if slices.Equal(list, rows) {
		return nil
	}
	listed := make(map[T]bool, len(list))
	for _, row := range list {
		listed[row] = true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return listed[row] })
}
