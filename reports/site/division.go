package site

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model/words"
	"wallchart/reports/public"
)

// A sheet is one of a division's tabs. Its value is part of its page's file name.
type sheet string

const (
	pairings  sheet = "pairings"
	standings sheet = "standings"
	teams     sheet = "teams"
	matches   sheet = "matches"
	bracket   sheet = "bracket"
	wallChart sheet = "wallchart"
	race      sheet = "race"
)

type tab struct {
	sheet sheet
	title string
}

// division is a division with the tabs that apply to it.
type division struct {
	*public.Division
	tabs []tab
}

// latest stands for the round of a page that follows the event.
const latest = 0

// rounds is how many rounds of a sheet have a page of their own.
func (d division) rounds(s sheet) int {
	if d.DropsIn {
		return 0
	}
	return map[sheet]int{pairings: d.Rounds, standings: d.Ranked}[s]
}

// file names the page of a sheet and a round, or the nearest that the division has.
func (d division) file(s sheet, round int) string {
	switch {
	case !slices.ContainsFunc(d.tabs, func(t tab) bool { return t.sheet == s }):
		return d.file(standings, round)
	case round == latest || round > d.rounds(s):
		return fmt.Sprintf("d%d-%s.html", d.ID, s)
	case s == pairings:
		return fmt.Sprintf("d%d-round-%d.html", d.ID, round)
	}
	return fmt.Sprintf("d%d-%s-%d.html", d.ID, s, round)
}

func (s *Site) addDivision(from *public.Division) {
	d := division{from, slices.DeleteFunc([]tab{
		{pairings, cmp.Or(words.When(from.DropsIn, "Games"), "Pairings")}, {standings, "Standings"}, {teams, from.TeamsTitle()},
		{matches, words.When(from.HasTies(), "Matches")}, {bracket, words.When(from.HasBracket(), "Knock-out")},
		{wallChart, words.When(from.HasWallChart(), "Wall chart")}, {race, words.When(from.HasRace(), "Race")},
	}, func(t tab) bool { return t.title == "" })}
	s.divisions = append(s.divisions, d)
	for _, t := range d.tabs {
		s.addPage(d.file(t.sheet, latest), func() sitePage { return s.sheetPage(d, t.sheet, latest) })
	}
}

func (s *Site) addRounds(d division) {
	for _, sheet := range []sheet{pairings, standings} {
		for n := d.rounds(sheet); n >= 1; n-- {
			s.addPage(d.file(sheet, n), func() sitePage { return s.sheetPage(d, sheet, n) })
		}
	}
}

func (s *Site) tabs(d division, here sheet, round int) (links siteLinks) {
	for _, t := range d.tabs {
		links = append(links, siteLink{Text: t.title, To: s.link(d.file(t.sheet, round)), Here: t.sheet == here})
	}
	return links
}

// manyNames is how long a list must be to need a box for finding a name.
const manyNames = 20

// sheetPage is a division's tab. Its links to other divisions and tabs stay in its round.
func (s *Site) sheetPage(d division, here sheet, round int) sitePage {
	page, shown := s.sheetContent(d, here, round)
	page.Tabs = s.tabs(d, here, round)
	if (d.Size > manyNames || len(s.divisions) > 1) && here != matches && here != bracket && here != race {
		page.Find = &siteFind{Missing: "No name on this page matches.", Elsewhere: true}
	}
	for n := 1; n <= d.rounds(here) && d.rounds(here) > 1; n++ {
		link := siteLink{Text: words.Number(n), To: s.link(d.file(here, n)), Here: n == shown}
		if here == pairings && n == d.Posted || here == standings && n == d.Ranked {
			link.To = s.link(d.file(here, latest))
		}
		page.Rounds = append(page.Rounds, link)
	}
	if len(s.divisions) > 1 {
		page.Title = words.Dotted(page.Title, d.Title)
		for _, other := range s.divisions {
			page.Divisions = append(page.Divisions, siteLink{Text: other.Title, To: s.link(other.file(here, round)), Here: other.ID == d.ID})
		}
	}
	if here == teams && s.view.Overall != nil {
		page.Divisions = append(page.Divisions, siteLink{Text: "Overall", To: s.link(overallPage)})
	}
	return page
}

// sheetContent returns a page with no links yet, and the round that it shows.
func (s *Site) sheetContent(d division, here sheet, round int) (page sitePage, shown int) {
	switch here {
	case pairings:
		shown = cmp.Or(round, d.Posted)
		if page = s.tablePage(d.Results(shown), "games"); round == latest {
			page.Clock = s.clock()
		}
	case standings:
		shown = cmp.Or(round, d.Ranked)
		page = s.tablePage(d.Standings(shown), "")
	case teams:
		page = s.tablePage(d.Teams(), "")
	case matches:
		page = s.tablePage(d.Ties(), "ties")
	case wallChart:
		page = s.tablePage(d.WallChart(), "chart")
	case race:
		page = s.page("race", "The race")
		page.Race = s.raceOf(d, 0)
	case bracket:
		page = s.page("bracket", "Knock-out")
		page.Bracket = s.bracketOf(d.Bracket())
	}
	return page, shown
}

// raceOf returns the plot of one player's places, or for the ID 0 the leaders', or nil.
func (s *Site) raceOf(d division, id public.PlayerID) *webPlot {
	if plot := d.Race(id); plot != nil {
		return &webPlot{*plot, s.playerLink}
	}
	return nil
}
