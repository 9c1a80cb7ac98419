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
	// People are everyone who has played a game, by name.
	People []*Person
	// Questions are the pairs who may be one person, and are counted as two meanwhile.
	Questions []Question
	// Notes say what was left out or assumed.
	Notes []string
}

// Person is one line of the register.
type Person struct {
	ID model.PersonID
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
	c.Events, c.Notes = withoutCopies(events)
	who := identify(c.Events, answers)
	c.People = who.people(c.Events)
	answered := map[model.PersonID]bool{}
	for _, a := range answers {
		answered[who.root(a.A)], answered[who.root(a.B)] = true, true
	}
	for _, p := range c.People {
		p.summarise()
		p.Answered = answered[p.ID]
	}
	words.Sort(c.People, func(p *Person) string { return p.Name })
	c.Questions = who.questions(c.People, answers)
	c.Notes = slices.Concat(c.Notes, who.notes, namesakeNotes(c.People))
	return c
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

// Entrants returns everyone as they would enter t, each with their latest ratings of the kinds that it uses.
func (c *Club) Entrants(t *model.Tournament) []model.Player {
	players, own := make([]model.Player, len(c.People)), rating.OwnKind(t)
	for i, person := range c.People {
		p := model.Player{Name: person.Name, Billing: person.Billing, Person: person.ID, Club: person.Club, Membership: person.Membership}
		for _, r := range person.Results {
			p.Country, p.RatingsName = cmp.Or(r.player.Country, p.Country), cmp.Or(r.player.RatingsName, p.RatingsName)
			if value, career := r.rating(own); value != 0 {
				p.Rating, p.Career = value, career
			}
			if value, career := r.rating(rating.WESPA); value != 0 && own != rating.WESPA {
				p.WESPARating, p.WESPACareer = value, career
			}
		}
		players[i] = p
	}
	return players
}

// Rating is a person's rating at some time. A Value of 0 is unrated.
type Rating struct {
	Value int
	// Provisional marks one that rests on a single event, which the person entered unrated.
	Provisional bool
}

// ProvisionalNote goes with a table that has a Provisional rating.
const ProvisionalNote = "A rating in brackets is provisional: it rests on a single event."

func (r Rating) String() string {
	if r.Provisional {
		return "(" + words.Number(r.Value) + ")"
	}
	return words.UnlessZero(r.Value)
}

// After returns the rating that the event gave.
func (r *Result) After() Rating { return Rating{r.New, r.Old == 0 && r.New != 0} }

// latestAndPeak returns the last rating that the results gave, and the highest of its kind.
func latestAndPeak(results []Result) (kind rating.Kind, latest, peak Rating) {
	for _, r := range slices.Backward(results) {
		if r.New != 0 {
			kind, latest = r.Kind, r.After()
			break
		}
	}
	for _, r := range results {
		if r.Kind != kind {
			continue
		}
		// A provisional peak stays provisional until a later event ends on that rating or a higher one.
		if r.Old > peak.Value {
			peak = Rating{Value: r.Old}
		}
		if r.New > peak.Value || r.New == peak.Value && r.Old != 0 {
			peak = r.After()
		}
	}
	return kind, latest, peak
}
