package window

import (
	"context"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/kit/kittest"
	"wallchart/ui/internal/window/windowtest"
)

// user is a windowtest.User who can also reach inside the shell.
type user struct {
	*windowtest.User
	*shell
	// home is the folder for files, and printed the files sent to the viewer.
	home    string
	printed []string
	time    time.Time
}

var must, eventOf, fictional = modeltest.Must, windowtest.EventOf, windowtest.Names

func newUser(tb testing.TB) *user {
	tb.Helper()
	d := &user{User: windowtest.New(tb, New), home: tb.TempDir(), time: time.Date(2027, 3, 14, 9, 0, 0, 0, time.UTC)}
	d.shell = d.Host.(*shell)
	d.app.Preferences().SetString(prefFolder, d.home)
	d.now = func() time.Time { return d.time }
	d.openDocument = func(path string) error {
		d.printed = append(d.printed, path)
		return nil
	}
	tb.Cleanup(func() { d.waitFor(d.closeFile()) })
	return d
}

func userOf(tb testing.TB, t *model.Tournament) *user {
	tb.Helper()
	d := newUser(tb)
	d.waitFor(d.create(filepath.Join(d.home, "test"+store.Extension), t))
	return d
}

// inRoundOne returns a director whose first round is paired and open.
func inRoundOne(tb testing.TB, players int, plan string) *user {
	tb.Helper()
	d := userOf(tb, eventOf(tb, players, plan))
	d.PairAndAccept()
	return d
}

// waitFor lets work end, and fails the test if it fails.
func (d *user) waitFor(work *kit.Work) {
	d.TB.Helper()
	var failure error
	work.Finally(func(err error) { failure = err })
	d.Thread.Settle()
	must(d.TB, failure)
}

func (d *user) opens(path string) { d.Does(func() { d.openPath(path) }) }

// comesToSee waits for a change that others make.
func (d *user) comesToSee(text string) {
	d.TB.Helper()
	d.Thread.Until(text, func() bool { return strings.Contains(d.Reading(), text) })
}

func (d *user) projected() string { return kittest.Reading(d.projector.Window().Content()) }

// edits saves an edit of the division on screen that no named change makes.
func (d *user) edits(edit func(*model.Division) error) *kit.Work {
	id := d.shown
	return d.write("Saving…", func(_ context.Context, file *store.File) error {
		return file.Update("Edit", func(t *model.Tournament) error { return edit(t.Division(id)) })
	})
}

func (d *user) visible() []fyne.CanvasObject { return windowtest.Find[fyne.CanvasObject](d.User) }

// grid returns the first grid on show.
func (d *user) grid() *kit.Grid { return windowtest.Find[*kit.Grid](d.User)[0] }

func (d *user) results(round int) int { return d.Saved().Round(round).Count(model.Played) }

func (d *user) neverSees(text string) {
	d.TB.Helper()
	if strings.Contains(strings.ToLower(d.Reading()), text) {
		d.TB.Errorf("%q is on screen:\n%s", text, d.Reading())
	}
}
