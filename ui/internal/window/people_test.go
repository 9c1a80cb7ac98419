package window

import (
	"testing"

	"fyne.io/fyne/v2/widget"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

func TestASecondPlayerOfOneNameIsAQuestion(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	d.types("ann  agram ⏎")
	d.sees("already has a player named Ann Agram")
	d.types("⎋Nguyễn Thị Ánh 1700⏎")
	d.sees("Nguyễn Thị Ánh|1700")

	d.opens(writeFile(t, d.home, "more.csv", "Name;Rating\nHal Hook;1500\nhal hook;900\nAnn Agram;1999\n"))
	d.types("1⏎")
	d.sees("Two players named")
	d.types("Hal Hook Jr⏎")
	d.seesNoDialog()
	expect(t, "players", len(d.saved().Players), 5)
	expect(t, "updated rating", d.saved().PlayerNamed("Ann Agram").Rating, 1999)
}

func TestOnlyThoseCheckedInArePaired(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "koth 2"))
	d.chooses("Check-in on or off")
	d.win.Canvas().Focus(d.grid())
	d.types("a c d f ")
	d.sees("4 of 6 here")
	d.pairAndAccept()
	expect(t, "Ann's game", d.savedGame(1, "Ann Agram"), d.savedGame(1, "Cat Cross"))
	expect(t, "absent", d.saved().Round(1).Count(model.Absent), 2)
}

func TestANoShowIsMendedWithNoOtherTableMoving(t *testing.T) {
	d := inRoundOne(t, 7, "koth 3")
	before := d.saved().Round(1).Games
	missing := d.Division().Player(before[1].Seats[0].Player).Name
	d.types("2⏎n113")
	d.seesNoDialog()
	after := d.saved()
	expect(t, "table 1", after.Round(1).Games[0], before[0])
	expect(t, "table 3", after.Round(1).Games[2], before[2])
	expect(t, "Gus's table", after.Round(1).GameOf(after.PlayerNamed("Gus Grid").ID).Table, 2)
	expect(t, "the no-show", after.PlayerNamed(missing), nil)
}

func TestLeavingInMidGameOffersAForfeitOrTheGameFirst(t *testing.T) {
	for button, want := range map[string]model.Outcome{"Withdraw and forfeit": model.Forfeit, "Leave after round 1": model.Played} {
		t.Run(button, func(t *testing.T) {
			d := inRoundOne(t, 4, "koth 2")
			d.chooses("Withdraw")
			d.types("dan⏎")
			d.clicks(button)
			d.entersRound()
			expect(t, "Dan's game", d.saved().Round(1).Games[1].Outcome, want)
			d.pairAndAccept()
			expect(t, "round 2", d.savedGame(2, "Dan Dump"), "Dan Dump: absent, loss -50")
		})
	}
}

func TestALateEntrantIsOfferedThePlayerWithTheBye(t *testing.T) {
	d := inRoundOne(t, 5, "koth 2")
	d.chooses("Add a player")
	d.types("Lee Late⏎⏎")
	expect(t, "game", d.savedGame(1, "Lee Late"), d.savedGame(1, "Eve Etaerio"))
}

func TestALateEntrantToAnEvenRoundRobinCanHaveAFreshDraw(t *testing.T) {
	d := inRoundOne(t, 4, "round-robin 3")
	d.chooses("Add a player")
	d.types("Lee Late⏎")
	d.clicks("Draw afresh…")
	d.types("⏎")
	expect(t, "absences", d.saved().Round(1).Count(model.Absent), 0)
	expect(t, "byes", d.saved().Round(1).Count(model.Bye), 1)
}

func TestSplitShowsSizesAsTheCutoffMoves(t *testing.T) {
	d := userOf(t, eventOf(t, 20, "australian 7"))
	d.chooses("Split into divisions…")
	d.types("⇥r⇥2393")
	d.sees("1|8|2400 to 2393", "2|12|2392 to 2381")
	d.types("⏎")
	divisions := d.Event().Divisions
	expect(t, "plan of eight", divisions[0].Plan.String(), "round-robin 7")
	expect(t, "second division", len(divisions[1].Players), 12)
}

func TestNearMatchesInARatingListAreOfferedAndNeverAssumed(t *testing.T) {
	d := userOf(t, eventOf(t, 2, "koth 1"))
	path := writeFile(t, d.home, "list.csv", "Name,Rating,Country\nAnn Agram,1801,SGP\nBingo Ben,1702,MYS\nQuin Qat,1603,THA\n")
	d.does(func() { d.players.UseRatingList(path) })
	d.types("⏎")
	expect(t, "exact", d.saved().PlayerNamed("Ann Agram").Rating, 1801)
	expect(t, "near", d.saved().PlayerNamed("Ben Bingo").Rating, 2399)
	d.types("qa↓⏎")
	expect(t, "completed", d.saved().PlayerNamed("Quin Qat").Country, "THA")
}

func TestTypingANameChecksItsPlayerInAndALateArrivalIsOfferedTheBye(t *testing.T) {
	d := userOf(t, eventOf(t, 4, "koth 2"))
	d.chooses("Check-in on or off")
	d.types("ann⏎bingo⏎c⏎")
	d.clicks("Pair round 1")
	d.sees("not checked in: Dan Dump")
	d.types("⏎")
	d.chooses("Players")
	d.types("dan⏎⏎")
	expect(t, "players", len(d.saved().Players), 4)
	expect(t, "game", d.savedGame(1, "Dan Dump"), d.savedGame(1, "Cat Cross"))
}

func TestALateEntrantWhoTakesTheStandBysSeatIsAnnounced(t *testing.T) {
	event := eventOf(t, 5, "round-robin 5")
	_, err := event.Divisions[0].AddPlayers(model.Player{Name: "Sam Spare", StandBy: true})
	must(t, err)
	d := userOf(t, event)
	d.pairAndAccept()
	d.chooses("Add a player")
	d.types("Lee Late⏎")
	d.sees("Lee Late plays", "in place of Sam Spare")
}

func TestAClosedDialogGivesUpTheFocus(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	box := &focusWitness{}
	box.ExtendBaseWidget(box)
	kit.Show(d.win, kit.Spec{Content: box, Focus: box}).Close()
	expect(t, "told that it lost the focus", box.lost, true)
	expect(t, "entry line has the focus", d.win.Canvas().Focused() == d.round.Keyboard, true)
}

type focusWitness struct {
	widget.Entry
	lost bool
}

func (w *focusWitness) FocusLost() {
	w.lost = true
	w.Entry.FocusLost()
}
