//go:build ci || !(darwin && cgo)

package desktop

func prepare() {}

func hasTheMenu(uintptr) bool { return false }
