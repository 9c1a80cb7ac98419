package reports

import (
	"bufio"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"time"

	"wallchart/model"
	"wallchart/model/words"
)

//go:embed web
var webFiles embed.FS

var webTemplates = template.Must(template.ParseFS(webFiles, "web/*.html"))

func webFile(name string) []byte {
	content, _ := webFiles.ReadFile("web/" + name) // every name is a constant
	return content
}

// webEvent is what heads and ends every web page.
type webEvent struct{ Name, Place, Footer, Rules, Updated string }

func webEventOf(t *model.Tournament) webEvent {
	return webEvent{Name: t.Name, Place: dotted(t.Venue, eventDates(t)), Footer: t.Stationery.Footer, Rules: rulesLine(t)}
}

const updatedLayout = "2 January 2006, 15:04"

type singlePage struct {
	webEvent
	Style     template.CSS
	Logo      template.URL
	Divisions []webDivision
	Prizes    *webTable
}

type webDivision struct {
	ID              model.DivisionID
	Title           string
	Tables          []*webTable
	Rounds, Players []*webTable
}

// WriteHTML writes the event as one web page that needs no other file and runs no
// script: the standings, each round and each player's games.
func WriteHTML(w io.Writer, t *model.Tournament, now time.Time) error {
	page := singlePage{webEvent: webEventOf(t), Style: template.CSS(webFile(styleFile)), Prizes: webPrizes(t)}
	page.Updated = now.Format(updatedLayout)
	if logo := webLogo(t); logo != nil {
		page.Logo = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(logo))
	}
	for _, d := range t.Divisions {
		if len(d.Players) > 0 {
			page.Divisions = append(page.Divisions, webDivisionOf(d))
		}
	}
	buffered := bufio.NewWriter(w)
	if err := webTemplates.ExecuteTemplate(buffered, "single.html", page); err != nil {
		return err
	}
	return buffered.Flush()
}

func playerAnchor(id model.PlayerID) string { return "p" + words.Number(int(id)) }

func webDivisionOf(d *model.Division) webDivision {
	v := viewOf(d, func(id model.PlayerID) string { return "#" + playerAnchor(id) })
	web := webDivision{ID: d.ID, Title: divisionTitle(d)}
	for _, sheet := range webSheets {
		if !sheet.broad && sheet.applies(d) {
			web.Tables = append(web.Tables, sheet.table(v))
		}
	}
	for n := 1; n <= len(d.Rounds); n++ {
		web.Rounds = append(web.Rounds, v.round(n))
	}
	for _, p := range v.byName() {
		card := v.card(p)
		card.Anchor = playerAnchor(p.ID)
		web.Players = append(web.Players, card)
	}
	return web
}
