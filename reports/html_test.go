package reports

import (
	"regexp"
	"strings"
	"testing"

	"wallchart/model"
)

func webPageOf(t *testing.T, event *model.Tournament) string {
	t.Helper()
	var page strings.Builder
	must(t, WriteHTML(&page, event, printTime))
	return page.String()
}

func TestWebPageHasStandingsRoundsAndGames(t *testing.T) {
	event, d := baseEvent(t)
	pairDownTheStandings(d)
	text := strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(webPageOf(t, event), " ")), " ")
	wantText(t, text, "Harbour Lights Open", "8 March 2031, 14:05", "Standings after round 2", "Ann 2–0 +60",
		"Round 1 Table Player Score Opponent 1 Ann 400–390 Ben 2 Cat 500–300 Dan", "Round 3 2 games to come",
		"1 Cat L 300–500 0–1 –200 2 Ben L 350–400 0–2 –250 3 Ben table 2")
}

func TestWebPageNeedsNothingElse(t *testing.T) {
	event, _ := fullEvent(t, fictionalNames(30))
	addDivision(t, event, "Eve", "Fay")
	event.Stationery.Logo = picture(t, 40, 40)
	page := webPageOf(t, event)
	links := regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllStringSubmatch(page, -1)
	for _, link := range links {
		anchor, inPage := strings.CutPrefix(link[1], "#")
		if inPage && strings.Count(page, `id="`+anchor+`"`) != 1 || !inPage && !strings.HasPrefix(link[1], "data:image/png;") {
			t.Errorf("the link to %s leads nowhere in the page", link[1])
		}
	}
	if len(links) < 30 || strings.Contains(page, "<script") || strings.Contains(page, "url(") {
		t.Errorf("the page has %d links, or a script or an outside style", len(links))
	}
}

func TestTextStaysTextOnTheWeb(t *testing.T) {
	const markup = `<i>"Ada" & co</i>`
	event, d := fullEvent(t, []string{markup, "Bram"})
	playRound(t, d, 4)
	p := &d.Players[0]
	for _, text := range []*string{
		&event.Name, &event.Venue, &event.RuleBook, &event.WordList, &event.Stationery.Footer, &event.Settings.Currency,
		&event.Prizes[0].Title, &d.Name, &p.Team, &p.Club, &p.Class,
	} {
		*text = markup
	}
	must(t, d.Adjust(p.ID, 5, markup))
	page := webPageOf(t, event)
	if strings.Contains(page, "<i>") || strings.Contains(page, `"Ada"`) {
		t.Error("text became markup")
	}
	wantText(t, page, "&lt;i&gt;&#34;Ada&#34; &amp; co&lt;/i&gt;", `id="prizes"`)
}
