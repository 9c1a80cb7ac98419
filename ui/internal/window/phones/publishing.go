package phones

import (
	"errors"

	"fyne.io/fyne/v2"

	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/audience"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/publish"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// publishing is the card for the published site.
type publishing struct {
	screen *Screen
	// publisher is nil while publishing is off.
	publisher *publish.Publisher
	// password is kept here in case the computer's keychain refuses it.
	password string
	// awaited is set until a club's site has been sent once. leftOut says what that site does not have.
	awaited               bool
	leftOut               string
	root                  fyne.CanvasObject
	edit, toggle          *kit.Button
	remedy, poster        *kit.Button
	state, where, trouble *kit.Text
}

func newPublishing(s *Screen) *publishing {
	c := &publishing{
		screen: s, state: kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap}), where: kit.Hint(""),
		trouble: kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Danger, Fit: kit.Wrap}),
	}
	c.edit, c.remedy = kit.NewButton("", nil, s.EditPublishing), kit.NewButton("", nil, func() { kit.Guard(c.remedyOffer().Run) })
	c.poster = kit.NewButton("Poster…", nil, func() { s.Print(parts.SheetJob(paper.PosterSheet, 0)) })
	c.toggle = kit.NewButton("", nil, func() {
		if c.publisher == nil || c.status().Stopped {
			c.stop().Then(c.start)
		} else {
			c.stop()
		}
	})
	c.root = kit.Card(kit.Down(cardTitle("On the web", c.edit, c.toggle), c.state, c.where, c.trouble, c.remedy, c.poster))
	return c
}

func (c *publishing) status() publish.Status {
	if c.publisher == nil {
		return publish.Status{}
	}
	return c.publisher.Status()
}

func (c *publishing) show(h *hall.State) {
	settings, status := h.Publishing, c.status()
	c.remedy.SetText(c.remedyOffer().Label)
	kit.SetVisible(c.remedy, c.remedy.Text != "")
	kit.SetVisible(c.poster, c.publisher != nil && settings.Address != "" && status.Problem == nil)
	kit.SetVisible(c.toggle, settings.To != "")
	c.edit.SetText("Options…")
	c.toggle.SetText("Stop")
	c.where.Set(words.When(settings.Club, "The club's whole site, in ") + settings.To)
	state, trouble := "Publishing…", ""
	if !status.Succeeded.IsZero() {
		state = "Last published at " + status.Succeeded.Format("15:04:05")
	}
	switch {
	case settings.To == "":
		state = ""
		c.edit.SetText("Set up…")
		c.where.Set("Live standings on your club's web space or in a folder, rewritten after every change. Families can follow from home.")
	case c.publisher == nil:
		state = "Not publishing"
		c.toggle.SetText("Start")
	case status.Stopped:
		state, trouble = "Publishing has stopped", kit.Sentence(status.Problem.Error())
		c.toggle.SetText("Start")
	case status.Problem != nil:
		trouble = words.Join(" ", kit.Sentence(status.Problem.Error()), "Nothing is lost, and it will try again by itself.")
	}
	c.state.SetOrHide(state)
	c.trouble.SetOrHide(trouble)
}

// remedyOffer is the way past what has stopped publishing, if there is one.
func (c *publishing) remedyOffer() kit.Offer {
	problem, s := c.status().Problem, c.screen
	if untrusted, ok := errors.AsType[*publish.UntrustedError](problem); ok {
		return kit.Offer{Label: "Trust this server…", Run: func() { c.askTrust(untrusted) }}
	}
	if other, ok := errors.AsType[*publish.OtherEventError](problem); ok {
		inner := publish.Target{Publishing: s.File.Hall().Publishing}.Within(other.Inner)
		return kit.Offer{Label: "Publish in a new folder inside it", Run: func() { host.Try(s, c.restartWith(inner.Publishing)) }}
	}
	if more, ok := errors.AsType[*publish.ShowsMoreError](problem); ok {
		return kit.Offer{Label: "Publish them anyway…", Run: func() {
			kit.Ask(s.Window(), "Publish them anyway?", "The pages will show "+words.List(more.More, "and")+
				". If you did not mean that, cancel and put it back (Redo may do it), and publishing goes on.",
				kit.Action{Label: "Publish", Start: func() *kit.Work { return c.stop().Then(func() { c.startShowing(true) }) }})
		}}
	}
	return kit.Offer{}
}

func (c *publishing) start() { c.startShowing(false) }

// startShowing starts publishing, and with more lets the pages show what they withheld last time.
func (c *publishing) startShowing(more bool) {
	s := c.screen
	s.Notify(host.Notice{Topic: restartTopic})
	target := publish.Target{Publishing: s.File.Hall().Publishing, Password: c.password, ShowMore: more}
	c.publisher = publish.Follow(audience.NewFeed(s.File, target.Club), target, func(publish.Status) {}) // Tick reads the status
	c.awaited = target.Club
	s.Notify(host.Notice{Topic: clubSiteTopic})
	s.Tick()
}

func (c *publishing) stop() *kit.Work {
	publisher := c.publisher
	if publisher == nil {
		return kit.Ended(nil)
	}
	c.publisher = nil
	return c.screen.waitToStop(publisher.Stop)
}

// restartWith saves settings and publishes by them.
func (c *publishing) restartWith(settings hall.Publishing) *kit.Work {
	return c.screen.saveToHall(director.SetPublishing(settings)).Chain(c.stop).Then(c.start)
}

func (c *publishing) tellStop(status publish.Status) {
	text := ""
	if status.Stopped && c.screen.CurrentTab() != host.PhonesTab {
		text = kit.Sentence("Publishing has stopped: " + status.Problem.Error())
	}
	c.screen.warn("publish", text)
}

func (c *publishing) askTrust(untrusted *publish.UntrustedError) {
	text := "This is the first time that Wallchart has met " + untrusted.Host + "."
	if untrusted.Changed {
		text = untrusted.Host + " has a different key from last time. Either your web host has changed it, " +
			"or someone on this network is posing as your server."
	}
	settings := c.screen.File.Hall().Publishing
	settings.Trusted = untrusted.Fingerprint
	trust := func() *kit.Work { return c.restartWith(settings) }
	parts.Form{Title: "Trust this server?", Button: "Trust it", Width: 680, Start: trust}.Show(c.screen,
		kit.Paragraph(text+" Nothing has been sent, not even your password. Trust it if your web host gives this as "+untrusted.Kind+":"),
		kit.NewText(untrusted.Fingerprint, kit.Style{Bold: true, Fit: kit.Wrap}))
}
