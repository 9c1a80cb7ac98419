package resultfile

import (
	"cmp"
	"fmt"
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
	entered := map[[2]string]int{}
	division := "A"
	for i := range rows {
		row := &rows[i]
		division = cmp.Or(row.divisionName, division)
		row.divisionName = division
		for seat, name := range row.names {
			if name == "" {
				continue
			}
			key := [2]string{model.NameKey(division), entrants.Key(name)}
			if _, seen := entered[key]; !seen {
				entered[key] = len(entries)
				entries = append(entries, entrants.Entry{Line: row.line, Division: division, Player: model.Player{Name: name}})
			}
			p := &entries[entered[key]].Player
			if team := row.teams[seat]; team != "" && p.Team != "" && model.NameKey(team) != model.NameKey(p.Team) {
				return nil, flaw.AtLine(row.line, fmt.Errorf("%s plays for both %s and %s: give them one team, or if they are two people add an initial", name, p.Team, team))
			}
			p.Team = cmp.Or(p.Team, row.teams[seat])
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
		d.Plan = planOfTies(d, rows)
	}
	return t, nil
}

// planOfTies returns a plan that makes team matches of the rounds in which the rows set each team against
// one other. It is nil if there are none.
func planOfTies(d *model.Division, rows []gameRow) (plan model.Plan) {
	type meeting struct {
		round int
		team  string
	}
	rivals, hasTeams, mixed := map[meeting]string{}, map[int]bool{}, map[int]bool{}
	for i := range rows {
		row := &rows[i]
		for seat := 0; row.division == d && row.game.Paired() && seat < 2; seat++ {
			own, other := meeting{row.round, model.NameKey(row.teams[seat])}, model.NameKey(row.teams[1-seat])
			if own.team != "" && other != "" {
				rivals[own], hasTeams[row.round] = cmp.Or(rivals[own], other), true
				mixed[row.round] = mixed[row.round] || rivals[own] != other || own.team == other
			}
		}
	}
	for n := 1; n <= len(d.Rounds); n++ {
		method := model.Method{Name: model.Manual}
		if hasTeams[n] && !mixed[n] {
			method.Name = model.TeamMatches
		}
		if len(plan) == 0 || plan[len(plan)-1].Method != method {
			plan = append(plan, model.Stage{Method: method})
		}
		plan[len(plan)-1].Rounds++
	}
	if len(plan) == 1 && plan[0].Method.Name == model.Manual {
		return nil
	}
	return plan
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
	return listings.WriteWorkbook(w, listings.Worksheet{Name: "Games", Listing: listings.Games(divisions, 1, 0)})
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
			if a.Spread != 0 && a.Reason != "" {
				n.Once("the file gives the reasons for spread that was taken away: remove those columns before you share it")
			}
			if r := d.Round(d.RoundOf(a)); a.Spread != 0 && (r == nil || r.GameOf(a.Player) == nil) {
				n.Add(0, "the adjustment of %+d for %s is left out, since they have no game in its round",
					a.Spread, d.Player(a.Player).Name)
			}
		}
	}
}
