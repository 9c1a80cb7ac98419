package club

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// A result is filed under a key: "#" and a membership number, else the identity
// that the player was entered with, which began as a name.

func isNumber(key model.PersonID) bool { return strings.HasPrefix(string(key), "#") }

// nameKey is the same for "Tan, Mei" and "mei tan".
func nameKey(name string) model.PersonID {
	if surname, given, ok := strings.Cut(name, ","); ok && !strings.ContainsAny(given, ",/") {
		name = given + " " + surname
	}
	return model.PersonID(model.NameKey(name))
}

// keysOf returns a player's keys, the surest first.
func keysOf(p *model.Player) []model.PersonID {
	keys := []model.PersonID{nameKey(string(p.Person)), nameKey(p.Name)}
	if p.Membership != "" {
		keys = slices.Insert(keys, 0, model.PersonID("#"+model.NameKey(p.Membership)))
	}
	if p.RatingsName != "" {
		keys = append(keys, nameKey(p.RatingsName))
	}
	return slices.Compact(keys)
}

// identities works out which results are one person's.
type identities struct {
	keyOf map[*model.Player]model.PersonID
	// joined leads from a key to another of the same person.
	joined map[model.PersonID]model.PersonID
	notes  []string
}

func (w *identities) root(key model.PersonID) model.PersonID {
	for w.joined[key] != "" {
		key = w.joined[key]
	}
	return key
}

// join makes two keys one person's, who goes by the first unless only the second is a number.
func (w *identities) join(a, b model.PersonID) {
	if a, b = w.root(a), w.root(b); isNumber(b) && !isNumber(a) {
		a, b = b, a
	}
	if a != b {
		w.joined[b] = a
	}
}

func identify(events []*Event, answers []Answer) *identities {
	w := &identities{keyOf: map[*model.Player]model.PersonID{}, joined: map[model.PersonID]model.PersonID{}}
	byClub := map[model.PersonID]bool{}
	for _, e := range events {
		w.file(e, byClub)
	}
	// bearers are the surer keys seen with each name, and seenAt the events under each key.
	bearers, seenAt := map[model.PersonID][]model.PersonID{}, map[model.PersonID][]*Event{}
	for _, e := range events {
		for _, r := range e.results {
			key, keys := w.keyOf[r.next], keysOf(r.next)
			if withClub := qualified(key, r.next.Club); byClub[withClub] {
				key, w.keyOf[r.next] = withClub, withClub
			}
			seenAt[key] = append(seenAt[key], e)
			for _, name := range keys[1:] {
				if !slices.Contains(bearers[name], key) {
					bearers[name] = append(bearers[name], key)
				}
			}
		}
	}
	for _, a := range answers {
		if a.Same {
			w.join(a.A, a.B)
		}
	}
	// A bare name belongs to the one person known by it, unless both were at one event.
	for _, name := range slices.Sorted(maps.Keys(bearers)) {
		first := bearers[name][0]
		several := slices.ContainsFunc(bearers[name], func(key model.PersonID) bool { return w.root(key) != w.root(first) })
		met := slices.ContainsFunc(seenAt[name], func(e *Event) bool { return slices.Contains(seenAt[first], e) })
		if seenAt[name] != nil && !several && !met && (!isNumber(w.root(name)) || !isNumber(w.root(first))) {
			w.join(first, name)
		}
	}
	return w
}

func qualified(key model.PersonID, by string) model.PersonID {
	return key + model.PersonID("/"+model.NameKey(by))
}

// file gives each of an event's results its key. A second player of one name is
// told from the first by club, which then holds for every event, or else by division.
func (w *identities) file(e *Event, byClub map[model.PersonID]bool) {
	first := map[model.PersonID]*Result{}
	for i := range e.results {
		r := &e.results[i]
		key := keysOf(r.next)[0]
		switch other := first[key]; {
		case other == nil || isNumber(key):
			first[key] = r
		case r.next.Club != "" && model.NameKey(r.next.Club) != model.NameKey(other.next.Club):
			byClub[qualified(key, r.next.Club)] = true
		default:
			key = qualified(key, r.Division)
			w.notes = append(w.notes, fmt.Sprintf("%s has the name %s in both %s and %s. They are counted as two people, and other events' results go to the first.",
				e.File, r.next.Name, words.Division(other.Division), words.Division(r.Division)))
		}
		w.keyOf[r.next] = key
	}
}

func (w *identities) people(events []*Event) (people []*Person) {
	byID := map[model.PersonID]*Person{}
	for _, e := range events {
		for _, r := range e.results {
			key := w.keyOf[r.next]
			id := w.root(key)
			p := byID[id]
			if p == nil {
				p = &Person{ID: id}
				people, byID[id] = append(people, p), p
			} else if last := p.Last().next; isNumber(key) && w.keyOf[last] == key && unrelated(last.Name, r.next.Name) {
				w.notes = append(w.notes, fmt.Sprintf("%s in %s and %s in %s have one membership number, so are counted as one person.", last.Name, p.Last().Event.File, r.next.Name, e.File))
			}
			if p.Results = append(p.Results, r); !slices.Contains(p.keys, key) {
				p.keys = append(p.keys, key)
			}
		}
	}
	return people
}

func unrelated(a, b string) bool {
	if a == b {
		return false
	}
	first, second := words.Spell(a), words.Spell(b)
	return first.Distance(&second) == words.Unrelated
}

// namesakeNotes names the people whom a reader of the register could take for each other.
func namesakeNotes(people []*Person) (notes []string) {
	byName := map[model.PersonID][]string{}
	for _, p := range people {
		byName[nameKey(p.Name)] = append(byName[nameKey(p.Name)], p.Particulars())
	}
	for _, p := range people {
		if namesakes := byName[nameKey(p.Name)]; len(namesakes) > 1 {
			notes = append(notes, fmt.Sprintf("%d people are named %s, and are kept apart: %s.", len(namesakes), p.Name, strings.Join(namesakes, "; ")))
			delete(byName, nameKey(p.Name))
		}
	}
	return notes
}

// Particulars tells a person from another of the same name.
func (p *Person) Particulars() string {
	number, last := "", p.Last()
	if p.Membership != "" {
		number = "member " + p.Membership
	}
	return words.Join(", ", number, p.Club, fmt.Sprintf("last in %s (%s)", last.Event.Name, words.Division(last.Division)))
}
