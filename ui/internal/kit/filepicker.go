package kit

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// FileRequest describes a file to choose.
type FileRequest struct {
	Title, Folder string
	// Name is the suggested name of a file to write, or empty for one to read.
	Name string
	// Extensions have no dots. With none, every file is shown.
	Extensions []string
}

type filePicker struct {
	request FileRequest
	where   *Text
	name    *Entry
	grid    *Grid
	names   []string
}

// PickFile asks for a folder and a name, where the system has no dialog of its
// own. It touches no file, whereas Fyne's save dialog empties the chosen one.
func PickFile(win fyne.Window, request FileRequest, chosen func(path string)) {
	p := &filePicker{
		request: request, where: NewText("", Style{Fit: Shorten, Bold: true}),
		name: NewEntry(request.Name, "Type a name or a path, or choose above"), grid: NewGrid(),
	}
	choose := func() error {
		path, err := p.resolve()
		if err == nil {
			chosen(path)
		}
		return err
	}
	verb := "Open"
	if request.Name != "" {
		verb = "Save"
	}
	p.list(request.Folder)
	p.grid.OnSelect = func(row int) {
		if row >= 0 {
			p.name.Replace(p.names[row])
		}
	}
	p.name.OnKey = p.grid.Navigate
	dialog := Show(win, Spec{
		Title: request.Title, Width: 640, Height: 520, Focus: p.name, Actions: []Action{{Label: verb, Run: choose}},
		Content: Down(p.where, Grow(p.grid), p.name),
	})
	p.grid.OnOpen = func(int) { dialog.Run(Action{Run: choose}) }
}

// resolve returns the file named, or goes into the folder named.
func (p *filePicker) resolve() (string, error) {
	path := strings.TrimSpace(p.name.Text)
	if path == "" {
		return "", errors.New("choose a file, or type its name")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.request.Folder, path)
	}
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		p.list(path)
		p.name.Replace(p.request.Name)
		return "", ErrStayOpen
	case err != nil && p.request.Name == "":
		return "", fmt.Errorf("there is no file %s", path)
	}
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return "", fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	return path, nil
}

func (p *filePicker) list(folder string) {
	p.request.Folder, p.names = folder, []string{".."}
	p.where.Set(folder)
	rows := []Row{{Cells: []Cell{{Icon: theme.MoveUpIcon()}, {Text: "Up a folder", Tone: Muted}}}}
	entries, err := os.ReadDir(folder)
	if err != nil {
		p.where.Set(folder + " cannot be read")
	}
	for _, entry := range entries {
		name, icon := entry.Name(), theme.FolderIcon()
		info, err := os.Stat(filepath.Join(folder, name))
		wanted := len(p.request.Extensions) == 0 || slices.Contains(p.request.Extensions, strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
		if err != nil || strings.HasPrefix(name, ".") || !info.IsDir() && !wanted {
			continue
		}
		if !info.IsDir() {
			icon = theme.FileIcon()
		}
		p.names = append(p.names, name)
		rows = append(rows, Row{Cells: []Cell{{Icon: icon}, {Text: name}}})
	}
	p.grid.Set([]Column{{}, {Title: "Name", Grow: true}}, rows)
	p.grid.Select(-1)
	p.grid.scroll.ScrollToTop()
}
