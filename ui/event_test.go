package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/ui/internal/kit"
)

func writeFile(tb testing.TB, folder, name, content string) string {
	tb.Helper()
	path := filepath.Join(folder, name)
	must(tb, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestClubEveningFromNewToPrizes(t *testing.T) {
	d := newDirector(t)
	d.types("⏎Club: night?⇥" + strings.Join(fictional, " 1500⏎") + "⇥4")
	d.sees("7 players")
	d.types("⏎")
	expect(t, "file", filepath.Base(d.file.Path()), "Club- night.wallchart")
	for round := 1; round <= 4; round++ {
		d.pairAndAccept()
		d.entersRound()
		if round == 2 {
			path := d.file.Path()
			d.chooses("Close")
			d.sees("Club- night")
			d.openPath(path)
		}
	}
	d.clicks("Finish the event")
	d.types("⏎⏎")
	d.seesNoDialog()
	expect(t, "documents printed", len(d.printed), 1)
	rated, _, err := exchange.ReadEvent(filepath.Join(d.home, "Club- night.tou"))
	must(t, err)
	for i, s := range d.saved().Standings(4) {
		expect(t, "wins of place "+blankIfZero(i+1), rated.Divisions[0].Standings(4)[i].Wins, s.Wins)
	}
}

func TestDoubleClickOnPairMakesOneRound(t *testing.T) {
	d := directorOf(t, eventOf(t, 4, "koth 3"))
	var queued []func()
	d.background = func(work, done func()) { queued = append(queued, work, done) }
	d.clicks("Pair round 1")
	d.clicks("Pair round 1")
	for _, run := range queued {
		run()
	}
	d.chooses("Take the next step")
	d.types("⏎")
	d.seesNoDialog()
	expect(t, "rounds", len(d.saved().Rounds), 1)
}

func TestPairingWithAScoreMissingNamesTheTable(t *testing.T) {
	d := inRoundOne(t, 4, "koth 3")
	d.types("1⏎400⏎390⏎")
	d.chooses("Pair the next round…")
	d.sees("table 2", "Cat Cross", "Dan Dump")
}

func TestEveryMenuItemWorksOrExplainsItself(t *testing.T) {
	states := map[string]func(*testing.T) *director{
		"start screen": func(t *testing.T) *director { return newDirector(t) },
		"no division":  func(t *testing.T) *director { return directorOf(t, model.New("Empty")) },
		"no players":   func(t *testing.T) *director { return directorOf(t, eventOf(t, 0, "koth 1")) },
		"mid-round":    func(t *testing.T) *director { return inRoundOne(t, 7, "progressive 3, koth 1") },
	}
	for name, begin := range states {
		t.Run(name, func(t *testing.T) {
			d := begin(t)
			for _, m := range d.menus() {
				for _, a := range m.actions {
					if a.run == nil || a.label == "Close" || a.label == "Try the sample" || a.label == "Remove this division" {
						continue
					}
					d.chooses(a.label)
					if kit.TopDialog() != nil && d.win.Canvas().Focused() == nil {
						t.Errorf("%s opens a dialog that the keyboard cannot reach", a.label)
					}
					d.types("⎋")
					d.seesNoDialog()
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
		p.Name, p.Team = long+blankIfZero(i+1), long
	}
	d := directorOf(t, event)
	d.pairAndAccept()
	d.types("1⏎400⏎300⏎2⏎400⏎30")
	for _, title := range tabTitles {
		d.chooses(title)
		if size := d.win.Content().MinSize(); size.Width > 1024 || size.Height > 600 {
			t.Errorf("%s needs %v", title, size)
		}
	}
}

func TestAFileThatIsNotATournamentLeavesTheOpenOneAlone(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.openPath(writeFile(t, d.home, "notes"+store.Extension, "shopping list"))
	d.sees("cannot be opened")
	d.types("⏎1⏎400⏎300⏎")
	expect(t, "results", d.saved().Round(1).Count(model.Played), 1)
}

func TestPrintOffersWhatIsOnScreen(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	for screen, sheet := range map[string]string{"Round": "pairings", "Standings": "standings", "Wall chart": "wallchart", "Players": "roster"} {
		d.chooses(screen)
		d.chooses("Print…")
		d.types("⏎")
		d.seesNoDialog()
		path := d.printed[len(d.printed)-1]
		expect(t, "file for "+screen, filepath.Base(path), "Test Open "+sheet+".pdf")
		pdf, err := os.ReadFile(path)
		must(t, err)
		expect(t, "start of "+path, string(pdf[:5]), "%PDF-")
	}
}

func TestAnExportAsksBeforeReplacingAFile(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	path := writeFile(t, d.home, "club.html", "precious")
	d.chooses("Export a web page…")
	d.types("club⏎")
	d.sees("Replace the file?")
	d.types("⎋")
	d.seesNoDialog()
	content, err := os.ReadFile(path)
	must(t, err)
	expect(t, "content", string(content), "precious")
}

func TestFileNameSuitsEverySystem(t *testing.T) {
	for text, want := range map[string]string{
		"Open #2": "Open #2", "../../etc": "etc", `a\b:c`: "a-b-c", "": "Tournament", "con": "Tournament con", "-rf": "rf", "Connect": "Connect",
	} {
		expect(t, text, fileName(text), want)
	}
}
