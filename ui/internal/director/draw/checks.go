package draw

import (
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/pairing"
)

func (w Draft) noting(note Note) Draft {
	w.lasting = append(slices.Clip(w.lasting), note)
	return w
}

// Notes returns what to know about the draft, with Round in view.
func (w Draft) Notes() []Note {
	d, notes := w.Division, slices.Clone(w.lasting)
	if leader, opponent := w.clinchedLeader(); leader != nil {
		notes = append(notes, Clinched{leader, opponent})
	}
	for _, text := range w.warnings {
		notes = append(notes, methodWarning(text))
	}
	notes = append(notes, w.tableNotes()...)
	if games := w.rematchesUnderLag(); games > 0 {
		notes = append(notes, rematches{w.Round, games})
	}
	var schoolless, unchecked []string
	for _, p := range d.Seeded() {
		if t := d.Event(); t.Settings.Schools && t.TeamOf(p) == "" {
			schoolless = append(schoolless, p.Name)
		}
		if d.CheckIn && !p.CheckedIn && !p.Withdrawn {
			unchecked = append(unchecked, p.Name)
		}
	}
	if len(schoolless) > 0 && w.Round == 1 {
		notes = append(notes, noSchool(schoolless))
	}
	if left := len(d.Unpaired(w.Round)); left > 0 {
		notes = append(notes, NotPaired{w.Round, left})
	}
	if len(unchecked) > 0 && w.IsNew() {
		notes = append(notes, leftOut(unchecked))
	}
	return notes
}

// rematchesUnderLag counts the games in view whose players are paired in the round still in play.
func (w Draft) rematchesUnderLag() (count int) {
	r, before := w.Division.Round(w.Round), w.Division.Round(w.Round-1)
	_, refused := pairing.ParseMethod(r.Method.String() + " no-rematch")
	canAvoid := refused == nil && !strings.Contains(string(r.Method.Options), "no-rematch")
	if before == nil || before.Count(model.Pending) == 0 || !w.IsNew() || !canAvoid {
		return 0
	}
	playing := gamesByPair(before)
	for i := range r.Games {
		if r.Games[i].IsMeeting() && playing[pairOf(&r.Games[i])] != nil {
			count++
		}
	}
	return count
}

// GibsonMethod returns the method of the round in view with the Gibson rule on,
// or nil if it has the rule already or cannot take it.
func (w Draft) GibsonMethod() *model.Method {
	m, err := pairing.ParseMethod(w.Division.Round(w.Round).Method.String() + " gibson")
	if err != nil {
		return nil
	}
	return &m
}

// clinchedLeader finds a player who has clinched but meets someone still playing for a prize, or
// returns nils.
func (w Draft) clinchedLeader() (leader, opponent *model.Player) {
	d := w.Division
	_, asOf := pairing.RoundsRead(d, w.Round)
	if asOf == 0 || len(d.Plan) == 0 || w.GibsonMethod() == nil {
		return nil, nil
	}
	prospects := pairing.Prospects(d, asOf)
	for _, g := range d.Round(w.Round).Games {
		for seat := range g.Seats {
			a, b := g.Seats[seat].Player, g.Seats[1-seat].Player
			if g.Outcome == model.Pending && prospects[a].Clinched && prospects[b].CanReachPrize && !prospects[b].Clinched {
				return d.Player(a), d.Player(b)
			}
		}
	}
	return nil, nil
}
