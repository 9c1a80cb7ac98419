package phones

import (
	"context"
	"errors"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model/hall"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/publish"
	"wallchart/ui/internal/window/parts"
)

// The places to publish to, by the scheme of their address.
var (
	schemes      = []string{"", "sftp", "ftps"}
	schemeTitles = []string{"A folder on this computer", "A web space, by SFTP", "A web space, by FTPS"}
)

type publishForm struct {
	seen                                             hall.Publishing
	kind, what                                       *kit.Select
	folder, server, user, password, remote, key, web *kit.Entry
	privacy                                          *parts.SettingsForm
}

// EditPublishing asks where to publish, and starts.
func (s *Screen) EditPublishing() {
	s.Open()
	s.askWhere(s.File.Hall().Publishing)
}

func (s *Screen) askWhere(seen hall.Publishing) {
	home := filepath.Dir(s.File.Path())
	usual := map[bool]string{false: filepath.Join(home, words.FileName(s.Event().Name+" site")), true: filepath.Join(home, clubSiteFolder)}
	folder, saved := usual[seen.Club], &url.URL{}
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
		privacy: parts.NewSettingsForm(s.Event(), setup.Named("club-name", "public-names")),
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
	chooseWhat := func(i int) {
		if f.folder.Text == usual[i == 0] {
			f.folder.Replace(usual[i == 1])
		}
		if kit.SetVisible(f.privacy.View.Objects[0], i == 1); i == 1 {
			f.privacy.Suggest("club-name", s.Event().Name) // the folder may well be Documents
		}
		dialog.Refit()
	}
	f.what = kit.NewSelect([]string{"This event", "The club: every event in the folder " + kit.Clip(filepath.Base(home))}, map[bool]int{true: 1}[seen.Club], chooseWhat)
	whatRow := kit.Field("Publish", f.what)
	kit.SetVisible(whatRow, seen.Club || s.Event().Season.Kept || director.IsClubNight(s.Event()))
	start := func() *kit.Work { return s.publishing.submit(f) }
	dialog = parts.Form{Title: "Publish on the web", Button: "Publish", Width: 660, Start: start}.Show(s,
		whatRow, kit.Field("Publish to", f.kind), here, there, kit.Field("Web address", f.web),
		kit.Field("", kit.Hint("Where readers will find it. If you give one, the QR codes on the poster and the projector lead there.")),
		f.privacy.View)
	choose(f.kind.SelectedIndex())
	chooseWhat(f.what.SelectedIndex())
}

func (f *publishForm) target() (publish.Target, error) {
	text := func(e *kit.Entry) string { return strings.TrimSpace(e.Text) }
	t := publish.Target{Publishing: hall.Publishing{To: text(f.folder), Address: text(f.web), Club: f.what.SelectedIndex() == 1}}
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
	return c.screen.Save(setup.Set(f.privacy.Edited())).Chain(func() *kit.Work { return c.publishTo(target) })
}

func (c *publishing) publishTo(target publish.Target) *kit.Work {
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
