package director

import (
	"errors"
	"time"

	"wallchart/model/store"
	"wallchart/ui/internal/director/internal/change"
)

// UsualRoundLength is what the round clock offers until it has been set.
const UsualRoundLength = 50 * time.Minute

// Clock is the round clock as it stands at one moment. Its end is kept in the file,
// so it survives a restart.
type Clock struct {
	// Length is 0 while the clock is off.
	Length, Left time.Duration
	Running      bool
}

// ClockAt reads a file's clock. If the file cannot be read, it is the clock as last seen.
func ClockAt(f *store.File, now time.Time) Clock {
	saved, _ := f.Clock()
	if saved.EndsAt.IsZero() {
		return Clock{Length: saved.Length, Left: saved.Left}
	}
	return Clock{Length: saved.Length, Left: max(0, saved.EndsAt.Sub(now)), Running: true}
}

// StartClock starts a round of so many minutes.
func StartClock(minutes int, now time.Time) Change {
	if minutes < 1 || minutes > 600 {
		return change.Refused(errors.New("a round lasts from 1 to 600 minutes"))
	}
	length := time.Duration(minutes) * time.Minute
	return Clock{Length: length, Left: length}.Resume(now)
}

// Pause holds the clock at the time left.
func (c Clock) Pause() Change { return change.ToClock(store.Clock{Length: c.Length, Left: c.Left}) }

// Resume runs the clock on from the time left.
func (c Clock) Resume(now time.Time) Change {
	return change.ToClock(store.Clock{Length: c.Length, EndsAt: now.Add(c.Left)})
}

// TurnClockOff takes the clock away.
func TurnClockOff() Change { return change.ToClock(store.Clock{}) }
