package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

const byHandReason = "The director paired this by hand."

// movable returns round n, or an error if one of the players cannot be moved in it.
func (d *Division) movable(n int, ids ...PlayerID) (*Round, error) {
	r, err := d.findRound(n)
	if err != nil {
		return nil, err
	}
	if len(ids) == 2 && ids[0] == ids[1] {
		return nil, errors.New("choose two different players")
	}
	for _, id := range ids {
		p, err := d.find(id)
		if err != nil {
			return nil, err
		}
		if g := r.GameOf(id); g != nil && (g.Outcome == Played || g.Outcome == Forfeit) {
			return nil, fmt.Errorf("%s already has a result in round %d: clear it first", p.Name, n)
		}
		if p.StandBy && r.GameOf(id) == nil && d.event.isStandByPlaying(p.Name, n) {
			return nil, fmt.Errorf("%s is playing round %d in another division", p.Name, n)
		}
	}
	return r, nil
}

// Swap exchanges two players' places in a round. Swapping with the player who
// has the bye moves the bye. No other table moves.
func (d *Division) Swap(n int, a, b PlayerID) error {
	r, err := d.movable(n, a, b)
	if err != nil {
		return err
	}
	games := [2]*Game{r.GameOf(a), r.GameOf(b)}
	if games[0] == games[1] {
		return fmt.Errorf("swapping %s and %s would change no pairing", d.NameOf(a), d.NameOf(b))
	}
	ids := [2]PlayerID{a, b}
	for i, g := range games {
		if g != nil {
			g.Seats[g.SeatOf(ids[i])].Player = ids[1-i]
			g.ByHand = true
			if len(r.Ties) == 0 { // in a team match, the board decides who starts
				g.Starts = Unsettled
			}
			g.Reason = fmt.Sprintf("The director swapped %s and %s.", d.NameOf(a), d.NameOf(b))
		}
	}
	d.exchangePlaces(n, a, b)
	d.swapTablesIfFixed(games)
	for _, id := range ids {
		if g := r.GameOf(id); g != nil && !g.Paired() && d.Player(id).StandBy {
			r.removeGameOf(id)
		}
		r.moveToFixedTable(d.Player(id))
	}
	d.leaveFixedTables(r, a, b)
	d.Arrange(n)
	return nil
}

// exchangePlaces swaps two players' boards in round n, and their places in the bracket if their matches begin
// in that round.
func (d *Division) exchangePlaces(n int, a, b PlayerID) {
	r := d.Round(n)
	if d.Player(a).StandBy || d.Player(b).StandBy {
		return
	}
	if l := r.LevelInPlay(); l != nil && l.First == n && n == len(d.Rounds) {
		l.exchange(a, b)
	}
	first, i, firstSide := r.boardOf(a)
	second, k, secondSide := r.boardOf(b)
	if first != nil {
		first.Boards[i][firstSide] = b
	}
	if second != nil {
		second.Boards[k][secondSide] = a
	}
}

// PairByHand seats two players together. Their former opponents are left unpaired.
func (d *Division) PairByHand(n int, a, b PlayerID) error {
	r, err := d.movable(n, a, b)
	if err != nil {
		return err
	}
	game := NewGame(a, b)
	game.ByHand, game.Reason = true, byHandReason
	for _, id := range []PlayerID{b, a} {
		if old := r.GameOf(id); old != nil && old.Table != 0 && !d.hasFixedTable(old, old.Table) {
			game.Table = old.Table
		}
		r.removeGameOf(id)
	}
	if d.Player(a).FixedTable != 0 || d.Player(b).FixedTable != 0 {
		game.Table = 0
	}
	r.Add(game)
	d.Arrange(n)
	return nil
}

// GiveBye gives a player a bye by hand. A former opponent is left unpaired.
func (d *Division) GiveBye(n int, id PlayerID) error {
	return d.sitOut(n, d.event.Settings.NewBye(id), "The director gave this bye.")
}

// MarkAbsent records that a player misses a round. A former opponent is left unpaired.
func (d *Division) MarkAbsent(n int, id PlayerID) error {
	return d.sitOut(n, d.event.Settings.NewAbsence(id), "The director marked this player absent.")
}

func (d *Division) sitOut(n int, g Game, reason string) error {
	id := g.Seats[0].Player
	r, err := d.movable(n, id)
	if err = cmp.Or(err, d.CheckCounts(&g)); err != nil {
		return err
	}
	r.removeGameOf(id)
	if !d.Player(id).StandBy {
		g.ByHand, g.Reason = true, reason
		r.Add(g)
	}
	d.Arrange(n)
	return nil
}

// Unpair removes a player's game from a round, leaving its players unpaired.
func (d *Division) Unpair(n int, id PlayerID) error {
	r, err := d.movable(n, id)
	if err == nil {
		r.removeGameOf(id)
	}
	return err
}

// applyHandPairings updates the bracket and the boards of round n to match the games paired by hand.
func (d *Division) applyHandPairings(n int) {
	r := d.Round(n)
	if l := r.LevelInPlay(); l != nil && l.First == n && n == len(d.Rounds) {
		l.Follow(r.Games)
	}
	for i := 0; i < len(r.Games) && len(r.Ties) > 0; i++ {
		if g := &r.Games[i]; g.ByHand && g.Paired() {
			d.seatOpposite(r, g.Seats[0].Player, g.Seats[1].Player)
			d.seatOpposite(r, g.Seats[1].Player, g.Seats[0].Player)
		}
	}
}

// FreeStandBy returns a stand-by with no game in round n of any division, this
// division's own first, or nil.
func (d *Division) FreeStandBy(n int) *Player {
	for _, home := range slices.Concat([]*Division{d}, d.event.Divisions) {
		for i := range home.Players {
			p := &home.Players[i]
			if !p.StandBy || p.Visitor || !home.present(p, n) || d.event.isStandByPlaying(p.Name, n) {
				continue
			}
			if namesake := d.PlayerNamed(p.Name); namesake == nil || namesake.StandBy {
				return p
			}
		}
	}
	return nil
}

func (t *Tournament) isStandByPlaying(name string, n int) bool {
	for _, d := range t.Divisions {
		p, r := d.PlayerNamed(name), d.Round(n)
		if p != nil && p.StandBy && r != nil && r.GameOf(p.ID) != nil {
			return true
		}
	}
	return false
}

// SeatStandBy pairs a player with a free stand-by in round n.
func (d *Division) SeatStandBy(n int, id PlayerID) error {
	standBy := d.FreeStandBy(n)
	if standBy == nil {
		return fmt.Errorf("there is no stand-by free in round %d", n)
	}
	name := standBy.Name
	if d.PlayerNamed(name) == nil {
		visitor := Player{
			Name: name, Billing: standBy.Billing, Rating: standBy.Rating, WESPARating: standBy.WESPARating, Country: standBy.Country,
			Career: standBy.Career, WESPACareer: standBy.WESPACareer, Membership: standBy.Membership,
			Person: standBy.Person, RatingsName: standBy.RatingsName, StandBy: true, Visitor: true,
		}
		if _, err := d.AddPlayers(visitor); err != nil {
			return err
		}
	}
	if err := d.PairByHand(n, id, d.PlayerNamed(name).ID); err != nil {
		return err
	}
	g := d.Round(n).GameOf(id)
	g.Reason = fmt.Sprintf("%s would have had no game, so plays the stand-by, %s.", d.NameOf(id), name)
	return nil
}

// RemoveIdleVisitors drops the visiting stand-bys who are left with no game.
func (d *Division) RemoveIdleVisitors() {
	d.Players = slices.DeleteFunc(d.Players, func(p Player) bool {
		return p.Visitor && !slices.ContainsFunc(d.Rounds, func(r Round) bool { return r.GameOf(p.ID) != nil })
	})
	d.Adjustments = slices.DeleteFunc(d.Adjustments, func(a Adjustment) bool { return d.Player(a.Player) == nil })
}

// renameStandBy gives every entry of a stand-by their new name and Billing.
func (t *Tournament) renameStandBy(from string, to *Player) {
	for _, d := range t.Divisions {
		if p := d.PlayerNamed(from); p != nil && p.StandBy {
			p.rename(to.Name)
			p.Billing = to.Billing
		}
	}
}
