package phones

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/publish"
	"wallchart/ui/internal/window/host"
)

const publishTopic host.Topic = "publish"

// publishing is the card for the published site.
type publishing struct {
	screen *Screen
	// publisher is nil while publishing is off.
	publisher *publish.Publisher
	// password is for a computer whose keychain would not take it.
	password              string
	root                  fyne.CanvasObject
	edit, toggle          *kit.Button
	trust, poster         *kit.Button
	state, where, trouble *kit.Text
}

func newPublishing(s *Screen) *publishing {
	c := &publishing{
		screen: s, state: kit.NewText("", kit.Style{Bold: true, Fit: kit.Wrap}), where: kit.Hint(""),
		trouble: kit.NewText("", kit.Style{Size: kit.SmallSize, Tone: kit.Danger, Fit: kit.Wrap}),
	}
	c.edit, c.trust = kit.NewButton("", nil, s.EditPublishing), kit.NewButton("Trust this server…", nil, c.askTrust)
	c.poster = kit.NewButton("Poster…", nil, func() { s.Print(paper.Job{Sheets: []model.SheetName{paper.PosterSheet}}) })
	c.toggle = kit.NewButton("", nil, func() {
		if c.publisher == nil {
			c.start()
		} else {
			c.stop()
		}
	})
	c.root = kit.Card(kit.Down(cardTitle("On the web", c.edit, c.toggle), c.state, c.where, c.trouble, c.trust, c.poster))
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
	_, untrusted := errors.AsType[*publish.UntrustedError](status.Problem)
	kit.SetVisible(c.trust, untrusted)
	kit.SetVisible(c.poster, c.publisher != nil && settings.Address != "" && status.Problem == nil)
	kit.SetVisible(c.toggle, settings.To != "")
	c.edit.SetText("Options…")
	c.toggle.SetText("Stop")
	c.where.Set(settings.To)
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
	case status.Problem != nil:
		trouble = words.Join(" ", kit.Sentence(status.Problem.Error()), "Nothing is lost, and it will try again by itself.")
	}
	c.state.SetOrHide(state)
	c.trouble.SetOrHide(trouble)
}

func (c *publishing) start() {
	s := c.screen
	s.Notify(host.Notice{Topic: recallTopic})
	target := publish.Target{Publishing: s.File.Hall().Publishing, Password: c.password}
	c.publisher = publish.Follow(s.File, target, func(publish.Status) {}) // Tick asks
	s.Tick()
}

func (c *publishing) stop() *kit.Work {
	publisher := c.publisher
	if c.publisher = nil; publisher == nil {
		return kit.Ended(nil)
	}
	return kit.Wait(c.screen.Window(), "Stopping…", func(context.Context) error {
		publisher.Stop()
		return nil
	}).Then(c.screen.Tick)
}

// restartWith saves settings and publishes by them.
func (c *publishing) restartWith(settings hall.Publishing) *kit.Work {
	return c.screen.saveToHall(director.SetPublishing(settings)).Chain(c.stop).Then(c.start)
}

func (c *publishing) tellStop(status publish.Status) {
	notice := host.Notice{Topic: publishTopic, Offers: []kit.Offer{{Label: "OK"}, {Label: "Show", Run: c.screen.Open}}}
	if status.Stopped && !c.screen.Showing() {
		notice.Text = kit.Sentence("Publishing has stopped: " + status.Problem.Error())
	}
	c.screen.Notify(notice)
}

func (c *publishing) askTrust() {
	untrusted, ok := errors.AsType[*publish.UntrustedError](c.status().Problem)
	if !ok {
		return
	}
	text := "This is the first time that Wallchart has met " + untrusted.Host + "."
	if untrusted.Changed {
		text = untrusted.Host + " has a different key from last time. Either your web host has changed it, or someone on this network is posing as your server."
	}
	settings := c.screen.File.Hall().Publishing
	settings.Trusted = untrusted.Fingerprint
	kit.Show(c.screen.Window(), kit.Spec{
		Title: "Trust this server?", Width: 680, Actions: []kit.Action{{Label: "Trust it", Start: func() *kit.Work { return c.restartWith(settings) }}},
		Content: kit.Down(kit.Paragraph(text+" Nothing has been sent, not even your password. Trust it if your web host gives this fingerprint:"),
			kit.NewText(untrusted.Fingerprint, kit.Style{Bold: true, Fit: kit.Wrap})),
	})
}
