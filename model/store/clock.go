package store

import (
	"database/sql"
	"time"
)

// Clock is the round clock, which is kept in the file but outside the history.
// It is running when EndsAt is not zero, and otherwise paused with Left to go.
// The zero Clock has never been set.
type Clock struct {
	Length time.Duration
	EndsAt time.Time
	Left   time.Duration
}

// Clock returns the round clock. It never waits: if the file is locked, or if
// there is an error, it returns the clock as last seen.
func (f *File) Clock() (Clock, error) {
	var err error
	if !f.subscribers.following() {
		err = f.peek()
	}
	return f.state.Load().clock, err
}

func (c Clock) equal(other Clock) bool {
	return c.Length == other.Length && c.Left == other.Left && c.EndsAt.Equal(other.EndsAt)
}

// SetClock saves the round clock.
func (f *File) SetClock(c Clock) error {
	return f.write(func(tx *sql.Tx, s *state) error {
		s.clock = c
		return saveClock(tx, c)
	})
}

func saveClock(tx *sql.Tx, c Clock) error {
	const update = "UPDATE clock SET length_ns = ?, ends_at = ?, left_ns = ?"
	_, err := tx.Exec(update, int64(c.Length), formatTime(c.EndsAt), int64(c.Left))
	return err
}

func loadClock(tx *sql.Tx) (c Clock, err error) {
	var endsAt string
	if err := oneRow(tx, "SELECT length_ns, ends_at, left_ns FROM clock", &c.Length, &endsAt, &c.Left); err != nil {
		return c, err
	}
	c.EndsAt, err = parseTime(endsAt)
	return c, err
}
