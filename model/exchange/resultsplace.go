package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// place finds each row's division and players.
func (r *recorder) place(rows []gameRow) ([]placedGame, error) {
	games := make([]placedGame, 0, len(rows))
	var faults text.Faults
	noted := map[string]bool{}
	for i := range rows {
		row := &rows[i]
		named := r.event.DivisionNamed(row.division)
		elsewhere := named != nil && r.only != nil && named != r.only
		if !noted[row.division] && elsewhere {
			r.notes.Add(row.line, "the games of division %s are left out", named.Name)
		} else if !noted[row.division] && named == nil && row.division != "" {
			r.notes.Add(row.line, "there is no division %s, so its games are found by the players' names", text.Quoted(row.division))
		}
		if noted[row.division] = true; elsewhere {
			continue
		}
		d, err := r.divisionOf(row, cmp.Or(named, r.only), faults.Count < text.MaxFaults)
		if faults.Add(row.line, err); err != nil {
			continue
		}
		for seat, name := range row.names {
			if name != "" {
				row.game.Seats[seat].Player = r.players.find(d, name).ID
			}
		}
		games = append(games, placedGame{row, d})
	}
	return games, faults.Err()
}

// divisionOf returns the one division that has the row's players. With suggest,
// an unknown name is searched for among similar ones, which is slow.
func (r *recorder) divisionOf(row *gameRow, named *model.Division, suggest bool) (*model.Division, error) {
	searched, where := r.event.Divisions, "the tournament"
	if named != nil {
		searched, where = []*model.Division{named}, "division "+named.Name
	}
	homes := slices.Clone(searched)
	for _, name := range row.names {
		if name == "" {
			continue
		}
		key := typedKey(name)
		lacks := func(d *model.Division) bool { return r.players[placedName{d, key}] == nil }
		if !slices.ContainsFunc(searched, func(d *model.Division) bool { return !lacks(d) }) {
			hint := ""
			if suggest {
				hint = suggestPlayer(name, searched)
			}
			return nil, fmt.Errorf("%s has no player named %s%s", where, text.Quoted(name), hint)
		}
		homes = slices.DeleteFunc(homes, lacks)
	}
	switch len(homes) {
	case 0:
		return nil, fmt.Errorf("%s and %s are in different divisions", row.names[0], row.names[1])
	case 1:
		return homes[0], nil
	}
	return nil, fmt.Errorf("%s is in both division %s and division %s: say which, or add a “division” column", row.names[0], homes[0].Name, homes[1].Name)
}

func suggestPlayer(name string, divisions []*model.Division) string {
	wanted := words.Spell(name)
	for _, d := range divisions {
		for i := range d.Players {
			if known := words.Spell(d.Players[i].Name); wanted.Distance(&known) < words.Unrelated {
				return fmt.Sprintf(" (is it %s?)", d.Players[i].Name)
			}
		}
	}
	return ""
}
