// Package host is the little that every room of the window needs from the shell.
// A room asks nothing of another room: it lists what it needs as Links, which the shell wires.
package host

import (
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports/paper"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// Host is the shell as a room sees it. Call it only on the window's thread.
type Host interface {
	Window() fyne.Window
	Now() time.Time
	// Event returns the tournament as the window shows it.
	Event() *model.Tournament
	// Division returns the division on screen. It is nil only if there are none.
	Division() *model.Division

	// Save is the one way in which the window changes the event. It runs off the
	// window's thread, and keys typed meanwhile are played afterwards.
	Save(director.Change) *kit.Work
	// Watch fills a dialog now, and again after each change for as long as it is open.
	Watch(dialog *kit.Dialog, refresh func())

	// Say shows a message in the status line until the next change.
	Say(text string)
	// Complain shows an error, if there is one, from an action with no dialog of its own.
	Complain(title string, err error)
	// Notify shows a bar above the screen, or with no Text takes it away.
	Notify(Notice)
	// TypingResults reports whether keys are going to the entry line, where a
	// dialog that was not asked for would swallow a slip.
	TypingResults() bool

	// ChooseFile asks for a file to read.
	ChooseFile(title string, filter desktop.Filter, chosen func(path string))
	// ChooseTarget asks where to write a file, adds its extension, and asks before replacing one.
	ChooseTarget(title, name string, filter desktop.Filter, write func(path string) *kit.Work)
}

// Screen is one tab. Only the one in view is refreshed.
type Screen interface {
	View() fyne.CanvasObject
	Refresh(d *model.Division)
	// Keyboard is the control that takes typing when the screen opens.
	Keyboard() fyne.Focusable
	// PrintJob is what Print offers first.
	PrintJob() paper.Job
}

// Topic is what a notice is about. A new notice replaces the last on its topic.
type Topic string

// Notice stands in for a dialog wherever one could open under the director's fingers.
type Notice struct {
	Topic Topic
	Text  string
	// Offers are its buttons. Each takes the notice away, unless it Stays.
	Offers []kit.Offer
	Stays  bool
	// Lapsed, if set, is asked after each change whether the notice has ceased to be true.
	Lapsed func() bool
}

// The kinds of file that several rooms ask for.
var (
	TournamentFiles = desktop.Filter{Description: "Wallchart tournaments", Extensions: []string{"wallchart"}}
	RosterFiles     = desktop.Filter{Description: "Spreadsheets, lists and tournaments", Extensions: []string{"csv", "xlsx", "txt", "tsv", "wallchart"}}
	TableFiles      = desktop.Filter{Description: "Spreadsheets and lists", Extensions: []string{"csv", "xlsx", "txt", "tsv"}}
)

// Try complains if work with no dialog of its own fails.
func Try(h Host, work *kit.Work) *kit.Work {
	return work.Finally(func(err error) { h.Complain("Nothing was changed", err) })
}

// Do saves a change that has no dialog of its own, and complains if that fails.
func Do(h Host, change director.Change) *kit.Work { return Try(h, h.Save(change)) }

// Saving returns a dialog's button that saves a change.
func Saving(h Host, label string, change director.Change) kit.Action {
	return kit.Action{Label: label, Start: func() *kit.Work { return h.Save(change) }}
}
