package window

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/standing"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/web"
	"wallchart/ui/internal/window/windowtest"
)

// These tests serve in the background, and so run under the race detector too.

// keepsOffTheNetwork makes the hall's pages listen on loopback, should they be switched on.
func (d *user) keepsOffTheNetwork() {
	must(d.TB, d.file.UpdateHall(func(_ *model.Tournament, h *hall.State) error {
		h.Host = web.ThisComputer
		return nil
	}))
}

func withPhonesOn(t *testing.T) *user {
	d := inRoundOne(t, 6, "koth 2")
	d.keepsOffTheNetwork()
	d.Chooses("Phones on or off")
	d.Sees("Phones on", "Switch off")
	return d
}

// hearsFrom has a player send their scores for round 1 from a phone.
func (d *user) hearsFrom(name, mine, theirs string) {
	d.TB.Helper()
	code := d.file.Hall().Secrets(d.Event())[d.Division().PlayerNamed(name).ID]
	answer, err := http.PostForm(d.phones.Address()+"/p/"+string(code)+"/result", url.Values{"round": {"1"}, "mine": {mine}, "theirs": {theirs}})
	must(d.TB, err)
	must(d.TB, answer.Body.Close())
	windowtest.Expect(d.TB, "the answer to "+name, answer.StatusCode, http.StatusOK)
	d.Does(d.tick)
}

func TestTheInboxIsWorkedByKeysAndNeverInterruptsASlip(t *testing.T) {
	d := withPhonesOn(t)
	d.Chooses("Enter results")
	d.Types("Eve⏎40")
	d.hearsFrom("Ann Agram", "412", "389")
	d.hearsFrom("Ben Bingo", "389", "412")
	d.hearsFrom("Cat Cross", "450", "300")
	d.hearsFrom("Dan Dump", "300", "405")
	d.Sees("Inbox", "2 waiting")
	d.Types("1⏎399⏎")
	windowtest.Expect(t, "results", d.results(1), 1)

	d.Chooses("Inbox")
	d.Sees("Agreed", "They differ")
	d.Types("a↓⏎")
	windowtest.Expect(t, "results after A, and Enter on a dispute", d.results(1), 2)
	d.Types("b")
	d.hearsFrom("Dan Dump", "300", "450")
	d.Types("⏎")
	windowtest.Expect(t, "results after Enter on what has only just come", d.results(1), 2)
	d.Types("↓⏎")
	standings := standing.Of(d.Saved(), 1)
	windowtest.Expect(t, "the leader", standings[0].Player.Name, "Cat Cross")
	windowtest.Expect(t, "her spread", standings[0].Spread, 150)
	windowtest.Expect(t, "something waits", strings.Contains(d.Reading(), "1 waiting"), false)
}

func TestTheProjectorHasTheAddressAndNoticeOnlyWhileTheyAreOn(t *testing.T) {
	d := withPhonesOn(t)
	address := d.phones.Address()
	d.Chooses("Write a notice…")
	d.Types("Lunch at one⏎")
	d.Chooses("Projector")
	for _, text := range []string{strings.TrimPrefix(address, "http://"), "Lunch at one"} {
		windowtest.Expect(t, "the projector shows "+text, strings.Contains(d.projected(), text), true)
	}
	d.Chooses("Phones on or off")
	d.Sees("Phones off")
	if answer, err := http.Get(address); err == nil {
		must(t, answer.Body.Close())
		t.Error("the pages are still served")
	}
}

func TestAClubNightSeesNothingOfPhones(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.Does(d.tick)
	windowtest.Expect(t, "phones are mentioned", strings.Contains(d.Reading(), "Phones"), false)
}

func TestASlipTypedAtTheInboxIsASlipAndAcceptsNoClaim(t *testing.T) {
	d := withPhonesOn(t)
	d.hearsFrom("Cat Cross", "450", "300")
	d.hearsFrom("Dan Dump", "450", "300")
	d.Chooses("Inbox")
	d.Sees("450–300 to Cat Cross", "450–300 to Dan Dump")
	d.Types("1⏎402⏎350⏎")
	windowtest.Expect(t, "results", d.results(1), 1)
	windowtest.Expect(t, "Cat's game", d.Saved().Round(1).GameOf(3).Outcome, model.Pending)
}

func TestReopeningOffersToSwitchPhonesOnAgain(t *testing.T) {
	d := withPhonesOn(t)
	path := d.file.Path()
	d.Chooses("Close")
	d.opens(path)
	d.Sees("Phones off")
	d.Clicks("Switch phones on")
	d.Sees("Phones on")
}

func TestCodesAreAddedReplacedAndRemovedInTheWindow(t *testing.T) {
	d := withPhonesOn(t)
	d.Clicks("Codes…")
	d.Sees("Ann Agram")
	d.Clicks("Add a second desk…")
	d.Types("Zed⏎")
	first, _ := d.file.Hall().Helper("Zed")
	d.Sees("and type " + first.Secret.Spaced())
	d.Clicks("Replace this code")
	second, _ := d.file.Hall().Helper("Zed")
	windowtest.Expect(t, "a new code", second.Secret != first.Secret, true)
	d.Sees("and type " + second.Secret.Spaced())
	d.Clicks("Withdraw this code")
	windowtest.Expect(t, "helpers", len(d.file.Hall().Helpers()), 0)
}

// publishes starts publishing to the folder that the dialog suggests, and returns a reader of its pages.
func (d *user) publishes() func(page string) string {
	d.Chooses("Publish on the web…")
	d.Clicks("Publish")
	folder := d.file.Hall().Publishing.To
	return func(page string) string {
		content, _ := os.ReadFile(filepath.Join(folder, page)) // one that is missing reads as empty
		return string(content)
	}
}

func (d *user) publishingComesTo(text string) {
	d.TB.Helper()
	for giveUp := time.Now().Add(time.Minute); !strings.Contains(d.Reading(), text) && time.Now().Before(giveUp); d.Does(d.tick) {
		time.Sleep(20 * time.Millisecond)
	}
	d.Sees(text)
}

func TestClosingPublishesTheLastResultAndPrivacy(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	page := d.publishes()
	d.publishingComesTo("Last published")
	d.Chooses("What the public sees…")
	windowtest.Find[*kit.Select](d.User)[0].SetSelectedIndex(1)
	d.Clicks("Save")
	d.Chooses("Enter results")
	d.Types("1⏎455⏎388⏎")
	d.Chooses("Close")
	pairings := page("d1-pairings.html")
	windowtest.Expect(t, "the result, in short names", strings.Contains(pairings, "455–388") && strings.Contains(pairings, "Ann A."), true)
}

func TestAnUndoDoesNotPublishAHiddenNameUnasked(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.Does(func() { d.players.Edit(d.Division(), d.Division().PlayerNamed("Ann Agram")) })
	d.Does(func() { windowtest.Find[*kit.Check](d.User)[0].SetChecked(true) })
	d.Clicks("Save")
	page := d.publishes()
	d.publishingComesTo("Last published")
	d.Does(d.undo)
	d.publishingComesTo("whom you had hidden")
	d.Does(d.redo)
	d.publishingComesTo("Last published")
	d.Does(d.undo)
	d.publishingComesTo("whom you had hidden")
	windowtest.Expect(t, "her name is out", strings.Contains(page("players.html"), "Agram"), false)
	d.Clicks("Publish them anyway…")
	d.Clicks("Publish")
	d.publishingComesTo("Last published")
	windowtest.Expect(t, "her name is out", strings.Contains(page("players.html"), "Agram"), true)
}

func TestANoticeThatNamesAChildIsPointedOut(t *testing.T) {
	event := windowtest.EventOf(t, 4, "koth 2")
	event.Settings.Schools = true
	d := userOf(t, event)
	d.Chooses("Write a notice…")
	d.Types("Agram Ann to the desk")
	d.Sees("phones and the web show: Ann A. to the desk")
}

func TestMakingSomethingPrivateWhilePublishingIsOffIsPointedOut(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.publishes()
	d.publishingComesTo("Last published")
	d.Clicks("Stop")
	d.Chooses("Enter results")
	d.Types("1⏎455⏎388⏎")
	d.Does(d.tick)
	d.neverSees("still show")
	d.Chooses("What the public sees…")
	d.Does(func() { windowtest.Find[*kit.Check](d.User)[0].SetChecked(true) })
	d.Clicks("Save")
	d.publishingComesTo("the published pages still show")
}
