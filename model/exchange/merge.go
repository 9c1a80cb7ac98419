package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
)

// Merged counts what became of a roster's entries.
type Merged struct{ Added, Updated, Unchanged int }

// MergeRoster adds the players who are new and updates the rest. It removes
// nobody, blanks no known value and touches no game.
//
// An entry's own division is created if need be, and a player listed only there
// is moved to it before round 1. An entry with none goes to
// into (0 is the first division), unless its name is already in exactly one
// other division, where it is updated. After an error, discard t.
func MergeRoster(t *model.Tournament, into model.DivisionID, entries []Entry) (Merged, error) {
	moved, err := moveListedElsewhere(t, entries)
	if err != nil {
		return Merged{}, err
	}
	m := merger{event: t, into: into, moved: moved, known: indexPlayers(t), lines: map[placedName]int{}, arrivals: map[*model.Division][]model.Player{}}
	for _, entry := range entries {
		if err := m.merge(entry); err != nil {
			return Merged{}, text.AtLine(entry.Line, err)
		}
	}
	for _, d := range t.Divisions {
		if len(m.arrivals[d]) > 0 {
			rateAsSeeded(d, m.arrivals[d])
			if _, err := d.AddPlayers(m.arrivals[d]...); err != nil {
				return Merged{}, err
			}
		}
		d.SeedByOnlyRating()
	}
	return m.counts, nil
}

// moveListedElsewhere moves each player whom the roster now lists only in
// another division, so that they are not entered twice. It returns who moved.
func moveListedElsewhere(t *model.Tournament, entries []Entry) (map[model.PlayerID]bool, error) {
	listed, homes := map[placedName]bool{}, map[string][]placedName{}
	for _, e := range entries {
		listed[placedName{t.DivisionNamed(e.Division), typedKey(e.Player.Name)}] = true
	}
	known := indexPlayers(t)
	for name, p := range known {
		if !p.StandBy && !listed[name] {
			homes[name.key] = append(homes[name.key], name)
		}
	}
	moved := map[model.PlayerID]bool{}
	for _, e := range entries {
		key := typedKey(e.Player.Name)
		if e.Division == "" || len(homes[key]) != 1 || known[placedName{t.DivisionNamed(e.Division), key}] != nil {
			continue
		}
		from := homes[key][0].division
		delete(homes, key)
		if len(from.Rounds) > 0 {
			return nil, text.AtLine(e.Line, fmt.Errorf("%s is already playing in division %s: move them in the window, or if this is someone else add an initial", e.Player.Name, from.Name))
		}
		id := known[placedName{from, key}].ID
		to, err := divisionFor(t, e.Division)
		if err == nil {
			err = from.MovePlayer(id, to)
		}
		if err != nil {
			return nil, text.AtLine(e.Line, err)
		}
		moved[id] = true
	}
	return moved, nil
}

type merger struct {
	event    *model.Tournament
	into     model.DivisionID
	known    playerIndex
	lines    map[placedName]int
	arrivals map[*model.Division][]model.Player
	moved    map[model.PlayerID]bool
	counts   Merged
}

func (m *merger) merge(entry Entry) error {
	key := typedKey(entry.Player.Name)
	d, err := m.divisionOf(entry, key)
	if err != nil {
		return err
	}
	name := placedName{d, key}
	if line, twice := m.lines[name]; twice {
		return fmt.Errorf("%s is in division %s twice, here and on line %d: if they are two people, add an initial to tell them apart", entry.Player.Name, d.Name, line)
	}
	m.lines[name] = entry.Line
	old := m.known.find(d, entry.Player.Name)
	if old == nil {
		m.arrivals[d] = append(m.arrivals[d], entry.Player)
		m.counts.Added++
		return nil
	}
	p, given := *old, entry.Player
	changed := update(&p.Rating, given.Rating) + update(&p.WESPARating, given.WESPARating) +
		update(&p.Team, given.Team) + update(&p.Club, given.Club) + update(&p.Country, given.Country) + update(&p.Class, given.Class) +
		update(&p.Membership, given.Membership) + updateCareer(&p.Career, given.Career) + updateCareer(&p.WESPACareer, given.WESPACareer) +
		update(&p.Paid, given.Paid) + update(&p.Note, withNote(p.Note, given.Note))
	if changed == 0 && !m.moved[p.ID] {
		m.counts.Unchanged++
		return nil
	}
	m.counts.Updated++
	return d.EditPlayer(p)
}

// update takes a value unless it is blank, and returns 1 if that was a change.
func update[T comparable](field *T, value T) int {
	old := *field
	if *field = cmp.Or(value, old); *field == old {
		return 0
	}
	return 1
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
		return nil, fmt.Errorf("divisions %s and %s both have a %s: add a Division column to say which is meant", homes[0].Name, homes[1].Name, entry.Player.Name)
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

// withNote adds to what the director has already noted.
func withNote(known, given string) string {
	if strings.Contains(known, given) {
		return known
	}
	if strings.Contains(given, known) {
		return given
	}
	return text.Cut(known+"; "+given, model.MaxNoteLength)
}

// rateAsSeeded takes a newcomer's only rating for WESPA's, in a division that has no other kind.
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
