//go:build !ci && cgo

package desktop

// enterDialogThread has nothing to do: the library moves to the main thread itself.
func enterDialogThread() (leave func()) { return func() {} }
