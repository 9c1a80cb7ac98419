package model

import (
	"fmt"
	"slices"
)

// AddPlayers enters players, giving each an ID and a number, and returns the
// IDs. A late entrant is absent from the rounds already paired, except that in
// a round robin they take the bye's place in the rounds still to come.
func (d *Division) AddPlayers(players ...Player) ([]PlayerID, error) {
	if d.event.playerCount()+len(players) > MaxPlayers {
		return nil, fmt.Errorf("a tournament holds at most %d players", MaxPlayers)
	}
	players = slices.Clone(players)
	ids := make([]PlayerID, len(players))
	next := d.event.nextPlayerID()
	for i := range players {
		if err := checkNotBye(players[i].Name); err != nil {
			return nil, err
		}
		ids[i] = next + PlayerID(i)
		players[i].ID, players[i].EnteredAs = ids[i], ""
	}
	return ids, d.enterPlayers(players)
}

func (d *Division) enterPlayers(players []Player) error {
	defer d.event.pinTables()()
	number, turn := 0, d.nextTurn()
	for i := range d.Players {
		number = max(number, d.Players[i].Number)
	}
	for i := range players {
		players[i].clean()
		players[i].Number, players[i].LineUp, players[i].Came = number+i+1, 0, turn
		players[i].CheckedIn = players[i].CheckedIn || d.CheckIn && len(d.Rounds) > 0
	}
	all := slices.Concat(d.Players, players)
	if err := d.validatePlayers(all); err != nil {
		return err
	}
	d.Players = all
	for i := range players {
		if !players[i].StandBy {
			d.seatLateEntrant(players[i].ID)
		}
	}
	d.renumber()
	return nil
}

// EditPlayer replaces the details of the player with p's ID. The number and
// attendance stay: Withdraw, Return, SetRoundsOff and SetCheckedIn change those.
func (d *Division) EditPlayer(p Player) error {
	old, err := d.find(p.ID)
	if err != nil {
		return err
	}
	p.clean()
	if err := p.validate(); err != nil {
		return err
	}
	if NameKey(p.Name) != NameKey(old.Name) {
		if other := d.PlayerNamed(p.Name); other != nil {
			return d.duplicateNameError(other.Name)
		}
		if err := checkNotBye(p.Name); err != nil {
			return err
		}
	}
	if p.StandBy != old.StandBy && len(d.Rounds) > 0 {
		return fmt.Errorf("%s cannot change between player and stand-by once round 1 is paired", old.Name)
	}
	p.succeed(old)
	if p.Name != old.Name {
		d.event.renameInPrizes(old, p.Name)
	}
	if old.StandBy {
		d.event.renameStandBy(old.Name, &p)
	}
	reseed := d.SeedRating(&p) != d.SeedRating(old) || p.StandBy != old.StandBy
	reseat := p.FixedTable != old.FixedTable && p.FixedTable != 0
	if p.StandBy != old.StandBy {
		defer d.event.pinTables()()
	}
	team := d.event.TeamOf(old)
	*old = p
	d.applyTeamChange(old, team)
	if reseat {
		d.applyFixedTable(old)
	}
	if reseed {
		d.renumber()
	}
	return nil
}

// HasPlayed reports whether a player has a played game.
func (d *Division) HasPlayed(id PlayerID) bool {
	return slices.ContainsFunc(d.Rounds, func(r Round) bool {
		g := r.GameOf(id)
		return g != nil && g.Outcome == Played
	})
}

// RemovePlayer deletes a player who has played no game, and their payments. Each of their opponents gets a bye,
// and no other table moves.
func (d *Division) RemovePlayer(id PlayerID) error {
	err := d.takeOut(id)
	if err == nil {
		d.event.Books.forget(id)
	}
	return err
}

func (d *Division) takeOut(id PlayerID) error {
	p, err := d.find(id)
	if err != nil {
		return err
	}
	if d.HasPlayed(id) {
		return fmt.Errorf("%s has played a game, so can be withdrawn but not removed or moved", p.Name)
	}
	defer d.event.pinTables()()
	for i := range d.Rounds {
		d.eraseFromRound(&d.Rounds[i], id)
	}
	d.Adjustments = slices.DeleteFunc(d.Adjustments, func(a Adjustment) bool { return a.Player == id })
	team := d.event.TeamOf(p)
	d.Players = slices.DeleteFunc(d.Players, func(p Player) bool { return p.ID == id })
	d.fillEmptyBoards(team)
	d.renumber()
	return nil
}

func (d *Division) eraseFromRound(r *Round, id PlayerID) {
	for i := range r.Groups {
		r.Groups[i] = slices.DeleteFunc(r.Groups[i], func(member PlayerID) bool { return member == id })
	}
	r.Groups = slices.DeleteFunc(r.Groups, func(group []PlayerID) bool { return len(group) == 0 })
	if slices.Contains(r.Block.Finalists[:], id) {
		r.Block.Finalists = [2]PlayerID{}
	}
	for _, l := range r.Levels {
		if place := l.placeOf(id); place >= 0 {
			l.Places[place] = Entrant{}
		}
	}
	tie, board, side := r.boardOf(id)
	if tie != nil {
		tie.Boards[board][side] = 0
	}
	g := r.GameOf(id)
	if g == nil {
		return
	}
	game := *g
	r.removeGameOf(id)
	if !game.Paired() || d.Player(game.Opponent(id)).StandBy || d.DropsIn() {
		return
	}
	left := d.event.Settings.NewBye(game.Opponent(id))
	if tie != nil {
		left.Seats[0].Score, left.Seats[0].Award = d.event.Settings.ForfeitMargin, Win
	}
	if game.Outcome == Forfeit {
		left.Seats[0] = game.Seats[1-game.SeatOf(id)]
		if left.Seats[0].Award != Win {
			left.Outcome = Absent
		}
	}
	left.Reason = "The opponent left the division without playing."
	r.Add(left)
}

// MovePlayer moves a player who has played no game to another division.
func (d *Division) MovePlayer(id PlayerID, to *Division) error {
	p, err := d.find(id)
	if err != nil || to == d {
		return err
	}
	moved := *p
	for _, a := range d.Adjustments {
		if a.Player == id && a.Spread == 0 {
			to.Adjustments = append(to.Adjustments, a)
		}
	}
	if err := d.takeOut(id); err != nil {
		return err
	}
	return to.enterPlayers([]Player{moved})
}

// renumber numbers the players by seed, stand-bys last, until round 1 is paired.
func (d *Division) renumber() {
	if len(d.Rounds) > 0 {
		return
	}
	seeded := d.Seeded()
	for i := range d.Players {
		if d.Players[i].StandBy {
			seeded = append(seeded, &d.Players[i])
		}
	}
	for i, p := range seeded {
		p.Number = i + 1
	}
}
