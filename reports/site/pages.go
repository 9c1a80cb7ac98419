package site

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
)

func (d *division) page(tab string) string { return fmt.Sprintf("d%d-%s.html", d.ID, tab) }

func (d *division) roundPage(n int) string { return fmt.Sprintf("d%d-round-%d.html", d.ID, n) }

func (s *Site) addDivision(from *model.Division) {
	d := newDivision(withoutReasons(from), func(id model.PlayerID) string { return s.root() + PlayerPage(id) })
	s.divisions = append(s.divisions, d)
	s.addPage(d.page(pairingsTab), func() sitePage {
		page := s.roundPage(d, d.PostedRound())
		page.Clock = s.clock()
		return page
	})
	for _, t := range d.tabs {
		s.addPage(d.page(t.name), func() sitePage { return s.sheetPage(d, t.name, d.tabTable(t)) })
	}
}

func (s *Site) tabs(d *division, here string) (links []siteLink) {
	for _, t := range append([]tab{{name: pairingsTab, title: "Pairings"}}, d.tabs...) {
		links = append(links, siteLink{Text: t.title, To: s.root() + d.page(t.name), Here: t.name == here})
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

func (s *Site) sheetPage(d *division, sheet string, table *webTable) sitePage {
	page := s.tablePage(table)
	page.Tabs, page.Find = s.tabs(d, sheet), len(d.Players) > manyNames
	if len(s.divisions) > 1 {
		page.Title = words.Dotted(page.Title, d.title)
		for _, other := range s.divisions {
			to := other.page(sheet)
			if !s.Has(to) {
				to = other.page(standingsTab)
			}
			page.Divisions = append(page.Divisions, siteLink{Text: other.title, To: s.root() + to, Here: other == d})
		}
	}
	return page
}

func (s *Site) roundPage(d *division, round int) sitePage {
	if round == 0 {
		subtitle := words.Dotted(d.Event().When(1), "The pairings will appear here as soon as they are posted.")
		return s.sheetPage(d, pairingsTab, &webTable{Title: "Round 1", Subtitle: subtitle})
	}
	table := d.round(round)
	table.Subtitle = words.Dotted(table.Subtitle, table.Aside)
	page := s.sheetPage(d, pairingsTab, table)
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
		card := frontCard{Title: words.When(len(s.divisions) > 1, d.title), Status: d.status(), Tabs: s.tabs(d, "")}
		leaders := d.standings()
		if hasTies(d.Division) {
			leaders = reports.Teams(d.Division, d.LatestResults())
			if members := slices.IndexFunc(leaders.Rows, func(r reports.Row) bool { return r.Cells == nil }); members >= 0 {
				leaders.Rows, leaders.Notes = leaders.Rows[:members], nil
			}
		} else if len(leaders.Rows) > shown {
			leaders.Rows = leaders.Rows[:shown]
			if leaders.Rows[shown-1].Cells == nil {
				leaders.Rows = leaders.Rows[:shown-1]
			}
			card.More = &siteLink{Text: "All " + words.Count(len(d.Seeded()), "player"), To: s.root() + d.page(standingsTab)}
		}
		card.Leaders = toHTML(leaders, "", d.link)
		page.Cards = append(page.Cards, card)
	}
	return page
}

func (d *division) status() string {
	round := d.CurrentRound()
	switch {
	case round == 0:
		return words.Dotted("Not yet begun", d.Event().When(1))
	case reports.IsOver(d.Division, len(d.Rounds)):
		return "Finished"
	}
	open := d.Round(round).Count(model.Pending)
	return words.Dotted(fmt.Sprintf("Round %d", round)+words.When(d.TotalRounds() >= round, fmt.Sprintf(" of %d", d.TotalRounds())),
		words.When(open > 0, words.Count(open, "game")+" to come"), words.When(open == 0, words.Dotted("all results in", d.nextStart(round))))
}

// nextStart says when the round after this one starts, if the timetable does.
func (d *division) nextStart(round int) string {
	start := d.Event().When(round + 1)
	return words.When(start != "" && round != d.TotalRounds(), fmt.Sprintf("round %d: %s", round+1, start))
}

func (s *Site) players() sitePage {
	page := s.page("players", "Find your name")
	for _, d := range s.divisions {
		for i := range d.Players {
			p := &d.Players[i]
			detail := words.Dotted(d.Event().TeamOf(p), words.When(len(s.divisions) > 1, d.title))
			page.Names = append(page.Names, siteLink{Text: p.Name, To: d.link(p.ID), Detail: detail})
		}
	}
	words.Sort(page.Names, func(l siteLink) string { return l.Text })
	page.Find = len(page.Names) > manyNames
	return page
}

// webPrizes is nil until the winners are final.
func webPrizes(t *model.Tournament) *webTable {
	if !reports.AllOver(t.Divisions) {
		return nil
	}
	prizes := reports.Prizes(t, t.Divisions)
	if len(prizes.Rows) == 0 {
		return nil
	}
	prizes.Stack(reports.WonForRole)
	return toHTML(prizes, "", nil)
}
