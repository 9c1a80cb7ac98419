package director

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/pairing"
	"wallchart/ui/internal/director/internal/change"
)

// NeedsClub reports whether an evening is paired by a measure that only the club's other events can give.
func NeedsClub(d *model.Division) bool {
	return d.DropsIn() && d.Event().Settings.Closeness != model.ByRating
}

// PairFree starts games for those who are free when it is saved, and lists them in started. The club may be nil
// unless the division NeedsClub.
func PairFree(seen *model.Division, c *club.Club, started *[]model.Fixture) Change {
	return change.In(seen, "Pair those who are free", func(d *model.Division) (err error) {
		var distance pairing.Distance
		if c != nil {
			distance = c.Distance(d.Event())
		}
		*started, err = pairing.PairFree(d, distance)
		return err
	})
}

// ArrangeGame starts a game that two people have arranged themselves, and names it in started. Either may be in another
// already, and comes back if they had gone.
func ArrangeGame(seen *model.Division, a, b *model.Player, started *model.Fixture) Change {
	return change.In(seen, fmt.Sprintf("%s plays %s", a.Name, b.Name), func(d *model.Division) error {
		for _, p := range []*model.Player{a, b} {
			if now := d.Player(p.ID); now == nil || now.Identity() != p.Identity() {
				return change.Stale("%s was removed", p.Name)
			} else if err := d.SetHere(p.ID, true); err != nil {
				return err
			}
		}
		g := model.NewGame(a.ID, b.ID)
		g.Reason, g.ByHand = "They arranged this game themselves.", true
		round, err := d.StartGame(g)
		if err == nil {
			*started = d.Fixture(round, d.Round(round).GameOf(a.ID))
		}
		return err
	})
}

// CancelGame removes a game of an evening that was not played.
func CancelGame(seen *model.Division, round int, g *model.Game) Change {
	game := seen.Fixture(round, g)
	return change.In(seen, "Cancel "+seen.Place(round, g), func(d *model.Division) error {
		if _, now, err := game.In(d.Event()); err != nil {
			return err
		} else if now.Outcome != model.Pending {
			return change.Stale("%s got a result", d.Place(round, now))
		}
		return d.CancelGame(round, game.Players[0].ID)
	})
}

// SetHere records that someone has come to an evening, or gone.
func SetHere(seen *model.Division, p *model.Player, here bool) Change {
	label := p.Name + " has gone"
	if here {
		label = p.Name + " has come"
	}
	return change.In(seen, label, func(d *model.Division) error { return d.SetHere(p.ID, here) })
}

// EndEvening cancels the games of an evening that had no result when it was seen, and sends everyone home.
func EndEvening(seen *model.Tournament) Change {
	var changes []Change
	for _, was := range seen.Divisions {
		if !was.DropsIn() {
			continue
		}
		var cancels []Change
		for round, g := range was.Games() {
			if g.Outcome == model.Pending {
				cancels = append(cancels, CancelGame(was, round, g))
			}
		}
		slices.Reverse(cancels)
		changes = append(append(changes, cancels...), change.In(was, "", func(d *model.Division) (err error) {
			for i := range d.Players {
				err = errors.Join(err, d.SetHere(d.Players[i].ID, false))
			}
			return err
		}))
	}
	return change.Together("Finish the evening", changes...)
}

// Absentee is someone in the club's register who is not in an event, as they would enter it.
type Absentee struct {
	model.Player
	// Regular is set if they came to one of the last few events.
	Regular bool
}

// Absentees returns all of them, in order of name.
func Absentees(c *club.Club, t *model.Tournament) (all []Absentee) {
	const recentEvents = 8
	events := slices.DeleteFunc(slices.Clone(c.Events), func(e *club.Event) bool { return !e.Tournament.IsInSeason() })
	events = events[max(0, len(events)-recentEvents):]
	find, entered := c.Finder(), map[*club.Person]bool{}
	for _, d := range t.Divisions {
		for i := range d.Players {
			entered[find(&d.Players[i])] = true
		}
	}
	for i, entrant := range c.Entrants(t) {
		if p := c.People[i]; !entered[p] {
			all = append(all, Absentee{entrant, slices.ContainsFunc(events, func(e *club.Event) bool { return e.Has(p) })})
		}
	}
	return all
}

// eveningStatus counts the games of the whole evening.
func eveningStatus(d *model.Division) Status {
	s := Status{Round: len(d.Rounds), Rounds: len(d.Rounds), In: d.Count(model.Played), Unpaired: len(pairing.Pairable(d))}
	switch s.Games = s.In + d.Count(model.Pending); {
	case s.Unpaired >= 2:
		s.Phase = ReadyToPair
	case s.Open() > 0:
		s.Phase = Waiting
	case pairing.Finished(d):
		s.Phase = Finished
	}
	return s
}

// IsClubNight reports whether an event is one of a club's evenings, in rounds or not.
func IsClubNight(t *model.Tournament) bool { return t.Settings.Kind == model.ClubNight || t.DropsIn() }

// IsPast reports whether an event began before yesterday, so cannot be an evening that has run past midnight.
func IsPast(t *model.Tournament, now time.Time) bool {
	return t.Start != "" && t.Start < DateOf(now.AddDate(0, 0, -1))
}

// OnlyRematch reports whether just two people are free in an evening, who have just played each other while other
// games go on.
func OnlyRematch(d *model.Division) bool {
	if !d.DropsIn() {
		return false
	}
	free := pairing.Pairable(d)
	if len(free) != 2 || d.Count(model.Pending) == 0 {
		return false
	}
	a, b := free[0].ID, free[1].ID
	n := d.LastRoundOf(a)
	return n > 0 && n == d.LastRoundOf(b) && d.Round(n).GameOf(a).Opponent(a) == b
}
