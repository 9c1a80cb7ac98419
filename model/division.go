package model

import (
	"cmp"
	"fmt"
	"slices"
)

// DivisionID identifies a division within its tournament.
type DivisionID int

// Division is a field of players who are paired and ranked together.
type Division struct {
	ID   DivisionID
	Name string
	Plan Plan
	// Players are in entry order.
	Players []Player
	// Rounds are those paired so far: round n is Rounds[n-1].
	Rounds      []Round
	Adjustments []Adjustment
	// FirstTable starts the division's tables. 0 follows the division before.
	FirstTable int
	// PrizePlaces is read through PrizePlaceCount. Any number but the usual 3
	// overrules the prize list, and with FixedPrizePlaces so does 3.
	PrizePlaces      int
	FixedPrizePlaces bool
	// TeamBest ranks teams on that many of their players. 0 is all of them.
	TeamBest int
	// SeedByWESPA seeds on the WESPA rating in place of the local one.
	SeedByWESPA bool
	// CheckIn pairs only the players who have checked in.
	CheckIn bool
	// Phantom makes bye=phantom the default of every method.
	Phantom bool

	event *Tournament
}

// Adjustment is spread that the director gave to or took from a player.
type Adjustment struct {
	Player PlayerID
	// Round is the first round whose standings include it.
	Round  int
	Spread int
	Reason string
}

// Event returns the tournament that the division belongs to.
func (d *Division) Event() *Tournament { return d.event }

func (d *Division) cloneInto(t *Tournament) *Division {
	c := *d
	c.event = t
	c.Plan = slices.Clone(d.Plan)
	c.Adjustments = slices.Clone(d.Adjustments)
	c.Players = slices.Clone(d.Players)
	for i := range c.Players {
		c.Players[i].RoundsOff = slices.Clone(c.Players[i].RoundsOff)
	}
	c.Rounds = slices.Clone(d.Rounds)
	for i := range c.Rounds {
		c.Rounds[i] = c.Rounds[i].Clone()
	}
	return &c
}

// Rename gives the division a name that no other has.
func (d *Division) Rename(name string) error {
	name = CleanText(name)
	if err := checkName("a division", name); err != nil {
		return err
	}
	if other := d.event.DivisionNamed(name); other != nil && other != d {
		return fmt.Errorf("there is already a division named %s", other.Name)
	}
	d.Name = name
	return nil
}

// Player returns the player with that ID, or nil. In a loop, use PlayersByID.
func (d *Division) Player(id PlayerID) *Player {
	for i := range d.Players {
		if d.Players[i].ID == id {
			return &d.Players[i]
		}
	}
	return nil
}

// PlayersByID indexes the players.
func (d *Division) PlayersByID() map[PlayerID]*Player {
	byID := make(map[PlayerID]*Player, len(d.Players))
	for i := range d.Players {
		byID[d.Players[i].ID] = &d.Players[i]
	}
	return byID
}

// PlayerNamed returns the player whose name has the same NameKey, or nil.
func (d *Division) PlayerNamed(name string) *Player {
	key := NameKey(name)
	for i := range d.Players {
		if NameKey(d.Players[i].Name) == key {
			return &d.Players[i]
		}
	}
	return nil
}

// SeedRating returns the rating that seeds p in this division. 0 is unrated.
func (d *Division) SeedRating(p *Player) int {
	if d.SeedByWESPA {
		return p.WESPARating
	}
	return p.Rating
}

// Seeded returns everyone but the stand-bys, highest rating first. Equal ratings
// and unrated players keep their entry order.
func (d *Division) Seeded() []*Player {
	seeded := make([]*Player, 0, len(d.Players))
	for i := range d.Players {
		if !d.Players[i].StandBy {
			seeded = append(seeded, &d.Players[i])
		}
	}
	slices.SortStableFunc(seeded, func(a, b *Player) int { return cmp.Compare(d.SeedRating(b), d.SeedRating(a)) })
	return seeded
}

// SetSeedByWESPA chooses the rating that seeds the division.
func (d *Division) SetSeedByWESPA(on bool) {
	d.SeedByWESPA = on
	d.renumber()
}

// SeedByOnlyRating switches to WESPA ratings if, before round 1, they are the
// only ratings that the players have.
func (d *Division) SeedByOnlyRating() {
	local := slices.ContainsFunc(d.Players, func(p Player) bool { return p.Rating != 0 })
	wespa := slices.ContainsFunc(d.Players, func(p Player) bool { return p.WESPARating != 0 })
	if len(d.Rounds) == 0 && wespa && !local {
		d.SetSeedByWESPA(true)
	}
}

// Adjust adds spread to a player, or takes it, from the current round on.
func (d *Division) Adjust(id PlayerID, spread int, reason string) error {
	if _, err := d.find(id); err != nil {
		return err
	}
	reason = CleanText(reason)
	if spread == 0 || reason == "" {
		return fmt.Errorf("an adjustment needs an amount of spread and a reason")
	}
	d.Adjustments = append(d.Adjustments, Adjustment{Player: id, Round: max(1, d.CurrentRound()), Spread: spread, Reason: reason})
	return nil
}

func (d *Division) find(id PlayerID) (*Player, error) {
	if p := d.Player(id); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("that player is no longer in division %s", d.Name)
}

func (d *Division) nameOf(id PlayerID) string {
	if p := d.Player(id); p != nil {
		return p.Name
	}
	return "nobody"
}
