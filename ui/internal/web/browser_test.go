package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
)

// These tests also run under the race detector.

// A phone is a Chromium of its own, 360 pixels wide.
type phone struct {
	*testing.T
	ctx context.Context
}

// A browser trusts loopback as it does HTTPS, so the tests reach it by a name,
// which gets the plain HTTP rules of a real hall. No other name resolves.
const hallName = "hall.test"

func newPhone(t *testing.T) phone {
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("this needs chromium on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+hallName+" "+ThisComputer+", MAP * ~NOTFOUND"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(func() {
		closeTab()
		stop()
	})
	p := phone{t, ctx}
	p.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateScale(2)))
	return p
}

func (p phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	modeltest.Must(p, chromedp.Do(p.ctx, steps...))
}

func (p phone) open(server, path string) {
	p.do(chromedp.Navigate(strings.Replace(server, ThisComputer, hallName, 1) + path))
}

// value is empty while a page is loading.
func (p phone) value(script string) string {
	value, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+script+")"))
	return strings.Join(strings.Fields(value), " ")
}

func (p phone) comesToSee(text string) {
	p.Helper()
	page := func() string { return p.value("document.body.innerText") }
	eventually(p, func() string { return fmt.Sprintf("%q in %s", text, page()) }, func() bool { return strings.Contains(page(), text) })
}

func (p phone) tap(selector string) { p.do(chromedp.Click(chromedp.CSS(selector))) }
func (p phone) types(selector, keys string) {
	p.do(chromedp.SendKeys(chromedp.CSS(selector), strings.ReplaceAll(keys, "|", "\r")))
}

// placeOf returns the middle of the first button on show that has that text, once it takes taps.
func (p phone) placeOf(text string) (x, y float64) {
	p.Helper()
	script := fmt.Sprintf(`(() => {
		const button = [...document.querySelectorAll("button:not(.settling)")].find(b => b.checkVisibility() && b.textContent.includes(%q));
		button.scrollIntoView({ block: "nearest" });
		const box = button.getBoundingClientRect();
		return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
	})()`, text)
	eventually(p, func() string { return "a button " + text }, func() bool {
		_, err := fmt.Sscan(p.value(script), &x, &y)
		return err == nil
	})
	return x, y
}

func (p phone) taps(text string) { p.do(chromedp.MouseClickXY(p.placeOf(text))) }

// keys types at whatever has the keyboard. | is Enter. Unlike chromedp's own, a page can stop these keys.
func (p phone) keys(keys string) {
	for _, r := range keys {
		down := input.DispatchKeyEventParams{Type: "keyDown", Key: string(r), Text: string(r)}
		switch r {
		case '|':
			down.Key, down.Text = "Enter", "\r"
		case '\t':
			down.Key = "Tab"
		}
		_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, down)
		modeltest.Must(p, err)
	}
}

func TestAnOpponentsClaimNeverTakesThePlaceOfSend(t *testing.T) {
	v := inRoundOne(t, hall.Agree)
	ann := newPhone(t)
	ann.open(v.server.Status().Address, v.own("Ann"))
	ann.types("[name=mine]", "455")
	ann.types("[name=theirs]", "388")
	x, y := ann.placeOf("Send the result")
	v.want(v.send("Ben", 1, 455, 388), kept)
	ann.comesToSee("Ben Bingo sent this")
	ann.do(chromedp.MouseClickXY(x, y))
	ann.comesToSee("the scores differ")
	expect(t, v.inbox()[0][0].Says(), "Ann Agram 455–388 Ben Bingo")
}

func TestYesTappedTwiceConfirmsOneRound(t *testing.T) {
	v := inRoundOne(t, hall.Agree)
	v.schedule(3)
	for _, sent := range []reply{v.send("Cat", 1, 410, 300), v.send("Eve", 1, 420, 300), v.send("Ben", 1, 400, 390), v.send("Ben", 2, 350, 360)} {
		v.want(sent, kept)
	}
	ann := newPhone(t)
	ann.open(v.server.Status().Address, v.own("Ann"))
	x, y := ann.placeOf("Yes, 390–400 in round 1")
	ann.do(chromedp.MouseClickXY(x, y))
	ann.comesToSee("Send the result of round 2")
	ann.placeOf("Send the result")
	expect(t, ann.value(`[...document.querySelectorAll("button")].some(b => b.checkVisibility() && b.textContent.includes("Yes"))`), "false")
	ann.do(chromedp.MouseClickXY(x, y))
	expect(t, v.game(1, "Ann"), "Ann Agram 390–400 Ben Bingo")
	expect(t, v.game(2, "Ann"), "Ann Agram v Ben Bingo")
}

func TestTwoBrowsersConfirmOneGameThroughADropInTheWiFi(t *testing.T) {
	v := serve(t, eventOf(t, 6), hall.Agree)
	ann, ben, address := newPhone(t), newPhone(t), v.server.Status().Address
	ann.open(address, v.own("Ann"))
	ben.open(address, "/")
	ben.types("#code", strings.ToLower(v.file.Hall().Secrets(v.file.Tournament())[v.id("Ben")].Spaced())+"|")
	ben.comesToSee("Not yet paired")
	modeltest.Must(t, v.file.Update("Pair", pairNeighbours))
	ann.comesToSee("TABLE 1 against Ben Bingo You start")

	ann.types("[name=mine]", "412")
	ann.types("[name=theirs]", "389")
	modeltest.Must(t, v.file.UpdateHall(func(_ *model.Tournament, h *hall.State) error { return h.SetNotice("Lunch is at one") }))
	ann.comesToSee("Lunch is at one")
	v.server.Stop()
	ben.comesToSee("Not connected")
	ann.taps("Send the result")
	ann.comesToSee("did not answer")
	v.start("")
	ann.taps("Send the result")
	ann.comesToSee("Round 1 sent")
	ben.comesToSee("Ann Agram wins by 23")
	ben.taps("Yes, 389–412")
	ben.comesToSee("Lost 389–412")
	ann.comesToSee("Won 412–389")
	expect(t, v.game(1, "Ann"), "Ann Agram 412–389 Ben Bingo")

	ann.open(address, "/d1-standings.html")
	expect(t, ann.value(`document.querySelector("tr.me a").innerText`), "Ann Agram")
	ann.tap("#me")
	ann.comesToSee("Won 412–389")
}

func helperAt(t *testing.T, v *venue) phone {
	helper := newPhone(t)
	helper.open(v.server.Status().Address, v.desk())
	helper.comesToSee("abc")
	helper.tap("#keys")
	return helper
}

func TestAHurriedHelperInABrowserPutsNoScoreOnTheWrongGame(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.schedule(2)
	helper := helperAt(t, v)
	helper.keys("1|85|400|2|w2 JINX 74|455|388|+122|410|320|2|465|388|3|sf2|")
	helper.comesToSee("✓ Saved. Round 1, table 3")
	expect(t, v.game(1, "Cat"), "Cat Cross 455–388 Dan Dump")
	expect(t, v.file.Tournament().Divisions[0].Round(1).Games[1].Seats[1].Word, "JINX")
	expect(t, v.game(1, "Fay"), "forfeit: Eve Etaerio win +100, Fay Fish loss -100")
	expect(t, v.game(2, "Cat"), "Cat Cross v Dan Dump")
	expect(t, len(v.inbox()), 3)

	helper.keys("1|86|400|")
	helper.comesToSee("Save 86–400")
	helper.keys("+")
	helper.comesToSee("Round 1 is all in")
	expect(t, v.game(1, "Ann"), "Ann Agram 86–400 Ben Bingo")
	helper.keys("]1|401|302w1 qi 62|")
	helper.comesToSee("✓ Saved. Round 2, table 1: Ann Agram 401–302 Ben Bingo, QI 62 by Ann Agram")
}

func TestASlipReopenedAtASecondDeskKeepsItsOwnGame(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.schedule(4)
	helper := helperAt(t, v)
	helper.keys("1|400|300|w2 JINX 74|2|401|301|3|402|302|1|410|300|")
	helper.comesToSee("Round 1 is all in")
	expect(t, v.file.Tournament().Divisions[0].Round(1).Games[0].Seats[1].Word, "JINX")
	helper.keys("]")
	helper.comesToSee("Go on to round 3")
	eventually(t, func() string { return "the slip on the form" }, func() bool {
		helper.taps("Change it")
		return helper.value(`document.getElementById("score1").value`) == "410"
	})
	helper.keys("|412||")
	helper.comesToSee("Ann Agram 412–300")
	eventually(t, func() string { return "the change" }, func() bool { return v.inbox()[0][0].Slip.Scores[0] == 412 })
	expect(t, v.inbox()[0][0].Place(), "Round 1, table 1")
	expect(t, v.game(2, "Ann"), "Ann Agram v Ben Bingo")

	helper.keys("4/#3")
	helper.comesToSee("Cat Cross Dan Dump")
	helper.keys("|90|400|")
	eventually(t, func() string { return "the odd score" }, func() bool {
		if strings.Contains(helper.value("document.body.innerText"), "Save 90–400") {
			helper.value(`document.querySelector("#choices button").click()`)
		}
		return v.game(4, "Cat") == "Cat Cross 90–400 Dan Dump"
	})
	helper.keys("3|420|320|")
	helper.comesToSee("✓ Saved. Round 2, table 3")
}

func TestAFormBeingFilledInStaysWhenTheHallMovesOn(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.schedule(2)
	ann := newPhone(t)
	ann.open(v.server.Status().Address, v.own("Ann"))
	ann.types("[name=mine]", "455")
	ann.types("[name=theirs]", "388")
	x, y := ann.placeOf("Send the result of round 1")
	for _, form := range []string{"keys=2&score1=400&score2=300", "keys=3&score1=401&score2=301", "keys=2/3&score1=402&score2=302"} {
		v.atDesk(form)
	}
	v.want(v.get(v.own("Ann")), 200, "Ann Agram Round 2 Table 1")
	ann.comesToSee("Send the result of round 1")
	ann.do(chromedp.MouseClickXY(x, y))
	ann.comesToSee("Round 1 sent")
}

func TestSlipsTakenOfflineEchoAndSurviveAReload(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	helper, address := helperAt(t, v), v.server.Status().Address
	v.server.Stop()
	helper.keys("dan|450|350")
	helper.comesToSee("Dan Dump wins by 100")
	helper.keys("|#5|333|444|")
	helper.comesToSee("your slips are kept")
	helper.do(chromedp.Navigate("about:blank"))
	v.start("")
	helper.open(address, v.desk())
	helper.comesToSee("✓ Saved. Round 1, table 3: Eve Etaerio 333–444 Fay Fish")
	expect(t, v.game(1, "Dan"), "Cat Cross 350–450 Dan Dump")
}

func TestAHelperTakesTheGameOnShowThoughAnotherSavesIt(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	v.schedule(2)
	helper := helperAt(t, v)
	helper.keys("ann")
	v.atDesk("keys=1&score1=400&score2=390")
	helper.comesToSee("Already entered: Ann Agram 400–390")
	helper.keys("|400|390|")
	helper.comesToSee("✓ Already entered. Round 1, table 1")
	expect(t, v.game(2, "Ann"), "Ann Agram v Ben Bingo")
}

func TestAPlayerAndAHelperNeedNoScripts(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	p := newPhone(t)
	_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	modeltest.Must(t, err)
	p.open(v.server.Status().Address, v.own("Cat"))
	p.types("[name=mine]", "412")
	p.types("[name=theirs]", "389|")
	p.comesToSee("Round 1 sent")
	p.open(v.server.Status().Address, v.desk())
	p.types("#keys", "1\t85\t390|")
	p.comesToSee("85 is an unusual score")
	p.tap("#choices button")
	p.comesToSee("✓ Saved. Round 1, table 1: Ann Agram 85–390 Ben Bingo")
}

func TestAnEveningOnAPhoneAndAtASecondDesk(t *testing.T) {
	event := eventOf(t, 5)
	event.Divisions[0].Plan = model.Plan{{Method: model.Method{Name: model.DropIn}}}
	event.Divisions[0].Players[1].Handicap, event.Divisions[0].Players[4].Rating = 30, 1000
	v := serve(t, event, hall.Agree)
	pair := func() { v.save(director.PairFree(v.file.Tournament().Divisions[0], nil, new([]model.Fixture))) }
	pair()
	v.want(v.get(v.own("Eve")), 200, "Free")
	v.want(v.get(v.own("Ann")), 200, "Send the result of game 1", "Handicap: Ben Bingo +30")
	v.send("Ann", 1, 400, 390)
	v.want(v.get(v.own("Ben")), 200, "You win by 20, with the handicap")

	helper := helperAt(t, v)
	helper.keys("cat|w1 retains|w1 2|455|388|")
	helper.comesToSee("✓ Saved. Game 2")
	g := v.file.Tournament().Divisions[0].Round(1).GameOf(v.id("Cat"))
	expect(t, g.Seats[g.SeatOf(v.id("Cat"))].Plays, model.Plays{Word: "RETAINS", Counted: 2})
	pair()
	helper.keys("2|300|301|")
	helper.comesToSee("A correction, sent to the director")
	helper.keys("eve|333|444|")
	helper.comesToSee("✓ Saved. Game 3")
	for _, page := range []string{"/", "/d1-pairings.html", "/d1-standings.html", "/d1-wallchart.html", v.own("Ann"), v.own("Eve")} {
		if text := strings.ToLower(v.get(page).text()); strings.Contains(text, "round") {
			t.Errorf("%s speaks of rounds:\n%s", page, text)
		}
	}
}
