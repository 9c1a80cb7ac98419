package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
)

func TestTheSecondDeskHasTheFirstDesksKeysAndQueries(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	page := v.keys(v.get(v.desk()), "1|400|390|dum|450|35")
	expect(t, v.game(1, "Ann"), "Ann Agram 400–390 Ben Bingo")
	expect(t, v.lastStep().Author, "Side door")
	v.want(page, 200, "Dan Dump wins by 415", "✓ Round 1, table 1: Ann Agram 400–390 Ben Bingo")
	page = v.keys(page, "|")
	v.want(page, 200, "35 is an unusual score")
	expect(t, v.game(1, "Dan"), "Cat Cross v Dan Dump")
	page = v.keys(page, "^sw1 quiz 98|450|350|#6|f1|")
	expect(t, v.game(1, "Dan"), "Cat Cross 350–450 Dan Dump")
	g := v.file.Tournament().Divisions[0].Round(1).GameOf(v.id("Dan"))
	expect(t, g.Starts, model.SecondSeat)
	expect(t, g.Seats[1].Word, "QUIZ")
	expect(t, v.game(1, "Fay"), "forfeit: Eve Etaerio win +100, Fay Fish loss -100")
	v.want(v.keys(page, "zed|"), 200, "No game matches “zed”")
}

func TestAHelperCannotCorrect(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	page := v.keys(v.get(v.desk()), "1|400|390|1|")
	saved := v.lastStep().ID
	for _, keys := range []string{"300|390||", "300|390|+", "x", "n", "s", "f3|", "w1 qi 22|"} {
		v.want(v.keys(page, keys), 200, "only the director can correct")
	}
	expect(t, v.lastStep().ID, saved)
}

func TestKeysSentAgainAfterALostAnswerOrARestartCountOnce(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	modeltest.Must(t, v.file.Update("Lag", pairNeighbours))
	page, before := v.get(v.desk()), v.lastStep().ID
	for _, keys := range []string{"1|", "s", "400|", "390|"} {
		v.keys(page, keys)
		v.restart()
		page = v.keys(page, keys)
	}
	expect(t, v.lastStep().ID, before+2)
	expect(t, v.game(1, "Ann"), "Ann Agram 400–390 Ben Bingo")
	expect(t, v.game(2, "Ann"), "Ann Agram v Ben Bingo")
}

func TestAnEntryLineThatMakesNoSenseSavesNothing(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	before := v.lastStep().ID
	for _, state := range []string{
		"", "[", `{"Step":9}`, `{"Chosen":-1}`, `{"Chosen":99,"Query":"a","Problem":"x"}`, `{"Step":3,"Slip":{"Division":7}}`,
		`{"Step":2,"Slip":{"Division":1,"Round":1,"Players":[1,3]},"Scores":["400",""]}`, `{"Step":1,"Prompt":77,"Slip":{"Division":1,"Round":9}}`,
	} {
		r := v.ask(http.MethodPost, v.desk(), url.Values{"state": {state}, "keys": {"400\r\r"}}.Encode())
		if r.StatusCode != http.StatusOK && !strings.Contains(r.body, "not understood") {
			t.Errorf("%s gave %d: %s", state, r.StatusCode, r.body)
		}
	}
	expect(t, v.lastStep().ID, before)
}

func TestTheSecondDeskAsksAndIsAnsweredAKeyAtATime(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	modeltest.Must(t, v.file.Update("Lag", pairNeighbours))
	page := v.get(v.desk())
	press := func(keys string) {
		for _, key := range keys {
			page = v.keys(page, string(key))
		}
	}
	press("1|41|390||")
	expect(t, v.game(1, "Ann"), "Ann Agram 41–390 Ben Bingo")
	press("1|410|380|")
	v.want(page, 200, "first result of round 2")
	press("|")
	expect(t, v.game(2, "Ann"), "Ann Agram 410–380 Ben Bingo")
}
