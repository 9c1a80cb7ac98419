package public

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/club"
)

// clubNames names each person of a club as the most private of their events does, wherever they appear.
type clubNames struct {
	// Names has no players, but masks a text of everyone's name.
	*Names
	people map[*club.Person]*person
	// entered has everyone in each event, even those with no result there.
	entered map[*model.Tournament]map[model.PlayerID]*person
}

// namesInClub also obeys the events of today, which need not be the club's. Their short names go for everyone.
func namesInClub(c *club.Club, today []*model.Tournament) *clubNames {
	n := &clubNames{people: map[*club.Person]*person{}, entered: map[*model.Tournament]map[model.PlayerID]*person{}}
	var all []*person
	for _, p := range c.People {
		n.people[p] = &person{name: p.Name, Billing: p.Billing, short: p.ShortName}
		all = append(all, n.people[p])
	}
	find, others := c.Finder(), map[string]*person{}
	enter := func(t *model.Tournament, known func(model.PlayerID) *club.Person) {
		short := t.HasShortNames()
		n.entered[t] = map[model.PlayerID]*person{}
		for _, d := range t.Divisions {
			for i := range d.Players {
				p := &d.Players[i]
				who := n.people[known(p.ID)]
				if who == nil {
					who = cmp.Or(n.people[find(p)], others[model.NameKey(p.Name)])
				}
				if who == nil {
					who = &person{name: p.Name}
					all, others[model.NameKey(p.Name)] = append(all, who), who
				}
				who.learnFrom(p, short)
				n.entered[t][p.ID] = who
			}
		}
	}
	for _, e := range slices.Concat(c.Events, c.Unplayed) {
		enter(e.Tournament, e.Person)
	}
	for _, e := range c.Copies {
		if e.Seed() != 0 { // an export asks for nothing, and may spell a name otherwise
			enter(e.Tournament, e.Person)
		}
	}
	for _, t := range today {
		if n.entered[t] == nil {
			enter(t, func(model.PlayerID) *club.Person { return nil })
		}
	}
	if slices.ContainsFunc(today, (*model.Tournament).HasShortNames) {
		for _, p := range all {
			p.short = true
		}
	}
	n.Names = namesFor(all)
	return n
}

// learnFrom takes what one of a person's entries asks for.
func (p *person) learnFrom(entry *model.Player, short bool) {
	p.Hidden, p.short = p.Hidden || entry.Hidden, p.short || short
	p.GivenName, p.PublicName = cmp.Or(entry.GivenName, p.GivenName), cmp.Or(entry.PublicName, p.PublicName)
	if entry.Name != p.name {
		p.former = entry.Name
	}
}

// in returns the names for a copy of one of the club's events.
func (n *clubNames) in(original, copied *model.Tournament) *Names {
	names := *n.Names
	names.short, names.byID = copied.HasShortNames(), n.entered[original]
	for _, d := range copied.Divisions {
		names.players = append(names.players, d.Players)
	}
	return &names
}

// publicCopy returns the club as the public may see it, and each person's copy in it.
func (n *clubNames) publicCopy(c *club.Club) (*club.Club, map[*club.Person]*club.Person) {
	return c.ForPublic(func(p *club.Person) string { return n.people[p].public }, n.Mask)
}
