package model

import (
	"cmp"
	"errors"
	"fmt"
)

// MoveToTable moves an open game to a table. Any game that was to be played there takes the table that it left,
// even in another division.
func (t *Tournament) MoveToTable(game Fixture, table int) error {
	d, g, err := game.In(t)
	switch {
	case err != nil:
		return err
	case d.DropsIn():
		return errors.New("a drop-in evening has no tables: its games go by their numbers")
	case g.Outcome != Pending:
		return errors.New("that game has its result already")
	case g.Table == table:
		return fmt.Errorf("that game is at table %d already", table)
	}
	displaced, err := t.Displaced(game, table)
	if err = cmp.Or(CheckTable(table), err, d.checkFreeToMove(g)); err != nil {
		return err
	}
	left := g.Table
	g.Table = table
	if home, other, err := displaced.In(t); err == nil {
		if other.Table = 0; home.Round(displaced.Round).gameAt(left) == nil { // or divisions share table numbers
			other.Table = left
		}
		home.seat(home.Round(displaced.Round))
	}
	d.seat(d.Round(game.Round))
	return nil
}

// CheckTable refuses a number that no table can have.
func CheckTable(table int) error {
	if table < 1 || table > maxTable {
		return fmt.Errorf("a table's number is from 1 to %d", maxTable)
	}
	return nil
}

// Displaced returns the game that would give up a table to another, or the zero Fixture if the table is free. It
// fails if that game cannot move.
func (t *Tournament) Displaced(by Fixture, table int) (Fixture, error) {
	own := t.Division(by.Division)
	for _, d := range append([]*Division{own}, t.Divisions...) {
		// A division that is within a round of it plays the same round at the same time. Any other is at its own pace.
		first, last := by.Round, by.Round
		if current := d.CurrentRound(); d != own && (by.Round < current || by.Round > current+1 || d.Round(by.Round) == nil) {
			first, last = max(1, current), min(current+1, len(d.Rounds))
		}
		for n := first; n <= last && !d.DropsIn(); n++ {
			switch g := d.Round(n).gameAt(table); {
			case g == nil || !g.Paired():
			case g.Outcome == Pending:
				return d.Fixture(n, g), d.checkFreeToMove(g)
			case d == own:
				return Fixture{}, fmt.Errorf("the game at table %d in round %d has its result already", table, n)
			}
		}
	}
	return Fixture{}, nil
}

func (d *Division) checkFreeToMove(g *Game) error {
	for _, seat := range g.Seats {
		if p := d.Player(seat.Player); p.FixedTable != 0 && p.FixedTable == g.Table {
			return fmt.Errorf("%s always plays at table %d: change that first, under Players", p.Name, g.Table)
		}
	}
	return nil
}
