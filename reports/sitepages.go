package reports

import (
	"fmt"
	"slices"
	"sync"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/pairing/race"
)

// siteDivision is a division's part of a site.
type siteDivision struct {
	*divisionView
	// tabs are the sheets that it has pages for.
	tabs   []siteTab
	places func() map[model.PlayerID]string
	needs  func() map[model.PlayerID]race.Needs
}

type siteTab struct {
	sheet model.SheetName
	text  string
}

func (d *siteDivision) page(sheet model.SheetName) string {
	return fmt.Sprintf("d%d-%s.html", d.ID, sheet)
}

func (d *siteDivision) roundPage(n int) string { return fmt.Sprintf("d%d-round-%d.html", d.ID, n) }

func (s *Site) addDivision(division *model.Division) {
	// Why a player lost spread is between them and the director.
	public := *division
	public.Adjustments = slices.Clone(public.Adjustments)
	for i := range public.Adjustments {
		public.Adjustments[i].Reason = "the director's ruling."
	}
	d := &siteDivision{divisionView: viewOf(&public, func(id model.PlayerID) string { return s.root() + PlayerPage(id) })}
	d.places = sync.OnceValue(d.settledPlaces)
	d.needs = sync.OnceValue(func() map[model.PlayerID]race.Needs { return pairing.Needs(d.Division, d.settledRound()) })
	s.divisions = append(s.divisions, d)
	d.tabs = append(d.tabs, siteTab{PairingsSheet, "Pairings"})
	s.addPage(d.page(PairingsSheet), func() sitePage {
		page := s.roundPage(d, d.PostedRound())
		page.Clock = s.clock()
		return page
	})
	for _, sheet := range webSheets {
		if sheet.applies(division) {
			d.tabs = append(d.tabs, siteTab{sheet.name, sheet.tab})
			s.addPage(d.page(sheet.name), func() sitePage { return s.sheetPage(d, sheet.name, sheet.table(d.divisionView)) })
		}
	}
}

func (s *Site) tabs(d *siteDivision, here model.SheetName) []siteLink {
	links := make([]siteLink, len(d.tabs))
	for i, tab := range d.tabs {
		links[i] = siteLink{Text: tab.text, To: s.root() + d.page(tab.sheet), Here: tab.sheet == here}
	}
	return links
}

func (s *Site) tablePage(table *webTable) sitePage {
	page := s.page("table", table.Title)
	page.Table = table
	return page
}

// manyNames is how long a list must be to need a box for finding a name.
const manyNames = 20

func (s *Site) sheetPage(d *siteDivision, sheet model.SheetName, table *webTable) sitePage {
	page := s.tablePage(table)
	page.Tabs, page.Find = s.tabs(d, sheet), len(d.Players) > manyNames
	if len(s.divisions) > 1 {
		page.Title = dotted(page.Title, divisionTitle(d.Division))
		for _, other := range s.divisions {
			to := other.page(sheet)
			if !s.Has(to) {
				to = other.page(StandingsSheet)
			}
			page.Divisions = append(page.Divisions, siteLink{Text: divisionTitle(other.Division), To: s.root() + to, Here: other == d})
		}
	}
	return page
}

func (s *Site) roundPage(d *siteDivision, round int) sitePage {
	if round == 0 {
		return s.sheetPage(d, PairingsSheet, &webTable{Title: "Round 1", Subtitle: dotted(d.Event().When(1), "The pairings will appear here as soon as they are posted.")})
	}
	table := d.round(round)
	table.Subtitle = dotted(table.Subtitle, table.Aside)
	page := s.sheetPage(d, PairingsSheet, table)
	for n := 1; n <= len(d.Rounds) && len(d.Rounds) > 1; n++ {
		page.Rounds = append(page.Rounds, siteLink{Text: words.Number(n), To: s.root() + d.roundPage(n), Here: n == round})
	}
	return page
}

// frontCard is a division on the front page.
type frontCard struct {
	Title, Status string
	Tabs          []siteLink
	Leaders       *webTable
	// More leads to the rest of the standings, if there are more.
	More *siteLink
}

func (s *Site) front() sitePage {
	page := s.page("front", "")
	page.Clock = s.clock()
	if !s.options.Updated.IsZero() {
		page.Updated = s.options.Updated.Format(updatedLayout)
	}
	for _, link := range []siteLink{{Text: "Prizes", To: prizesPage}, {Text: "Season table", To: seasonPage}} {
		if s.Has(link.To) {
			page.Names = append(page.Names, siteLink{Text: link.Text, To: s.root() + link.To})
		}
	}
	shown := 5
	if len(s.divisions) == 1 {
		shown = 40
	}
	for _, d := range s.divisions {
		card := frontCard{Title: when(len(s.divisions) > 1, divisionTitle(d.Division)), Status: d.status(), Tabs: s.tabs(d, "")}
		leaders := d.standings()
		if hasTies(d.Division) {
			leaders = Teams(d.Division, d.LatestResults())
			if members := slices.IndexFunc(leaders.Rows, func(r Row) bool { return r.Cells == nil }); members >= 0 {
				leaders.Rows, leaders.Notes = leaders.Rows[:members], nil
			}
		} else if len(leaders.Rows) > shown {
			leaders.Rows = leaders.Rows[:shown]
			if leaders.Rows[shown-1].Cells == nil {
				leaders.Rows = leaders.Rows[:shown-1]
			}
			card.More = &siteLink{Text: "All " + words.Count(len(d.Seeded()), "player"), To: s.root() + d.page(StandingsSheet)}
		}
		card.Leaders = d.linked(leaders)
		page.Cards = append(page.Cards, card)
	}
	return page
}

func (d *siteDivision) status() string {
	round := d.CurrentRound()
	switch {
	case round == 0:
		return dotted("Not yet begun", d.Event().When(1))
	case isOver(d.Division, len(d.Rounds)):
		return "Finished"
	}
	open := d.Round(round).Count(model.Pending)
	return dotted(fmt.Sprintf("Round %d", round)+when(d.TotalRounds() >= round, fmt.Sprintf(" of %d", d.TotalRounds())),
		when(open > 0, words.Count(open, "game")+" to come"), when(open == 0, "all results in"), when(open == 0, d.nextStart(round)))
}

// nextStart says when the round after this one starts, if the timetable does.
func (d *siteDivision) nextStart(round int) string {
	start := d.Event().When(round + 1)
	return when(start != "" && round != d.TotalRounds(), fmt.Sprintf("round %d: %s", round+1, start))
}

func (s *Site) players() sitePage {
	page := s.page("players", "Find your name")
	for _, d := range s.divisions {
		for i := range d.Players {
			p := &d.Players[i]
			page.Names = append(page.Names, siteLink{Text: p.Name, To: d.link(p.ID), Detail: dotted(d.teamOf(p), when(len(s.divisions) > 1, divisionTitle(d.Division)))})
		}
	}
	words.Sort(page.Names, func(l siteLink) string { return l.Text })
	page.Find = len(page.Names) > manyNames
	return page
}
