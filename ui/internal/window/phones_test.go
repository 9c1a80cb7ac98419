package window

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/standing"
	"wallchart/ui/internal/web"
)

// These tests serve in the background, and so run under the race detector too.

// keepsOffTheNetwork makes the hall's pages listen on loopback, should they be switched on.
func (d *user) keepsOffTheNetwork() {
	must(d.tb, d.file.UpdateHall(func(_ *model.Tournament, h *hall.State) error {
		h.Host = web.ThisComputer
		return nil
	}))
}

func withPhonesOn(t *testing.T) *user {
	d := inRoundOne(t, 6, "koth 2")
	d.keepsOffTheNetwork()
	d.chooses("Phones on or off")
	d.sees("Phones on", "Switch off")
	return d
}

// hearsFrom has a player send their scores for round 1 from a phone.
func (d *user) hearsFrom(name, mine, theirs string) {
	d.tb.Helper()
	code := d.file.Hall().Secrets()[d.Division().PlayerNamed(name).ID]
	answer, err := http.PostForm(d.phones.Address()+"/p/"+string(code)+"/result", url.Values{"round": {"1"}, "mine": {mine}, "theirs": {theirs}})
	must(d.tb, err)
	must(d.tb, answer.Body.Close())
	expect(d.tb, "the answer to "+name, answer.StatusCode, http.StatusOK)
	d.does(d.phones.Tick)
}

func TestTheInboxIsWorkedByKeysAndNeverInterruptsASlip(t *testing.T) {
	d := withPhonesOn(t)
	d.chooses("Enter results")
	d.types("Eve⏎40")
	d.hearsFrom("Ann Agram", "412", "389")
	d.hearsFrom("Ben Bingo", "389", "412")
	d.hearsFrom("Cat Cross", "450", "300")
	d.hearsFrom("Dan Dump", "300", "405")
	d.sees("Inbox", "2 results")
	d.types("1⏎399⏎")
	expect(t, "results", d.results(1), 1)

	d.chooses("Phones and the web")
	d.sees("Agreed", "They differ")
	d.types("a⏎")
	expect(t, "results after A, and Enter on a dispute", d.results(1), 2)
	d.types("b")
	d.hearsFrom("Dan Dump", "300", "450")
	d.types("⏎")
	standings := standing.Of(d.saved(), 1)
	expect(t, "the leader", standings[0].Player.Name, "Cat Cross")
	expect(t, "her spread", standings[0].Spread, 150)
	expect(t, "an inbox is on show", strings.Contains(d.reading(), "Inbox"), false)
}

func TestTheProjectorHasTheAddressAndNoticeOnlyWhileTheyAreOn(t *testing.T) {
	d := withPhonesOn(t)
	address := d.phones.Address()
	d.chooses("Write a notice…")
	d.types("Lunch at one⏎")
	d.chooses("Projector")
	for _, text := range []string{strings.TrimPrefix(address, "http://"), "Lunch at one"} {
		expect(t, "the projector shows "+text, strings.Contains(d.projected(), text), true)
	}
	d.chooses("Phones on or off")
	d.sees("Phones off")
	if answer, err := http.Get(address); err == nil {
		must(t, answer.Body.Close())
		t.Error("the pages are still served")
	}
}

func TestAClubNightSeesNothingOfPhones(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.does(d.phones.Tick)
	expect(t, "phones are mentioned", strings.Contains(d.reading(), "Phones"), false)
}

func TestASlipTypedAtTheInboxIsASlipAndAcceptsNoClaim(t *testing.T) {
	d := withPhonesOn(t)
	d.hearsFrom("Cat Cross", "450", "300")
	d.hearsFrom("Dan Dump", "450", "300")
	d.sees("450–300 to Cat Cross", "450–300 to Dan Dump")
	d.types("1⏎402⏎350⏎")
	expect(t, "results", d.results(1), 1)
	expect(t, "Cat's game", d.saved().Round(1).GameOf(3).Outcome, model.Pending)
}

func TestReopeningOffersToSwitchPhonesOnAgain(t *testing.T) {
	d := withPhonesOn(t)
	path := d.file.Path()
	d.chooses("Close")
	d.opens(path)
	d.sees("Phones off")
	d.clicks("Switch phones on")
	d.sees("Phones on")
}
