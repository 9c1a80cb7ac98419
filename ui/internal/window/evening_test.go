package window

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

// people returns the list of an evening's people.
func (d *user) people() *kit.Grid { return windowtest.Find[*kit.Grid](d.User)[1] }

func TestAnEveningFromNewToTheSiteAndTheNextWeek(t *testing.T) {
	d := newUser(t)
	d.Clicks("New club night")
	d.Types("Tilers⇥" + strings.Join(fictional[:5], "⏎"))
	d.Clicks("Create and pair")
	d.Sees("Evening", "4 playing · 1 free")
	d.neverSees("round")
	windowtest.Expect(t, "where other events go", d.folder(), d.home)

	d.Types("1⏎412⏎w1 quixotic 131⏎w1 retains⏎388⏎ ")
	d.Sees("QUIXOTIC 131, RETAINS", "4 playing · 1 free", "Game 3: ")
	d.Chooses("Add a player")
	d.Types("Jo Jinx⏎ 2⏎400⏎300⏎")
	d.Sees("2 games played · 2 in play")
	d.Does(func() { d.people().OnTap(5, 1) })
	windowtest.Expect(t, "Jo has gone", d.Saved().PlayerNamed("Jo Jinx").Withdrawn, true)
	d.Types("1⏎421⏎388⏎")
	d.Sees("This replaces")
	d.Types("+3⏎350⏎351⏎")
	d.Clicks("Finish the evening")
	d.Sees("1 game without a result")
	d.Clicks("Cancel it and finish")
	d.Sees("3 games played")
	d.Types("⏎")
	d.publishingComesTo("The club's site is up to date")
	index := filepath.Join(d.home, "Tilers", "Club site", "index.html")
	page, err := os.ReadFile(index)
	must(t, err)
	windowtest.Expect(t, "the page has the corrected score", strings.Contains(string(page), "421–388"), true)

	first := d.file.Path()
	d.Clicks("Start next week's")
	second := d.file.Path()
	windowtest.Expect(t, "day", d.Saved().Event().Start, "2027-03-21")
	d.opens(first)
	d.Chooses("Start the next evening")
	windowtest.Expect(t, "file", d.file.Path(), second)
	d.comesToSee("Ann Agram")
	d.Does(func() { d.people().OnTap(0, 1) })
	d.Does(func() { d.people().OnTap(1, 1) })
	windowtest.Expect(t, "Ann is rated", d.Saved().PlayerNamed("Ann Agram").Rating > 900, true)
	d.Types(" 1⏎444⏎333⏎")
	d.Clicks("Finish the evening")
	d.Types("⏎")
	d.SeesNoDialog()
	d.publishingComesTo("The club's site is up to date")
	page, err = os.ReadFile(index)
	must(t, err)
	windowtest.Expect(t, "the page has the new evening", strings.Contains(string(page), "444–333"), true)
}

func TestOnePersonPlaysTwoBoards(t *testing.T) {
	event := eventOf(t, 3, "drop-in")
	event.Divisions[0].Players[2].Handicap, event.Divisions[0].Players[2].Rating = 50, 1000
	d := userOf(t, event)
	d.Types(" ")
	d.Chooses("Their own game…")
	d.Types("cat⇥ann⏎")
	d.Sees("games 1, 2", "Cat Cross (+50)")
	d.Chooses("Projector")
	windowtest.Expect(t, "projector", strings.Count(d.projected(), "Ann Agram"), 4)
	d.Types("ann⏎400⏎300⏎")
	windowtest.Expect(t, "results of a name with two games", d.Saved().Count(model.Played), 0)
	d.Types("cat⏎360⏎400")
	d.Sees("Cat Cross by 10")
	d.Types("⏎1⏎f1⏎")
	d.Sees("no byes, absences or forfeits")
	windowtest.Expect(t, "results", d.Saved().Count(model.Played), 1)
}

func TestAnEveningAsksBeforeAnEasyMistake(t *testing.T) {
	event := eventOf(t, 4, "drop-in")
	event.Start = "2020-01-01"
	d := userOf(t, event)
	d.Types(" 1⏎400⏎300⏎")
	d.Sees("Pair the same 2 again")
	d.Types(" ")
	d.Sees("This is the evening of 1 January 2020")
	d.Clicks("Add to this one")
	d.Sees("2nd meeting")

	d.Chooses("Add a player")
	d.Types("Ann Agrem⏎")
	d.Sees("Ann Agram", "is new", "arrow keys")
	d.Does(func() { d.people().OnTap(1, 1) })
	d.Does(func() { d.people().OnTap(1, 1) })
	windowtest.Expect(t, "the slip is undone", d.Saved().PlayerNamed("Ann Agrem").Withdrawn, true)
	d.Chooses("Standings")
	d.Sees("Ann Agram|0–1")
	d.neverSees("|ann agrem")
	d.Chooses("Wall chart")
	d.neverSees("|ann agrem")
}
