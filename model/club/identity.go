package club

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

func isNumber(key model.PersonID) bool { return strings.HasPrefix(string(key), "#") }

// nameKey is the same for "Tan, Mei" and "mei tan".
func nameKey(name string) model.PersonID {
	if surname, given, ok := strings.Cut(name, ","); ok && !strings.ContainsAny(given, ",/") {
		name = given + " " + surname
	}
	return model.PersonID(model.NameKey(name))
}

// keysOf returns the keys that can identify a player, the most reliable first: "#" and their membership
// number, the PersonID that they were entered with, their name, and their name for the ratings officer.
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

// identities works out which results belong to the same person.
type identities struct {
	keyOf map[*model.Player]model.PersonID
	// joined leads from a key to another of the same person.
	joined map[model.PersonID]model.PersonID
	notes  []string
}

// root returns the key that stands for all the keys joined to this one.
func (w *identities) root(key model.PersonID) model.PersonID {
	for w.joined[key] != "" {
		key = w.joined[key]
	}
	return key
}

// join makes two keys one person's. The first becomes the root, unless only the second is a membership
// number.
func (w *identities) join(a, b model.PersonID) {
	a, b = w.root(a), w.root(b)
	if isNumber(b) && !isNumber(a) {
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
		w.assignKeys(e, byClub)
	}
	// keysByName has the more reliable keys that each name was seen with. seenAt has each key's events.
	keysByName, seenAt := map[model.PersonID][]model.PersonID{}, map[model.PersonID][]*Event{}
	for _, e := range events {
		for _, r := range e.results {
			key, keys := w.keyOf[r.player], keysOf(r.player)
			if withClub := withSuffix(key, r.player.Club); byClub[withClub] {
				key, w.keyOf[r.player] = withClub, withClub
			}
			seenAt[key] = append(seenAt[key], e)
			for _, name := range keys[1:] {
				if !slices.Contains(keysByName[name], key) {
					keysByName[name] = append(keysByName[name], key)
				}
			}
		}
	}
	for _, a := range answers {
		if a.Same {
			w.join(a.A, a.B)
		}
	}
	// A result with only a name goes to the one person known by that name, unless they were also in that event.
	for _, name := range slices.Sorted(maps.Keys(keysByName)) {
		first := keysByName[name][0]
		several := slices.ContainsFunc(keysByName[name], func(key model.PersonID) bool { return w.root(key) != w.root(first) })
		met := slices.ContainsFunc(seenAt[name], func(e *Event) bool { return slices.Contains(seenAt[first], e) })
		if seenAt[name] != nil && !several && !met && (!isNumber(w.root(name)) || !isNumber(w.root(first))) {
			w.join(first, name)
		}
	}
	return w
}

func withSuffix(key model.PersonID, by string) model.PersonID {
	return key + model.PersonID("/"+model.NameKey(by))
}

// assignKeys gives each of an event's results its key. A second player of the same name is told apart by club
// if possible, and that is recorded in byClub for use in every event. Otherwise they are told apart by
// division.
func (w *identities) assignKeys(e *Event, byClub map[model.PersonID]bool) {
	first := map[model.PersonID]*Result{}
	for i := range e.results {
		r := &e.results[i]
		key := keysOf(r.player)[0]
		switch other := first[key]; {
		case other == nil || isNumber(key):
			first[key] = r
		case r.player.Club != "" && model.NameKey(r.player.Club) != model.NameKey(other.player.Club):
			byClub[withSuffix(key, r.player.Club)] = true
		default:
			key = withSuffix(key, r.Division)
			w.notes = append(w.notes, fmt.Sprintf("%s has the name %s in both %s and %s. "+
				"They are counted as two people, and other events' results go to the first.",
				e.File, r.player.Name, words.Division(other.Division), words.Division(r.Division)))
		}
		w.keyOf[r.player] = key
	}
}

func (w *identities) people(events []*Event) (people []*Person) {
	byID := map[model.PersonID]*Person{}
	for _, e := range events {
		for _, r := range e.results {
			r.Event = e
			key := w.keyOf[r.player]
			id := w.root(key)
			p := byID[id]
			if p == nil {
				p = &Person{ID: id}
				people, byID[id] = append(people, p), p
			} else if last := p.Last().player; isNumber(key) && w.keyOf[last] == key && unrelated(last.Name, r.player.Name) {
				w.notes = append(w.notes, fmt.Sprintf("%s in %s and %s in %s have one membership number, "+
					"so are counted as one person.", last.Name, p.Last().Event.File, r.player.Name, e.File))
			}
			p.Results = append(p.Results, r)
			if !slices.Contains(p.keys, key) {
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

// namesakeNotes returns a note for each name that several people share.
func namesakeNotes(people []*Person) (notes []string) {
	byName := map[model.PersonID][]string{}
	for _, p := range people {
		byName[nameKey(p.Name)] = append(byName[nameKey(p.Name)], p.details())
	}
	for _, p := range people {
		if namesakes := byName[nameKey(p.Name)]; len(namesakes) > 1 {
			notes = append(notes, fmt.Sprintf("%d people are named %s, and are kept apart: %s.",
				len(namesakes), p.Name, strings.Join(namesakes, "; ")))
			delete(byName, nameKey(p.Name))
		}
	}
	return notes
}

// details describes a person well enough to tell them from another of the same name.
func (p *Person) details() string {
	number, last := "", p.Last()
	if p.Membership != "" {
		number = "member " + p.Membership
	}
	return words.Join(", ", number, p.Club, "last in "+last.Event.Name+" ("+words.Division(last.Division)+")")
}
