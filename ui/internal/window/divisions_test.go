package window

import (
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/window/windowtest"
)

func withTwoDivisions(t *testing.T) *user {
	event := eventOf(t, 4, "koth 2")
	b, err := event.AddDivision("B")
	must(t, err)
	_, err = b.AddPlayers(model.Player{Name: "Yan Yex"}, model.Player{Name: "Zed Zax"})
	must(t, err)
	must(t, planning.Set(b, slices.Clone(event.Divisions[0].Plan)))
	return userOf(t, event)
}

func TestTheNextStepLeadsToADivisionThatIsWaitingToBePaired(t *testing.T) {
	d := withTwoDivisions(t)
	d.PairAndAccept()
	d.Sees("Pair Division B")
	d.PairAndAccept()
	windowtest.Expect(t, "division on screen", d.Division().Name, "B")
	windowtest.Expect(t, "its rounds", len(d.Saved().Rounds), 1)
	d.Sees("Enter 1 result")
}

func TestTheUsualPrizesLeaveNoDivisionOut(t *testing.T) {
	d := withTwoDivisions(t)
	d.Chooses("Add the usual prizes")
	d.turnDivision(1)
	d.Sees("1st place")
	windowtest.Expect(t, "divisions without prizes", len(director.WithoutPrizes(d.Event())), 0)
}

func TestFinishingNamesADivisionWithNoPrizes(t *testing.T) {
	d := withTwoDivisions(t)
	d.Chooses("Add a prize…")
	d.Clicks("Save")
	d.Chooses("Finish the event…")
	d.Sees("no prizes of their own: Division B.")
}

func TestAPrizeOfTheTeachersOwnDoesNotCostTheSchoolsTheirTrophies(t *testing.T) {
	event := eventOf(t, 4, "koth 1")
	event.Settings.Schools, event.Settings.Unrated = true, true
	event.Prizes = []model.Prize{{Kind: model.ChosenPrize, Title: "Best sport", Place: 1}}
	for i := range event.Divisions[0].Players {
		event.Divisions[0].Players[i].Club = []string{"Oak", "Elm"}[i%2]
	}
	d := userOf(t, event)
	d.PairAndAccept()
	d.EntersRound()
	d.Chooses("Projector")
	windowtest.Expect(t, "the projector gives the standings away", strings.Contains(d.projected(), "Standings"), false)
	d.Chooses("Finish the event…")
	d.Clicks("Reveal on the projector…")
	windowtest.Expect(t, "a school has a prize", slices.ContainsFunc(d.Event().Prizes, func(p model.Prize) bool { return p.Kind == model.TeamPrize }), true)
	windowtest.Expect(t, "standings after a reveal given up", d.endsReveal(1), false)
	d.Clicks("Reveal on the projector…")
	windowtest.Expect(t, "standings after the last prize", d.endsReveal(40), true)
}

// endsReveal goes on some slides and ends the prize-giving. It reports whether the standings are then on show.
func (d *user) endsReveal(slides int) bool {
	for range slides {
		d.Clicks("Next")
	}
	d.Clicks("End")
	d.Does(d.projector.Tick)
	return strings.Contains(d.projected(), "Standings")
}

func TestARehearsedRevealDoesNotGiveTheFinishAway(t *testing.T) {
	event := eventOf(t, 4, "koth 2")
	event.Settings.Schools = true
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: event.Divisions[0].ID, Place: 1}}
	d := userOf(t, event)
	d.PairAndAccept()
	d.EntersRound()
	d.Chooses("Prizes")
	d.Clicks("Reveal on the projector…")
	windowtest.Expect(t, "standings after round 1", d.endsReveal(3), true)
	d.PairAndAccept()
	d.EntersRound()
	d.Does(d.projector.Tick)
	d.projects("The prize-giving is next")
}

func TestWithLagTheNextRoundIsOfferedWhileOneIsInPlay(t *testing.T) {
	d := inRoundOne(t, 4, "koth 3 lag=1")
	d.PairAndAccept()
	d.Sees("Enter 2 results")
	windowtest.Expect(t, "rounds", len(d.Saved().Rounds), 2)
}

func TestAnImportedEventOfUnknownLengthOffersItsNextRound(t *testing.T) {
	d := newUser(t)
	d.opens(writeFile(t, d.home, "a.t", "Ann 1800 2; 400\nBen 1700 1; 390\nCat 1600 4; 500\nDan 1500 3; 300\n"))
	d.Types("⏎")
	d.Clicks("Carry on or finish…")
	d.Types("1⏎")
	windowtest.Expect(t, "round 2", d.SavedGame(2, "Ann"), d.SavedGame(2, "Cat"))
}
