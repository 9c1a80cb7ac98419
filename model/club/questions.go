package club

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// Question asks whether two people of nearly the same name are one.
type Question struct{ A, B *Person }

// String returns the question in words.
func (q Question) String() string {
	return fmt.Sprintf("Are %s (%s) and %s (%s) one person?", q.A.Name, q.A.details(), q.B.Name, q.B.details())
}

// Answer is the director's reply to a Question.
type Answer struct {
	A, B model.PersonID
	Same bool
}

// Answer returns the answer to remember.
func (q Question) Answer(same bool) Answer { return Answer{q.A.ID, q.B.ID, same} }

// Concerns reports whether the answer is about a person.
func (a Answer) Concerns(p *Person) bool {
	return a.A == p.ID || a.B == p.ID || slices.Contains(p.keys, a.A) || slices.Contains(p.keys, a.B)
}

// questions pairs the people whose names nearly match. It skips those known to be different: the director has
// answered, both have membership numbers, or they played in the same event.
func (w *identities) questions(people []*Person, answers []Answer) (questions []Question) {
	apart := map[[2]model.PersonID]bool{}
	for _, a := range answers {
		x, y := w.root(a.A), w.root(a.B)
		apart[[2]model.PersonID{x, y}], apart[[2]model.PersonID{y, x}] = true, true
	}
	names := make([]string, len(people))
	for i, p := range people {
		names[i] = p.Name
	}
	for _, pair := range nearMisses(names) {
		a, b := people[pair[0]], people[pair[1]]
		// One name twice in an event may be one player who changed division.
		met := nameKey(a.Name) != nameKey(b.Name) && wereAtOneEvent(a, b)
		if !met && !apart[[2]model.PersonID{a.ID, b.ID}] && (a.Membership == "" || b.Membership == "") {
			questions = append(questions, Question{a, b})
		}
	}
	return questions
}

func wereAtOneEvent(a, b *Person) bool {
	return slices.ContainsFunc(a.Results, func(r Result) bool { return r.Event.Has(b) })
}

// nearMisses returns the indexes of each pair of names that nearly match, in order. It compares only names
// that share a hash, so the time grows with the number of names and not with its square.
func nearMisses(names []string) (pairs [][2]int) {
	spellings, namesByHash := make([]words.Spelling, len(names)), map[uint64][]int{}
	for i, name := range names {
		spellings[i] = words.Spell(name)
		var candidates []int
		for _, hash := range spellings[i].Hashes() {
			candidates, namesByHash[hash] = append(candidates, namesByHash[hash]...), append(namesByHash[hash], i)
		}
		slices.Sort(candidates)
		for _, other := range slices.Compact(candidates) {
			if spellings[i].Distance(&spellings[other]) < words.Unrelated {
				pairs = append(pairs, [2]int{other, i})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b [2]int) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
	return pairs
}
