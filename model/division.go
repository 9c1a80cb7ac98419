package model

import (
	"cmp"
	"errors"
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
	// FirstTable is the division's lowest table. With 0, its tables follow those of the division before.
	FirstTable int
	// PrizePlaces overrules the prize list if it is not the usual 3, or if FixedPrizePlaces is set. Read it
	// through PrizePlaceCount.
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

// Adjustment is spread that the director gave to or took from a player. With no Spread it is a warning alone.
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

func (d *Division) find(id PlayerID) (*Player, error) {
	if p := d.Player(id); p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("that player is no longer in division %s", d.Name)
}

// NameOf returns a player's name, or "nobody". It suits Game.Describe.
func (d *Division) NameOf(id PlayerID) string {
	if p := d.Player(id); p != nil {
		return p.Name
	}
	return "nobody"
}

// SeedRating returns the rating that seeds p in this division. 0 is unrated.
func (d *Division) SeedRating(p *Player) int {
	if d.SeedByWESPA {
		return p.WESPARating
	}
	return p.Rating
}

// SeedCareer returns the career that belongs to the player's SeedRating.
func (d *Division) SeedCareer(p *Player) *Career {
	if d.SeedByWESPA {
		return &p.WESPACareer
	}
	return &p.Career
}

// Rate sets whichever of a player's two ratings seeds this division. A rating of 0 changes nothing.
func (d *Division) Rate(p *Player, rating int) {
	if d.SeedByWESPA {
		p.WESPARating = cmp.Or(rating, p.WESPARating)
	} else {
		p.Rating = cmp.Or(rating, p.Rating)
	}
}

// RateAsSeeded makes each newcomer's local rating their WESPA rating, in a division that is seeded on WESPA
// ratings and has no local ones.
func (d *Division) RateAsSeeded(newcomers []Player) {
	if !d.SeedByWESPA || slices.ContainsFunc(d.Players, func(p Player) bool { return p.Rating != 0 }) {
		return
	}
	for i := range newcomers {
		if p := &newcomers[i]; p.WESPARating == 0 {
			p.Rating, p.WESPARating = 0, p.Rating
		}
	}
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

// HasWESPARatings reports whether any player has one.
func (d *Division) HasWESPARatings() bool {
	return slices.ContainsFunc(d.Players, func(p Player) bool { return p.WESPARating != 0 })
}

// ChooseSeeding switches to WESPA ratings, before round 1, if they are the only ratings that the players have,
// or if they are fresh and WESPA rates the event. Otherwise it leaves the director's choice.
func (d *Division) ChooseSeeding(fresh bool) {
	local := slices.ContainsFunc(d.Players, func(p Player) bool { return p.Rating != 0 })
	if len(d.Rounds) == 0 && d.HasWESPARatings() && (!local || fresh && d.event.Sanction.System == "wespa") {
		d.SetSeedByWESPA(true)
	}
}

// SizesAtCutoffs returns the sizes of the divisions that rating cutoffs would
// make, top first. A player rated exactly a cutoff goes above it.
func (d *Division) SizesAtCutoffs(cutoffs []int) []int {
	sizes := make([]int, len(cutoffs)+1)
	for _, p := range d.Seeded() {
		above := 0
		for _, cutoff := range cutoffs {
			if d.SeedRating(p) < cutoff {
				above++
			}
		}
		sizes[above]++
	}
	return sizes
}

// Split cuts the seeded field into divisions of the given sizes, and returns them all. This division keeps
// the top part, and new ones follow it. No plan is kept, since the best plan depends on the size.
func (d *Division) Split(sizes []int) ([]*Division, error) {
	seeded := d.Seeded()
	if err := d.checkSplit(sizes, len(seeded)); err != nil {
		return nil, err
	}
	defer d.event.pinTables()()
	t, parts := d.event, []*Division{d}
	home := map[PlayerID]*Division{}
	seeded = seeded[sizes[0]:]
	at := slices.Index(t.Divisions, d)
	for i, size := range sizes[1:] {
		part, err := t.AddDivision(t.UnusedDivisionName())
		if err != nil {
			return nil, err
		}
		part.SeedByWESPA, part.CheckIn, part.TeamBest, part.Phantom = d.SeedByWESPA, d.CheckIn, d.TeamBest, d.Phantom
		part.PrizePlaces, part.FixedPrizePlaces = d.PrizePlaces, d.FixedPrizePlaces
		t.Divisions = slices.Insert(t.Divisions[:len(t.Divisions)-1], at+i+1, part)
		for _, p := range seeded[:size] {
			home[p.ID] = part
		}
		seeded, parts = seeded[size:], append(parts, part)
	}
	players, adjustments := d.Players, d.Adjustments
	d.Players, d.Adjustments, d.Plan = nil, nil, nil
	for _, p := range players {
		part := cmp.Or(home[p.ID], d)
		part.Players = append(part.Players, p)
	}
	for _, a := range adjustments {
		part := cmp.Or(home[a.Player], d)
		part.Adjustments = append(part.Adjustments, a)
	}
	for _, part := range parts {
		part.renumber()
	}
	return parts, nil
}

func (d *Division) checkSplit(sizes []int, players int) error {
	if len(d.Rounds) > 0 {
		return fmt.Errorf("division %s cannot be split once round 1 is paired", d.Name)
	}
	if len(sizes) < 2 {
		return errors.New("a split needs at least two divisions")
	}
	total := 0
	for _, size := range sizes {
		if size < 1 {
			return errors.New("that split would leave a division with no players")
		}
		total += size
	}
	if total != players {
		return fmt.Errorf("those sizes add up to %d, but there are %d players", total, players)
	}
	return nil
}
