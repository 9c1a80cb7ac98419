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

// ChooseSavePath is like ChooseFile, for a file to write. It suggests a legal name,
// touches no file, and leaves the caller to add a missing extension.
func ChooseSavePath(title, folder, name string, filter Filter) (path string, err error) {
	return choose(request{title: title, folder: folder, name: name, filter: filter, save: true})
}

type request struct {
	title, folder, name string
	filter              Filter
	save                bool
}

// forWindows returns the filter in the form that GetOpenFileNameW takes.
func (f Filter) forWindows() string {
	const everything = "All files\x00*.*\x00\x00"
	if len(f.Extensions) == 0 {
		return everything
	}
	return f.Description + "\x00*." + strings.Join(f.Extensions, ";*.") + "\x00" + everything
}
