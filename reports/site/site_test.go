package site

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/reports/internal/testevent"
)

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %.600q", want, text)
		}
	}
}

func surname(name string) string { return name[strings.LastIndex(name, " ")+1:] }

var linkPattern = regexp.MustCompile(`(?:href|src)="([^"#]+)`)

// pagesOf writes a whole site, and checks that every link stays within it.
func pagesOf(t *testing.T, event *model.Tournament, options Options) map[string]string {
	t.Helper()
	site, pages := New(event, options), map[string]string{}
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
	pages := pagesOf(t, event, Options{})
	wantText(t, pages["d1-round-2.html"], "Team A", "Team D")
	wantText(t, pages[frontPage], "Matches")

	event, d := testevent.Planned(t, 8, "swiss 2, knockout 2 top=4", 4)
	wantText(t, pagesOf(t, event, Options{})["d1-bracket.html"], "Final", standing.Placings(d, 4)[0].Player.Name)
}

func TestAPlayersPageSaysWhatTheyNeedOnlyNearTheEnd(t *testing.T) {
	for played, told := range map[int]bool{2: false, 7: true, 8: false} {
		event, d := testevent.Planned(t, 12, "swiss 8", played)
		page := pagesOf(t, event, Options{})[PlayerPage(standing.Of(d, played)[0].Player.ID)]
		if strings.Contains(page, "For a prize") != told {
			t.Errorf("after round %d of 8, the leader is told: %v", played, !told)
		}
	}
}

func TestShortNamesLeaveNoSurnameOnTheSite(t *testing.T) {
	event, d := testevent.Full(t, testevent.Names(12))
	all := strings.Join(slices.Collect(maps.Values(pagesOf(t, event, Options{ShortNames: true}))), "")
	for _, p := range d.Players {
		if strings.Contains(all, surname(p.Name)) {
			t.Errorf("%s is on the site", p.Name)
		}
	}
	wantText(t, all, "Ada Q")
}
