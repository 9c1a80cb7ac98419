package web

import (
	"net/http"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/store"
)

func TestTheSecondDesksFormIsAWholeSlip(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.want(v.atDesk("keys=dum&score1=450&score2=350&starts=1&word1=quiz+98"), 200, "✓ Saved", "Dan Dump 450–350 Cat Cross")
	expect(t, v.lastStep().Author, "Side door")
	g := v.file.Tournament().Divisions[0].Round(1).GameOf(v.id("Dan"))
	expect(t, g.Starts, model.SecondSeat)
	expect(t, g.Seats[1], model.Seat{Player: v.id("Dan"), Score: 450, Plays: model.Plays{Word: "QUIZ", WordScore: 98}})
	v.atDesk("keys=%236&forfeit1=on")
	expect(t, v.game(1, "Fay"), "forfeit: Eve Etaerio win +100, Fay Fish loss -100")
	v.want(v.atDesk("keys=%236&forfeit1=on"), 200, "Already entered")
}

func TestWhatAHelperMayNotSaveWaitsInTheInbox(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.schedule(2)
	v.atDesk("round-1=1&keys=1&score1=400&score2=390")
	saved := v.lastStep().ID
	forms := []string{
		"keys=1&score1=300&score2=391", "keys=1&score1=301&score2=392&sure=on", "keys=1&starts=2", "keys=1&forfeit1=on", "keys=1&word1=qi+22",
		"keys=122&score1=410&score2=320", "keys=2&score1=4o0&score2=300", "keys=2&score1=4000&score2=300", "keys=2&score1=85&score2=301",
		"keys=3&score1=400&score2=300&word1=qi", "keys=3&score1=401&score2=301&game=none",
		`keys=3&score1=402&score2=302&game={"Division":7,"Round":9}`,
	}
	for _, form := range forms {
		v.want(v.atDesk("round-1=1&"+form), 200, "In the director's inbox")
	}
	v.restart()
	expect(t, v.lastStep().ID, saved)
	expect(t, len(v.inbox()), len(forms))
}

func TestASlipSentAgainCountsOnceEvenAfterARestartOrAnUndo(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.schedule(2)
	const slip = "slip=one&keys=1&score1=400&score2=390"
	v.atDesk(slip)
	_, err := v.file.Undo(store.Anyone)
	modeltest.Must(t, err)
	v.restart()
	v.atDesk(slip)
	expect(t, v.game(1, "Ann"), "Ann Agram v Ben Bingo")
	expect(t, v.game(2, "Ann"), "Ann Agram v Ben Bingo")
}

func TestAHelperCannotConfirmOrRemoveWhatIsNotTheirs(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.take(hall.Slip{ID: "directors", Keys: "122"})
	v.atDesk("amends=directors&keys=1&score1=400&score2=390")
	expect(t, len(v.inbox()), 1)
	v.atDesk("slip=odd&keys=2&score1=85&score2=400")
	v.save(v.inbox()[1].Refuse())
	v.want(v.atDesk("amends=odd&sure=on&keys=2&score1=85&score2=400"), 200, "Not saved")
}

func TestAFormThatMakesNoSenseKeepsNothing(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	for form, reason := range map[string]string{
		"keys=1": "no scores", "keys=1&score1=400&score2=300&game=[": "not understood",
		"score1=400&score2=300&keys=" + strings.Repeat("a", 201): "limit of 200",
	} {
		v.want(v.atDesk(form), http.StatusBadRequest, reason)
	}
	expect(t, len(v.inbox()), 0)
}
