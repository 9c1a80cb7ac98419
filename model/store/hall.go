package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"maps"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
)

// Hall returns the saved codes, inbox and settings for phones and the web.
// Like Tournament, it is a snapshot that nobody may change.
func (f *File) Hall() *hall.State { return f.state.Load().hall.State }

// State returns the Tournament and the Hall as they were saved together.
func (f *File) State() (*model.Tournament, *hall.State) {
	s := f.state.Load()
	return s.tournament, s.hall.State
}

// ReadHall is Read for the codes, inbox and settings. A file from before there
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
	"publish_to, publish_trusted, publish_key_file, publish_address, publish_club, rounds_in_hand, word_list, word_list_digest, streamed_table, moved_tables"

const slipColumns = "id, division, round, player1, name1, player2, name2, " +
	"keys, entry, author, claim, sure, replaces, at, fate"

func slipFields(s *hall.Slip, at *string) []any {
	a, b := &s.Game.Players[0], &s.Game.Players[1]
	return []any{
		&s.ID, &s.Game.Division, &s.Game.Round, &a.ID, &a.Name, &b.ID, &b.Name, &s.Keys,
		asJSON[hall.Entry]{&s.Entry}, &s.Author, &s.Claim, &s.Sure, asJSON[hall.Result]{&s.Replaces}, at, &s.Fate,
	}
}

// asJSON saves and loads a field as JSON text.
type asJSON[T any] struct{ field *T }

func (j asJSON[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.field)
	return string(text), err
}

func (j asJSON[T]) Scan(value cell) error {
	text, _ := value.(string)
	*j.field = *new(T)
	return json.Unmarshal([]byte(text), j.field)
}

func hallFields(s *hall.State) []any {
	p := &s.Publishing
	return []any{
		&s.Results, &s.Notice, &s.Host, &s.Address, &p.To, &p.Trusted, &p.KeyFile, &p.Address, &p.Club,
		asJSON[map[model.DivisionID]int]{&s.InHand}, &s.WordList.Path, &s.WordList.Digest, &s.StreamedTable,
		asJSON[hall.Moves]{&s.Moves},
	}
}

// reread returns the file's hall, which is h unless another program changed it.
func (h savedHall) reread(tx *sql.Tx) (savedHall, error) {
	now := savedHall{State: &hall.State{}}
	err := oneRow(tx, "SELECT revision FROM hall", &now.revision)
	if err != nil || h.State != nil && now.revision == h.revision {
		return h, err
	}
	if err := oneRow(tx, "SELECT "+hallColumns+" FROM hall", hallFields(now.State)...); err != nil {
		return h, err
	}
	var code hall.Code
	const codes = "SELECT secret, player, name, judge FROM hall_codes ORDER BY rowid"
	err = eachRow(tx, codes, nil, []any{&code.Secret, &code.Player, &code.Name, &code.Judge}, func() error {
		now.Codes = append(now.Codes, code)
		return nil
	})
	if err != nil {
		return h, err
	}
	if now.Challenges, err = readChallenges(tx); err != nil {
		return h, err
	}
	var slip hall.Slip
	var at string
	const slips = "SELECT " + slipColumns + " FROM inbox ORDER BY rowid"
	return now, eachRow(tx, slips, nil, slipFields(&slip, &at), func() (err error) {
		slip.At, err = parseTime(at)
		now.Slips = append(now.Slips, slip)
		return err
	})
}

const challengeColumns = "at, station, words, acceptable, list"

func challengeFields(c *hall.Challenge, at *string) []any {
	return []any{at, &c.Station, &c.Words, &c.Acceptable, &c.List}
}

func readChallenges(tx *sql.Tx) (log []hall.Challenge, err error) {
	var c hall.Challenge
	var at string
	err = eachRow(tx, "SELECT "+challengeColumns+" FROM challenges ORDER BY rowid", nil, challengeFields(&c, &at), func() (err error) {
		c.At, err = parseTime(at)
		log = append(log, c)
		return err
	})
	return log, err
}

// save writes the rows in which next differs, and takes it as the saved state.
func (h *savedHall) save(tx *sql.Tx, next *hall.State) error {
	if next.Settings == h.Settings && maps.Equal(next.InHand, h.InHand) && len(next.Challenges) == len(h.Challenges) &&
		slices.Equal(next.Codes, h.Codes) && slices.Equal(next.Slips, h.Slips) && slices.Equal(next.Moves, h.Moves) {
		return nil
	}
	b := newBatch(tx)
	b.exec("UPDATE hall SET revision = revision + 1, ("+hallColumns+") = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		hallFields(next)...)
	for _, c := range missingFrom(next.Codes, h.Codes) {
		b.exec("DELETE FROM hall_codes WHERE secret = ?", c.Secret)
	}
	for _, c := range missingFrom(h.Codes, next.Codes) {
		b.exec("INSERT INTO hall_codes (secret, player, name, judge) VALUES (?, ?, ?, ?)", c.Secret, c.Player, c.Name, c.Judge)
	}
	for _, c := range next.Challenges[len(h.Challenges):] {
		b.exec("INSERT INTO challenges ("+challengeColumns+") VALUES (?, ?, ?, ?, ?)", challengeFields(&c, new(formatTime(c.At)))...)
	}
	gone, added := differing(h.Slips, next.Slips)
	saveSlips(b, gone, added)
	*h = savedHall{next, h.revision + 1}
	return b.err
}

// saveSlips turns the rows of old into those of now. A slip that is altered keeps its place.
func saveSlips(b *batch, old, now []hall.Slip) {
	const values = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
	saved := make(map[hall.SlipID]*hall.Slip, len(old))
	for i := range old {
		saved[old[i].ID] = &old[i]
	}
	for i := range now {
		slip := &now[i]
		if was := saved[slip.ID]; was == nil {
			b.exec("INSERT INTO inbox ("+slipColumns+") VALUES "+values, slipFields(slip, new(formatTime(slip.At)))...)
		} else if *was != *slip {
			b.exec("UPDATE inbox SET ("+slipColumns+") = "+values+" WHERE id = ?1", slipFields(slip, new(formatTime(slip.At)))...)
		}
		delete(saved, slip.ID)
	}
	for id := range saved {
		b.exec("DELETE FROM inbox WHERE id = ?", id)
	}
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
