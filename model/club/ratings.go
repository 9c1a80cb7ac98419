package club

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
)

// carryRatings rates each event again in which someone's rating was not typed: from the one that they last
// left with, or else from the club's starting rating. So a club needs no list of its own, and nobody has to type one.
func (c *Club) carryRatings() {
	latest, start, anyRated := map[*Person]*Result{}, 0, false
	for _, e := range c.Events {
		t := e.Tournament
		if t.Settings.Unrated {
			continue
		}
		if anyRated = anyRated || !t.NeedsOwnRatings(); !anyRated {
			start = cmp.Or(start, model.UsualStartingRating)
		}
		start = cmp.Or(t.Settings.StartingRating, start)
		c.StartingRating = start
		for _, d := range t.Divisions {
			e.rateAgain(d, latest, start)
		}
		for _, r := range e.entries {
			if r.New != 0 {
				latest[r.Person] = r
			}
		}
	}
}

func (e *Event) rateAgain(d *model.Division, latest map[*Person]*Result, start int) {
	system, differs := rating.Of(e.Tournament), false
	if !slices.ContainsFunc(d.Players, func(p model.Player) bool { return e.entries[p.ID] != nil && e.entries[p.ID].derived }) {
		return
	}
	if system.Kind(d) != rating.Local {
		start = e.Tournament.StartingRating() // the club's is no rating of an association's
	}
	rated := system.WithRatings(d, func(id model.PlayerID) (value int, career model.Career) {
		r, p := e.entries[id], d.Player(id)
		if value = start; p.Rating != 0 && !system.OnWESPARatings(d) { // the events that gave it may have been put away
			value, career = p.Rating, p.Career
		}
		if r != nil && latest[r.Person] != nil && latest[r.Person].Kind == r.Kind {
			value, career = latest[r.Person].rating(r.Kind)
		}
		differs = differs || r != nil && r.Old != value
		return value, career
	})
	if !differs {
		return
	}
	estimates := system.Estimates(rated, len(d.Rounds))
	for i, carried := range system.Carry(rated, estimates) {
		if r := e.entries[estimates[i].Player.ID]; r != nil {
			r.rate(e.Tournament, estimates[i], &carried)
		}
	}
}

// Carrier returns a function that gives a player of t what the club knows of them: how they are named in public, any
// fixed start, and their rating, unless they have one that none of the club's events gave them.
func (c *Club) Carrier(t *model.Tournament) func(*model.Player) {
	find, entrants := c.Finder(), c.Entrants(t)
	return func(p *model.Player) {
		person := find(p)
		if person == nil {
			return
		}
		known, given := entrants[person.Number-1], cmp.Or(p.Rating, p.WESPARating)
		p.Hidden, p.PublicName, p.Handicap = p.Hidden || known.Hidden, cmp.Or(p.PublicName, known.PublicName), cmp.Or(p.Handicap, known.Handicap)
		// An event's own file may have worked one out without knowing the rating that they came with.
		cameFromLast := given == known.Rating || slices.ContainsFunc(person.Results, func(r Result) bool { return r.alone != r.New && r.alone == given })
		if !t.Settings.Unrated && (given == 0 || cameFromLast) {
			p.Rating, p.ClubRating, p.Career = known.Rating, known.ClubRating, known.Career
			if known.WESPARating != 0 && (p.WESPARating == 0 || p.WESPARating == given) {
				p.WESPARating, p.WESPACareer = known.WESPARating, known.WESPACareer
			}
		}
	}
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
