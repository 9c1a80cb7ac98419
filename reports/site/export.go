package site

import (
	"bufio"
	"encoding/base64"
	"html/template"
	"io"
	"time"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/logo"
)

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
	if picture := logo.ForWeb(t.Stationery.Logo); picture != nil {
		page.Logo = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture))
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

func webDivisionOf(from *model.Division) webDivision {
	anchor := func(id model.PlayerID) string { return "p" + words.Number(int(id)) }
	d := newDivision(from, func(id model.PlayerID) string { return "#" + anchor(id) })
	web := webDivision{ID: d.ID, Title: d.title}
	for _, t := range d.tabs {
		if t.name != wallChartTab { // too wide for this page
			web.Tables = append(web.Tables, d.tabTable(t))
		}
	}
	for n := 1; n <= len(d.Rounds); n++ {
		web.Rounds = append(web.Rounds, d.round(n))
	}
	for _, p := range reports.PlayersByName(from) {
		card := d.card(p)
		card.Anchor = anchor(p.ID)
		web.Players = append(web.Players, card)
	}
	return web
}
