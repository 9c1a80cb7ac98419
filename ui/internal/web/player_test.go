package web

import (
	"errors"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/pairing"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director/slips"
)

const kept = http.StatusSeeOther

func TestUnderReviewAClaimWaitsThroughARestartUntilItIsAccepted(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.want(v.get(v.own("Ann")), 200, "Table 1 against Ben Bingo You start", "Round 1 result")
	v.want(v.send("Ann", 1, 410, 390), kept)
	v.want(v.send("Ann", 1, 401, 390), kept)
	address := v.server.Status().Address
	v.restart()
	expect(t, v.server.Status(), Status{Address: address, Private: true})
	v.want(v.get(v.own("Ben")), 200, "Ann Agram starts", "Ann Agram sent this You 390 Ann Agram 401", "Ann Agram wins by 11")
	v.want(v.send("Ben", 1, 390, 401), kept)
	v.want(v.send("Dan", 1, 500, 300), kept)
	expect(t, v.game(1, "Ann"), "Ann Agram v Ben Bingo")

	expect(t, len(v.take(v.inbox().AcceptClear().Slips...)), 1)
	expect(t, v.game(1, "Ann"), "Ann Agram 401–390 Ben Bingo")
	v.take(v.inbox()[0][0].Confirmed())
	expect(t, v.game(1, "Dan"), "Cat Cross 300–500 Dan Dump")
	expect(t, v.lastStep().Label, "Result, round 1, table 2, sent by Dan Dump")
	v.want(v.get(v.own("Dan")), 200, "Won 500–300")
	expect(t, len(v.inbox()), 0)
	_, err := v.file.Undo(store.Desk)
	modeltest.Must(t, err)
	expect(t, len(v.inbox()), 1)
}

func TestUnderAgreeManyTapsMakeOneResultByBothPlayers(t *testing.T) {
	v := inRoundOne(t, hall.Agree)
	before := v.lastStep().ID
	var taps sync.WaitGroup
	for range 4 {
		taps.Go(func() { v.want(v.send("Ann", 1, 400, 390), kept) })
		taps.Go(func() { v.want(v.send("Ben", 1, 390, 400), kept) })
	}
	taps.Wait()
	expect(t, v.game(1, "Ann"), "Ann Agram 400–390 Ben Bingo")
	expect(t, v.lastStep().ID, before+1)
	expect(t, v.lastStep().Author, "Ann Agram and Ben Bingo, by phone")
	v.want(v.send("Ben", 1, 490, 400), http.StatusConflict, "only the director can change")
	expect(t, v.game(1, "Ann"), "Ann Agram 400–390 Ben Bingo")
}

func TestClaimsThatDifferOrAreOddWaitForTheDirector(t *testing.T) {
	v := inRoundOne(t, hall.Agree)
	for _, sent := range []reply{v.send("Ann", 1, 400, 390), v.send("Ben", 1, 400, 390), v.send("Cat", 1, 40, 390), v.send("Dan", 1, 390, 40)} {
		v.want(sent, kept)
	}
	inbox := v.inbox()
	if agreed := len(inbox.AcceptClear().Slips); agreed != 0 || len(inbox) != 2 || !inbox[0].Disputed() || inbox[1].Why() != "40 is an unusual score." {
		t.Fatalf("%d are clear in %+v", agreed, inbox)
	}
	v.want(v.get(v.own("Ann")), 200, "But Ben Bingo sent 390 for you and 400")
	v.want(v.get(v.own("Cat")), 200, "please check it", "40 is an unusual score", "waits for the director")
	for _, name := range []string{"Ann", "Cat"} {
		expect(t, strings.Contains(v.get(v.own(name)).text(), "✓"), false)
	}
	expect(t, strings.Contains(v.get(v.own("Cat")).body, `name="mine" value="40" inputmode`), true)

	v.save(inbox[1].Refuse())
	expect(t, len(v.inbox()), 1)
	v.want(v.get(v.own("Cat")), 200, "sent your result back")
	v.want(v.send("Cat", 1, 40, 390), kept)
	expect(t, len(v.inbox()[1]), 1)
	v.want(v.send("Ben", 1, 390, 400), kept)
	expect(t, v.game(1, "Ann"), "Ann Agram 400–390 Ben Bingo")
}

func TestAClaimNeverOverwritesTheDesk(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.want(v.send("Ann", 1, 400, 390), kept)
	claim := v.inbox()[0][0]
	v.take(scored(claim.Slip.Game, 390, 400))
	expect(t, len(v.inbox()), 0)
	expect(t, v.take(claim.Confirmed())[0].Verdict, slips.SetAside)
	v.want(v.get(v.own("Ann")), 200, "you sent Ann Agram 400–390 Ben Bingo, but the desk has Ann Agram 390–400 Ben Bingo")
}

func TestPairingAgainVoidsAClaimAndSaysSo(t *testing.T) {
	v := inRoundOne(t, hall.Agree)
	v.want(v.send("Ann", 1, 400, 390), kept)
	v.edit(func(d *model.Division) error {
		games := d.Round(1).Games
		games[0].Seats[1], games[1].Seats[1] = games[1].Seats[1], games[0].Seats[1]
		return nil
	})
	expect(t, len(v.inbox()), 0)
	v.want(v.get(v.own("Ann")), 200, "against Dan Dump", "the 400–390 that you sent no longer counts")
	v.want(v.ask(http.MethodPost, v.own("Ann")+"/result", "round=1&mine=400&theirs=390&opponent=2"), http.StatusConflict, "you now play Dan Dump")
	v.want(v.send("Dan", 1, 390, 400), kept)
	expect(t, v.game(1, "Ann"), "Ann Agram v Dan Dump")
}

func TestWithTwoRoundsOpenThePageMovesOnOnceTheFirstIsSent(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	modeltest.Must(t, v.file.Update("Lag", pairNeighbours))
	v.want(v.get(v.own("Ann")), 200, "Ann Agram Round 1 Table 1", "Then round 2: Ben Bingo, table 1.")
	v.want(v.send("Ann", 1, 400, 390), kept)
	v.want(v.get(v.own("Ann")), 200, "Ann Agram Round 2 Table 1", "Round 2 result", "Round 1 sent")
	v.want(v.send("Ann", 2, 350, 360), kept)
	expect(t, len(v.inbox()), 2)
}

func TestNonsenseIsRefusedWithItsReasonAndKeepsNothing(t *testing.T) {
	v := inRoundOne(t, hall.Agree)
	for form, want := range map[string]refusal{
		"":                                       {400, "The round must be a whole number"},
		"round=1&mine=four&theirs=300":           {400, "Your score must be a whole number"},
		"round=1&mine=400.5&theirs=300":          {400, "Your score must be"},
		"round=1&mine=400":                       {400, "Your opponent's score must be"},
		"round=1&mine=400&theirs=9999":           {400, "out of range"},
		"round=1&mine=%zz":                       {400, "did not arrive whole"},
		"round=2&mine=400&theirs=300":            {409, "no game in round 2"},
		"round=-1&mine=400&theirs=300":           {409, "no game in round"},
		"round=1&mine=1&theirs=2&x=" + oversized: {413, "too much"},
	} {
		v.want(v.ask(http.MethodPost, v.own("Ann")+"/result", form), want.status, want.text)
	}
	v.want(v.ask(http.MethodPost, v.own("Ann")+"/result", "", "Accept", "text/html"), 400, "Test Open", "whole number", "Go back")
	expect(t, len(v.file.Hall().Slips), 0)
}

var oversized = strings.Repeat("9", 2*largestRequest)

func TestAClaimThatCannotBeSavedIsNotCalledSent(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	modeltest.Must(t, os.Rename(v.file.Path(), v.file.Path()+".away"))
	refused := v.send("Ann", 1, 400, 390)
	v.want(refused, http.StatusLocked, "nothing was sent")
	expect(t, strings.Contains(refused.body, "Open"+store.Extension), false)
	v.want(v.get(v.own("Ann")), 200, "Table 1")
	modeltest.Must(t, os.Rename(v.file.Path()+".away", v.file.Path()))
	v.want(v.send("Ann", 1, 400, 390), kept)
}

func TestCheckInFromAPhoneUnlessThePagesOnlyRead(t *testing.T) {
	event := eventOf(t, 4)
	event.Divisions[0].CheckIn = true
	v := serve(t, event, "")
	v.want(v.get(v.own("Ann")), 200, "Not yet paired", "Check in")
	for range 2 {
		v.want(v.ask(http.MethodPost, v.own("Ann")+"/checkin", ""), kept)
	}
	v.want(v.get(v.own("Ann")), 200, "You are checked in")
	expect(t, v.lastStep().Author, "Ann Agram, by phone")

	modeltest.Must(t, v.file.Update("Pair", pairNeighbours))
	modeltest.Must(t, v.file.UpdateHall(func(_ *model.Tournament, h *hall.State) error { h.Results = hall.Off; return nil }))
	v.want(v.ask(http.MethodPost, v.own("Ben")+"/checkin", ""), 400, "no check-in by phone")
	v.want(v.send("Ann", 1, 400, 390), http.StatusConflict, "on paper")
	expect(t, strings.Contains(v.get(v.own("Ann")).body, "<form"), false)
}

func TestAClaimForALaterRoundWaitsAndCanBeTakenBack(t *testing.T) {
	v := inRoundOne(t, hall.Agree)
	v.schedule(3)
	v.want(v.send("Ann", 2, 350, 360), kept)
	v.want(v.send("Ben", 2, 360, 350), kept)
	v.want(v.get(v.own("Ann")), 200, "Ann Agram Round 1 Table 1", "This is for round 2, and Ann Agram has no result yet for round 1.")
	for _, name := range []string{"Ann", "Ann", "Ben"} {
		v.want(v.ask(http.MethodPost, v.own(name)+"/take-back", "round=2"), kept)
	}
	expect(t, len(v.inbox()), 0)
	expect(t, v.game(2, "Ann"), "Ann Agram v Ben Bingo")
}

func TestAClaimThatArrivesAgainAfterItWasTakenBackStaysTakenBack(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	for _, route := range []string{"/result", "/take-back", "/result"} {
		v.want(v.ask(http.MethodPost, v.own("Ann")+route, "slip=one&round=1&mine=400&theirs=390"), kept)
	}
	expect(t, len(v.inbox()), 0)
}

func TestAGameStillOutDoesNotHideTheOneBeingPlayed(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.schedule(3)
	enter := func(round, game int) {
		d := v.file.Tournament().Divisions[0]
		v.take(scored(d.Fixture(round, &d.Round(round).Games[game]), 400+round, 300+game))
	}
	enter(1, 1)
	v.want(v.get(v.own("Cat")), 200, "Won 401–301", "Then round 2: Dan Dump, table 2.", "Round 2 result, against Dan Dump")
	enter(1, 2)
	v.want(v.get(v.own("Cat")), 200, "Cat Cross Round 2 Table 2", "Round 2 result Your score")
	v.want(v.get(v.own("Ann")), 200, "Ann Agram Round 1 Table 1", "Round 1 result Your score", "Round 2 result, against Ben Bingo")
	enter(2, 2)
	v.want(v.get(v.own("Ann")), 200, "Ann Agram Round 2 Table 1", "Round 2 result Your score", "Round 1 result, against Ben Bingo")
}

func TestClaimsThatAgreeAreSettledWhenTheServerStartsButNotOnceUndone(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.want(v.send("Ann", 1, 400, 390), kept)
	v.want(v.send("Ben", 1, 390, 400), kept)
	v.mode = hall.Agree
	v.restart()
	expect(t, v.game(1, "Ann"), "Ann Agram 400–390 Ben Bingo")
	_, err := v.file.Undo(store.Anyone)
	modeltest.Must(t, err)
	v.restart()
	expect(t, v.game(1, "Ann"), "Ann Agram v Ben Bingo")
	expect(t, len(v.inbox()), 1)
}

func TestAStandByHasOneCodeInEveryDivision(t *testing.T) {
	event := eventOf(t, 2, 3)
	_, err := event.Divisions[0].AddPlayers(model.Player{Name: "Hal Helper", StandBy: true})
	modeltest.Must(t, errors.Join(err, pairNeighbours(event)))
	v := serve(t, event, hall.Review)
	modeltest.Must(t, v.file.Update("Seat", func(event *model.Tournament) error {
		away := event.Divisions[1]
		defer away.Arrange(1)
		return away.SeatStandBy(1, away.PlayerNamed("Eve Etaerio").ID)
	}))
	v.want(v.get(v.own("Hal")), 200, "against Eve Etaerio", "Round 1 result")
	v.want(v.send("Hal", 1, 400, 390), kept)
	expect(t, v.inbox()[0][0].Says(), "Hal Helper 400–390 Eve Etaerio")
	visitor := v.file.Tournament().Divisions[1].PlayerNamed("Hal Helper").ID
	expect(t, "/p/"+string(v.file.Hall().Secrets(v.file.Tournament())[visitor]), v.own("Hal"))
}

func TestTheCodeBoxComesFirstAndForgives(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	front := v.get("/").text()
	expect(t, strings.Index(front, "Have a code?") < strings.Index(front, "Find my game"), true)
	typo := v.ask(http.MethodPost, "/code", "code=bcdf-ghj", "Accept", "text/html")
	expect(t, strings.Contains(typo.body, `value="bcdf-ghj"`), true)
	expect(t, v.get(v.own("Ann")+"/").Header.Get("Location"), v.own("Ann"))
}

func TestTheKnockedOutArePromisedNoNextRound(t *testing.T) {
	event := eventOf(t, 4)
	d := event.Divisions[0]
	plan, err := planning.Parse("knockout 2")
	modeltest.Must(t, errors.Join(err, planning.Set(d, plan)))
	proposal, err := pairing.Propose(d, pairing.Request{})
	modeltest.Must(t, errors.Join(err, proposal.Apply(d)))
	v := serve(t, event, hall.Agree)
	v.want(v.send("Ann", 1, 400, 390), kept)
	v.want(v.send("Dan", 1, 390, 400), kept)
	v.want(v.get(v.own("Ann")), 200, "Round 2 will appear here")
	v.want(v.get(v.own("Dan")), 200, "No more games to play")
}
