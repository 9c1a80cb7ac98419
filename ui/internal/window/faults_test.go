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
)

func otherProgram(d *user) *store.File {
	file, err := store.Open(d.file.Path())
	must(d.tb, err)
	d.tb.Cleanup(func() { must(d.tb, file.Close()) })
	return file
}

func TestALockedFileKeepsTheTypedScoresAndTheKeysAfterThem(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	must(t, otherProgram(d).Update("Hold the lock", func(*model.Tournament) error {
		d.types("1⏎412⏎389⏎2⏎400⏎300⏎")
		return nil
	}))
	d.sees("Not saved", "412", "389", "Carry on in a copy")
	d.types("+")
	expect(t, "results", d.saved().Round(1).Count(model.Played), 2)
	expect(t, "fault", d.frame.fault, nil)
}

func TestAVanishedFileIsCarriedOnInACopy(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.types("1⏎412⏎389⏎")
	must(t, os.Remove(d.file.Path()))
	d.types("2⏎400⏎300⏎")
	d.clicks("Carry on in a copy…")
	d.types("rescued⏎")
	expect(t, "file", filepath.Base(d.file.Path()), "rescued.wallchart")
	expect(t, "results", d.saved().Round(1).Count(model.Played), 2)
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
	d.types("2⏎400⏎300⏎")
	d.sees("555–222")
	expect(t, "score", d.saved().Round(1).Games[1].Seats[0].Score, 555)
}

func TestADamagedFileOffersItsLatestBackup(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.entersRound()
	d.pairAndAccept()
	path := d.file.Path()
	d.chooses("Close")
	must(t, os.Truncate(path, 5000))
	d.opens(path)
	d.clicks("Open the backup")
	expect(t, "results", d.saved().Round(1).Count(model.Played), 2)
}

func TestHistoryShowsOldAndNewValuesAndReturnsToAPoint(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.types("1⏎412⏎389⏎1⏎421⏎389⏎⏎")
	d.chooses("History…")
	d.sees("Correction, round 1, table 1", "412–389", "421–389")
	d.types("↓⏎")
	expect(t, "score", d.saved().Round(1).Games[0].Seats[0].Score, 412)
}

func TestAPanicIsLoggedAndTheTournamentStaysWhole(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	kit.OnPanic = d.onPanic
	defer func() { kit.OnPanic = nil }()
	d.does(func() {
		d.edits(func(division *model.Division) error {
			division.Event().Divisions = nil
			panic("a planted fault")
		})
	})
	d.sees("errors.log")
	log, err := os.ReadFile(filepath.Join(os.Getenv("WALLCHART_HOME"), "errors.log"))
	must(t, err)
	expect(t, "logged", strings.Contains(string(log), "a planted fault"), true)
	d.types("⏎1⏎400⏎300⏎")
	expect(t, "results", d.saved().Round(1).Count(model.Played), 1)
}

func TestTheClockSurvivesARestartAndTheProjectorTurnsItsPages(t *testing.T) {
	d := inRoundOne(t, 30, "koth 2")
	d.chooses("Round clock…")
	d.types("⏎")
	path := d.file.Path()
	d.chooses("Close")
	d.time = d.time.Add(10 * time.Minute)
	d.opens(path)
	d.chooses("Projector")
	expect(t, "clock shown", strings.Contains(d.projected(), "40:00"), true)
	d.entersRound()
	d.tick()
	first := d.projected()
	expect(t, "standings shown", strings.Contains(first, "Standings after round 1") && strings.Contains(first, "Page 1 of 2"), true)
	d.time = d.time.Add(time.Minute)
	d.tick()
	second := d.projected()
	expect(t, "page turned", strings.Contains(second, "Page 2 of 2"), true)
	for _, p := range d.Division().Players {
		expect(t, "times that "+p.Name+" is shown", strings.Count(first+second, p.Name), 1)
	}
}

func TestClosingAfterTheFileHasGoneRescuesEveryResult(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.entersRound()
	must(t, os.Remove(d.file.Path()))
	d.chooses("Close")
	d.sees("Test Open rescued.wallchart")
	d.opens(d.recentFiles()[0])
	expect(t, "results", d.saved().Round(1).Count(model.Played), 2)
}

func TestANewLengthRestartsARunningClock(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	for _, c := range [][2]string{{"⏎", "50:00"}, {"25⏎", "25:00"}, {"⏎", "25:00 held"}} {
		d.chooses("Round clock…")
		d.types(c[0])
		expect(t, "clock", d.frame.clock.reading(), c[1])
	}
}
