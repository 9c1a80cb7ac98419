package site

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

var printTime = time.Date(2031, time.March, 8, 14, 5, 0, 0, time.UTC)

func TestWebPageHasStandingsRoundsAndGames(t *testing.T) {
	event, d := testevent.Small(t)
	testevent.PairDownTheStandings(d)
	text := strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(webPageOf(t, event), " ")), " ")
	wantText(t, text, "Harbour Lights Open", "8 March 2031, 14:05", "Standings after round 2", "Ann 2–0 +60",
		"Round 1 Table Player Score Opponent 1 Ann 400–390 Ben 2 Cat 500–300 Dan", "2 games to come",
		"1 Cat L 300–500 0–1 –200 2 Ben L 350–400 0–2 –250 3 Ben table 2")
}

func TestWebPageNeedsNothingElse(t *testing.T) {
	event, _ := testevent.Full(t, testevent.Names(30))
	testevent.AddDivision(t, event, "Eve", "Fay")
	var picture bytes.Buffer
	modeltest.Must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 40, 40))))
	event.Stationery.Logo = picture.Bytes()
	page := webPageOf(t, event)
	links := regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllStringSubmatch(page, -1)
	for _, link := range links {
		anchor, inPage := strings.CutPrefix(link[1], "#")
		if inPage && strings.Count(page, `id="`+anchor+`"`) != 1 || !inPage && !strings.HasPrefix(link[1], "data:image/png;") {
			t.Errorf("the link to %s leads nowhere in the page", link[1])
		}
	}
	if len(links) < 30 || strings.Count(page, "<script") != 1 || strings.Contains(page, "url(") {
		t.Errorf("the page has %d links, or an outside script or style", len(links))
	}
}

func TestTextStaysTextOnTheWeb(t *testing.T) {
	const markup = `<i>"Ada" & co</i>`
	event, d := testevent.Full(t, []string{markup, "Bram"})
	testevent.PlayRound(t, d, 4)
	p := &d.Players[0]
	for _, text := range []*string{
		&event.Name, &event.Venue, &event.RuleBook, &event.WordList, &event.Stationery.Footer, &event.Settings.Currency,
		&event.Prizes[0].Title, &d.Name, &p.Team, &p.Club, &p.Class,
	} {
		*text = markup
	}
	modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: p.ID, Round: d.CurrentRound(), Spread: 5, Reason: markup}))
	page := webPageOf(t, event)
	if strings.Contains(page, "<i>") || strings.Contains(page, `"Ada"`) {
		t.Error("text became markup")
	}
	wantText(t, page, "&lt;i&gt;&#34;Ada&#34; &amp; co&lt;/i&gt;", `id="prizes"`)
}

func webPageOf(t *testing.T, event *model.Tournament) string {
	t.Helper()
	var page strings.Builder
	modeltest.Must(t, WriteOneFile(&page, viewOf(event)))
	return page.String()
}

func TestFailedExportIsReported(t *testing.T) {
	event, _ := testevent.Small(t)
	reader, closed := io.Pipe()
	modeltest.Must(t, reader.Close())
	if err := WriteOneFile(closed, viewOf(event)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("HTML: %v", err)
	}
}

func BenchmarkWebPage1000Players30Rounds(b *testing.B) {
	event, _ := testevent.Midway(b, testevent.Names(1000), 29)
	b.ReportAllocs()
	for b.Loop() {
		modeltest.Must(b, WriteOneFile(io.Discard, viewOf(event)))
	}
}
