package window

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"wallchart/model/store"
)

func TestCloseActsOnTheWindowInFront(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.chooses("Projector")
	cmdW := &desktop.CustomShortcut{KeyName: fyne.KeyW, Modifier: fyne.KeyModifierSuper}
	// Fyne's test canvas wraps the one that takes shortcuts.
	inner := reflect.ValueOf(d.projector.Window().Canvas()).Elem().FieldByName("WindowlessCanvas").Interface()
	d.does(func() { inner.(fyne.Shortcutable).TypedShortcut(cmdW) })
	expect(t, "the projector is closed and the tournament open", d.projector == nil && d.file != nil, true)
	d.chooses("Close")
	expect(t, "the tournament is closed", d.file == nil, true)
}

func TestADoubleClickNeverClosesATournament(t *testing.T) {
	d := newUser(t)
	var elsewhere string
	d.openElsewhere = func(path string) error {
		elsewhere += path
		return nil
	}
	cup, other := filepath.Join(d.home, "Cup.wallchart"), filepath.Join(d.home, "Other.wallchart")
	_, err := store.Create(cup, eventOf(t, 4, "koth 2"))
	must(t, err)
	d.does(func() { d.openHandedOver(cup) })
	opened := d.file
	expect(t, "the file opened", opened.Path(), cup)
	d.does(func() { d.openHandedOver(cup) })
	d.does(func() { d.openHandedOver(other) })
	expect(t, "the tournament in this window", d.file, opened)
	expect(t, "given another window", elsewhere, other)
}

func TestAMinimisedWindowsSizeIsNotRemembered(t *testing.T) {
	d := newUser(t)
	d.rememberSize()
	width := d.app.Preferences().Float(prefWidth)
	d.win.SetContent(&fyne.Container{})
	d.win.Resize(fyne.Size{})
	d.rememberSize()
	expect(t, "the width", d.app.Preferences().Float(prefWidth), width)
}

func TestAFatalCrashIsReportedAtTheNextStart(t *testing.T) {
	const crashing = "WALLCHART_TEST_CRASH"
	if os.Getenv(crashing) != "" {
		catchCrashes()
		go func() { panic("beyond any guard") }()
		select {}
	}
	d := newUser(t)
	doomed := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	doomed.Env = append(os.Environ(), crashing+"=1")
	expect(t, "it crashed", doomed.Run() != nil, true)
	home := os.Getenv("WALLCHART_HOME")
	trace, err := os.ReadFile(filepath.Join(home, "crash.log"))
	must(t, err)
	d.reportCrash(trace)
	d.sees("stopped suddenly", "errors.log")
	log, err := os.ReadFile(filepath.Join(home, "errors.log"))
	must(t, err)
	expect(t, "the cause is logged", strings.Contains(string(log), "beyond any guard"), true)
}
