package phones

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/web"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// serving is the card that switches the hall's pages on and off.
type serving struct {
	screen *Screen
	// server is nil while the pages are off.
	server          *web.Server
	root, whileOn   fyne.CanvasObject
	toggle          *kit.Button
	code            *kit.QR
	address, phones *kit.Text
	results, advice *kit.Text
}

var (
	modes      = []hall.Mode{hall.Review, hall.Agree, hall.Off}
	modeTitles = []string{"Count when I accept them", "Count when both players agree", "Are not taken: phones only read"}
)

func modeIndex(h *hall.State) int { return max(0, slices.Index(modes, h.Results)) }

func newServing(s *Screen) *serving {
	c := &serving{
		screen: s, code: kit.NewQR(160), results: kit.Hint(""), advice: kit.Hint(""),
		address: kit.NewText("", kit.Style{Size: kit.LargeSize, Bold: true, Fit: kit.Shorten}),
		phones:  kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap}),
	}
	c.toggle = kit.NewButton("", nil, s.Switch)
	printer := func(label string, sheet model.SheetName) fyne.CanvasObject {
		return kit.Grow(kit.NewButton(label, nil, func() { s.Print(parts.SheetJob(sheet, 0)) }))
	}
	c.whileOn = kit.Down(
		kit.Across(c.code.View, kit.Grow(kit.Down(c.address, c.phones, c.results))),
		kit.Across(printer("Poster…", paper.PosterSheet), printer("Score cards…", paper.ScoreCardsSheet),
			kit.Grow(kit.NewButton("Codes…", nil, s.showCodes))))
	c.root = kit.Card(kit.Down(cardTitle("In the hall", kit.NewButton("Options…", nil, c.editOptions), c.toggle), c.whileOn, c.advice))
	return c
}

const connectionAdvice = "If a phone cannot open the page:\n" +
	"• Is it on this computer's Wi-Fi? Turn its mobile data off.\n" +
	"• Allow Wallchart through the firewall, on public networks too. On Windows that takes an administrator, and after one Cancel " +
	"it never asks again: search the Start menu for “Allow an app”. If you cannot, publish on the web instead.\n" +
	"• Guest Wi-Fi keeps devices apart, and a phone's hotspot holds under ten. A small travel router avoids both.\n" +
	"• Try another address, under Options."

func (c *serving) show(h *hall.State) {
	c.toggle.SetImportant(c.server == nil)
	kit.SetVisible(c.whileOn, c.server != nil)
	if c.server == nil {
		c.toggle.SetText("Switch on")
		c.advice.SetOrHide("Players see their table and send results from their phones, over the hall's Wi-Fi. " +
			"It needs no internet, and paper works as before.")
		if c.screen.seen.elsewhere {
			c.advice.SetOrHide("Another Wallchart on this computer has the pages on, at " + h.Address + ". Results from phones reach this window too.")
		}
		return
	}
	status := c.server.Status()
	c.toggle.SetText("Switch off")
	c.code.Set(status.Address)
	c.address.Set(strings.TrimPrefix(status.Address, "http://"))
	c.results.Set("Results " + strings.ToLower(modeTitles[modeIndex(h)][:1]) + modeTitles[modeIndex(h)][1:] + ".")
	switch {
	case status.Private:
		c.phones.SetToned("On this computer only", kit.Muted)
		c.advice.SetOrHide("Phones cannot reach this address. Choose another under Options.")
	case status.Offline:
		c.phones.SetToned("No network", kit.Danger)
		c.advice.SetOrHide("Join the hall's Wi-Fi. Meanwhile, take results on paper: nothing is lost.")
	case status.Phones == 0:
		c.phones.SetToned("No phone connected yet", kit.Caution)
		c.advice.SetOrHide(connectionAdvice)
	default:
		c.phones.SetToned(words.Count(status.Phones, "phone")+" connected", kit.Accent)
		c.advice.SetOrHide("")
	}
}

// Switch turns the hall's pages on or off.
func (s *Screen) Switch() {
	s.Open()
	if s.serving.server == nil {
		s.serving.start(web.Options{}, nil)
	} else {
		s.serving.stop()
	}
}

// Serving returns the address of the hall's pages, or nothing while they are off.
func (s *Screen) Serving() string {
	return words.When(s.serving.server != nil || s.seen.elsewhere, s.File.Hall().Address)
}

// Serve calls then once the hall's pages are on. If they are off, it says why they are needed, and asks.
func (s *Screen) Serve(why string, then func()) {
	if s.Serving() != "" {
		then()
		return
	}
	kit.Ask(s.Window(), "Switch the hall's pages on?", why+" Anyone on this computer's Wi-Fi can then read the pairings and standings too.",
		kit.Then("Switch on", func() { s.serving.start(web.Options{}, then) }))
}

// start switches the pages on, and then calls then, which may be nil.
func (c *serving) start(options web.Options, then func()) {
	s := c.screen
	s.Notify(host.Notice{Topic: restartTopic})
	var server *web.Server
	kit.Wait(s.Window(), "Starting…", func(context.Context) (err error) {
		server, err = web.Start(s.File, options)
		return err
	}).Finally(func(err error) {
		c.server = server
		s.Tick()
		if _, taken := errors.AsType[*web.PortError](err); taken && !options.AnyPort {
			kit.Ask(s.Window(), "The port is in use",
				"Another program has this event's port, perhaps another Wallchart. Close it and try again. "+
					"On another port, QR codes already printed will not work, though their typed codes will.",
				kit.Then("Try again", func() { c.start(options, then) }),
				kit.Then("Use another port", func() { c.start(web.Options{AnyPort: true}, then) }))
		} else if err != nil {
			s.Complain("The pages are not on", err)
		} else {
			kit.Guard(then)
		}
	})
}

func (c *serving) stop() *kit.Work {
	server := c.server
	c.server = nil
	return c.screen.waitToStop(server.Stop)
}

func (c *serving) tellMove(status web.Status) {
	text := ""
	if status.MovedFrom != "" {
		text = fmt.Sprintf("The hall's pages have moved from %s to %s. Print the poster again. "+
			"Players can scan it and type the code on their card.", status.MovedFrom, status.Address)
	}
	c.screen.warn("address", text)
}

func (c *serving) editOptions() {
	s, seen := c.screen, c.screen.File.Hall()
	hosts, titles := []string{""}, []string{"The likeliest"}
	for _, n := range web.Networks() {
		title := n.Host + " · " + kit.Clip(n.Name)
		if n.Unlikely {
			title += " (VPN or virtual)"
		}
		hosts, titles = append(hosts, n.Host), append(titles, title)
	}
	hosts, titles = append(hosts, web.ThisComputer), append(titles, "This computer only, to try it out")
	results, address := kit.NewSelect(modeTitles, modeIndex(seen), nil), kit.NewSelect(titles, max(0, slices.Index(hosts, seen.Host)), nil)
	save := func() *kit.Work {
		mode, chosen := modes[results.SelectedIndex()], hosts[address.SelectedIndex()]
		return s.saveToHall(director.SetPhoneOptions(mode, chosen)).Then(func() {
			if c.server != nil && chosen != seen.Host {
				c.stop().Then(func() { c.start(web.Options{}, nil) })
			}
		})
	}
	parts.Form{Title: "Phones in the hall", Width: 600, Start: save}.Show(s, kit.Field("Results from phones", results),
		kit.Field("", kit.Hint("Results that differ, or that the desk would query, always wait for you.")),
		kit.Field("Address", address), kit.Field("", kit.Hint("Choose the one on the hall's Wi-Fi. QR codes lead there.")))
}
