package draw

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
)

// Note is something to know about a draft before accepting it. It prints as whole
// sentences. To those of an exported type, a front end can add how to act on them.
type Note fmt.Stringer

// NoPlan is a round paired by a usual method, as the division has no plan.
type NoPlan struct {
	Round  int
	Method model.Method
}

func (n NoPlan) String() string {
	return fmt.Sprintf("There is no plan, so round %d is paired by %s.", n.Round, n.Method)
}

// NotPaired counts the players who have no game in a round.
type NotPaired struct{ Round, Players int }

func (n NotPaired) String() string {
	return fmt.Sprintf("Round %d leaves %s to be paired by hand.", n.Round, words.Count(n.Players, "player"))
}

// Clinched is a leader who affects the prizes with nothing to play for. GibsonMethod mends it.
type Clinched struct{ Leader, Opponent *model.Player }

func (n Clinched) String() string {
	return fmt.Sprintf("%s has clinched, but meets %s, who is still playing for a prize. The Gibson rule is off.",
		n.Leader.Name, n.Opponent.Name)
}

type methodWarning string

func (n methodWarning) String() string { return string(n) }

type omittedBye struct {
	name  string
	round int
}

func (n omittedBye) String() string {
	return fmt.Sprintf("%s had no game in round %d, and is given the bye.", n.name, n.round)
}

type rematches struct{ round, games int }

func (n rematches) String() string {
	return fmt.Sprintf("Round %d repeats %s of round %d, which is still being played. The option no-rematch prevents that.",
		n.round, words.Count(n.games, "game"), n.round-1)
}

type noSchool []string

func (n noSchool) String() string {
	return "With no school, and so counting for none: " + words.ShortList(n) + "."
}

type leftOut []string

func (n leftOut) String() string { return "Left out, as not checked in: " + words.List(n, "and") + "." }

// resultMoved is a result carried from one round to another, or with to 0 dropped.
type resultMoved struct {
	game     string
	from, to int
}

func (n resultMoved) String() string {
	switch n.to {
	case 0:
		return "The result of " + n.game + " is dropped, as they are no longer paired. Enter it again when they are."
	case n.from:
		return "The result of " + n.game + " stays in its round."
	}
	return fmt.Sprintf("The result of %s now counts for round %d.", n.game, n.to)
}

type awayFromTable struct {
	round, table     int
	player, opponent *model.Player
}

func (n awayFromTable) String() string {
	p := n.player
	if n.opponent.FixedTable == n.table {
		return fmt.Sprintf("In round %d %s moves from table %d to table %d, to play %s, who has a fixed table too.",
			n.round, p.Name, p.FixedTable, n.table, n.opponent.Name)
	}
	return fmt.Sprintf("In round %d %s is at table %d, not at their fixed table, %d.", n.round, p.Name, n.table, p.FixedTable)
}

type firstTableMoved struct{ round, from, to int }

func (n firstTableMoved) String() string {
	return fmt.Sprintf("The tables now start at %d. In round %d they started at %d.", n.to, n.round-1, n.from)
}

type extraTables []int

func (n extraTables) String() string {
	return fmt.Sprintf("Set out %s %s too: the division's own are taken, and no other division moves.",
		words.Plural(len(n), "table"), words.Numbers(n))
}
