package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model/store"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

// folder is where new tournaments go: the last place one was put, or Documents.
func (s *shell) folder() string {
	home, _ := os.UserHomeDir() // An unknown home falls through to the working folder.
	for _, folder := range []string{s.app.Preferences().String(prefFolder), filepath.Join(home, "Documents"), home} {
		if isFolder(folder) {
			return folder
		}
	}
	folder, _ := filepath.Abs(".")
	return folder
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// browseFrom is where a file dialog starts: where the last one ended, or beside the tournament.
func (s *shell) browseFrom() string {
	if isFolder(s.lastBrowsed) {
		return s.lastBrowsed
	}
	if s.file != nil && isFolder(filepath.Dir(s.file.Path())) && slices.Contains(s.recentFiles(), s.file.Path()) {
		return filepath.Dir(s.file.Path())
	}
	return s.folder()
}

// pick asks for a file in the system's own dialog where there is one. With a
// name, the file is one to write.
func (s *shell) pick(title, name string, filter desktop.Filter, chosen func(path string)) {
	folder, file := s.browseFrom(), s.file
	finish := func(path string) {
		s.lastBrowsed = filepath.Dir(path)
		chosen(path)
	}
	if !desktop.NativeDialogs {
		kit.PickFile(s.win, kit.FileRequest{Title: title, Folder: folder, Name: name, Extensions: filter.Extensions}, finish)
		return
	}
	var path string
	var err error
	s.background(func() {
		if name == "" {
			path, err = desktop.ChooseFile(title, folder, filter)
		} else {
			path, err = desktop.ChooseSavePath(title, folder, name, filter)
		}
	}, func() {
		s.complain("The file dialog failed", err)
		// The system's dialog does not block ours, so the tournament may have been closed meanwhile.
		if path != "" && s.file == file {
			finish(path)
		}
	})
}

func (s *shell) chooseFile(title string, filter desktop.Filter, chosen func(path string)) {
	s.pick(title, "", filter, chosen)
}

// chooseTarget asks where to write a file, adds its extension, and asks before replacing one.
func (s *shell) chooseTarget(title, name string, filter desktop.Filter, write func(path string) error) {
	extension := "." + filter.Extensions[0]
	s.pick(title, fileName(name)+extension, filter, func(chosen string) {
		path := chosen
		if !strings.EqualFold(filepath.Ext(path), extension) {
			path += extension
		}
		_, err := os.Stat(path)
		alreadyAsked := desktop.NativeDialogs && path == chosen
		if err != nil || alreadyAsked || extension == store.Extension {
			s.complain("Nothing was written", write(path))
			return
		}
		kit.Ask(s.win, "Replace the file?", path+" already exists.", kit.Action{Label: "Replace", Run: func() error { return write(path) }})
	})
}

// fileName turns any text into a name that every system accepts.
func fileName(text string) string {
	const longest = 60
	runes := []rune(strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, text))
	name := strings.Trim(string(runes[:min(len(runes), longest)]), " .-")
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	windowsDevices := []string{"", "CON", "PRN", "AUX", "NUL", "COM", "LPT"}
	if slices.Contains(windowsDevices, strings.TrimRight(stem, "0123456789")) && len(stem) <= 4 {
		return strings.TrimSpace("Tournament " + name)
	}
	return name
}

// unusedPath returns a path for a tournament in folder that no file has, numbering the name if it must.
func unusedPath(folder, name string) string {
	path := filepath.Join(folder, fileName(name)+store.Extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprintf("%s %d%s", fileName(name), n, store.Extension))
	}
}
