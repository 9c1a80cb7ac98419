//go:build unix

package desktop

import "errors"

// CanAssociate reports whether Associate works on this system.
const CanAssociate = false

// Associated reports whether Associate has made double-clicking a tournament open this program.
func Associated() bool { return false }

// Associate turns on or off the opening of a tournament by double-click. It works on Windows only.
func Associate(bool) error {
	return errors.New("double-clicking a tournament can be turned on or off only on Windows")
}
