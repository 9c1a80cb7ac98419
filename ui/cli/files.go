package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
)

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}

// isForeign reports whether path is an event of another program: an AuPair or tsh file, or a tsh folder.
func isForeign(path string) bool {
	info, err := os.Stat(path)
	return exchange.IsEvent(path) || err == nil && info.IsDir()
}

// read returns a tournament, or an AuPair or tsh event, and changes nothing.
func read(cmd *cobra.Command, path string) (*model.Tournament, error) {
	if isForeign(path) {
		return readEvent(cmd, path)
	}
	t, err := store.Read(path)
	return t, explainOpening(path, err)
}

func readEvent(cmd *cobra.Command, path string) (*model.Tournament, error) {
	done := sayIfSlow(cmd, "Reading "+filepath.Base(path))
	t, warnings, err := exchange.ReadEvent(path)
	done()
	warn(cmd, warnings...)
	return t, err
}

// withFile opens a tournament for changes.
func withFile(cmd *cobra.Command, path string, use func(*store.File) error) error {
	if exchange.IsEvent(path) {
		return fmt.Errorf("only a %s file can be changed: make one from %s with wallchart convert", store.Extension, filepath.Base(path))
	}
	f, err := store.Open(path)
	if err != nil {
		return explainOpening(path, err)
	}
	err = use(f)
	if problem := f.BackupProblem(); problem != nil {
		warn(cmd, problem)
	}
	if trouble := f.Trouble(); err == nil && trouble != nil {
		warn(cmd, trouble)
	}
	return errors.Join(err, f.Close())
}

// save makes one step of a tournament's history, and returns the tournament after it.
func save(cmd *cobra.Command, path string, ask func(seen *model.Tournament) (director.Change, error)) (after *model.Tournament, err error) {
	err = withFile(cmd, path, func(f *store.File) error {
		before := f.Tournament()
		change, err := ask(before)
		if err == nil {
			err = change.Save(cmd.Context(), f, store.Desk)
		}
		after = f.Tournament()
		if news := entries.PromotionNews(after, booking.Promoted(before, after)); err == nil && news != "" {
			cmd.PostRun = func(*cobra.Command, []string) { tellLast(cmd, news) }
		}
		return err
	})
	return after, err
}

// tellLast says what a change led to, on standard error if the command's own output is a table.
func tellLast(cmd *cobra.Command, news string) {
	if cmd.Flags().Lookup("format") != nil {
		cmd.PrintErrln(news)
	} else {
		say(cmd, "%s", news)
	}
}

// explainOpening points to the latest backup of a file that is damaged or gone.
func explainOpening(path string, err error) error {
	var fault *store.Fault
	if !errors.As(err, &fault) || fault.Kind != store.Damaged && fault.Kind != store.Vanished {
		return err
	}
	if fault.Kind == store.Vanished && errors.Is(err, os.ErrNotExist) {
		err = fmt.Errorf("there is no file %s", path)
	}
	if backups, _ := store.Backups(path); len(backups) > 0 {
		latest := backups[0]
		return fmt.Errorf("%w\nIts latest backup, of %s, is a tournament file that you can copy:\n%s",
			err, latest.At.Format("2 Jan 2006 15:04"), latest.Path)
	}
	return err
}

// create saves a new tournament.
func create(path string, t *model.Tournament) error {
	f, err := store.Create(path, t)
	if err != nil {
		return err
	}
	return f.Close()
}

// slowAfter is how long work may take before a command says what it is doing.
var slowAfter = 2 * time.Second

// sayIfSlow says on standard error what is being done, again and again while that is slow, until done is called.
func sayIfSlow(cmd *cobra.Command, doing string) (done func()) {
	began, ticks, finished := time.Now(), time.NewTicker(slowAfter), make(chan struct{})
	go func() {
		for {
			select {
			case <-finished:
				return
			case <-ticks.C:
				cmd.PrintErrf("%s… %s\n", doing, time.Since(began).Round(time.Second))
			}
		}
	}()
	return func() {
		ticks.Stop()
		finished <- struct{}{}
	}
}
