// Package entrants finds a tournament's players by their names as typed, and adds or updates them from a roster.
package entrants

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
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
}

// Merged counts what Merge did with a roster's entries.
type Merged struct{ Added, Updated, Unchanged int }

// Merge adds the players who are new and updates the rest. It removes
// nobody, blanks no known value and touches no game.
//
// An entry's own division is created if need be, and a player listed only there
// is moved to it before round 1. An entry with none goes to
// into (0 is the first division), unless its name is already in exactly one
// other division, where it is updated. After an error, discard t.
func Merge(t *model.Tournament, into model.DivisionID, entries []Entry) (Merged, error) {
	moved, err := moveListedElsewhere(t, entries)
	if err != nil {
		return Merged{}, err
	}
	hadWESPA := map[*model.Division]bool{}
	for _, d := range t.Divisions {
		hadWESPA[d] = d.HasWESPARatings()
	}
	m := merger{event: t, into: into, moved: moved, known: NewIndex(t),
		lines: map[placedName]int{}, arrivals: map[*model.Division][]model.Player{}}
	for _, entry := range entries {
		if err := m.merge(entry); err != nil {
			return Merged{}, flaw.AtLine(entry.Line, err)
		}
	}
	for _, d := range t.Divisions {
		if len(m.arrivals[d]) > 0 {
			rateAsSeeded(d, m.arrivals[d])
			if _, err := d.AddPlayers(m.arrivals[d]...); err != nil {
				return Merged{}, err
			}
		}
		d.ChooseSeeding(!hadWESPA[d])
	}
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
	event    *model.Tournament
	into     model.DivisionID
	known    Index
	lines    map[placedName]int
	arrivals map[*model.Division][]model.Player
	moved    map[model.PlayerID]bool
	counts   Merged
}

func (m *merger) merge(entry Entry) error {
	key := Key(entry.Player.Name)
	d, err := m.divisionOf(entry, key)
	if err != nil {
		return err
	}
	name := placedName{d, key}
	if line, twice := m.lines[name]; twice {
		return fmt.Errorf("%s is in %s twice, here and on line %d: if they are two people, add an initial to tell them apart",
			entry.Player.Name, cmp.Or(words.When(entry.Division != "", "division "+d.Name), "the list"), line)
	}
	m.lines[name] = entry.Line
	old := m.known.Find(d, entry.Player.Name)
	if old == nil {
		m.arrivals[d] = append(m.arrivals[d], entry.Player)
		m.counts.Added++
		return nil
	}
	p, given := *old, entry.Player
	if p.Rating == 0 && given.WESPARating == 0 && given.Rating == p.WESPARating {
		given.Rating = 0 // rateAsSeeded has taken it already
	}
	p.Rating, p.WESPARating = cmp.Or(given.Rating, p.Rating), cmp.Or(given.WESPARating, p.WESPARating)
	p.Team, p.Club = cmp.Or(given.Team, p.Team), cmp.Or(given.Club, p.Club)
	p.Country, p.Class = cmp.Or(given.Country, p.Country), cmp.Or(given.Class, p.Class)
	p.Membership, p.Paid = cmp.Or(given.Membership, p.Membership), p.Paid || given.Paid
	p.GivenName, p.PublicName = cmp.Or(p.GivenName, given.GivenName), cmp.Or(p.PublicName, given.PublicName)
	p.Hidden = p.Hidden || given.Hidden
	p.Note = withNote(p.Note, given.Note)
	p.Career.Fill(given.Career)
	p.WESPACareer.Fill(given.WESPACareer)
	if reflect.DeepEqual(&p, old) && !m.moved[p.ID] {
		m.counts.Unchanged++
		return nil
	}
	m.counts.Updated++
	return d.EditPlayer(p)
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

// withNote joins a roster's note to the one that the player has, unless one contains the other.
func withNote(known, given string) string {
	if strings.Contains(known, given) {
		return known
	}
	if strings.Contains(given, known) {
		return given
	}
	return text.Cut(known+"; "+given, model.MaxNoteLength)
}

// rateAsSeeded moves each newcomer's local rating to their WESPA rating, in a division that is
// seeded on WESPA ratings and has no local ones.
func rateAsSeeded(d *model.Division, arrivals []model.Player) {
	if !d.SeedByWESPA || slices.ContainsFunc(d.Players, func(p model.Player) bool { return p.Rating != 0 }) {
		return
	}
	for i := range arrivals {
		if p := &arrivals[i]; p.WESPARating == 0 {
			p.Rating, p.WESPARating = 0, p.Rating
		}
	}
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
