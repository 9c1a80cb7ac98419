// Package club derives a club's register and season from its events. There is no
// other record: reading the same events again gives the same club.
package club

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
)

// Club is a register of people, and the events that it comes from. Nothing in it changes once made.
type Club struct {
	// Events are in date order, the undated first.
	Events []*Event
	// Unplayed are those with no game yet. They and the Copies of other events count only for what they keep private.
	Unplayed, Copies []*Event
	// People are everyone who has played a game, by name.
	People []*Person
	// StartingRating is what a newcomer with no rating starts at, or 0 if their first games decide.
	StartingRating int
	// Questions are the pairs who may be one person, and are counted as two meanwhile.
	Questions []Question
	// Notes say what was left out or assumed. Unread names the files among that which could not be read.
	Notes, Unread []string
}

// Person is one line of the register.
type Person struct {
	ID model.PersonID
	// Number is their position in the club's People, from 1.
	Number int
	// Name, Club and Membership are the latest given.
	Name, Club, Membership string
	// Rating is the latest, and Peak the highest of the same Kind.
	Kind         rating.Kind
	Rating, Peak Rating
	// Games counts their career games: the latest count given, plus the games played since.
	Games int
	// Results are in date order, and there is at least one.
	Results []Result
	// Answered is set if the director has said who they are, or are not.
	Answered bool
	// Billing is the latest given, but is Hidden if it ever was. ShortName is set if any of their events has short names.
	model.Billing
	ShortName bool

	// keys are all the identities that they have played under.
	keys []model.PersonID
}

// New makes a club of events, with the director's answers to earlier Questions.
func New(events []*Event, answers []Answer) *Club {
	c := &Club{}
	c.Events, c.Copies, c.Notes = withoutCopies(events)
	who := identify(c.Events, answers)
	c.Unplayed = slices.DeleteFunc(slices.Clone(events), func(e *Event) bool { return len(e.games) > 0 })
	c.People = who.people(c.Events)
	c.link()
	c.carryRatings()
	answered := map[model.PersonID]bool{}
	for _, a := range answers {
		answered[who.root(a.A)], answered[who.root(a.B)] = true, true
	}
	for _, p := range c.People {
		p.summarise()
		p.Answered = answered[p.ID]
	}
	c.sortPeople()
	c.Questions = who.questions(c.People, answers)
	c.Notes = slices.Concat(c.Notes, who.notes, namesakeNotes(c.People))
	return c
}

// link points each result at its person, and each event at its results.
func (c *Club) link() {
	for _, e := range c.Events {
		e.entries = make(map[model.PlayerID]*Result, len(e.results))
	}
	for _, p := range c.People {
		for i := range p.Results {
			r := &p.Results[i]
			r.Person, r.Event.entries[r.Player] = p, r
		}
	}
}

func (c *Club) sortPeople() {
	words.Sort(c.People, func(p *Person) string { return p.Name })
	for i, p := range c.People {
		p.Number = i + 1
	}
}

// Latest returns the last event that counts in the season, by preference one that Wallchart ran as part of a club.
// It is nil if there is none.
func (c *Club) Latest() (latest *Event) {
	for _, e := range slices.Backward(c.Events) {
		if t := e.Tournament; !e.outOfSeason && (t.Season.Kept || t.Settings.Kind == model.ClubNight) {
			return e
		} else if !e.outOfSeason && latest == nil {
			latest = e
		}
	}
	return latest
}

// Named returns the event of that name and date, played or not, or nil.
func (c *Club) Named(name string, date model.Date) *Event {
	for _, e := range slices.Concat(c.Events, c.Unplayed) {
		if e.original && e.Name == name && e.Date == date {
			return e
		}
	}
	return nil
}

// Finder returns a function that says who in the register a player of any event is, or nil.
func (c *Club) Finder() func(*model.Player) *Person {
	byKey, found := map[model.PersonID]*Person{}, map[*model.Player]*Person{}
	for _, p := range c.People {
		byKey[nameKey(p.Name)] = p
	}
	for _, p := range c.People {
		for _, key := range p.keys {
			byKey[key] = p
		}
	}
	return func(player *model.Player) *Person {
		p, known := found[player]
		if !known {
			for _, key := range keysOf(player) {
				p = cmp.Or(p, byKey[key])
			}
			found[player] = p
		}
		return p
	}
}

// ForPublic returns a copy of the club with only the events that are public, with their titles masked, and of each
// person only their results and another name. Anyone whose name is not their own has no rating. It also returns
// the copy of each person, in which those who played in no such event are missing.
func (c *Club) ForPublic(name func(*Person) string, mask func(string) string) (*Club, map[*Person]*Person) {
	shown, events, people := &Club{}, map[*Event]*Event{}, map[*Person]*Person{}
	for _, e := range c.Events {
		if e.IsPublic() {
			events[e] = new(*e)
			events[e].File, events[e].Name = "", mask(e.Name)
			shown.Events = append(shown.Events, events[e])
		}
	}
	for _, from := range c.People {
		p := &Person{Name: name(from)}
		for _, r := range from.Results {
			if r.Event, r.player = events[r.Event], nil; p.Name != from.Name {
				r.Old, r.New = 0, 0
			}
			if r.Event != nil {
				r.Division = mask(r.Division)
				p.Results, p.Games = append(p.Results, r), p.Games+r.Games
			}
		}
		if p.Kind, p.Rating, p.Peak = latestAndPeak(p.Results); p.Results != nil {
			shown.People, people[from] = append(shown.People, p), p
		}
	}
	shown.link()
	shown.sortPeople()
	return shown, people
}

func (p *Person) summarise() {
	for _, r := range p.Results {
		p.Club, p.Membership = cmp.Or(r.player.Club, p.Club), cmp.Or(r.player.Membership, p.Membership)
		// Prefer the name in a .wallchart file, since an export may have shortened or reordered it.
		if r.Event.original || !slices.ContainsFunc(p.Results, func(r Result) bool { return r.Event.original }) {
			p.Name = r.player.Name
		}
		p.GivenName, p.PublicName = cmp.Or(r.player.GivenName, p.GivenName), cmp.Or(r.player.PublicName, p.PublicName)
		p.Hidden, p.ShortName = p.Hidden || r.player.Hidden, p.ShortName || r.Event.shortNames
		p.Games += r.Games
		if _, career := r.rating(r.Kind); career.GamesKnown && r.Old != 0 {
			p.Games = max(p.Games, career.Games)
		}
	}
	p.Kind, p.Rating, p.Peak = latestAndPeak(p.Results)
}

// rating returns the player's rating of one kind as they left the event, or 0.
func (r *Result) rating(kind rating.Kind) (int, model.Career) {
	switch kind {
	case r.ownKind:
		return r.player.Rating, r.player.Career
	case rating.WESPA:
		return r.player.WESPARating, r.player.WESPACareer
	}
	return 0, model.Career{}
}

// Last returns the person's latest result.
func (p *Person) Last() Result { return p.Results[len(p.Results)-1] }

// Entrants returns everyone as they would enter t, each with their latest ratings by then of the kinds that it uses.
func (c *Club) Entrants(t *model.Tournament) []model.Player {
	players, own := make([]model.Player, len(c.People)), rating.OwnKind(t)
	for i, person := range c.People {
		p := model.Player{Name: person.Name, Billing: person.Billing, Person: person.ID, Club: person.Club, Membership: person.Membership}
		for _, r := range person.Results {
			if t.Start != "" && r.Event.Date > t.Start {
				break
			}
			p.Country, p.RatingsName = cmp.Or(r.player.Country, p.Country), cmp.Or(r.player.RatingsName, p.RatingsName)
			p.Handicap = r.player.Handicap
			if value, career := r.rating(own); value != 0 {
				p.Rating, p.Career = value, career
			}
			if value, career := r.rating(rating.WESPA); value != 0 && own != rating.WESPA {
				p.WESPARating, p.WESPACareer = value, career
			}
		}
		if own == rating.Local {
			p.ClubRating = p.Rating
		}
		players[i] = p
	}
	return players
}
