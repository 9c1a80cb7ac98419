package public

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"wallchart/model"
	"wallchart/model/words"
)

// Names are what the public calls an event's players. They know the whole names, so are no part of a View.
type Names struct {
	// players and short are what the names were made from.
	players  [][]model.Player
	reserves []model.Reserve
	short    bool

	byID map[model.PlayerID]*person
	// veiled are the people whose public name is not their own.
	veiled []*person
	index  func() *nameIndex
}

// person is someone to be named.
type person struct {
	// name is the whole one, and former the one that they were entered under, if it differs.
	name, former string
	model.Billing
	short  bool
	public string
}

// NamesOf names everyone in an event, even those who have no place.
func NamesOf(t *model.Tournament) *Names {
	short, byID := t.HasShortNames(), map[model.PlayerID]*person{}
	var lists [][]model.Player
	for _, d := range t.Divisions {
		lists = append(lists, d.Players)
	}
	players := slices.Collect(t.Everyone)
	slices.SortFunc(players, func(a, b *model.Player) int { return cmp.Compare(a.ID, b.ID) })
	var people []*person
	standBys := map[string]*person{} // each has an entry in every division that they visit
	for _, p := range players {
		key := model.NameKey(words.When(p.StandBy, p.Name))
		who := standBys[key]
		if who == nil {
			who = &person{name: p.Name, former: p.EnteredAs, Billing: p.Billing, short: short}
			people = append(people, who)
		}
		if p.StandBy {
			standBys[key], who.Hidden = who, who.Hidden || p.Hidden
		}
		byID[p.ID] = who
	}
	n := namesFor(people)
	n.players, n.reserves, n.short, n.byID = lists, t.Books.Reserves, short, byID
	return n
}

// namesFor gives people their public names.
func namesFor(people []*person) *Names {
	giveNames(people)
	n := &Names{veiled: slices.DeleteFunc(people, func(p *person) bool { return p.public == p.name })}
	n.index = sync.OnceValue(func() *nameIndex { return newNameIndex(n.veiled) })
	return n
}

// For returns the names of another state of the event, which are n unless its players have changed. n may be nil.
func (n *Names) For(t *model.Tournament) *Names {
	same := func(players []model.Player, d *model.Division) bool { return shared(players, d.Players) }
	if n != nil && n.short == t.HasShortNames() && slices.EqualFunc(n.players, t.Divisions, same) && shared(n.reserves, t.Books.Reserves) {
		return n
	}
	return NamesOf(t)
}

func shared[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// Of returns a player's public name.
func (n *Names) Of(id model.PlayerID) string {
	if p := n.byID[id]; p != nil {
		return p.public
	}
	return ""
}

// Usual returns the public name that a player has when the director gives them none.
func (n *Names) Usual(id model.PlayerID) string {
	p := *n.byID[id]
	if !p.Hidden && p.PublicName == "" {
		return p.public
	}
	p.Hidden, p.PublicName = false, ""
	return p.wanted(false)
}

// AllWhole reports whether everyone goes by their own name.
func (n *Names) AllWhole() bool { return len(n.veiled) == 0 && !n.short }

// Check says why a player's own PublicName cannot be used, if it cannot.
func (n *Names) Check(id model.PlayerID) error {
	switch p := n.byID[id]; {
	case p.PublicName == "" || p.Hidden || p.public == p.PublicName:
		return nil
	case p.short && isWhole(p.PublicName, p.name):
		return fmt.Errorf("this event shows short names, and “%s” is the whole name: leave some of it out", p.PublicName)
	default:
		return fmt.Errorf("another player's public name is “%s”: choose a different one", p.PublicName)
	}
}

const unnamed = "Unnamed player"

// wanted returns the name that a person would have if nobody else wanted it.
func (p *person) wanted(longer bool) string {
	switch {
	case p.Hidden:
		return unnamed
	case p.PublicName != "" && (!p.short || !isWhole(p.PublicName, p.name)):
		return p.PublicName
	case p.short:
		return cmp.Or(words.ShortName(p.name, p.GivenName, longer), unnamed)
	}
	return p.name
}

// giveNames tells apart those who would be alike: by one more letter, or failing that by a number. A whole name
// stays as it is, even beside a namesake's.
func giveNames(people []*person) {
	for _, p := range people {
		p.public = p.wanted(false)
	}
	if !slices.ContainsFunc(people, func(p *person) bool { return p.public != p.name }) {
		return
	}
	for _, alike := range byPublicName(people) {
		for i := 0; i < len(alike) && len(alike) > 1; i++ {
			alike[i].public = alike[i].wanted(true)
		}
	}
	groups := byPublicName(people)
	for _, alike := range groups {
		for i, number := 0, 1; i < len(alike) && len(alike) > 1; number++ {
			p := alike[i]
			if numbered := fmt.Sprintf("%s (%d)", p.public, number); p.public == p.name && !p.short {
				i++
			} else if groups[folded(numbered)] == nil {
				p.public, i = numbered, i+1
			}
		}
	}
}

func byPublicName(people []*person) map[string][]*person {
	groups := make(map[string][]*person, len(people))
	for _, p := range people {
		key := folded(p.public)
		groups[key] = append(groups[key], p)
	}
	return groups
}

func folded(name string) string { return strings.Join(words.Fold(name), " ") }

// isWhole reports whether text has both the first and the last word of a name.
func isWhole(text, name string) bool {
	joined, all := strings.Join(words.Fold(text), ""), words.Fold(name)
	return len(all) == 0 || strings.Contains(joined, all[0]) && strings.Contains(joined, all[len(all)-1])
}
