package site

import (
	"regexp"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/reports/internal/testevent"
	"wallchart/reports/public"
)

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %.600q", want, text)
		}
	}
}

func viewOf(event *model.Tournament) *public.View {
	return public.Of(public.Source{Event: event, Updated: printTime})
}

var linkPattern = regexp.MustCompile(`(?:href|src)="([^"#]+)`)

// pagesOf writes a whole site, and checks that every link stays within it.
func pagesOf(t *testing.T, event *model.Tournament) map[string]string {
	t.Helper()
	site, pages := New(viewOf(event), Folder), map[string]string{}
	for _, name := range site.Files() {
		var page strings.Builder
		modeltest.Must(t, site.Write(&page, name))
		pages[name] = page.String()
		for _, link := range linkPattern.FindAllStringSubmatch(page.String(), -1) {
			if strings.HasSuffix(name, ".html") && !site.Has(link[1]) && !strings.HasPrefix(link[1], "data:") {
				t.Errorf("%s links to %s", name, link[1])
			}
		}
	}
	return pages
}

func TestTheSiteShowsTiesAndBrackets(t *testing.T) {
	event, _ := testevent.Planned(t, 8, "team-matches 3", 2)
	pages := pagesOf(t, event)
	wantText(t, pages["d1-round-2.html"], "Team A", "Team D")
	wantText(t, pages[frontPage], "Matches")

	event, d := testevent.Planned(t, 8, "swiss 2, knockout 2 top=4", 4)
	wantText(t, pagesOf(t, event)["d1-bracket.html"], "Final", standing.Placings(d, 4)[0].Player.Name)
}

func TestAPlayersPageSaysWhatTheyNeedOnlyNearTheEnd(t *testing.T) {
	for played, told := range map[int]bool{2: false, 7: true, 8: false} {
		event, d := testevent.Planned(t, 12, "swiss 8", played)
		page := pagesOf(t, event)[PlayerPage(standing.Of(d, played)[0].Player.ID)]
		if strings.Contains(page, "For a prize") != told {
			t.Errorf("after round %d of 8, the leader is told: %v", played, !told)
		}
	}
}

func TestEveryPageSaysWhenItWasUpdatedAndAsksNotToBeIndexed(t *testing.T) {
	event, _ := testevent.Planned(t, 8, "swiss 2, knockout 2 top=4", 4)
	for name, page := range pagesOf(t, event) {
		if strings.HasSuffix(name, ".html") {
			wantText(t, page, "Updated 8 March 2031, 14:05", `content="noindex"`)
		}
	}
}

func TestAnEarlierRoundHasItsStandingsAndItsLinksStayInIt(t *testing.T) {
	event, d := testevent.Small(t)
	other := testevent.AddDivision(t, event, "Eve", "Fay")
	for round := 1; round <= 2; round++ {
		testevent.Record(t, other, round, "Eve", 400, 300, "Fay")
	}
	testevent.PairDownTheStandings(d)
	pages := pagesOf(t, event)
	wantText(t, pages["d1-standings-1.html"], "Standings after round 1", "+200", `"d2-standings-1.html"`, `"d1-round-1.html"`)
	wantText(t, pages["d1-round-1.html"], `"d2-round-1.html"`, `"d1-standings-1.html"`)
	wantText(t, pages["d1-round-3.html"], `"d2-pairings.html"`, `"d1-standings.html"`)
	wantText(t, pages["d1-wallchart.html"], "<b>Ben</b><small>W 400–390")
}

func TestATieWithABoardToComeSaysSo(t *testing.T) {
	event, d := testevent.Planned(t, 8, "team-matches 3", 0)
	testevent.PairByPlan(t, d)
	modeltest.Must(t, d.Round(1).Games[0].SetScores(400, 300))
	pages := pagesOf(t, event)
	wantText(t, pages["d1-matches.html"], "<small>1 to come</small>")
	wantText(t, pages["d1-pairings.html"], " · 1 to come</th>")
}

func TestAMatchNamesItsLeaderAndStandingsMarkWhoIsThrough(t *testing.T) {
	event, d := testevent.Planned(t, 8, "swiss 2, knockout 6 top=4 best-of=3", 3)
	testevent.PairByPlan(t, d)
	pages := pagesOf(t, event)
	wantText(t, pages["d1-pairings.html"], d.NameOf(standing.LatestBracket(d, 3)[0][0].Players[0])+" leads 1–0")
	for page, through := range map[string]int{"d1-standings-1.html": 0, "d1-standings-2.html": 4, "d1-standings.html": 4} {
		modeltest.Equal(t, strings.Count(pages[page], "✓ In the semi-final"), through)
	}
}

func TestASchoolsEventHasItsSchoolsTables(t *testing.T) {
	event, _ := testevent.Schools(t)
	event.Settings.Privacy.HoldPrizes = model.RuledNo
	older := testevent.AddDivision(t, event, "Kay", "Lou")
	older.Players[0].Club, older.Players[1].Club = "Oak", "Elm"
	testevent.Record(t, older, 1, "Kay", 400, 300, "Lou")
	pages := pagesOf(t, event)
	wantText(t, pages["d1-teams.html"], ">Schools</a>", `<td class="c">4–2<small>`, `"overall.html"`)
	wantText(t, pages[overallPage], "Schools overall", "Oak")
}
