package window

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/widget"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/standing"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/windowtest"
)

func writeFile(tb testing.TB, folder, name, content string) string {
	tb.Helper()
	path := filepath.Join(folder, name)
	must(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestClubEveningFromNewToPrizes(t *testing.T) {
	d := newUser(t)
	d.Types("⏎Club: night?⇥" + strings.Join(fictional, " 1500⏎") + "⇥4")
	d.Sees("7 players")
	d.Types("⏎")
	windowtest.Expect(t, "file", filepath.Base(d.file.Path()), "Club- night.wallchart")
	for round := 1; round <= 4; round++ {
		d.PairAndAccept()
		d.EntersRound()
		if round == 2 {
			path := d.file.Path()
			d.Chooses("Close")
			d.Sees("Club- night")
			d.opens(path)
		}
	}
	d.Clicks("Finish the event")
	d.Types("⏎")
	d.SeesNoDialog()
	windowtest.Expect(t, "documents printed", len(d.printed), 1)
	d.Clicks("Finish the event")
	d.Types("2⏎⏎")
	rated, _, err := exchange.ReadEvent(filepath.Join(d.home, "Club- night for ratings", "Club- night.tou"))
	must(t, err)
	for i, s := range standing.Of(d.Saved(), 4) {
		windowtest.Expect(t, "wins of place "+words.UnlessZero(i+1), standing.Of(rated.Divisions[0], 4)[i].Wins, s.Wins)
	}
}

func TestAskingTwiceToPairMakesOneRound(t *testing.T) {
	d := userOf(t, eventOf(t, 4, "koth 3"))
	for range 2 {
		d.choose("Round", "Take the next step")
	}
	d.Types("⏎")
	d.SeesNoDialog()
	windowtest.Expect(t, "rounds", len(d.Saved().Rounds), 1)
}

func TestPairingWithAScoreMissingNamesTheTable(t *testing.T) {
	d := inRoundOne(t, 4, "koth 3")
	d.Types("1⏎400⏎390⏎")
	d.Chooses("Pair the next round…")
	d.Sees("table 2", "Cat Cross", "Dan Dump")
}

func TestEveryMenuItemWorksOrExplainsItself(t *testing.T) {
	states := map[string]func(*testing.T) *user{
		"start screen": func(t *testing.T) *user { return newUser(t) },
		"no division":  func(t *testing.T) *user { return userOf(t, model.New("Empty")) },
		"no players":   func(t *testing.T) *user { return userOf(t, eventOf(t, 0, "koth 1")) },
		"mid-round":    func(t *testing.T) *user { return inRoundOne(t, 7, "progressive 3, koth 1") },
	}
	for name, begin := range states {
		t.Run(name, func(t *testing.T) {
			d := begin(t)
			path, divisions := d.fileAndDivisions()
			for _, m := range d.menus() {
				for _, a := range m.actions {
					if a.run == nil {
						continue
					}
					d.Say("")
					d.Notify(host.Notice{Topic: "print"})
					if d.file != nil {
						d.keepsOffTheNetwork()
					}
					before := d.condition()
					d.Does(func() { d.choose(m.title, a.label) })
					if d.condition() == before && !mayHaveNothingToDo(m.title, a.label) {
						t.Errorf("%s did nothing, and said nothing", a.label)
					}
					if kit.TopDialog() != nil && d.win.Canvas().Focused() == nil {
						t.Errorf("%s opens a dialog that the keyboard cannot reach", a.label)
					}
					d.Types("⎋")
					d.SeesNoDialog()
					if d.file == nil && path != "" || d.file != nil && (d.file.Path() != path || len(d.Event().Divisions) < divisions) {
						d.waitFor(d.closeFile())
						d = begin(t)
						path, divisions = d.fileAndDivisions()
					}
				}
			}
		})
	}
}

func TestNoScreenOutgrowsASmallLaptopWhateverTheNames(t *testing.T) {
	event := eventOf(t, 6, "round-robin 5")
	long := strings.Repeat("W", model.MaxNameLength-1)
	event.Name, event.Divisions[0].Name = long, long
	for i := range event.Divisions[0].Players {
		p := &event.Divisions[0].Players[i]
		p.Name, p.Team = long+words.UnlessZero(i+1), long
	}
	d := userOf(t, event)
	d.PairAndAccept()
	d.Types("1⏎400⏎300⏎2⏎400⏎30")
	for i, title := range tabTitles {
		d.Does(func() { d.ShowTab(host.Tab(i)) })
		if size := d.win.Content().MinSize(); size.Width > 1024 || size.Height > 600 {
			t.Errorf("%s needs %v", title, size)
		}
	}
}

func TestAFileThatIsNotATournamentLeavesTheOpenOneAlone(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.opens(writeFile(t, d.home, "notes"+store.Extension, "shopping list"))
	d.Sees("cannot be opened")
	d.Types("⏎1⏎400⏎300⏎")
	windowtest.Expect(t, "results", d.Saved().Round(1).Count(model.Played), 1)
}

func TestPrintOffersWhatIsOnScreen(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	for screen, sheet := range map[string]string{"Round": "pairings", "Standings": "standings", "Wall chart": "wallchart", "Players": "roster"} {
		d.Chooses(screen)
		d.Chooses("Print…")
		d.Types("⏎")
		d.SeesNoDialog()
		path := d.printed[len(d.printed)-1]
		windowtest.Expect(t, "file for "+screen, filepath.Base(path), "Test Open "+sheet+".pdf")
		pdf, err := os.ReadFile(path)
		must(t, err)
		windowtest.Expect(t, "start of "+path, string(pdf[:5]), "%PDF-")
	}
}

func TestAnExportAsksBeforeReplacingAFile(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	path := writeFile(t, d.home, "club.html", "precious")
	d.Chooses("Export a web page…")
	d.Types("club⏎")
	d.Sees("Replace the file?")
	d.Types("⎋")
	d.SeesNoDialog()
	content, err := os.ReadFile(path)
	must(t, err)
	windowtest.Expect(t, "content", string(content), "precious")
}

// mayHaveNothingToDo excuses the items that go to a place where the window may already be.
func mayHaveNothingToDo(menu, label string) bool {
	return menu == "View" && label != "Projector" && label != "Round clock…" || label == "Add a player" || label == "Enter results"
}

// condition differs after anything that a director would notice.
func (d *user) condition() string {
	return fmt.Sprintf("%p %p %d %s", d.Event(), d.projector, len(d.printed), d.Reading())
}

func (d *user) fileAndDivisions() (path string, divisions int) {
	if d.file == nil {
		return "", 0
	}
	return d.file.Path(), len(d.Event().Divisions)
}

func TestTypingReachesTheEntryLineAfterAClickElsewhere(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.win.Canvas().Unfocus()
	d.Types("1⏎400⏎300⏎↓↓2⏎410⏎300⏎")
	windowtest.Expect(t, "results", d.Saved().Round(1).Count(model.Played), 2)
}

func TestAClosedDialogGivesUpTheFocus(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	box := &focusWitness{}
	box.ExtendBaseWidget(box)
	kit.Show(d.win, kit.Spec{Content: box, Focus: box}).Close()
	windowtest.Expect(t, "told that it lost the focus", box.lost, true)
	windowtest.Expect(t, "entry line has the focus", d.win.Canvas().Focused() == d.round.Keyboard, true)
}

type focusWitness struct {
	widget.Entry
	lost bool
}

func (w *focusWitness) FocusLost() {
	w.lost = true
	w.Entry.FocusLost()
}
