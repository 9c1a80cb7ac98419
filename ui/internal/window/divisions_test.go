package window

import (
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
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
	d.pairAndAccept()
	d.sees("Pair Division B")
	d.pairAndAccept()
	expect(t, "division on screen", d.Division().Name, "B")
	expect(t, "its rounds", len(d.saved().Rounds), 1)
	d.sees("Enter 1 result")
}

func TestTheUsualPrizesLeaveNoDivisionOut(t *testing.T) {
	d := withTwoDivisions(t)
	d.chooses("Add the usual prizes")
	d.turnDivision(1)
	d.sees("1st place")
	expect(t, "divisions without prizes", len(director.WithoutPrizes(d.Event())), 0)
}

func TestFinishingNamesADivisionWithNoPrizes(t *testing.T) {
	d := withTwoDivisions(t)
	d.chooses("Add a prize…")
	d.clicks("Save")
	d.chooses("Finish the event…")
	d.sees("no prizes of their own: Division B.")
}

func TestAPrizeOfTheTeachersOwnDoesNotCostTheSchoolsTheirTrophies(t *testing.T) {
	event := eventOf(t, 4, "koth 1")
	event.Settings.Schools, event.Settings.Unrated = true, true
	event.Prizes = []model.Prize{{Kind: model.ChosenPrize, Title: "Best sport", Place: 1}}
	for i := range event.Divisions[0].Players {
		event.Divisions[0].Players[i].Club = []string{"Oak", "Elm"}[i%2]
	}
	d := userOf(t, event)
	d.pairAndAccept()
	d.entersRound()
	d.chooses("Projector")
	expect(t, "the projector gives the standings away", strings.Contains(d.projected(), "Standings"), false)
	d.chooses("Finish the event…")
	d.clicks("Reveal on the projector…")
	expect(t, "a school has a prize", slices.ContainsFunc(d.Event().Prizes, func(p model.Prize) bool { return p.Kind == model.TeamPrize }), true)
	expect(t, "standings after a reveal given up", d.endsReveal(1), false)
	d.clicks("Reveal on the projector…")
	expect(t, "standings after the last prize", d.endsReveal(40), true)
}

// endsReveal goes on some slides and ends the prize-giving. It reports whether the standings are then on show.
func (d *user) endsReveal(slides int) bool {
	for range slides {
		d.clicks("Next")
	}
	d.clicks("End")
	d.does(d.projector.Tick)
	return strings.Contains(d.projected(), "Standings")
}

func TestARehearsedRevealDoesNotGiveTheFinishAway(t *testing.T) {
	event := eventOf(t, 4, "koth 2")
	event.Settings.Schools = true
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: event.Divisions[0].ID, Place: 1}}
	d := userOf(t, event)
	d.pairAndAccept()
	d.entersRound()
	d.chooses("Prizes")
	d.clicks("Reveal on the projector…")
	expect(t, "standings after round 1", d.endsReveal(3), true)
	d.pairAndAccept()
	d.entersRound()
	d.does(d.projector.Tick)
	d.projects("The prize-giving is next")
}
