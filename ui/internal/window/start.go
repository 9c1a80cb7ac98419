package window

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"wallchart/assets"
	"wallchart/ui/internal/kit"
)

const mostRecent = 8

// showStart closes any tournament and shows the start screen.
func (s *shell) showStart() { s.closeFile().Then(s.drawStart) }

func (s *shell) drawStart() {
	s.makeScreens()
	s.syncMenu()
	icon := canvas.NewImageFromResource(appIcon())
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(120))
	centred := func(text string, size float32, tone kit.Tone, bold bool) fyne.CanvasObject {
		return kit.NewText(text, kit.Style{Size: size, Tone: tone, Bold: bold, Align: fyne.TextAlignCenter})
	}
	brand := kit.NewPanel(kit.Side, "", 0, kit.AtLeast(380, 0, container.NewCenter(kit.Down(
		icon, centred("Wallchart", 38, kit.OnSide, true), centred("Run a Scrabble tournament", kit.LargeSize, kit.SideDim, false)))))

	create := kit.NewButton("New tournament", theme.ContentAddIcon(), s.newTournament).Primary()
	buttons := kit.AtLeast(0, 46, container.NewGridWithColumns(3, create,
		kit.NewButton("Open…", theme.FolderOpenIcon(), s.chooseAndOpen),
		kit.NewButton("Try the sample", theme.MediaPlayIcon(), s.openSample)))
	choices := kit.Down(buttons, kit.Hint("Open also takes events from AuPair and tsh. You can drop a file on this window."))
	if recent := s.recentFiles(); len(recent) > 0 {
		choices.Add(kit.Pad(4, 0, kit.NewText("Recent tournaments", kit.Style{Size: kit.LargeSize, Bold: true})))
		choices.Add(kit.AtLeast(0, float32(34+28*len(recent)), s.recentList(recent)))
	}
	s.win.SetTitle("Wallchart")
	s.setContent(kit.Tight(kit.Across(brand, kit.Grow(container.NewCenter(kit.Pad(20, 30, kit.AtLeast(560, 0, choices)))))))
	kit.BeneathGate(func() { s.win.Canvas().Focus(create) })
}

func (s *shell) recentList(paths []string) *kit.Grid {
	rows := make([]kit.Row, len(paths))
	for i, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		rows[i].Cells = []kit.Cell{{Text: name, Bold: true}, {Text: clipStart(filepath.Dir(path)), Tone: kit.Muted}}
	}
	grid := kit.NewGrid()
	columns := []kit.Column{{Title: "Tournament", Grow: true}, {Title: "Folder", Grow: true}}
	grid.Set(columns, rows)
	for i, path := range paths {
		// A network drive that is out of reach may take a minute to say so.
		kit.Background(func() error {
			_, err := os.Stat(path)
			return err
		}).Finally(func(err error) {
			if err != nil {
				rows[i].Cells[1] = kit.Cell{Text: "not found", Tone: kit.Caution}
				grid.Set(columns, rows)
			}
		})
	}
	grid.OnOpen = func(row int) { s.openPath(paths[row]) }
	grid.OnTap = func(row, _ int) { s.openPath(paths[row]) }
	return grid
}

// clipStart keeps the end of a long path, which is the part that tells folders apart.
func clipStart(path string) string {
	const most = 36
	if runes := []rune(path); len(runes) > most {
		return "…" + string(runes[len(runes)-most+1:])
	}
	return path
}

func (s *shell) recentFiles() []string { return s.app.Preferences().StringList(prefRecent) }

func (s *shell) rememberFile(path string) {
	others := slices.DeleteFunc(slices.Clone(s.recentFiles()), func(other string) bool { return other == path })
	recent := append([]string{path}, others...)
	s.app.Preferences().SetStringList(prefRecent, recent[:min(len(recent), mostRecent)])
}

func (s *shell) newTournament() { s.newEvent.New("") }

func (s *shell) rememberOpenFile() { s.rememberFile(s.file.Path()) }

func appIcon() fyne.Resource { return fyne.NewStaticResource("wallchart.png", assets.Icon()) }
