package site

import (
	"encoding/base64"
	"html/template"
	"slices"

	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/public"
)

func (s *Site) tablePage(table reports.Table, class string) sitePage {
	page := s.page("table", table.Title)
	page.Table = s.toHTML(table, class)
	return page
}

// frontCard is a division on the front page.
type frontCard struct {
	Title, Status string
	Tabs          siteLinks
	Leaders       *webTable
	// More leads to the rest of the standings, if there are more.
	More *siteLink
}

func (s *Site) front() sitePage {
	page := s.page("front", "")
	page.Clock, page.PrizesHeld = s.clock(), s.view.PrizesHeld
	if picture := s.assets[logoFile]; picture != nil && s.form == oneFile {
		page.Logo = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture()))
	} else if picture != nil {
		page.Logo = template.URL(s.link(logoFile))
	}
	for _, link := range []siteLink{
		{Text: "Entry list", To: entriesPage}, {Text: "Prizes", To: prizesPage}, {Text: s.view.OverallTitle(), To: overallPage}, {Text: "Season table", To: seasonPage},
	} {
		if s.Has(link.To) {
			page.Names = append(page.Names, siteLink{Text: link.Text, To: s.link(link.To)})
		}
	}
	for _, d := range s.divisions {
		page.Cards = append(page.Cards, s.frontCard(d))
	}
	return page
}

func (s *Site) frontCard(d division) frontCard {
	shown := 5
	if len(s.divisions) == 1 {
		shown = 40
	}
	card := frontCard{Title: words.When(len(s.divisions) > 1, d.Title), Status: d.Status(), Tabs: s.tabs(d, "", latest)}
	leaders := d.Standings(d.Ranked)
	if d.HasTies() {
		leaders = d.Teams()
		if members := slices.IndexFunc(leaders.Rows, func(r reports.Row) bool { return r.Cells == nil }); members >= 0 {
			leaders.Rows, leaders.Notes = leaders.Rows[:members], nil
		}
	} else if len(leaders.Rows) > shown {
		leaders.Rows = leaders.Rows[:shown]
		if leaders.Rows[shown-1].Cells == nil {
			leaders.Rows = leaders.Rows[:shown-1]
		}
		card.More = &siteLink{Text: "More standings", To: s.link(d.file(standings, latest))}
	}
	card.Leaders = s.toHTML(leaders, "")
	return card
}

func (s *Site) players() sitePage {
	page := s.page("players", "Find your name")
	for _, d := range s.divisions {
		for _, p := range d.Entrants() {
			detail := words.Dotted(p.Team, words.When(len(s.divisions) > 1, d.Title))
			page.Names = append(page.Names, siteLink{Text: p.Name, To: s.playerLink(p.ID), Detail: detail})
		}
	}
	words.Sort(page.Names, func(l siteLink) string { return l.Text })
	mark := s.view.Mark
	page.Find = &siteFind{Missing: words.Join(" ", "No player's name matches.",
		words.When(mark.ShortNames, "Names here are shortened, so try the given name alone."),
		words.When(len(mark.Veiled) > 0, "Some players are listed under another name, or none."))}
	return page
}

// sitePlayer is the middle of a player's page.
type sitePlayer struct {
	public.Player
	ID public.PlayerID
	// Page is their public page, by which the site remembers them.
	Page, OpponentPage string
	Own                bool
	Panel              template.HTML
	Games              *webTable
	Race               *webPlot
}

func (s *Site) playerPage(d division, id public.PlayerID, own *OwnPage) sitePage {
	player, round := &sitePlayer{ID: id, Page: s.playerLink(id), Own: own != nil}, 0
	if own != nil {
		player.Panel, round = own.Panel, own.Round
	}
	player.Player = d.Player(id, player.Own, round)
	player.OpponentPage, player.Games = s.playerLink(player.Now.OpponentID), s.toHTML(player.Card, "")
	player.Games.Subtitle = words.Dotted(words.When(len(s.divisions) > 1, d.Title), player.Games.Subtitle)
	player.Race = s.raceOf(d, id)
	page := s.page("player", player.Name)
	page.Player, page.Tabs, page.Form = player, s.tabs(d, "", latest), player.Own
	return page
}
