package kit

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
)

// Post runs a function on the window's thread. Fyne's test driver has no such
// thread, so tests put their own queue here.
var Post = fyne.Do

// ErrCancelled ends work that the director cancelled, or that panicked and has
// been reported. It needs no message.
var ErrCancelled = errors.New("cancelled")

// running counts the work whose end has not yet reached the window's thread.
var running int

// Idle reports whether all work has ended.
func Idle() bool { return running == 0 }

// Work is something being done off the window's thread. Its methods, and the
// functions given to them, run on that thread.
type Work struct {
	ended   bool
	err     error
	waiting []func(error)
}

// Ended returns work that is already over, such as a save refused before it began.
func Ended(err error) *Work { return &Work{ended: true, err: err} }

// Finally calls next when the work ends, however it does.
func (w *Work) Finally(next func(error)) *Work {
	if w.ended {
		next(w.err)
	} else {
		w.waiting = append(w.waiting, next)
	}
	return w
}

// Then calls next if the work succeeds.
func (w *Work) Then(next func()) *Work {
	return w.Finally(func(err error) {
		if err == nil {
			next()
		}
	})
}

// Chain starts more work if this succeeds, and returns the two as one.
func (w *Work) Chain(next func() *Work) *Work {
	both := &Work{}
	w.Finally(func(err error) {
		if err != nil {
			both.end(err)
		} else {
			next().Finally(both.end)
		}
	})
	return both
}

func (w *Work) end(err error) {
	w.ended, w.err = true, err
	for _, next := range w.waiting {
		Guard(func() { next(err) })
	}
}

// Background does work on another goroutine, and leaves the window usable.
func Background(work func() error) *Work {
	w, post := &Work{}, Post
	running++
	go func() {
		err := ErrCancelled // It stays so if work panics.
		Guard(func() { err = work() })
		post(func() {
			running--
			w.end(err)
		})
	}()
	return w
}

// Patience is how long Compute holds the window's thread. Wait holds it three times as long, which outlasts
// a save's wait for a locked file.
var Patience = time.Second

// Wait does work that the director's next key depends on, such as a save. It returns once the work has ended,
// so keys wait their turn in the system's own queue. Work that takes too long goes on behind a dialog that
// says what it is doing, and whose Cancel button cancels ctx.
func Wait(win fyne.Window, doing string, work func(ctx context.Context) error) *Work {
	return wait(win, doing, 3*Patience, work)
}

func wait(win fyne.Window, doing string, patience time.Duration, work func(ctx context.Context) error) *Work {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() {
		defer cancel()
		err := ErrCancelled // It stays so if work panics.
		Guard(func() { err = work(ctx) })
		if errors.Is(err, context.Canceled) {
			err = ErrCancelled
		}
		ended <- err
	}()
	select {
	case err := <-ended:
		return Ended(err)
	case <-time.After(patience):
	}
	w, progress := &Work{}, showProgress(win, doing, cancel)
	Background(func() error { return <-ended }).Finally(func(err error) { progress.end(func() { w.end(err) }) })
	return w
}

// Compute is Wait for work that changes nothing, such as a draw. Cancel abandons
// it at once. Otherwise use is called with its answer.
func Compute[T any](win fyne.Window, doing string, work func() (T, error), use func(T)) *Work {
	var answer T
	return wait(win, doing, Patience, func(ctx context.Context) error {
		ended := make(chan error, 1)
		go func() {
			err := ErrCancelled
			Guard(func() { answer, err = work() })
			ended <- err
		}()
		select {
		case err := <-ended:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}).Then(func() { use(answer) })
}

// OnPanic is told of a panic in any widget's callback. While it is nil, as in
// tests, the panic is not recovered.
var OnPanic func(cause string, stack []byte)

// Guard runs an action, if there is one, so that a panic cannot close the program.
func Guard(action func()) {
	if action == nil {
		return
	}
	if report := OnPanic; report != nil {
		defer func() {
			if cause := recover(); cause != nil {
				report(fmt.Sprint(cause), debug.Stack())
			}
		}()
	}
	action()
}
