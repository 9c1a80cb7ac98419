package exchange

import (
	"cmp"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
)

// readGames makes an event from a results file alone, taking the players from
// its rows in the order they first appear.
func readGames(path string, n *text.Notes) (*model.Tournament, error) {
	t := text.NewEvent(text.Stem(path))
	data, err := text.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return t, playGames(t, data, n)
}

func playGames(t *model.Tournament, data []byte, n *text.Notes) error {
	file, err := parseResults(data)
	if err != nil {
		return err
	}
	rows, err := file.gameRows(&t.Settings, n)
	if err != nil {
		return err
	}
	var entries []Entry
	seen := map[[2]string]bool{}
	division := "A"
	for i := range rows {
		row := &rows[i]
		division = cmp.Or(row.division, division)
		row.division = division
		for _, name := range row.names {
			if key := [2]string{model.NameKey(division), typedKey(name)}; name != "" && !seen[key] {
				seen[key] = true
				entries = append(entries, Entry{Line: row.line, Division: division, Player: model.Player{Name: name}})
			}
		}
		if len(entries) > model.MaxPlayers {
			return text.AtLine(row.line, text.ErrTooManyPlayers)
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
func restIdlePlayers(d *model.Division, n *text.Notes) {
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
			n.Add(0, "%s has no game in %s, which counts as neither a win nor a loss", p.Name, text.RoundList(missed[p.ID]))
		}
	}
}
