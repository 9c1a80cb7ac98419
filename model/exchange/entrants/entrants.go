// Package entrants finds a tournament's players by their names as typed, and adds or updates them from a roster.
package entrants

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/flaw"
	"wallchart/model/words"
)

// Entry is one player of a roster.
type Entry struct {
	Line int
	// Division is empty where the roster names none.
	Division string
	Player   model.Player
	// Duplicate is set when the same name came earlier in that division.
	Duplicate bool
	// Signup is nil unless the roster is a sign-up form.
	Signup *Signup
	// Skipped marks a form's row that is to be left out, now and in later imports.
	Skipped bool
	// Overrules has a form's row replace what the director has changed.
	Overrules bool
	// Known is the row as it was last imported, or nil. Recognise sets it.
	Known *model.Response
}

// Merged says what Merge did with a roster's entries.
type Merged struct {
	// Waiting and Cancelled are among those Added.
	Added, Waiting, Cancelled, Updated, Unchanged int
	// Clashes are the changes in a form that were not made, since the director had changed the same thing.
	Clashes []flaw.Warning
	// Notes are anything else that was not done as the file has it.
	Notes []flaw.Warning
}

// Merge adds the players who are new and updates the rest. It removes nobody, blanks no known value and touches
// no game. Newcomers beyond the event's limit wait. From a sign-up form it takes only what has changed since the
// last import, and not what the director has changed too.
//
// An entry's own division is created if need be, and a player listed only there
// is moved to it before round 1. An entry with none goes to
// into (0 is the first division), unless its name is already in exactly one
// other division, where it is updated. After an error, discard t.
func Merge(t *model.Tournament, into model.DivisionID, entries []Entry) (Merged, error) {
	m := newMerger(t, into)
	hadWESPA := map[*model.Division]bool{}
	for _, d := range t.Divisions {
		hadWESPA[d] = d.HasWESPARatings()
	}
	inDivisions, err := m.mergeKnown(slices.Clone(entries))
	if err == nil {
		m.moved, err = moveListedElsewhere(t, inDivisions)
	}
	if err != nil {
		return Merged{}, err
	}
	m.known = NewIndex(t)
	for _, entry := range inDivisions {
		if err := m.merge(entry); err != nil {
			return Merged{}, flaw.AtLine(entry.Line, err)
		}
	}
	if err := m.changeStatuses(); err != nil {
		return Merged{}, err
	}
	if err := m.addNewcomers(); err != nil {
		return Merged{}, err
	}
	for _, d := range t.Divisions {
		d.ChooseSeeding(!hadWESPA[d])
	}
	m.counts.Clashes, m.counts.Notes = m.clashes.List(), m.notes.List()
	return m.counts, nil
}

// moveListedElsewhere moves each player whom the roster now lists only in
// another division, so that they are not entered twice. It returns who moved.
func moveListedElsewhere(t *model.Tournament, entries []Entry) (map[model.PlayerID]bool, error) {
	listed, homes := map[placedName]bool{}, map[string][]placedName{}
	for _, e := range entries {
		listed[placedName{t.DivisionNamed(e.Division), Key(e.Player.Name)}] = true
	}
	known, ids := NewIndex(t), map[placedName]model.PlayerID{}
	for name, p := range known {
		ids[name] = p.ID // a move spoils the index
		if !p.StandBy && !listed[name] {
			homes[name.key] = append(homes[name.key], name)
		}
	}
	moved := map[model.PlayerID]bool{}
	for _, e := range entries {
		key := Key(e.Player.Name)
		if e.Division == "" || len(homes[key]) == 0 || ids[placedName{t.DivisionNamed(e.Division), key}] != 0 {
			continue
		}
		from, id := homes[key][0].division, ids[homes[key][0]]
		switch {
		case len(homes[key]) > 1:
			return nil, flaw.AtLine(e.Line, fmt.Errorf("there is a %s in more than one other division: move the right one in the window, or if this is someone else add an initial",
				e.Player.Name))
		case len(from.Rounds) > 0:
			return nil, flaw.AtLine(e.Line, fmt.Errorf("%s is already playing in division %s: move them in the window, or if this is someone else add an initial",
				e.Player.Name, from.Name))
		}
		delete(homes, key)
		to, err := divisionFor(t, e.Division)
		if err == nil {
			err = from.MovePlayer(id, to)
		}
		if err != nil {
			return nil, flaw.AtLine(e.Line, err)
		}
		moved[id] = true
	}
	return moved, nil
}

type merger struct {
	event     *model.Tournament
	into      model.DivisionID
	known     Index
	lines     map[placedName]int
	moved     map[model.PlayerID]bool
	newcomers []newcomer
	// payments and responses are as they were before the import. A response is given by its position.
	payments       map[model.PlayerID][]model.Payment
	responses      map[model.PlayerID]int
	statuses       []statusChange
	counts         Merged
	clashes, notes flaw.Notes
}

func newMerger(t *model.Tournament, into model.DivisionID) *merger {
	m := &merger{
		event: t, into: into, lines: map[placedName]int{},
		payments: t.Books.PaymentsByPlayer(), responses: map[model.PlayerID]int{},
	}
	for i, r := range t.Books.Responses {
		m.responses[r.Player] = i
	}
	return m
}

func (m *merger) merge(entry Entry) error {
	key := Key(entry.Player.Name)
	d, err := m.divisionOf(entry, key)
	if err == nil {
		err = m.listOnce(entry, placedName{d, key})
	}
	if err != nil {
		return err
	}
	if old := m.known.Find(d, entry.Player.Name); old != nil {
		return m.update(entry, booking.Booking{Player: old, Division: d, Status: booking.StatusIn(d, old), Seated: true})
	}
	m.newcomers = append(m.newcomers, newcomer{Entry: entry, division: d})
	return nil
}

func (m *merger) listOnce(entry Entry, name placedName) error {
	if line, twice := m.lines[name]; twice {
		where := "the list"
		if entry.Division != "" && name.division != nil {
			where = "division " + name.division.Name
		}
		return fmt.Errorf("%s is in %s twice, here and on line %d: if they are two people, add an initial to tell them apart%s",
			entry.Player.Name, where, line, words.When(entry.Signup != nil, ". The window's Import asks which it is, and remembers"))
	}
	m.lines[name] = entry.Line
	return nil
}

func (m *merger) divisionOf(entry Entry, key string) (*model.Division, error) {
	t := m.event
	switch {
	case entry.Division != "":
		return divisionFor(t, entry.Division)
	case len(t.Divisions) == 0 && m.into == 0:
		return t.AddDivision(t.UnusedDivisionName())
	case m.into != 0 && t.Division(m.into) == nil:
		return nil, fmt.Errorf("the division chosen for %s no longer exists", entry.Player.Name)
	}
	into := cmp.Or(t.Division(m.into), t.Divisions[0])
	var homes []*model.Division
	for _, d := range t.Divisions {
		if p := m.known[placedName{d, key}]; p != nil && !p.Visitor {
			if d == into {
				return d, nil
			}
			homes = append(homes, d)
		}
	}
	if len(homes) > 1 {
		return nil, fmt.Errorf("divisions %s and %s both have a %s: add a Division column to say which is meant",
			homes[0].Name, homes[1].Name, entry.Player.Name)
	}
	return append(homes, into)[0], nil
}

// divisionFor returns the division of that name, adding it if there is none.
func divisionFor(t *model.Tournament, name string) (*model.Division, error) {
	if d := t.DivisionNamed(name); d != nil {
		return d, nil
	}
	return t.AddDivision(name)
}

// placedName is the Key of a name within a division.
type placedName struct {
	division *model.Division
	key      string
}

// Index finds players by name. It is valid until players are added or removed.
type Index map[placedName]*model.Player

// NewIndex indexes every player of a tournament.
func NewIndex(t *model.Tournament) Index {
	index := Index{}
	for _, d := range t.Divisions {
		for i := range d.Players {
			index[placedName{d, Key(d.Players[i].Name)}] = &d.Players[i]
		}
	}
	return index
}

// keyboardMarks undoes what phones and word processors do to a typed name.
var keyboardMarks = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "`", "'", "´", "'", "‐", "-", "‑", "-", "–", "-", "“", `"`, "”", `"`)

// Key is equal for names that differ only by case, spacing, or the shape of
// an apostrophe or a hyphen.
func Key(name string) string { return model.NameKey(keyboardMarks.Replace(name)) }

// Find returns the player of that name in a division, or nil. Of two with one Key, it prefers the exact name.
func (index Index) Find(d *model.Division, name string) *model.Player {
	p := index[placedName{d, Key(name)}]
	if p != nil && p.Name != name && model.NameKey(p.Name) != model.NameKey(name) {
		return cmp.Or(d.PlayerNamed(name), p)
	}
	return p
}

// Has reports whether a division has a player whose name has that Key.
func (index Index) Has(d *model.Division, key string) bool { return index[placedName{d, key}] != nil }
