//go:build unix

package store

// held is false, since only on Windows does opening a file keep others out.
func held(string) bool { return false }
