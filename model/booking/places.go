package booking

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"wallchart/model"
)

// Count returns how many entries have a status.
func Count(t *model.Tournament, status model.EntryStatus) (n int) {
	for _, d := range t.Divisions {
		for i := range d.Players {
			if p := &d.Players[i]; !p.StandBy && StatusIn(d, p) == status {
				n++
			}
		}
	}
	for i := range t.Books.Reserves {
		if t.Books.Reserves[i].Status == status {
			n++
		}
	}
	return n
}

// Room returns how many more the limit allows. It is negative if the event is over it, and very large with none.
func Room(t *model.Tournament) int {
	return cmp.Or(t.Books.Limit, math.MaxInt32) - Count(t, model.Entered)
}

// HasBegun reports whether any round is paired. From then on only the director gives a place to someone waiting.
func HasBegun(t *model.Tournament) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return len(d.Rounds) > 0 })
}

// DivisionFor returns the division that a rating fits: the first whose lowest-rated player is no stronger, or
// else the last that has players. It is nil only if there are no divisions.
func DivisionFor(t *model.Tournament, p *model.Player) (last *model.Division) {
	for _, d := range t.Divisions {
		lowest := math.MaxInt
		for _, other := range d.Seeded() {
			lowest = min(lowest, cmp.Or(d.SeedRating(other), lowest))
		}
		if cmp.Or(d.SeedRating(p), p.Rating) >= lowest {
			return d
		}
		if last == nil || len(d.Players) > 0 {
			last = d
		}
	}
	return last
}

// Admit gives someone a place, whatever the limit.
func (b Booking) Admit(t *model.Tournament) (err error) {
	d := b.Division
	if d == nil {
		d = DivisionFor(t, b.Player)
	}
	switch {
	case b.Status == model.Entered:
		return fmt.Errorf("%s has a place already", b.Player.Name)
	case b.Seated:
		return d.Return(b.Player.ID)
	case d == nil:
		if d, err = t.AddDivision(t.UnusedDivisionName()); err != nil {
			return err
		}
	}
	return d.Admit(b.Player.ID)
}

// Cancel gives up someone's place or their turn. Once their division is paired, they are withdrawn from it.
func (b Booking) Cancel(t *model.Tournament) error {
	switch {
	case b.Status == model.Cancelled:
		return fmt.Errorf("the entry of %s is cancelled already", b.Player.Name)
	case b.Seated && b.Division.HasPlayed(b.Player.ID):
		return fmt.Errorf("%s has played, so can be withdrawn but not cancelled", b.Player.Name)
	}
	if b.FixTick(t); b.Seated && len(b.Division.Rounds) > 0 {
		return b.Division.Withdraw(b.Player.ID)
	}
	return b.toEnd(t, model.Cancelled)
}

// Wait puts someone at the back of the queue.
func (b Booking) Wait(t *model.Tournament) error {
	if b.Seated && len(b.Division.Rounds) > 0 {
		return fmt.Errorf("%s is in a division that has been paired, so cannot go on the waiting list", b.Player.Name)
	}
	return b.toEnd(t, model.Waiting)
}

func (b Booking) toEnd(t *model.Tournament, status model.EntryStatus) error {
	if b.Seated {
		return b.Division.MakeReserve(b.Player.ID, status)
	}
	r := b.leaveReserves(t)
	r.Status = status
	t.Books.Reserves = append(t.Books.Reserves, r)
	return nil
}

// PutFirst moves someone who is waiting to the front of the queue.
func (b Booking) PutFirst(t *model.Tournament) {
	r := b.leaveReserves(t)
	t.Books.Reserves = slices.Insert(t.Books.Reserves, 0, r)
}

func (b Booking) leaveReserves(t *model.Tournament) model.Reserve {
	r := *t.Reserve(b.Player.ID)
	t.Books.Reserves = slices.DeleteFunc(t.Books.Reserves, func(other model.Reserve) bool { return other.ID == r.ID })
	return r
}

// FillPlaces gives each free place to the first in line, after an edit that turned before into t. With no limit,
// a place is free if the edit cancelled or removed someone, or lifted the limit.
func FillPlaces(before, t *model.Tournament) error {
	if len(t.Divisions) == 0 || HasBegun(t) || Count(t, model.Waiting) == 0 {
		return nil
	}
	free := Room(t)
	if t.Books.Limit == 0 && before.Books.Limit == 0 {
		free = Count(before, model.Entered) - Count(t, model.Entered) - len(moved(before, t, model.Entered, model.Waiting))
	}
	for _, r := range slices.Clone(t.Books.Reserves) {
		if r.Status != model.Waiting || free <= 0 {
			continue
		}
		b := Booking{Player: &r.Player, Division: t.Division(r.Division), Status: r.Status}
		if err := b.Admit(t); err != nil {
			return fmt.Errorf("%s is first in line, but %w", r.Name, err)
		}
		free--
	}
	return nil
}

// Promoted returns those who were waiting before, and now have a place.
func Promoted(before, now *model.Tournament) []Booking {
	// Every change is asked about, each result included, and few touch the reserves.
	sameID := func(a, b model.Reserve) bool { return a.ID == b.ID }
	if len(before.Books.Reserves) == 0 || slices.EqualFunc(before.Books.Reserves, now.Books.Reserves, sameID) {
		return nil
	}
	return moved(before, now, model.Waiting, model.Entered)
}

func moved(before, now *model.Tournament, from, to model.EntryStatus) []Booking {
	was := ByID(before)
	return Where(List(now), func(b Booking) bool {
		old := was[b.Player.ID]
		return b.Status == to && old.Status == from && old.Player.Identity() == b.Player.Identity()
	})
}

// Enter adds someone who has come to the desk, or brings back the reserve of that name. If the event is full and
// has not begun, they join the queue.
func Enter(d *model.Division, p model.Player) error {
	t := d.Event()
	waits := Room(t) <= 0 && !HasBegun(t) && !d.DropsIn() && !p.StandBy
	at := slices.IndexFunc(t.Books.Reserves, func(r model.Reserve) bool { return model.NameKey(r.Name) == model.NameKey(p.Name) })
	if d.PlayerNamed(p.Name) != nil || p.StandBy || at < 0 && !waits {
		_, err := d.AddPlayers(p)
		return err
	}
	if at < 0 {
		_, err := t.AddReserves(model.Reserve{Player: p, Status: model.Waiting, Division: d.AmongOthers()})
		return err
	}
	r := &t.Books.Reserves[at]
	r.Rating, r.WESPARating = cmp.Or(p.Rating, r.Rating), cmp.Or(p.WESPARating, r.WESPARating)
	r.Team, r.Club, r.Contact = cmp.Or(p.Team, r.Team), cmp.Or(p.Club, r.Club), cmp.Or(p.Contact, r.Contact)
	switch {
	case !waits:
		r.CheckedIn = p.CheckedIn
		return d.Admit(r.ID)
	case r.Status == model.Waiting:
		return fmt.Errorf("%s is on the waiting list already, and the event is full", r.Name)
	default:
		return Booking{Player: &r.Player}.Wait(t)
	}
}

// Withdraw is Division.Withdraw, except that before round 1 of an event that keeps its entries it cancels theirs.
func Withdraw(d *model.Division, id model.PlayerID) error {
	if p := d.Player(id); p != nil && !p.StandBy && !p.Withdrawn && len(d.Rounds) == 0 && !d.DropsIn() && InUse(d.Event()) {
		AccountOf(d.Event(), p).FixTick(d.Event())
		return d.MakeReserve(id, model.Cancelled)
	}
	return d.Withdraw(id)
}
