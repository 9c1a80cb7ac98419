package web

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"wallchart/assets"
	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/modeltest"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/audience"
	"wallchart/ui/internal/publish"
)

func TestAPublishedPageRemembersMeAndRefreshesItself(t *testing.T) {
	v, folder := inRoundOne(t, hall.Review), t.TempDir()
	publisher := publish.Follow(audience.NewFeed(v.file, false), publish.Target{Publishing: hall.Publishing{To: filepath.Join(folder, "open")}}, func(publish.Status) {})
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
		if cut := p.value(`[...document.querySelectorAll(".scroll:not(nav)")].some(box => box.scrollWidth > box.clientWidth)`); cut != fmt.Sprint(title == "wallchart") {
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

func TestAParentFindsAChildByTheWholeName(t *testing.T) {
	found := map[string]string{
		"Aisha Murphy": "Aisha Mu.", "Aisha Malik": "Aisha Ma.", "Łukasz O’Brien": "Łukasz O.", "Tan Wei Ming": "Tan W. M.",
		"陈伟明": "陈*明", "王 芳": "王*", "李 小龙": "李 小.", "Madonna": "Mad…", "Martin King Jr": "Martin K.", "Pillay, Devan": "Devan P.",
		"Anna van der Berg": "Anna B.", "Amy B": "Am… B.", "Søren Kjær": "Søren K.", "Mary-Jane Oak": "Mary-Jane O.", "김민수": "김*수",
	}
	event := eventOf(t, 2)
	event.Settings.Schools = true
	var children []model.Player
	for name := range found {
		children = append(children, model.Player{Name: name, Club: "Vale School"})
	}
	modeltest.AddDivision(t, event, "Under 11", children)
	maps.Copy(found, map[string]string{"lukasz o'brien": "Łukasz O.", "soren": "Søren K.", "Devan Pillay": "Devan P.", "李小龙": "李 小.", "Vale": ""})
	v, p, exported := serve(t, event, hall.Off), newPhone(t), filepath.Join(t.TempDir(), "index.html")
	_, err := director.Export(exported, event, nil, time.Now())
	modeltest.Must(t, err)
	webSpace := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(exported))))
	defer webSpace.Close()
	for server, page := range map[string]string{v.server.Status().Address: "/d1-standings.html", webSpace.URL: "/#d1-standings"} {
		here := words.When(server == webSpace.URL, "article:target ")
		p.open(server, page)
		p.types(here+".seek input", "Aisha Murphy")
		p.comesToSee("No name on this page matches")
		p.tap(here + ".seek a")
		p.comesToSee("that you typed. Find your name Aisha Mu. Vale School · Under 11 Made with")
		for typed, want := range found {
			expect(t, typed+": "+p.value(fmt.Sprintf(`(() => {
				const input = document.querySelector("%s.seek input");
				input.value = %q;
				input.dispatchEvent(new Event("input"));
				return [...document.querySelectorAll("li a")].filter(a => a.checkVisibility()).map(a => a.firstChild.textContent);
			})()`, here, typed)), typed+": "+want)
		}
	}
}

func TestAPageThatMeetsA404ComesBack(t *testing.T) {
	v, p := inRoundOne(t, hall.Off), newPhone(t)
	p.open(v.server.Status().Address, "/d1-round-1.html")
	p.comesToSee("Ann Agram")
	v.edit(func(d *model.Division) error { return d.RemoveRoundsFrom(1) })
	p.comesToSee("not here just now")
	modeltest.Must(t, v.file.Update("Pair", pairNeighbours))
	v.edit(func(d *model.Division) error { return d.Round(1).Games[1].SetScores(500, 300) })
	p.comesToSee("500–300")
}
