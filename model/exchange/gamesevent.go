package exchange

import (
	"cmp"

	"wallchart/model"
)

// readGames makes an event from a results file alone, taking the players from
// its rows in the order they first appear.
func readGames(path string, n *notes) (*model.Tournament, error) {
	t := newEvent(stem(path))
	rows, err := readGameRows(path, &t.Settings, n)
	if err != nil {
		return nil, err
	}
	return t, playGames(t, rows, n)
}

func playGames(t *model.Tournament, rows []gameRow, n *notes) error {
	var entries []Entry
	seen := map[[2]string]bool{}
	division := "A"
	for i := range rows {
		row := &rows[i]
		division = cmp.Or(row.division, division)
		row.division = division
		for _, name := range row.names {
			if key := [2]string{model.NameKey(division), model.NameKey(name)}; name != "" && !seen[key] {
				seen[key] = true
				entries = append(entries, Entry{Line: row.line, Division: division, Player: model.Player{Name: name}})
			}
		}
		if len(entries) > model.MaxPlayers {
			return atLine(row.line, errTooManyPlayers)
		}
	}
	if _, err := MergeRoster(t, 0, entries); err != nil {
		return err
	}
	r := recorder{event: t, players: indexPlayers(t), notes: n}
	if _, err := r.record(rows); err != nil {
		return err
	}
	for _, d := range t.Divisions {
		restIdlePlayers(d, n)
	}
	return nil
}

// restIdlePlayers gives a neutral round to each player with no row in a finished
// round, since the file does not say whether it was a bye or an absence.
func restIdlePlayers(d *model.Division, n *notes) {
	missed := map[model.PlayerID][]int{}
	for i := range d.Rounds {
		round := &d.Rounds[i]
		if round.Count(model.Played) == 0 || round.Count(model.Pending) > 0 {
			continue
		}
		var rests []model.Game
		for _, p := range d.Unpaired(i + 1) {
			rests = append(rests, model.Game{Seats: [2]model.Seat{{Player: p.ID}}, Outcome: model.Absent})
			missed[p.ID] = append(missed[p.ID], i+1)
		}
		round.Add(rests...)
	}
	for i := range d.Players {
		if p := &d.Players[i]; missed[p.ID] != nil {
			n.add(0, "%s has no game in %s, which counts as neither a win nor a loss", p.Name, roundList(missed[p.ID]))
		}
	}
}
