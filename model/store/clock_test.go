package store

import (
	"testing"
	"time"
)

func TestTheClockSurvivesARestartOutsideTheHistory(t *testing.T) {
	f := newFile(t, 4)
	other := reopen(t, f)
	if c, err := f.Clock(); err != nil || c != (Clock{}) {
		t.Fatalf("a new clock is %v, %v", c, err)
	}
	check(t, f.Update("Venue", setVenue("Hall")))
	wantRefresh(t, other, true)
	for _, want := range []Clock{{Length: time.Hour, EndsAt: time.Now().Add(time.Minute)}, {Length: time.Hour, Left: -time.Second}} {
		check(t, f.SetClock(want))
		wantRefresh(t, other, false)
		_, err := f.Undo(Anyone)
		check(t, err)
		for _, handle := range []*File{other, reopen(t, f)} {
			got, err := handle.Clock()
			if err != nil || got.Length != want.Length || got.Left != want.Left || !got.EndsAt.Equal(want.EndsAt) {
				t.Fatalf("the clock is %v, %v; want %v", got, err, want)
			}
		}
		_, err = f.Redo(Anyone)
		check(t, err)
		wantRefresh(t, other, true)
	}
	if steps := history(t, f); len(steps) != 2 {
		t.Fatalf("the history is %v", steps)
	}
}
