package store

import (
	"errors"
	"sync"
	"time"
)

const (
	// followEvery is how often a file with subscribers has its size and time checked.
	followEvery = 250 * time.Millisecond
	// rereadEvery is how often it is read even if they are the same, since a USB stick's times are coarse.
	rereadEvery = time.Second
)

type subscribers struct {
	mu       sync.Mutex
	channels map[chan struct{}]bool
	closed   bool
	// unfollow ends the goroutine that follows the file. It is nil when there is none.
	unfollow chan struct{}
}

// Subscribe returns a channel that receives after each change to what f shows:
// a write through f, one by another program, or trouble that comes or goes.
// Changes made before the receiver is ready arrive as one, and no writer waits.
// The channel is closed by stop, or by Close.
//
// While anyone is subscribed, f follows the file on a goroutine of its own, and
// Clock answers from memory. So do History and Changes, once that goroutine has
// read the history, which it does first.
func (f *File) Subscribe() (changes <-chan struct{}, stop func()) {
	s, channel := &f.subscribers, make(chan struct{}, 1)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		close(channel)
		return channel, func() {}
	}
	if s.unfollow == nil {
		s.channels, s.unfollow = map[chan struct{}]bool{}, make(chan struct{})
		go f.follow(s.unfollow)
	}
	s.channels[channel] = true
	return channel, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.drop(channel)
	}
}

func (s *subscribers) drop(channel chan struct{}) {
	if !s.channels[channel] {
		return
	}
	close(channel)
	delete(s.channels, channel)
	if len(s.channels) == 0 {
		close(s.unfollow)
		s.unfollow = nil
	}
}

func (s *subscribers) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	for channel := range s.channels {
		s.drop(channel)
	}
}

func (s *subscribers) following() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unfollow != nil
}

func (s *subscribers) notify() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for channel := range s.channels {
		select {
		case channel <- struct{}{}:
		default:
		}
	}
}

// follow picks up other programs' changes until unfollow is closed.
func (f *File) follow(unfollow <-chan struct{}) {
	ticker := time.NewTicker(followEvery)
	defer ticker.Stop()
	var lastRead time.Time
	for {
		if f.state.Load().unread > 0 && f.Trouble() == nil {
			_, _ = f.latest() // read the whole history, so that it can be rescued if the file is lost
		}
		select {
		case <-unfollow:
			return
		case <-ticker.C:
		}
		s := f.state.Load()
		if time.Since(lastRead) >= rereadEvery || f.Trouble() == nil && stampOf(s.path) != s.stamp {
			lastRead = time.Now()
			_ = f.peek() // Trouble reports any fault
		}
	}
}

// OutsideChanges counts the times that another program was found to have changed
// the tournament. It reads no file.
func (f *File) OutsideChanges() int { return int(f.outsideChanges.Load()) }

// Trouble returns the fault that the file is in, or nil. One that a write met
// stays until a write succeeds, or until a vanished file is back. It reads no file.
func (f *File) Trouble() *Fault { return f.trouble.Load() }

// updateTrouble keeps Trouble up to date with how a use of the file ended.
func (f *File) updateTrouble(how access, err error) {
	fault, _ := errors.AsType[*Fault](err)
	old := f.Trouble()
	switch {
	case fault != nil:
		if fault.Kind == Locked && how != writing {
			return
		}
		f.troubleInReading = how != writing || fault.Kind == Vanished
	case err != nil, how != writing && !f.troubleInReading:
		return
	}
	if (old == nil) != (fault == nil) || old != nil && old.Error() != fault.Error() {
		f.trouble.Store(fault)
		f.subscribers.notify()
	}
}
