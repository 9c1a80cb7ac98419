package window

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

// folder is where new tournaments go: the last place one was put, or Documents.
func (s *shell) folder() string {
	home, _ := os.UserHomeDir() // An unknown home falls through to the working folder.
	for _, folder := range []string{s.app.Preferences().String(prefFolder), desktop.Documents(), home} {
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
	if folder := filepath.Dir(s.Path()); slices.Contains(s.recentFiles(), s.Path()) && isFolder(folder) {
		return folder
	}
	return s.folder()
}

// ChoosePath uses the system's own dialog where there is one. With no name, it asks for a file to read.
func (s *shell) ChoosePath(title, name string, filter desktop.Filter, chosen func(path string)) {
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
	kit.Background(func() (err error) {
		if name == "" {
			path, err = desktop.ChooseFile(title, folder, filter)
		} else {
			path, err = desktop.ChooseSavePath(title, folder, name, filter)
		}
		return err
	}).Finally(func(err error) {
		s.Complain("The file dialog failed", err)
		// A Mac's menu still works behind its dialog, so the tournament may have been closed meanwhile.
		if path != "" && s.file == file {
			finish(path)
		}
	})
}

func (s *shell) ChooseFile(title string, filter desktop.Filter, chosen func(path string)) {
	s.ChoosePath(title, "", filter, chosen)
}

func (s *shell) ChooseTarget(title, name string, filter desktop.Filter, write func(path string) *kit.Work) {
	extension := "." + filter.Extensions[0]
	s.ChoosePath(title, words.FileName(name)+extension, filter, func(chosen string) {
		path := chosen
		if !strings.EqualFold(filepath.Ext(path), extension) {
			path += extension
		}
		_, err := os.Stat(path)
		alreadyAsked := desktop.NativeDialogs && path == chosen
		if err != nil || alreadyAsked || extension == store.Extension {
			write(path).Finally(func(err error) { s.Complain("Nothing was written", err) })
			return
		}
		kit.Ask(s.win, "Replace the file?", path+" already exists.",
			kit.Action{Label: "Replace", Start: func() *kit.Work { return write(path) }})
	})
}
