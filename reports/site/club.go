package site

import (
	"cmp"
	"html/template"
	"strings"

	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/public"
)

// The files of a club's site, apart from those of its evenings and members.
const (
	eveningsPage = "evenings.html"
	recordsPage  = "records.html"
	ladderPage   = "ladder.html"
	membersPage  = "members.html"
)

// clubSite makes the pages of a club.
type clubSite struct {
	*Site
	club *public.Club
}

// clubPage is the middle of any of them.
type clubPage struct {
	Heading, Detail string
	Facts           []reports.Fact
	Plots           []webPlot
	Tables          []*webTable
	Lists           []linkList
	// Beside leads to the evenings before and after.
	Beside siteLinks
}

type linkList struct {
	Title string
	Links siteLinks
}

// OfClub lays out a club's whole site, as a folder. No address in it ever stops working: see Forwards.
func OfClub(c *public.Club) *Site {
	s := clubSite{newSite(c.View, Folder), c}
	add := func(name, tab, title string, content func() clubPage) {
		s.addPage(name, func() sitePage { return s.framed(tab, title, content()) })
	}
	add(frontPage, frontPage, "", func() clubPage { return s.evening(0) })
	add(seasonPage, seasonPage, "Season", func() clubPage { return s.tables(c.Season, c.Figures) })
	add(ladderPage, ladderPage, "Ladder", func() clubPage { return s.tables(c.Ladder) })
	add(recordsPage, recordsPage, "Records", func() clubPage { return s.tables(c.Records) })
	add(eveningsPage, eveningsPage, "Evenings", s.evenings)
	add(membersPage, membersPage, "Members", s.members)
	now := map[string]string{}
	for _, m := range c.Members {
		add(memberPage(m), membersPage, m.Name, func() clubPage { return s.member(m) })
		for _, id := range m.IDs {
			now["member-"+id+".html"] = memberPage(m)
		}
	}
	for i, e := range c.Evenings {
		add(eveningPage(e), eveningsPage, e.Name, func() clubPage { return s.evening(i) })
		now[e.ID+".html"], now["evening-"+string(e.Date)] = eveningPage(e), eveningPage(e)
	}
	s.moved = func(name string) string {
		if strings.HasPrefix(name, "member-") {
			return cmp.Or(now[name], membersPage)
		}
		cut := max(0, strings.LastIndexByte(name, '-'))
		return cmp.Or(now[name[cut+1:]], now[name[:cut]], eveningsPage)
	}
	return s.Site
}

func eveningPage(e *public.Evening) string {
	return words.Join("-", "evening", string(e.Date), e.ID) + ".html"
}

// memberPage is empty for someone who has no page.
func memberPage(m *public.Member) string {
	if m == nil {
		return ""
	}
	return "member-" + m.IDs[0] + ".html"
}

func (s clubSite) framed(tab, title string, content clubPage) sitePage {
	page := s.page("club", title)
	page.Club, page.Still = &content, title != ""
	if s.assets[logoFile] != nil {
		page.Logo = template.URL(logoFile)
	}
	page.Tabs = siteLinks{
		{Text: "Latest", To: frontPage}, {Text: "Evenings", To: eveningsPage}, {Text: "Season", To: seasonPage},
		{Text: "Ladder", To: ladderPage}, {Text: "Records", To: recordsPage}, {Text: "Members", To: membersPage},
	}
	for i := range page.Tabs {
		page.Tabs[i].Here = page.Tabs[i].To == tab
	}
	if page.Still {
		page.Stamp = "" // it would say when the page last changed, and not when the site did
	}
	return page
}

func (s clubSite) tables(tables ...reports.Table) (page clubPage) {
	for _, t := range tables {
		if len(t.Rows) > 0 {
			page.Tables = append(page.Tables, linkedTable(t, "", toPlayers(t, func(row public.PlayerID) string { return memberPage(s.club.Member(row)) })))
		}
	}
	page.Detail = words.When(page.Tables == nil, "No game of this season has been played yet.")
	return page
}

// evening has the standings and the games of one of the club's Evenings.
func (s clubSite) evening(i int) clubPage {
	e := s.club.Evenings[i]
	view := e.View()
	page := clubPage{Heading: view.Name, Detail: view.Place}
	add := func(t reports.Table, class, division string) {
		t.Title = words.Dotted(words.When(len(view.Divisions) > 1, division), t.Title)
		page.Tables = append(page.Tables, linkedTable(t, class, toPlayers(t, func(id public.PlayerID) string { return memberPage(e.Members[id]) })))
	}
	if view.Prizes != nil {
		add(*view.Prizes, "", "")
	}
	for _, d := range view.Divisions {
		add(d.Standings(d.Ranked), "", d.Title)
		if d.HasTies() {
			add(d.Teams(), "", d.Title)
		}
		add(d.AllGames(), "games", d.Title)
	}
	if i+1 < len(s.club.Evenings) {
		page.Beside = append(page.Beside, siteLink{Text: "‹ The evening before", To: eveningPage(s.club.Evenings[i+1])})
	}
	if i > 0 {
		page.Beside = append(page.Beside, siteLink{Text: "The evening after ›", To: eveningPage(s.club.Evenings[i-1])})
	}
	return page
}

// evenings lists them by year.
func (s clubSite) evenings() (page clubPage) {
	for _, e := range s.club.Evenings {
		year, _, _ := strings.Cut(cmp.Or(string(e.Date), "No date"), "-")
		if len(page.Lists) == 0 || page.Lists[len(page.Lists)-1].Title != year {
			page.Lists = append(page.Lists, linkList{Title: year})
		}
		list := &page.Lists[len(page.Lists)-1]
		day := strings.TrimSuffix(reports.Day(e.Date), " "+year)
		detail := words.Dotted(words.When(!strings.Contains(e.Name, " "+day), day), words.Count(e.Players, "player"))
		list.Links = append(list.Links, siteLink{Text: e.Name, Detail: detail, To: eveningPage(e)})
	}
	return page
}

func (s clubSite) members() clubPage {
	list := linkList{Title: words.Count(len(s.club.Members), "member")}
	for _, m := range s.club.Members {
		list.Links = append(list.Links, siteLink{Text: m.Name, Detail: m.Detail, To: memberPage(m)})
	}
	return clubPage{Lists: []linkList{list}}
}

func (s clubSite) member(m *public.Member) clubPage {
	member := m.Page()
	page := s.tables(member.HeadToHead)
	page.Heading, page.Facts = member.Name, member.Facts
	page.Detail = words.When(len(member.HeadToHead.Rows) > 0, "This season: "+member.HeadToHead.Subtitle)
	for _, plot := range member.Plots {
		page.Plots = append(page.Plots, webPlot{Plot: plot})
	}
	page.Tables = append(page.Tables, linkedTable(member.Events, "", func(row int, role reports.Role) string {
		if role == reports.EventRole {
			return eveningPage(m.Evenings[row])
		}
		return ""
	}))
	return page
}
