//go:build !windows && (ci || !(darwin && cgo))

package desktop

// StayAwake does nothing on this system.
func StayAwake() (release func()) { return func() {} }
