package kit

import (
	"fmt"
	"runtime/debug"
)

// OnPanic hears of a panic in any widget's callback. While it is nil, as in
// tests, the panic goes on.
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
