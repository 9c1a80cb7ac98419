package reports

import (
	"cmp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// ClubResults returns a table for each club or school, with its players in those divisions.
func ClubResults(t *model.Tournament, divisions []*model.Division) []*Table {
	awards, over := prize.Awards(t), AllOver(divisions)
	byKey := map[string]*Table{}
	var tables []*Table
	for _, d := range divisions {
		round := d.LatestResults()
		if round == 0 {
			continue
		}
		placings, league, best := standing.Placings(d, round), standing.LeagueOf(d, round), bestScores(d, round)
		headed := map[*Table]bool{}
		for _, placing := range placings {
			p := placing.Player
			key := model.NameKey(ClubOf(p))
			if key == "" {
				continue
			}
			if byKey[key] == nil {
				byKey[key] = &Table{Title: ClubOf(p), Caution: !over, MaxSize: 16, Columns: []Column{
					{Title: "Place", Align: Right}, nameColumn, {Title: "Won–lost", Align: Centre}, {Title: TieBreakTitle(d), Align: Right},
					{Title: "Best score", Align: Right}, {Title: "Prizes", Wide: true, Minor: true, Prose: true, Role: WonForRole},
				}}
				tables = append(tables, byKey[key])
			}
			table := byKey[key]
			if !headed[table] {
				headed[table] = true
				table.heading(words.Dotted(words.Division(d.Name), words.Count(len(placings), "player"), leaguePlaces(t, league, key)))
			}
			won := prizesWon(awards, func(w prize.Winner) bool { return w.Player == p.ID })
			table.add(p.ID, strong(words.Ordinal(placing.Place)), strong(listedName(d, p)), plain(WonLost(placing.Record)),
				plain(TieBreak(d, placing.Record)), plain(words.UnlessZero(best[p.ID])), plain(words.When(over, won)))
		}
	}
	for key, table := range byKey {
		table.Subtitle = notFinal
		if over {
			won := prizesWon(awards, func(w prize.Winner) bool { return w.Player == 0 && model.NameKey(w.Name) == key })
			table.Subtitle = words.Dotted("Final results", won)
		}
		table.DropEmptyColumns()
	}
	words.Sort(tables, func(t *Table) string { return t.Title })
	return tables
}

// leaguePlaces gives the place of each team that has players of a club.
func leaguePlaces(t *model.Tournament, league standing.League, clubKey string) string {
	var places []string
	for _, team := range league.Teams {
		if slices.ContainsFunc(team.Members, func(s standing.Standing) bool { return model.NameKey(ClubOf(s.Player)) == clubKey }) {
			places = append(places, words.Join(" ", words.When(model.NameKey(team.Name) != clubKey, team.Name), words.Ordinal(team.Rank)))
		}
	}
	return words.When(len(places) > 0, words.ShortList(places)+" of "+words.Count(len(league.Teams), TeamWord(t)))
}

func bestScores(d *model.Division, round int) map[model.PlayerID]int {
	best := map[model.PlayerID]int{}
	for _, o := range standing.Outings(d, round) {
		if o.OwnStands {
			best[o.Own.Player] = max(best[o.Own.Player], o.Own.Score)
		}
	}
	return best
}

// prizesWon lists the prizes whose winner passes a test. A team's prizes include the division's name.
func prizesWon(awards []prize.Award, is func(prize.Winner) bool) string {
	var names []string
	for _, a := range awards {
		if i := slices.IndexFunc(a.Winners, is); i >= 0 {
			names = append(names, cmp.Or(words.When(a.Winners[i].Player == 0, a.Title), a.Name))
		}
	}
	return strings.Join(names, "; ")
}
