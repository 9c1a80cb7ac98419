package director

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/store"
)

func TestTheClockHoldsItsTimeWhilePausedAndAcrossARestart(t *testing.T) {
	t.Setenv("WALLCHART_HOME", t.TempDir())
	path, now := filepath.Join(t.TempDir(), "Cup.wallchart"), time.Date(2027, 3, 13, 9, 0, 0, 0, time.UTC)
	f, err := store.Create(path, model.New("Cup"))
	// after saves a change, opens the file again, lets minutes pass and reads the clock.
	after := func(c Change, minutes int, want Clock) Clock {
		t.Helper()
		if err := errors.Join(err, c.Save(t.Context(), f, store.Desk), f.Close()); err != nil {
			t.Fatal(err)
		}
		f, err = store.Open(path)
		now = now.Add(time.Duration(minutes) * time.Minute)
		if got := ClockAt(f, now); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		return want
	}
	clock := after(StartClock(60, now), 20, Clock{time.Hour, 40 * time.Minute, true})
	clock = after(clock.Pause(), 99, Clock{time.Hour, 40 * time.Minute, false})
	after(clock.Resume(now), 41, Clock{time.Hour, 0, true})
	after(TurnClockOff(), 1, Clock{})
	if err := errors.Join(StartClock(0, now).Save(t.Context(), f, store.Desk), f.Close()); err == nil {
		t.Error("a round of no minutes was started")
	}
}
