package window

import (
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
)

// lagging has rounds 1 and 2 open at tables 1 to 3.
func lagging(t *testing.T) *user {
	d := inRoundOne(t, 6, "swiss 4 lag=1")
	d.pairAndAccept()
	return d
}

func (d *user) results(round int) int { return d.saved().Round(round).Count(model.Played) }

// fields returns the text fields on show, in order.
func (d *user) fields() []*kit.Entry {
	var fields []*kit.Entry
	for _, o := range d.visible() {
		if e, ok := o.(*kit.Entry); ok {
			fields = append(fields, e)
		}
	}
	return fields
}

func TestUnderLagASlipTypedTwiceIsQueried(t *testing.T) {
	d := lagging(t)
	d.types("1⏎412⏎389⏎1⏎412⏎389⏎")
	d.sees("Round 1 of 4", "is it the same slip?")
	expect(t, "results in round 2", d.results(2), 0)
}

func TestUnderLagACorrectionByTableDoesNotLandInTheNextRound(t *testing.T) {
	d := lagging(t)
	d.types("1⏎412⏎389⏎1⏎421⏎389⏎")
	d.sees("This is the first result of round 2", "Down goes to round 1")
	d.types("↓")
	d.sees("Now round 1. This replaces")
	d.types("⏎")
	expect(t, "the score", d.saved().Round(1).Games[0].Seats[0].Score, 421)
	expect(t, "results in round 2", d.results(2), 0)
}

func TestUnderLagAStragglerDoesNotTakeTheNextRoundsSlip(t *testing.T) {
	d := lagging(t)
	d.types("1⏎412⏎389⏎2⏎413⏎389⏎")
	d.clicks("Print round 2")
	expect(t, "what was printed", strings.Contains(filepath.Base(d.printed[0]), "round 2"), true)
	d.chooses("Enter results")
	d.types("1⏎350⏎360⏎⏎")
	d.sees("Round 2 of 4", "Still missing from round 1")
	d.types("3⏎500⏎300⏎")
	d.sees("Results of round 2 are coming in")
	d.types("↓⏎")
	expect(t, "results", [2]int{d.results(1), d.results(2)}, [2]int{2, 2})
	d.types("3⏎444⏎333⏎")
	expect(t, "results in round 1", d.results(1), 2)
	d.types("⏎")
	expect(t, "results in round 1", d.results(1), 3)
}

func TestAYesDoesNotReplaceAResultThatCameMeanwhile(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.types("1⏎41⏎389⏎")
	slip := slips.Of(d.Division(), 1, &d.Division().Round(1).Games[0])
	d.waitFor(d.Save(slips.FirstScores(d.Event(), slip, [2]int{410, 389})))
	d.types("⏎")
	d.sees("This replaces")
	expect(t, "the score", d.saved().Round(1).Games[0].Seats[0].Score, 410)
}

func TestLagTurnsOnNoRematch(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "swiss 1"))
	d.chooses("Add a stage…")
	d.fields()[1].SetText("1")
	d.clicks("Save")
	options := string(d.saved().Plan[1].Method.Options)
	expect(t, options, strings.Contains(options, "lag=1") && strings.Contains(options, "no-rematch"), true)
}

func TestADayStartsWithoutLag(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "swiss 4 lag=1"))
	d.chooses("Timetable…")
	d.fields()[0].SetText("2027-03-13")
	d.types("9:30, 11")
	d.clicks("Add a day")
	d.types("10 2")
	d.sees("Rounds 3–4: Sun 14 Mar, 10:00 to 14:00")
	d.types("⏎")
	d.pairAndAccept()
	d.pairAndAccept()
	d.entersRound()
	d.sees("Sat 13 Mar, 11:00", "Enter 3 results")
	d.entersRound()
	d.pairAndAccept()
	expect(t, "lag in round 3", strings.Contains(d.saved().Round(3).Games[0].Reason, "Places are as after"), false)
	d.sees("Pair round 4")
}

func TestLateEntrantsMeetAndJoinTheRoundPairedAhead(t *testing.T) {
	d := lagging(t)
	d.chooses("Add a player")
	d.types("Yan Yoke⏎")
	d.clicks("Leave round 2 as it is")
	d.types("Zed Zax⏎")
	d.sees("Yan Yoke also has no game in round 1")
	d.clicks("Pair them now")
	d.clicks("Pair it again…")
	d.clicks("Save")
	for n := 1; n <= 2; n++ {
		expect(t, "open games", d.saved().Round(n).Count(model.Pending), 4)
	}
}

func TestUnderLagACorrectionOfTheRoundsLastSlipIsQueried(t *testing.T) {
	d := lagging(t)
	d.types("1⏎412⏎389⏎2⏎413⏎380⏎3⏎420⏎300⏎3⏎402⏎300⏎")
	d.sees("To correct round 1's 420–300")
	expect(t, "results in round 2", d.results(2), 0)
}

func TestUnderLagAOneKeyActionAndAnOddScoreAskAboutTheRoundToo(t *testing.T) {
	d := lagging(t)
	starts := d.saved().Round(2).Games[0].Starts
	d.types("1⏎412⏎389⏎1⏎s")
	d.sees("first result of round 2", "Press the key again")
	expect(t, "who starts", d.saved().Round(2).Games[0].Starts, starts)
	d.types("510⏎95⏎")
	d.sees("95 is an unusual score", "first result of round 2")
}

func TestAQuestionAboutALateEntrantDoesNotSwallowTheNextName(t *testing.T) {
	d := lagging(t)
	d.chooses("Add a player")
	d.types("Late One⏎Late Two⏎Late Three⏎")
	expect(t, "players", len(d.saved().Players), 9)
	expect(t, "open games in round 2", d.saved().Round(2).Count(model.Pending), 3)
}
