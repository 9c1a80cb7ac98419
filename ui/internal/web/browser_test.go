package web

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"wallchart/assets"
	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/publish"
)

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

func TestTwoBrowsersConfirmOneGameThroughADropInTheWiFi(t *testing.T) {
	v := serve(t, eventOf(t, 6), hall.Agree)
	ann, ben, address := newPhone(t), newPhone(t), v.server.Status().Address
	ann.open(address, v.own("Ann"))
	ben.open(address, "/")
	ben.types("#code", strings.ToLower(v.file.Hall().Secrets()[v.id("Ben")].Spaced())+"|")
	ben.comesToSee("Not yet paired")
	modeltest.Must(t, v.file.Update("Pair", pairNeighbours))
	ann.comesToSee("TABLE 1 against Ben Bingo You start")

	ann.types("[name=mine]", "412")
	ann.types("[name=theirs]", "389")
	modeltest.Must(t, v.file.UpdateHall(func(_ *model.Tournament, h *hall.State) error { return h.SetNotice("Lunch is at one") }))
	ann.comesToSee("Lunch is at one")
	v.server.Stop()
	ben.comesToSee("Not connected")
	ann.tap("#own button")
	ann.comesToSee("did not answer")
	v.start("")
	ann.tap("#own button")
	ann.comesToSee("Round 1 sent")
	ben.comesToSee("Ann Agram wins by 23")
	ben.tap("#own button")
	ben.comesToSee("Lost 389–412")
	ann.comesToSee("Won 412–389")
	expect(t, v.game(1, "Ann"), "Ann Agram 412–389 Ben Bingo")

	ann.open(address, "/d1-standings.html")
	expect(t, ann.value(`document.querySelector("tr.me a").innerText`), "Ann Agram")
	ann.tap("#me")
	ann.comesToSee("Won 412–389")
}

func TestTheSecondDeskInABrowserKeepsEveryKeyWhileItIsCutOff(t *testing.T) {
	v := inRoundOne(t, hall.Review)
	helper := newPhone(t)
	helper.open(v.server.Status().Address, v.desk())
	helper.types("#keys", "1|400|399\b0|")
	helper.comesToSee("Ann Agram 400–390 Ben Bingo")
	v.server.Stop()
	helper.types("#keys", "dan|450|350|#5|333|444|")
	helper.comesToSee("Your keys are kept")
	v.start("")
	helper.comesToSee("Eve Etaerio 333–444 Fay Fish")
	expect(t, v.game(1, "Dan"), "Cat Cross 350–450 Dan Dump")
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
	for _, step := range [][2]string{{"1|", "Type each score"}, {"400|", "400"}, {"390|", "Ann Agram 400–390 Ben Bingo"}} {
		p.types("#keys", step[0])
		p.comesToSee(step[1])
	}
}

func TestAPublishedPageRemembersMeAndRefreshesItself(t *testing.T) {
	v, folder := inRoundOne(t, hall.Review), t.TempDir()
	publisher := publish.Follow(v.file, publish.Target{Publishing: hall.Publishing{To: filepath.Join(folder, "open")}}, func(publish.Status) {})
	defer publisher.Stop()
	eventually(t, func() string { return fmt.Sprint(publisher.Status()) }, func() bool { return !publisher.Status().Succeeded.IsZero() })
	webSpace := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer webSpace.Close()
	p := newPhone(t)
	p.open(webSpace.URL, "/open/player-3.html")
	p.tap("#pick button")
	p.open(webSpace.URL, "/open/")
	p.tap("#me")
	p.comesToSee("against Dan Dump")
	v.edit(func(d *model.Division) error { return d.Round(1).Games[1].SetScores(500, 300) })
	p.comesToSee("Won 500–300")
}

// With WALLCHART_PICTURES set to a folder, this also saves each page there, light and dark.
func TestNoPageIsWiderThanAPhone(t *testing.T) {
	v := serve(t, assets.Sample(), hall.Agree)
	d := v.file.Tournament().Divisions[0]
	var open []*model.Game
	for i, g := range d.Round(d.CurrentRound()).Games {
		if g.Outcome == model.Pending {
			open = append(open, &d.Round(d.CurrentRound()).Games[i])
		}
	}
	name := func(game, seat int) string { return d.Player(open[game].Seats[seat].Player).Name }
	v.want(v.send(name(1, 0), d.CurrentRound(), 431, 388), kept)
	pages := map[string]string{
		"front": "/", "pairings": "/d1-pairings.html", "standings": "/d1-standings.html", "wallchart": "/d1-wallchart.html", "players": "/players.html",
		"player": "/player-1.html", "own": v.own(name(0, 0)), "sent": v.own(name(1, 0)), "confirm": v.own(name(1, 1)), "desk": v.desk(), "wrong": "/p/BBBB",
	}
	p, pictures := newPhone(t), os.Getenv("WALLCHART_PICTURES")
	for title, path := range pages {
		p.open(v.server.Status().Address, path)
		if width := p.value("document.documentElement.scrollWidth"); width != "360" {
			t.Errorf("%s is %s pixels wide", title, width)
		}
		if cut := p.value(`[...document.querySelectorAll(".scroll")].some(box => box.scrollWidth > box.clientWidth)`); cut != fmt.Sprint(title == "wallchart") {
			t.Errorf("on %s, whether a table scrolls sideways is %s", title, cut)
		}
		if pictures != "" {
			p.savePictures(filepath.Join(pictures, title))
		}
	}
}

func (p phone) savePictures(stem string) {
	for _, shade := range []string{"light", "dark"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: shade}}
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		modeltest.Must(p, err)
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		modeltest.Must(p, err)
		modeltest.Must(p, os.WriteFile(stem+"-"+shade+".png", picture, 0o644))
	}
}
