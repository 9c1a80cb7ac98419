package site

import (
	"slices"
	"sync"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/pairing/race"
	"wallchart/reports"
)

// A tab is a table that a division has on the web. Its name is part of its page's file name.
type tab struct {
	name, title string
	// class picks the table's own styles.
	class   string
	applies func(*model.Division) bool
	table   func(*division) reports.Table
}

const pairingsTab, standingsTab, wallChartTab = "pairings", "standings", "wallchart"

// tabs follow the pairings, which have a page for each round.
var tabs = []tab{
	{standingsTab, "Standings", "", func(*model.Division) bool { return true },
		func(d *division) reports.Table { return d.standings() }},
	{"teams", "Teams", "", func(d *model.Division) bool { return len(standing.LeagueOf(d, 0).Teams) > 0 },
		func(d *division) reports.Table { return reports.Teams(d.Division, d.LatestResults()) }},
	{"matches", "Matches", "", hasTies,
		func(d *division) reports.Table { return reports.Ties(d.Division, 1, len(d.Rounds)) }},
	{"bracket", "Knock-out", "bouts", func(d *model.Division) bool { return standing.LatestBracket(d, len(d.Rounds)) != nil },
		func(d *division) reports.Table { return reports.Bracket(d.Division, len(d.Rounds)) }},
	{wallChartTab, "Wall chart", "chart", func(d *model.Division) bool { return d.LatestResults() > 0 },
		func(d *division) reports.Table { return reports.WallChart(d.Division, d.LatestResults(), false) }},
}

func hasTies(d *model.Division) bool {
	return slices.ContainsFunc(d.Rounds, func(r model.Round) bool { return len(r.Ties) > 0 })
}

// division holds what many of a division's pages need, each part worked out once.
type division struct {
	*model.Division
	title string
	// tabs are those that apply to it.
	tabs []tab
	// link returns the address of a player's games.
	link      func(model.PlayerID) string
	players   map[model.PlayerID]*model.Player
	cards     func() map[model.PlayerID][]standing.CardLine
	standings func() reports.Table
	places    func() map[model.PlayerID]string
	needs     func() map[model.PlayerID]race.Needs
	// stillIn is nil unless the division ends with the final or knock-out that is being played.
	stillIn func() map[model.PlayerID]bool
	// listed has an index for each round, from round 1.
	listed []func() map[model.PlayerID]reports.Listed
}

func newDivision(from *model.Division, link func(model.PlayerID) string) *division {
	d := &division{Division: from, title: words.Division(from.Name), link: link, players: from.PlayersByID()}
	d.tabs = slices.DeleteFunc(slices.Clone(tabs), func(t tab) bool { return !t.applies(from) })
	d.cards, d.places = sync.OnceValue(func() map[model.PlayerID][]standing.CardLine { return standing.Cards(from) }), sync.OnceValue(d.settledPlaces)
	d.needs = sync.OnceValue(func() map[model.PlayerID]race.Needs { return pairing.Needs(from, d.settledRound()) })
	d.stillIn = sync.OnceValue(func() map[model.PlayerID]bool { return standing.StillIn(from) })
	d.standings = sync.OnceValue(func() reports.Table {
		table := reports.Standings(from, from.LatestResults())
		table.UseArrows()
		table.Stack(reports.OpponentRole)
		table.Stack(reports.AllGamesRole)
		return table
	})
	for i := range from.Rounds {
		index := func() map[model.PlayerID]reports.Listed { return reports.ListedByPlayer(from, i+1) }
		d.listed = append(d.listed, sync.OnceValue(index))
	}
	return d
}

func (d *division) tabTable(t tab) *webTable { return toHTML(t.table(d), t.class, d.link) }

func (d *division) round(n int) *webTable {
	web, open := toHTML(reports.Results(d.Division, n), "games", d.link), d.Round(n).Count(model.Pending)
	web.Aside, web.Open = words.When(open > 0, words.Count(open, "game")+" to come"), open > 0 && n == d.PostedRound()
	return web
}

func (d *division) card(p *model.Player) *webTable {
	lines := d.cards()[p.ID]
	web := toHTML(reports.NarrowCard(d.Division, p, lines, d.players), "", d.link)
	if len(lines) > 0 {
		web.Aside = reports.RecordLine(d.Division, lines[len(lines)-1].Total)
	}
	return web
}

// settledRound is the last round with every result in. Players' pages give their
// places as of that round, so that one result does not change every page.
func (d *division) settledRound() int {
	round := d.CurrentRound()
	if round > 0 && d.Round(round).Count(model.Pending) > 0 {
		return round - 1
	}
	return round
}

func (d *division) settledPlaces() map[model.PlayerID]string {
	places := map[model.PlayerID]string{}
	if round := d.settledRound(); round > 0 {
		for _, p := range standing.Placings(d.Division, round) {
			places[p.Player.ID] = words.Ordinal(p.Place)
		}
	}
	return places
}

// isOut reports whether the last matches go on without a player.
func (d *division) isOut(id model.PlayerID) bool { return d.stillIn() != nil && !d.stillIn()[id] }
