package desktop

import "runtime"

// StayAwake keeps the computer from sleeping while idle, until release is called.
func StayAwake() (release func()) {
	const continuous, systemRequired = 0x80000000, 0x1
	released := make(chan struct{})
	go func() {
		runtime.LockOSThread() // the request is the thread's, and ends with it
		call(kernel32, "SetThreadExecutionState", continuous|systemRequired)
		<-released
	}()
	return func() { close(released) }
}
