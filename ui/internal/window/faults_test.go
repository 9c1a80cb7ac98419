package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

func otherProgram(d *user) *store.File {
	file, err := store.Open(d.file.Path())
	must(d.TB, err)
	d.TB.Cleanup(func() { must(d.TB, file.Close()) })
	return file
}

func TestSlipsTypedWhileTheFileIsLockedAreSavedOnceItIsFree(t *testing.T) {
	d := inRoundOne(t, 6, "koth 1")
	must(t, otherProgram(d).Update("Hold the lock", func(*model.Tournament) error {
		d.Types("1⏎412⏎389⏎2⏎400⏎300⏎")
		d.Sees("Not saved yet: 2 slips", "Carry on in a copy")
		d.Types("3⏎45")
		return nil
	}))
	d.SeesNoDialog()
	d.Does(d.tick)
	d.Types("5⏎388⏎")
	for i, want := range []int{412, 400, 455} {
		windowtest.Expect(t, "score", d.Saved().Round(1).Games[i].Seats[0].Score, want)
	}
	windowtest.Expect(t, "fault", d.frame.fault, nil)
}

func TestAnUndoThatFailsTakesNoKeyOfTheNextSlip(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.Types("1⏎412⏎389⏎")
	must(t, os.Rename(d.file.Path(), d.file.Path()+".away"))
	d.Chooses("Undo")
	d.Sees("Nothing was changed")
	must(t, os.Rename(d.file.Path()+".away", d.file.Path()))
	d.Types("2⏎400⏎300⏎")
	windowtest.Expect(t, "score", d.Saved().Round(1).Games[1].Seats[0].Score, 400)
}

func TestClosingWithASlipUnsavedKeepsIt(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	must(t, os.Remove(d.file.Path()))
	d.Types("1⏎412⏎389⏎")
	d.Chooses("Close")
	d.opens(d.recentFiles()[0])
	windowtest.Expect(t, "results", d.Saved().Round(1).Count(model.Played), 1)
}

func TestAVanishedFileIsCarriedOnInACopy(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.Types("1⏎412⏎389⏎")
	must(t, os.Remove(d.file.Path()))
	d.Types("2⏎400⏎300⏎")
	d.Clicks("Carry on in a copy…")
	d.Types("rescued⏎")
	windowtest.Expect(t, "file", filepath.Base(d.file.Path()), "rescued.wallchart")
	windowtest.Expect(t, "results", d.Saved().Round(1).Count(model.Played), 2)
}

func TestAnotherProgramsResultIsShownAndNeverOverwrittenUnasked(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	other := otherProgram(d)
	enter := func(table int) {
		must(t, other.Update("Result", func(t *model.Tournament) error { return t.Divisions[0].Round(1).Games[table-1].SetScores(555, 222) }))
	}
	enter(1)
	d.comesToSee("555 – 222")
	enter(2)
	d.Types("2⏎400⏎300⏎")
	d.Sees("555–222")
	windowtest.Expect(t, "score", d.Saved().Round(1).Games[1].Seats[0].Score, 555)
}

func TestADamagedFileOffersItsLatestBackup(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.EntersRound()
	d.PairAndAccept()
	path := d.file.Path()
	d.Chooses("Close")
	must(t, os.Truncate(path, 5000))
	d.opens(path)
	d.Clicks("Open the backup")
	windowtest.Expect(t, "results", d.Saved().Round(1).Count(model.Played), 2)
}

func TestHistoryShowsOldAndNewValuesAndReturnsToAPoint(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.Types("1⏎412⏎389⏎")
	d.Types("1⏎421⏎389⏎+")
	d.Chooses("History…")
	d.Sees("Correction, round 1, table 1", "412–389", "421–389")
	d.Types("↓⏎")
	windowtest.Expect(t, "score", d.Saved().Round(1).Games[0].Seats[0].Score, 412)
}

func TestAPanicIsLoggedAndTheTournamentStaysWhole(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	kit.OnPanic = d.onPanic
	defer func() { kit.OnPanic = nil }()
	d.Does(func() {
		d.edits(func(division *model.Division) error {
			division.Event().Divisions = nil
			panic("a planted fault")
		})
	})
	d.Sees("errors.log")
	log, err := os.ReadFile(filepath.Join(os.Getenv("WALLCHART_HOME"), "errors.log"))
	must(t, err)
	windowtest.Expect(t, "logged", strings.Contains(string(log), "a planted fault"), true)
	d.Types("⏎1⏎400⏎300⏎")
	windowtest.Expect(t, "results", d.Saved().Round(1).Count(model.Played), 1)
}

func TestTheClockSurvivesARestartAndTheProjectorTurnsItsPages(t *testing.T) {
	d := inRoundOne(t, 30, "koth 2")
	d.Chooses("Round clock…")
	d.Types("⏎")
	path := d.file.Path()
	d.Chooses("Close")
	d.time = d.time.Add(10 * time.Minute)
	d.opens(path)
	d.Chooses("Projector")
	windowtest.Expect(t, "clock shown", strings.Contains(d.projected(), "40:00"), true)
	d.EntersRound()
	d.tick()
	first := d.projected()
	windowtest.Expect(t, "standings shown", strings.Contains(first, "Standings after round 1") && strings.Contains(first, "Page 1 of 2"), true)
	d.time = d.time.Add(time.Minute)
	d.tick()
	second := d.projected()
	windowtest.Expect(t, "page turned", strings.Contains(second, "Page 2 of 2"), true)
	for _, p := range d.Division().Players {
		windowtest.Expect(t, "times that "+p.Name+" is shown", strings.Count(first+second, p.Name), 1)
	}
}

func TestClosingAfterTheFileHasGoneRescuesEveryResult(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.EntersRound()
	must(t, os.Remove(d.file.Path()))
	d.Chooses("Close")
	d.Sees("Test Open rescued.wallchart")
	d.opens(d.recentFiles()[0])
	windowtest.Expect(t, "results", d.Saved().Round(1).Count(model.Played), 2)
}

func TestANewLengthRestartsARunningClock(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	for _, c := range [][2]string{{"⏎", "50:00"}, {"25⏎", "25:00"}, {"⏎", "25:00 held"}} {
		d.Chooses("Round clock…")
		d.Types(c[0])
		windowtest.Expect(t, "clock", d.clockReading(), c[1])
	}
}
