package window

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"wallchart/assets"
	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/store"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

func (s *shell) chooseAndOpen() { s.ChooseFile("Open a tournament", host.EventFiles, s.openPath) }

// openPath opens or imports a file, whichever suits it.
func (s *shell) openPath(path string) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	info, err := os.Stat(path)
	switch {
	case exchange.IsEvent(path), err == nil && info.IsDir():
		s.importEvent(path)
	case s.file != nil && (extension == "dat" || strings.EqualFold(filepath.Base(path), "latest.txt")):
		s.players.UseRatingList(path)
	case slices.Contains(host.TableFiles.Extensions, extension) && s.file != nil:
		s.players.ImportTable(path)
	case slices.Contains(host.TableFiles.Extensions, extension):
		s.newEvent.New(path)
	default:
		s.openTournament(path)
	}
}

func (s *shell) openTournament(path string) *kit.Work {
	var backups []store.Backup
	return s.open(func() (*store.File, error) {
		file, err := store.Open(path)
		var fault *store.Fault
		if err != nil && (!errors.As(err, &fault) || fault.Kind != store.TooNew && fault.Kind != store.Locked) {
			backups, _ = store.Backups(path) // With no backups to offer, the first error is the one to show.
		}
		return file, err
	}).Then(s.rememberOpenFile).Finally(func(err error) {
		if err != nil && !errors.Is(err, kit.ErrCancelled) && len(backups) > 0 {
			s.offerRecovery(path, err, backups[0])
		} else {
			s.Complain("That file cannot be opened", err)
		}
	})
}

// open runs get off the window's thread. The open tournament is closed only if that succeeds.
func (s *shell) open(get func() (*store.File, error)) *kit.Work {
	var file *store.File
	return kit.Compute(s.win, "Opening…", get, func(got *store.File) { file = got }).Chain(s.closeFile).Then(func() { s.showFile(file) })
}

func (s *shell) showFile(file *store.File) {
	s.watchFile(file)
	s.file, s.event, s.shown, s.outsideSeen = file, file.Tournament(), 0, 0
	s.makeScreens()
	s.frame = newFrame(s)
	s.win.SetContent(s.frame.root)
	if d := s.Division(); d != nil && (len(d.Rounds) > 0 || d.DropsIn()) {
		s.frame.tab = host.RoundTab
	}
	s.refresh()
	s.frame.focus()
	s.players.LoadRatingList()
	s.club.LoadRegister()
	s.phones.OfferRestart()
}

// create saves a new tournament and opens it.
func (s *shell) create(path string, t *model.Tournament) *kit.Work {
	folder := s.club.FolderOf(path)
	return s.open(func() (*store.File, error) {
		if err := os.MkdirAll(folder.Path(), 0o755); err != nil {
			return nil, err
		}
		if err := setup.JoinClub(t, folder); err != nil {
			return nil, err
		}
		return store.Create(path, t)
	}).Then(s.rememberOpenFile)
}

func (s *shell) importEvent(path string) {
	var warnings []flaw.Warning
	var t *model.Tournament
	kit.Compute(s.win, "Reading "+filepath.Base(path)+"…", func() (read *model.Tournament, err error) {
		read, warnings, err = exchange.ReadEvent(path)
		return read, err
	}, func(read *model.Tournament) { t = read }).Chain(func() *kit.Work {
		return s.create(host.UnusedPath(s.folder(), t.Name), t)
	}).Then(func() {
		kit.ShowNotes(s.win, "Event brought in", fmt.Sprintf("It is now the tournament file %s. The original is untouched.", s.file.Path()),
			kit.Titles(warnings, flaw.Warning.String))
	}).Finally(func(err error) { s.Complain("That event cannot be opened", err) })
}

// openSample opens a scratch copy of the sample, which is left out of the recent files.
func (s *shell) openSample() {
	s.open(func() (*store.File, error) {
		folder, err := os.MkdirTemp("", "wallchart-sample-")
		if err != nil {
			return nil, err
		}
		return store.Create(filepath.Join(folder, "Sample"+store.Extension), assets.Sample())
	}).Then(func() { s.Say("This is a scratch copy with fictional players: try anything") }).
		Finally(func(err error) { s.Complain("The sample cannot be opened", err) })
}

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
	buttons := kit.AtLeast(0, 46, container.NewGridWithColumns(4, create,
		kit.NewButton("New club night", theme.AccountIcon(), func() { s.newEvent.NewEvening() }),
		kit.NewButton("Open…", theme.FolderOpenIcon(), s.chooseAndOpen),
		kit.NewButton("Try the sample", theme.MediaPlayIcon(), s.openSample)))
	choices := kit.Down(buttons, kit.Hint("Open also takes events from AuPair and tsh. You can drop a file on this window."))
	if recent := s.recentFiles(); len(recent) > 0 {
		choices.Add(kit.Pad(4, 0, kit.NewText("Recent tournaments", kit.Style{Size: kit.LargeSize, Bold: true})))
		choices.Add(kit.AtLeast(0, float32(34+28*len(recent)), s.recentList(recent)))
	}
	s.win.SetTitle("Wallchart")
	s.win.SetContent(kit.Tight(kit.Across(brand, kit.Grow(container.NewCenter(kit.Pad(20, 30, kit.AtLeast(640, 0, choices)))))))
	s.win.Canvas().Focus(create)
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
