package phones

import (
	"context"
	"errors"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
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
	c.poster = kit.NewButton("Poster…", nil, func() { s.Print(parts.SheetJob(paper.PosterSheet, 0)) })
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
	s.Notify(host.Notice{Topic: restartTopic})
	target := publish.Target{Publishing: s.File.Hall().Publishing, Password: c.password}
	c.publisher = publish.Follow(s.File, target, func(publish.Status) {}) // Tick reads the status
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

func (c *publishing) askTrust() {
	untrusted, ok := errors.AsType[*publish.UntrustedError](c.status().Problem)
	if !ok {
		return
	}
	text := "This is the first time that Wallchart has met " + untrusted.Host + "."
	if untrusted.Changed {
		text = untrusted.Host + " has a different key from last time. Either your web host has changed it, " +
			"or someone on this network is posing as your server."
	}
	settings := c.screen.File.Hall().Publishing
	settings.Trusted = untrusted.Fingerprint
	trust := func() *kit.Work { return c.restartWith(settings) }
	parts.Form{Title: "Trust this server?", Button: "Trust it", Width: 680, Start: trust}.Show(c.screen,
		kit.Paragraph(text+" Nothing has been sent, not even your password. Trust it if your web host gives this fingerprint:"),
		kit.NewText(untrusted.Fingerprint, kit.Style{Bold: true, Fit: kit.Wrap}))
}

// The places to publish to, by the scheme of their address.
var (
	schemes      = []string{"", "sftp", "ftps"}
	schemeTitles = []string{"A folder on this computer", "A web space, by SFTP", "A web space, by FTPS"}
)

type publishForm struct {
	seen                                             hall.Publishing
	kind                                             *kit.Select
	folder, server, user, password, remote, key, web *kit.Entry
	short                                            *kit.Check
}

// EditPublishing asks where to publish, and starts.
func (s *Screen) EditPublishing() {
	s.Open()
	seen := director.PublishingOf(s.Event(), s.File.Hall())
	folder, saved := filepath.Join(filepath.Dir(s.File.Path()), words.FileName(s.Event().Name+" site")), &url.URL{}
	if parsed, err := url.Parse(seen.To); (publish.Target{Publishing: seen}).Remote() && err == nil {
		saved = parsed
	} else if seen.To != "" {
		folder = seen.To
	}
	f := &publishForm{
		seen: seen, folder: kit.NewEntry(folder, ""), server: kit.NewEntry(saved.Host, "ftp.example.org"),
		user:     kit.NewEntry(saved.User.Username(), ""),
		password: kit.NewEntry("", "Kept in this computer's keychain"),
		remote:   kit.NewEntry(strings.TrimPrefix(saved.Path, "/"), "public_html/open"),
		key:      kit.NewEntry(seen.KeyFile, "Only if you sign in with a key"), web: kit.NewEntry(seen.Address, "https://example.org/open"),
		short: kit.NewCheck("Show only given names and initials", seen.ShortNames, nil),
	}
	f.password.Password = true
	here, keyRow := kit.Field("Folder", f.folder), kit.Field("Key file", f.key)
	there := kit.Down(kit.Field("Server", f.server), kit.Field("User name", f.user),
		kit.Field("Password", f.password), keyRow, kit.Field("Folder there", f.remote))
	var dialog *kit.Dialog
	choose := func(i int) {
		kit.SetVisible(here, i == 0)
		kit.SetVisible(there, i > 0)
		kit.SetVisible(keyRow, schemes[i] == "sftp")
		dialog.Refit()
	}
	f.kind = kit.NewSelect(schemeTitles, max(0, slices.Index(schemes, saved.Scheme)), choose)
	start := func() *kit.Work { return s.publishing.submit(f) }
	dialog = parts.Form{Title: "Publish on the web", Button: "Publish", Width: 660, Start: start}.Show(s,
		kit.Field("Publish to", f.kind), here, there, kit.Field("Web address", f.web),
		kit.Field("", kit.Hint("Where readers will find it. If you give one, the QR codes on the poster and the projector lead there.")),
		kit.Field("", f.short))
	choose(f.kind.SelectedIndex())
}

func (f *publishForm) target() (publish.Target, error) {
	text := func(e *kit.Entry) string { return strings.TrimSpace(e.Text) }
	t := publish.Target{Publishing: hall.Publishing{To: text(f.folder), Address: text(f.web), ShortNames: f.short.Checked}}
	if scheme := schemes[f.kind.SelectedIndex()]; scheme != "" {
		hostName := strings.TrimSuffix(text(f.server), "/")
		if _, bare, pasted := strings.Cut(hostName, "://"); pasted {
			hostName = bare
		}
		if hostName == "" || text(f.user) == "" {
			return t, errors.New("give the server and the user name, as your web host gave them to you")
		}
		server := url.URL{Scheme: scheme, User: url.User(text(f.user)), Host: hostName, Path: "/" + text(f.remote)}
		t.To, t.Password = server.String(), f.password.Text
		if scheme == "sftp" {
			t.KeyFile = text(f.key)
		}
		if was, err := url.Parse(f.seen.To); err == nil && was.Scheme == scheme && was.Host == hostName {
			t.Trusted = f.seen.Trusted
		}
	} else if !filepath.IsAbs(t.To) {
		return t, errors.New("give the folder's whole path")
	}
	if t.Address != "" && !strings.Contains(t.Address, "://") {
		t.Address = "https://" + t.Address
	}
	address, err := url.Parse(t.Address)
	if t.Address != "" && (err != nil || address.Host == "" || !strings.HasPrefix(address.Scheme, "http")) {
		return t, errors.New("the web address should look like https://example.org/open")
	}
	return t, t.Check()
}

func (c *publishing) submit(f *publishForm) *kit.Work {
	target, err := f.target()
	if err != nil {
		return kit.Ended(err)
	}
	if target.Password == "" {
		if target.Trusted == "" { // a password typed earlier may be another server's
			c.password = ""
		}
		return c.restartWith(target.Publishing)
	}
	c.password = target.Password
	var keychainErr error
	return kit.Wait(c.screen.Window(), "Keeping the password…", func(context.Context) error {
		keychainErr = target.KeepPassword()
		return nil
	}).Chain(func() *kit.Work { return c.restartWith(target.Publishing) }).Then(func() {
		if keychainErr != nil {
			c.screen.Say("This computer's keychain did not take the password, so you will need to type it again next time")
		}
	})
}
