package resultfile

import (
	"cmp"
	"io"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/listings"
)

// ParseEvent makes an event from a results file alone, taking the players from
// its rows in the order they first appear.
func ParseEvent(data []byte, name string, n *flaw.Notes) (*model.Tournament, error) {
	t := text.NewEvent(name)
	file, err := parseResults(data)
	if err != nil {
		return nil, err
	}
	rows, err := file.gameRows(&t.Settings, n)
	if err != nil {
		return nil, err
	}
	var entries []entrants.Entry
	seen := map[[2]string]bool{}
	division := "A"
	for i := range rows {
		row := &rows[i]
		division = cmp.Or(row.divisionName, division)
		row.divisionName = division
		for _, name := range row.names {
			if key := [2]string{model.NameKey(division), entrants.Key(name)}; name != "" && !seen[key] {
				seen[key] = true
				entries = append(entries, entrants.Entry{Line: row.line, Division: division, Player: model.Player{Name: name}})
			}
		}
		if len(entries) > model.MaxPlayers {
			return nil, flaw.AtLine(row.line, text.ErrTooManyPlayers)
		}
	}
	if _, err := entrants.Merge(t, 0, entries); err != nil {
		return nil, err
	}
	r := recorder{event: t, players: entrants.NewIndex(t), notes: n}
	if _, err := r.record(rows); err != nil {
		return nil, err
	}
	for _, d := range t.Divisions {
		restIdlePlayers(d, n)
	}
	return t, nil
}

// restIdlePlayers gives a neutral round to each player with no row in a finished
// round, since the file does not say whether it was a bye or an absence.
func restIdlePlayers(d *model.Division, n *flaw.Notes) {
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

// WriteCSV writes every game of the divisions, in the columns of listings.Games.
func WriteCSV(w io.Writer, divisions []*model.Division, n *flaw.Notes) error {
	noteUnlisted(divisions, n)
	return listings.Games(divisions, 1, 0).WriteCSV(w, false)
}

// WriteWorkbook writes what WriteCSV does, as an Excel workbook.
func WriteWorkbook(w io.Writer, divisions []*model.Division, n *flaw.Notes) error {
	noteUnlisted(divisions, n)
	return listings.Games(divisions, 1, 0).WriteWorkbook(w, "Games")
}

// noteUnlisted warns of each disqualification, and of each adjustment that is lost because its player has no game in its round.
func noteUnlisted(divisions []*model.Division, n *flaw.Notes) {
	for _, d := range divisions {
		for _, p := range d.Players {
			if p.IsDisqualified() {
				n.Add(0, "the games of %s are as played: an event made from this file will not know that they were disqualified", p.Name)
			}
		}
		for _, a := range d.Adjustments {
			if r := d.Round(listings.AdjustedRound(d, a)); a.Spread != 0 && (r == nil || r.GameOf(a.Player) == nil) {
				n.Add(0, "the adjustment of %+d for %s is left out, since they have no game in its round",
					a.Spread, d.Player(a.Player).Name)
			}
		}
	}
}
