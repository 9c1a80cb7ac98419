package desktop

import "strings"

// Filter is the kind of file that a dialog shows.
type Filter struct {
	Description string
	// Extensions have no dot. With none, every file is shown.
	Extensions []string
}

// ChooseFile asks for an existing file in the system's dialog, and returns "" if
// that is cancelled. It blocks, so call it off the window's goroutine, and only
// where NativeDialogs is true.
func ChooseFile(title, folder string, filter Filter) (path string, err error) {
	return choose(request{title: title, folder: folder, filter: filter})
}

// ChooseSavePath is like ChooseFile, for a file to write. It suggests a name,
// touches no file, and leaves the caller to add a missing extension.
func ChooseSavePath(title, folder, name string, filter Filter) (path string, err error) {
	return choose(request{title: title, folder: folder, name: legalName(name), filter: filter, save: true})
}

type request struct {
	title, folder, name string
	filter              Filter
	save                bool
}

// legalName replaces the characters for which Windows refuses to show the dialog at all.
func legalName(name string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, name)
}
