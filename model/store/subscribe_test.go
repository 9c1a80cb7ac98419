package store

import (
	"os"
	"sync"
	"testing"
	"time"
)

// await waits for a change after which done holds.
func await(t *testing.T, changes <-chan struct{}, what string, done func() bool) {
	t.Helper()
	for giveUp := time.After(time.Minute); ; {
		select {
		case <-changes:
			if done() {
				return
			}
		case <-giveUp:
			t.Fatalf("nobody was told of %s", what)
		}
	}
}

func TestSubscribersHearOfWritesWithoutHoldingThemUp(t *testing.T) {
	f := newFile(t, 8)
	check(t, f.Update("Pair", pairNeighbours))
	deaf, _ := f.Subscribe()
	changes, stop := f.Subscribe()
	check(t, f.Update("Nothing", setVenue("")))
	if len(changes) != 0 {
		t.Error("an edit that changed nothing was published")
	}
	var writers sync.WaitGroup
	for table := range 4 {
		writers.Go(func() {
			if err := f.UpdateAs(phone, "Result", score(table+1, 400, 390)); err != nil {
				t.Error(err)
			}
		})
	}
	await(t, changes, "the results", func() bool { return len(history(t, f)) == 6 })
	writers.Wait()
	check(t, f.SetClock(Clock{Length: time.Hour}))
	await(t, changes, "the clock", func() bool { clock, _ := f.Clock(); return clock.Length == time.Hour })
	if f.OutsideChanges() != 0 {
		t.Error("its own writes were put down to another program")
	}
	stop()
	stop()
	check(t, f.Close())
	late, _ := f.Subscribe()
	for _, closed := range []<-chan struct{}{changes, deaf, late} {
		for range closed {
			continue
		}
	}
}

func TestSubscribersHearOfOtherProgramsAndOfTrouble(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	f = reopen(t, f)
	changes, stop := f.Subscribe()
	defer stop()
	other := reopen(t, f)
	check(t, other.Update("Venue", setVenue("Hall")))
	await(t, changes, "the venue", func() bool { return f.Tournament().Venue == "Hall" && f.OutsideChanges() == 1 })
	check(t, other.SetClock(Clock{Length: time.Hour}))
	await(t, changes, "the clock", func() bool { clock, _ := f.Clock(); return clock.Length == time.Hour })

	f.busy.Lock() // Windows will not rename a file while it is being read
	check(t, os.Rename(f.Path(), sibling(f, "away")))
	f.busy.Unlock()
	await(t, changes, "the loss", func() bool { return f.Trouble() != nil && f.Trouble().Kind == Vanished })
	if lines, err := f.Changes(2); err != nil || len(lines) == 0 || len(history(t, f)) != 3 {
		t.Errorf("without its file the history reads %v, %v", lines, err)
	}
	check(t, os.Rename(sibling(f, "away"), f.Path()))
	await(t, changes, "the return", func() bool { return f.Trouble() == nil })
}
