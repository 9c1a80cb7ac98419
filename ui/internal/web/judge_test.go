package web

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/judge"
)

// listedOnly is in the word list and in no challenge, so no browser may ever get it.
const listedOnly = "ZYZZYVA"

func (v *venue) chooseList(words string) string {
	path := filepath.Join(v.TempDir(), "Sample.txt")
	written := os.WriteFile(path, []byte(words), 0o600)
	change, _, err := judge.Choose(path)
	modeltest.Must(v, errors.Join(written, err))
	v.save(change)
	return path
}

// addStation returns the address of a station that has a word list.
func (v *venue) addStation() string {
	v.chooseList("QI\nZA\n" + listedOnly + "\n")
	v.save(director.AddStation("Stage"))
	code, _ := v.file.Hall().Helper("Stage")
	return pathOf(code)
}

func (v *venue) logged() string {
	var lines []string
	for _, c := range v.file.Hall().Challenges {
		lines = append(lines, c.Station+": "+c.Words+" "+c.Verdict())
	}
	return strings.Join(lines, "; ")
}

func TestAStationJudgesWithoutScriptsAndNeverWithoutItsList(t *testing.T) {
	v := inRoundOne(t, hall.Off)
	station := v.addStation()
	ask := func(words string) reply { return v.ask(http.MethodPost, station, "words="+words) }
	v.want(ask("qi+za"), 200, "The play is acceptable", "QI ZA")
	v.want(ask("qi+zz"), 200, "The play is not acceptable")
	expect(t, strings.ReplaceAll(ask("zz+qi").body, "ZZ QI", "QI ZZ"), ask("qi+zz").body)
	v.want(ask("q1"), 400, "not all letters")
	v.want(ask(strings.Repeat("qi+", 60)), 400, "limit of 150")

	path := v.chooseList("ZZ\nZO\n")
	v.want(ask("zz"), 200, "The play is acceptable")
	modeltest.Must(t, os.WriteFile(path, []byte("AA\nZZ\n"), 0o600))
	v.want(ask("zo"), 200, "The play is acceptable")
	_, _, err := judge.Choose(path) // which is not saved, but puts the chosen list out of memory
	modeltest.Must(t, err)
	v.restart()
	v.want(ask("zo"), 409, "no word list")
	expect(t, len(v.file.Hall().Challenges), 6)
}

func TestAStationInABrowser(t *testing.T) {
	v, p := inRoundOne(t, hall.Off), newPhone(t)
	station := v.addStation()
	p.do(chromedp.EmulateViewport(768, 1024, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.open(v.server.Status().Address, station)
	p.comesToSee("Next word")
	p.keys("qi|zz")
	expect(t, v.logged(), "") // Enter must not judge the first word alone
	p.keys("\t")
	p.comesToSee("The play is not acceptable")

	p.value("document.body.dataset.verdict = 1")
	for _, key := range []string{"Z", "A", "Next word", "Q", "I", "Judge the play"} {
		p.taps(key)
	}
	eventually(t, v.logged, func() bool { return v.logged() == "Stage: QI ZZ not acceptable; Stage: ZA QI acceptable" })
	rack := func() string { return p.value("document.getElementById('rack').innerText") }
	eventually(t, rack, func() bool { return rack() == "" })
	p.comesToSee("Type every word")

	code, _ := v.file.Hall().Helper("Stage")
	v.save(director.RemoveCode(code.Secret))
	p.keys("qi||")
	p.comesToSee("has been withdrawn")
}

func TestAnOverlayIsTransparentAndFollowsAMovedGame(t *testing.T) {
	v, p := inRoundOne(t, hall.Review), newPhone(t)
	p.do(chromedp.EmulateViewport(1920, 1080))
	p.open(v.server.Status().Address, "/overlay/1")
	p.comesToSee("Ann Agram")
	expect(t, p.value("[document.documentElement, document.body].map(e => getComputedStyle(e).backgroundColor)"), "rgba(0, 0, 0, 0),rgba(0, 0, 0, 0)")
	d := v.file.Tournament().Divisions[0]
	move, err := director.MoveToTable(d.Event(), d.Fixture(1, &d.Round(1).Games[2]), 1, true)
	modeltest.Must(t, err)
	v.save(move.Change)
	p.comesToSee("Eve Etaerio")
	modeltest.Refused(t, move.Save(t.Context(), v.file, ""), "nothing was saved")

	// A slip that was printed before the move must not land on the other game, at a desk with scripts or without.
	v.atDesk("keys=1&score1=412&score2=389")
	p.open(v.server.Status().Address, v.desk())
	p.comesToSee("Round 1")
	p.keys("3")
	p.comesToSee("Tables were changed")
	p.keys("|400|300|")
	eventually(t, func() string { return "two slips in the inbox" }, func() bool { return len(v.file.Hall().Slips) == 2 })
	expect(t, v.file.Tournament().Divisions[0].Count(model.Played), 0)

	v.want(v.get("/overlay/77"), 200)
	v.want(v.get("/overlay/one"), 404, "number of a table")
	v.want(v.get("/overlay/1?division=Z"), 404, "No division")
	expect(t, strings.Contains(v.get("/overlay/1?show=standings").body, "Eve"), false)
	expect(t, v.get("/tourney.js").Header.Get("Access-Control-Allow-Origin"), "*")
}
