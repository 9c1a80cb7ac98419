package window

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/assets"
	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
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

func (s *shell) openTournament(path string) {
	var backups []store.Backup
	s.open(func() (*store.File, error) {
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
	return kit.Think(s.win, "Opening…", get, func(got *store.File) { file = got }).Chain(s.closeFile).Then(func() { s.showFile(file) })
}

func (s *shell) showFile(file *store.File) {
	s.watchFile(file)
	s.file, s.event, s.shown, s.outsideSeen = file, file.Tournament(), 0, 0
	s.makeScreens()
	s.frame = newFrame(s)
	s.setContent(s.frame.root)
	if d := s.Division(); d != nil && len(d.Rounds) > 0 {
		s.frame.tab = host.RoundTab
	}
	s.refresh()
	s.frame.focus()
	s.players.LoadRatingList()
	s.club.LoadRegister()
	s.phones.OfferRestart()
}

func (s *shell) setContent(content fyne.CanvasObject) {
	kit.BeneathGate(func() { s.win.SetContent(content) })
}

// create saves a new tournament and opens it.
func (s *shell) create(path string, t *model.Tournament) *kit.Work {
	return s.open(func() (*store.File, error) { return store.Create(path, t) }).Then(s.rememberOpenFile)
}

func (s *shell) importEvent(path string) {
	var warnings []exchange.Warning
	var t *model.Tournament
	kit.Think(s.win, "Reading "+filepath.Base(path)+"…", func() (read *model.Tournament, err error) {
		read, warnings, err = exchange.ReadEvent(path)
		return read, err
	}, func(read *model.Tournament) { t = read }).Chain(func() *kit.Work {
		return s.create(host.UnusedPath(s.folder(), t.Name), t)
	}).Then(func() {
		kit.ShowNotes(s.win, "Event brought in", fmt.Sprintf("It is now the tournament file %s. The original is untouched.", s.file.Path()),
			kit.Titles(warnings, exchange.Warning.String))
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
