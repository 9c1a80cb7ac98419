package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// schoolResults gives each club or school a page with its players of every division.
func (p *printer) schoolResults(divisions []*model.Division) ([]layout.Page, error) {
	tables := schoolTables(p.event, divisions)
	if len(tables) == 0 {
		return nil, fmt.Errorf("no player with a %s has a result yet", clubWord(p.event))
	}
	var pages []layout.Page
	for _, table := range tables {
		paper := table.onPaper()
		paper.MaxSize = 16
		if won := table.column(wonForRole); won >= 0 {
			paper.Columns[won].Prose = true
		}
		pages = append(pages, p.doc.Table(layout.Heading{Title: table.Title, Subtitle: table.Subtitle, Caution: table.Caution}, paper)...)
	}
	return pages, nil
}

func schoolTables(t *model.Tournament, divisions []*model.Division) []*Table {
	awards, over := prize.Awards(t), allOver(divisions)
	byKey := map[string]*Table{}
	var tables []*Table
	for _, d := range divisions {
		round := d.LatestResults()
		if round == 0 {
			continue
		}
		placings, league, cards := d.Placings(round), d.League(round), d.Cards()
		headed := map[*Table]bool{}
		for _, placing := range placings {
			p := placing.Player
			key := model.NameKey(clubOf(p))
			if key == "" {
				continue
			}
			if byKey[key] == nil {
				byKey[key] = &Table{Title: clubOf(p), Caution: !over, Columns: []Column{
					{Title: "Place", Align: Right}, nameColumn, {Title: "Won–lost", Align: Centre}, {Title: tieBreakTitle(d), Align: Right},
					{Title: "Best score", Align: Right}, {Title: "Prizes", Wide: true, Minor: true, role: wonForRole},
				}}
				tables = append(tables, byKey[key])
			}
			table := byKey[key]
			if !headed[table] {
				headed[table] = true
				table.heading(dotted(divisionTitle(d), words.Count(len(placings), "player"), leaguePlaces(t, league, key)))
			}
			table.add(p.ID, strong(words.Ordinal(placing.Place)), strong(listedName(p)), plain(wonLost(placing.Record)), plain(tieBreak(d, placing.Record)),
				plain(words.UnlessZero(bestScore(cards[p.ID]))), plain(when(over, prizesWon(awards, func(w prize.Winner) bool { return w.Player == p.ID }))))
		}
	}
	for key, table := range byKey {
		table.Subtitle = notFinal
		if over {
			table.Subtitle = dotted("Final results", prizesWon(awards, func(w prize.Winner) bool { return w.Player == 0 && model.NameKey(w.Name) == key }))
		}
		table.dropEmptyColumns()
	}
	words.Sort(tables, func(t *Table) string { return t.Title })
	return tables
}

// leaguePlaces gives the place of each team that has players of a club.
func leaguePlaces(t *model.Tournament, league model.League, clubKey string) string {
	var places []string
	for _, team := range league.Teams {
		if slices.ContainsFunc(team.Members, func(s model.Standing) bool { return model.NameKey(clubOf(s.Player)) == clubKey }) {
			places = append(places, words.Join(" ", when(model.NameKey(team.Name) != clubKey, team.Name), words.Ordinal(team.Rank)))
		}
	}
	return when(len(places) > 0, words.ShortList(places)+" of "+words.Count(len(league.Teams), teamWord(t)))
}

func bestScore(card []model.CardLine) (best int) {
	for _, line := range card {
		if line.Game != nil && line.Game.Outcome == model.Played {
			best = max(best, line.Game.Seats[line.Seat].Score)
		}
	}
	return best
}

// prizesWon lists the prizes of a winner. A team's name their divisions.
func prizesWon(awards []prize.Award, is func(prize.Winner) bool) string {
	var names []string
	for _, a := range awards {
		if i := slices.IndexFunc(a.Winners, is); i >= 0 {
			names = append(names, cmp.Or(when(a.Winners[i].Player == 0, a.Title), a.Name))
		}
	}
	return strings.Join(names, "; ")
}
