package director

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
)

// NoteKind lets a front end add how to act on a Note.
type NoteKind int

// The kinds of note.
const (
	Remark NoteKind = iota
	NoPlan
	NotPaired
	// Clinched is a leader who affects the prizes with nothing to play for. GibsonMethod mends it.
	Clinched
)

// Note is something to know about a draft before accepting it. Its Text is whole sentences.
type Note struct {
	Kind NoteKind
	Text string
}

func (w Draft) noting(kind NoteKind, format string, args ...any) Draft {
	w.settled = append(slices.Clip(w.settled), Note{kind, fmt.Sprintf(format, args...)})
	return w
}

// Notes returns what to know about the draft, with Round in view.
func (w Draft) Notes() []Note {
	d := w.Division
	if leader, opponent := w.clinchedLeader(); leader != nil {
		w = w.noting(Clinched, "%s has clinched, but meets %s, who is still playing for a prize. The Gibson rule is off.", leader.Name, opponent.Name)
	}
	for _, text := range slices.Concat(w.warnings, w.tableNotes()) {
		w = w.noting(Remark, "%s", text)
	}
	if n := w.rematchesUnderLag(); n > 0 {
		w = w.noting(Remark, "Round %d repeats %s of round %d, which is still being played. The option no-rematch prevents that.", w.Round, words.Count(n, "game"), w.Round-1)
	}
	if schoolless := withoutSchool(d); len(schoolless) > 0 && w.Round == 1 {
		w = w.noting(Remark, "With no school, and so counting for none: %s.", words.ShortList(schoolless))
	}
	if left := len(d.Unpaired(w.Round)); left > 0 {
		w = w.noting(NotPaired, "Round %d leaves %s to be paired by hand.", w.Round, words.Count(left, "player"))
	}
	if away := NotCheckedIn(d); len(away) > 0 && w.IsNew() {
		w = w.noting(Remark, "Left out, as not checked in: %s.", words.List(away, "and"))
	}
	return w.settled
}

// rematchesUnderLag counts the games in view whose players are paired in the round still in play.
func (w Draft) rematchesUnderLag() (count int) {
	r, before := w.Division.Round(w.Round), w.Division.Round(w.Round-1)
	_, refused := pairing.ParseMethod(r.Method.String() + " no-rematch")
	if before == nil || before.Count(model.Pending) == 0 || !w.IsNew() || refused != nil || strings.Contains(string(r.Method.Options), "no-rematch") {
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

func withoutSchool(d *model.Division) (names []string) {
	for _, p := range d.Seeded() {
		if t := d.Event(); t.Settings.Schools && t.TeamOf(p) == "" {
			names = append(names, p.Name)
		}
	}
	return names
}

// NotCheckedIn names those whom a division that uses check-in would leave out.
func NotCheckedIn(d *model.Division) []string {
	var names []string
	for _, p := range d.Seeded() {
		if d.CheckIn && !p.CheckedIn && !p.Withdrawn {
			names = append(names, p.Name)
		}
	}
	return names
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

// clinchedLeader finds a game that the Gibson rule would not have made.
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
