package window

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"wallchart/model"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director/judge"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/kit/kittest"
	"wallchart/ui/internal/window/windowtest"
)

func (d *user) choosesList(content string) {
	path := filepath.Join(d.home, "Sample.txt")
	must(d.TB, os.WriteFile(path, []byte(content), 0o600))
	d.Clicks("Choose a list…")
	d.Types(path + "⏎")
}

func TestTheLaptopJudgesLogsAndClearsItself(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.Chooses("Judge on this laptop")
	d.Sees("No word list is chosen yet")
	d.choosesList("Ann Agram\nBen Bingo\n")
	d.Sees("reads like names")
	d.Types("⏎")
	d.choosesList("QI\nZA\n")
	d.Sees("only 2 words")
	d.Types("⏎")
	d.Clicks("Judge on this laptop")

	own := d.judge.OwnWindow()
	shows := func(text string, want bool) {
		t.Helper()
		d.Thread.Settle()
		windowtest.Expect(t, text, slices.ContainsFunc(kittest.Visible(own.Content()), func(o fyne.CanvasObject) bool {
			shown, isText := o.(*canvas.Text)
			return isText && strings.HasPrefix(shown.Text, text)
		}), want)
	}
	windowtest.Expect(t, "full screen", own.FullScreen(), true)
	kittest.Type(own.Canvas(), "qi⏎zz")
	shows("The play is", false)
	kittest.Type(own.Canvas(), "⏎⏎⏎")
	shows("The play is not acceptable", true)
	kittest.Type(own.Canvas(), "q?i⏎⏎")
	shows("“Q?I” is not all letters", true)
	kittest.Type(own.Canvas(), "⎋za")
	keyboard, enter := own.Canvas().Focused().(desktop.Keyable), &fyne.KeyEvent{Name: fyne.KeyReturn}
	keyboard.KeyDown(enter)
	kittest.Type(own.Canvas(), "⏎⏎⏎")
	keyboard.KeyUp(enter)
	shows("The play is", false)
	kittest.Type(own.Canvas(), "qi⏎⏎")
	shows("The play is acceptable", true)
	d.time = d.time.Add(judge.VerdictTime)
	d.Does(d.tick)
	shows("Z", false)
	kittest.Type(own.Canvas(), "z")
	d.time = d.time.Add(judge.IdleTime)
	d.Does(d.tick)
	shows("Z", false)

	d.Chooses("Word judge…")
	d.Sees("QI ZZ", "Not acceptable", "ZA QI", "2 challenges, of which 1 not acceptable")
	d.keepsOffTheNetwork()
	d.Clicks("Tablets and other laptops…")
	d.Clicks("Switch on")
	d.Clicks("Add a station…")
	d.Types("Stage⏎")
	code, _ := d.file.Hall().Helper("Stage")
	windowtest.Expect(t, "a station", code.Judge, true)
	d.Sees(code.Secret.Spaced())
	d.neverSees("ann agram")
}

func TestASlipPrintedBeforeAMoveCannotLandOnTheOtherGame(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	d.Chooses("The stream…")
	d.Types("⏎")
	d.Sees("Choose a game")
	d.Types("eve⏎")
	d.Sees("from table 3 to table 1", "from table 1 to table 3")
	d.Chooses("Enter results")
	d.Types("1")
	d.Sees("Tables were changed")
	d.Types("⏎412⏎389⏎")
	windowtest.Expect(t, "results", d.results(1), 0)
	windowtest.Expect(t, "the inbox", len(d.Inbox()), 1)
	d.Types("2⏎400⏎300⏎1↓⏎450⏎350⏎")
	windowtest.Expect(t, "results", d.results(1), 2)
	windowtest.Expect(t, "Eve's game", strings.Contains(d.SavedGame(1, "Eve Etaerio"), "450"), true)
}

func TestANameThatMeansSeveralGamesMovesNone(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	d.waitFor(d.edits(func(division *model.Division) error {
		division.Players[2].Name = "Eve Cross"
		return nil
	}))
	d.Chooses("The stream…")
	d.Types("eve⏎")
	d.Sees("Choose a game")
	windowtest.Expect(t, "tables moved", len(d.file.Hall().Moves), 0)
}

func TestOnePlayersRaceGoesToPaperAndTheProjector(t *testing.T) {
	d := inRoundOne(t, 6, "koth 3")
	d.EntersRound()
	d.PairAndAccept()
	d.EntersRound()
	d.Chooses("Standings")
	d.Does(func() { windowtest.Find[*kit.Select](d.User)[0].SetSelected("The race") })
	d.Sees("The race after round 2")
	d.Clicks("One player…")
	d.Types("cat⏎")
	d.Sees("Cat Cross’s race")
	job := d.frame.screen().PrintJob()
	windowtest.Expect(t, "the job", job.Sheets[0] == paper.RaceSheet && job.Player == d.Division().PlayerNamed("Cat Cross").ID, true)
	d.Clicks("On the projector")
	windowtest.Expect(t, "projected", strings.Contains(d.projected(), "Cat Cross’s race"), true)
	d.time = d.time.Add(time.Minute)
	d.Does(d.tick)
	windowtest.Expect(t, "the slides are back", strings.Contains(d.projected(), "Standings"), true)
}
