// Package host is what the screens and dialogs need from the shell. None of them imports another: each lists the
// functions that it needs, and the shell supplies them.
package host

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
)

// Host is the shell as a screen or dialog sees it. Call it only on the window's thread.
type Host interface {
	Window() fyne.Window
	Now() time.Time
	// Path returns the open tournament's file, or nothing on the start screen.
	Path() string
	// Event returns the tournament as the window shows it.
	Event() *model.Tournament
	// Inbox returns the slips that wait in that tournament.
	Inbox() slips.Inbox
	// Division returns the division on screen. It is nil only if there are none.
	Division() *model.Division
	// CurrentTab is the screen in view. ShowTab brings one to the front, redraws it and gives it the keyboard.
	CurrentTab() Tab
	ShowTab(Tab)
	// SelectDivision chooses the division that the next ShowTab shows.
	SelectDivision(model.DivisionID)

	// Save changes the event, and the next key waits for it.
	Save(director.Change) *kit.Work
	// SaveBehind is Save for the entry line, and no key waits for it.
	SaveBehind(director.Change) *kit.Work
	// Watch fills a dialog now, and again after each change for as long as it is open.
	Watch(dialog *kit.Dialog, refresh func())

	// Say shows a message in the status line until the next change.
	Say(text string)
	// Complain shows an error, if there is one, from an action with no dialog of its own.
	Complain(title string, err error)
	// Notify shows a bar above the screen, or with no Text takes it away.
	Notify(Notice)
	// TypingResults reports whether keys are going to the entry line or the inbox, where an unexpected dialog would take them.
	TypingResults() bool

	// ChooseFile asks for a file to read.
	ChooseFile(title string, filter desktop.Filter, chosen func(path string))
	// ChoosePath asks for a place and a name, suggesting name. It writes nothing.
	ChoosePath(title, name string, filter desktop.Filter, chosen func(path string))
	// ChooseTarget asks where to write a file, adds its extension, and asks before replacing one.
	ChooseTarget(title, name string, filter desktop.Filter, write func(path string) *kit.Work)
}

// Tab names a screen.
type Tab int

// The tabs, in order. PhonesTab is hidden until the director asks for phones or publishing, InboxTab
// until something waits there, and EntriesTab until the event keeps its entries.
const (
	PlayersTab Tab = iota
	FormatTab
	RoundTab
	StandingsTab
	WallChartTab
	PrizesTab
	PhonesTab
	InboxTab
	EntriesTab
)

// Screen is one tab. Only the one in view is refreshed.
type Screen interface {
	Refresh(d *model.Division)
	View() (root fyne.CanvasObject, keyboard fyne.Focusable)
	// PrintJob is what Print offers first.
	PrintJob() paper.Job
}

// ScreenBase is embedded in each screen, and gives it all of Screen but Refresh.
type ScreenBase struct {
	Host
	Tab   Tab
	Sheet model.SheetName
	Root  fyne.CanvasObject
	// Keyboard is the control that takes typing when the screen opens, if any does.
	Keyboard fyne.Focusable
}

// View returns the Root and the Keyboard.
func (b *ScreenBase) View() (fyne.CanvasObject, fyne.Focusable) { return b.Root, b.Keyboard }

// PrintJob offers the Sheet.
func (b *ScreenBase) PrintJob() paper.Job { return paper.Job{Sheets: []model.SheetName{b.Sheet}} }

// Show brings this screen to the front.
func (b *ScreenBase) Show() { b.ShowTab(b.Tab) }

// A Badge is a line for the sidebar, which leads to a tab.
type Badge struct {
	Label, State string
	// Urgent marks a state that needs the director.
	Urgent bool
	Tab    Tab
}

// Topic is what a notice is about. A new notice replaces the last on its topic.
type Topic string

// Notice is a bar above the screen. It is used where a dialog would interrupt typing.
type Notice struct {
	Topic Topic
	Text  string
	// Offers are its buttons. Each takes the notice away, unless it Stays.
	Offers []kit.Offer
	Stays  bool
	// Expired, if set, is called after each change, and removes the notice by returning true.
	Expired func() bool
}

// The kinds of file that the dialogs ask for.
var (
	TournamentFiles = desktop.Filter{Description: "Wallchart tournaments", Extensions: []string{"wallchart"}}
	EventFiles      = desktop.Filter{Description: "Tournaments", Extensions: []string{"wallchart", "tou", "t", "tsh", "js"}}
	TableFiles      = desktop.Filter{Description: "Spreadsheets and lists", Extensions: []string{"csv", "xlsx", "txt", "tsv"}}
)

// DivisionID is that of the division on screen, or 0 if there is none.
func DivisionID(h Host) model.DivisionID {
	if d := h.Division(); d != nil {
		return d.ID
	}
	return 0
}

// Try shows the error if work that has no dialog of its own fails. It uses a bar where a dialog would take
// the keys of the next slip.
func Try(h Host, work *kit.Work) *kit.Work {
	const title = "Nothing was changed"
	return work.Finally(func(err error) {
		if err == nil || errors.Is(err, kit.ErrCancelled) || !h.TypingResults() {
			h.Complain(title, err)
			return
		}
		failedAt := h.Event()
		h.Notify(Notice{
			Topic: "failed", Text: title + ". " + kit.Sentence(err.Error()), Offers: []kit.Offer{{Label: "OK"}},
			Expired: func() bool { return h.Event() != failedAt },
		})
	})
}

// Do saves a change that has no dialog of its own, and complains if that fails.
func Do(h Host, change director.Change) *kit.Work { return Try(h, h.Save(change)) }

// Saving returns a dialog's button that saves a change.
func Saving(h Host, label string, change director.Change) kit.Action {
	return kit.Action{Label: label, Start: func() *kit.Work { return h.Save(change) }}
}

// UnusedPath returns a path for a tournament in folder that no file has, numbering the name if it must.
func UnusedPath(folder, name string) string {
	path := filepath.Join(folder, words.FileName(name)+store.Extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprintf("%s %d%s", words.FileName(name), n, store.Extension))
	}
}
