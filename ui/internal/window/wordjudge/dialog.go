// Package wordjudge is the word judge on the laptop's own screen, and the director's dialog with its list and its log.
package wordjudge

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/wordlist"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/judge"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Judge is the word judge of the open tournament.
type Judge struct {
	host.Host
	Hall func() *hall.State
	// ShowStations lists the stations' codes. Changed tells the shell that the judge's window has opened or closed.
	ShowStations, Changed func()
	// LeaveKey closes the judge's window. A player would not press it by chance.
	LeaveKey fyne.KeyboardShortcut

	// screen is nil while the judge's window is closed.
	screen *screen
}

var listFiles = desktop.Filter{Description: "Word lists"}

// load reads the event's word list, unless it is in memory already.
func (j *Judge) load(use func(*wordlist.List)) *kit.Work {
	chosen := j.Hall().WordList
	return kit.Compute(j.Window(), "Reading the word list…", func() (*wordlist.List, error) { return judge.Load(chosen) }, use)
}

func (j *Judge) chooseList(then func()) {
	j.ChooseFile("Choose a word list", listFiles, func(path string) {
		var change director.Change
		kit.Compute(j.Window(), "Reading "+filepath.Base(path)+"…", func() (warnings []flaw.Warning, err error) {
			change, warnings, err = judge.Choose(path)
			return warnings, err
		}, func(warnings []flaw.Warning) {
			host.Do(j, change).Then(func() {
				then()
				parts.ShowWarnings(j, "The judge now goes by "+filepath.Base(path), "Know this before play begins.", warnings)
			})
		}).Finally(func(err error) { j.Complain("That word list cannot be used", err) })
	})
}

// Show opens the director's dialog.
func (j *Judge) Show() {
	status, count, grid := kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap}), kit.Hint(""), kit.NewGrid()
	var dialog *kit.Dialog
	showList := func() {
		j.load(func(list *wordlist.List) {
			status.SetToned(fmt.Sprintf("%s · %s %s", list.Name, humanize.Comma(int64(list.Size())), words.Plural(list.Size(), "word")), "")
			if j.screen != nil {
				j.screen.use(list)
			}
		}).Finally(func(err error) {
			if j.Hall().WordList.Path == "" {
				status.SetToned("No word list is chosen yet", kit.Caution)
			} else if err != nil {
				status.SetToned(kit.Sentence(err.Error()), kit.Danger)
			}
			dialog.Refit()
		})
	}
	search := kit.NewSearchBox("Find a word or a station in the log", grid, func(query string) { j.fillLog(grid, count, query) })
	choose := kit.NewButton("Choose a list…", nil, func() { j.chooseList(showList) })
	listed := j.Event().WordList
	dialog = kit.Show(j.Window(), kit.Spec{
		Title: "Word judge", Width: 1000, Height: 600, Dismiss: "Close", Focus: choose,
		Content: kit.Down(kit.Across(kit.Grow(status), choose),
			kit.Hint("Wallchart comes with no list. Choose your association's"+words.When(listed != "", " ("+listed+" for this event)")+
				": a text file with one word a line. It stays on this computer."),
			search, kit.Grow(grid), count),
		Tools:   []fyne.CanvasObject{kit.NewButton("Tablets and other laptops…", nil, j.ShowStations)},
		Actions: []kit.Action{{Label: "Judge on this laptop", Start: j.open}},
	})
	if j.Hall().WordList.Path != "" {
		dialog.Focus(search)
	}
	j.Watch(dialog, func() { j.fillLog(grid, count, search.Text) })
	showList()
}

func (j *Judge) fillLog(grid *kit.Grid, count *kit.Text, query string) {
	log, upheld := j.Hall().Challenges, 0
	query = strings.ToUpper(strings.TrimSpace(query))
	var rows []kit.Row
	for _, c := range slices.Backward(log) {
		verdict := kit.Cell{Text: words.Capital(c.Verdict()), Tone: kit.Accent}
		if !c.Acceptable {
			verdict.Tone, verdict.Bold, upheld = kit.Danger, true, upheld+1
		}
		if strings.Contains(c.Words, query) || strings.Contains(strings.ToUpper(c.Station), query) {
			rows = append(rows, kit.Row{Cells: []kit.Cell{
				{Text: c.At.Local().Format("Mon 15:04:05")}, {Text: kit.Clip(c.Station)}, {Text: c.Words, Bold: true}, verdict, {Text: kit.Clip(c.List), Tone: kit.Muted},
			}})
		}
	}
	if grid.Empty = "Each challenge will be listed here, the latest first."; len(log) > 0 {
		grid.Empty = "No challenge matches."
	}
	grid.Set([]kit.Column{{Title: "Time"}, {Title: "Station"}, {Title: "Words", Grow: true}, {Title: "Verdict"},
		{Title: "List"}}, rows)
	count.Set(words.When(len(log) > 0, fmt.Sprintf("%s, of which %d not acceptable.", words.Count(len(log), "challenge"), upheld)))
}

// Open fills the screen with the judge, or shows the dialog if there is no list to judge by.
func (j *Judge) Open() {
	j.open().Finally(func(err error) {
		if errors.Is(err, judge.ErrNoList) {
			j.Show()
		}
	})
}

func (j *Judge) open() *kit.Work {
	return j.load(func(list *wordlist.List) {
		if j.screen == nil {
			j.screen = newScreen(j)
			j.Changed()
		}
		j.screen.use(list)
		j.screen.win.RequestFocus()
	})
}

// OwnWindow returns the judge's window, or nil if that is closed.
func (j *Judge) OwnWindow() fyne.Window {
	if j.screen == nil {
		return nil
	}
	return j.screen.win
}

// Tick clears the judge's screen when that is due.
func (j *Judge) Tick() {
	if j.screen != nil {
		j.screen.tick()
	}
}
